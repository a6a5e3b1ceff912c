//! What the test files share. Each uses only a part.
#![allow(dead_code, unused_imports)]

mod boards;
mod counter;
mod languages;
mod mutants;
mod repairs;
mod report;
mod scratch;
#[path = "../../src/solver/sweeps.rs"]
mod sweeps;

pub use boards::{grid_text, pairs_text, Random};
pub use counter::Counter;
pub use languages::{can_run, extension, variable_for, LANGUAGES};
pub use mutants::{mutants, mutants_of, Mutant, PROGRAMS};
pub use repairs::is_true_repair;
pub use report::{assert_fits_a_terminal, assert_says, text_report, Report};
pub use scratch::Scratch;
pub use sweeps::fewest_rolls_by_sweeps as oracle;

use assert_cmd::Command;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

pub const BINARY: &str = env!("CARGO_BIN_EXE_ladders");

pub fn cache() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")
}

pub fn ladders(args: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args).env("XDG_CACHE_HOME", cache());
    command.env("LC_ALL", "C");
    command.timeout(std::time::Duration::from_secs(300));
    command
}

pub fn stdout(command: &mut Command) -> String {
    text_report(command, 0)
}

pub fn testdata(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("testdata")
        .join(path)
}

/// Copies all that a clone needs for `make`.
pub fn copy_of_the_project() -> Scratch {
    let copy = Scratch::new();
    let parts = "Cargo.toml Cargo.lock Makefile README.md docs src testdata tests".split(' ');
    let paths = parts.map(|part| testdata("..").join(part));
    Command::new("cp")
        .arg("-R")
        .args(paths)
        .arg(&copy.0)
        .assert()
        .success();
    copy
}

pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    paths
}

pub fn inputs(folder: &str) -> Vec<PathBuf> {
    let mut paths = entries(&testdata(folder));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    assert!(!paths.is_empty(), "no inputs in {folder}");
    paths
}

/// The full path of a file under `testdata/solutions`.
pub fn solution(path: &str) -> String {
    testdata("solutions")
        .join(path)
        .to_str()
        .unwrap()
        .to_string()
}

/// Every file under `testdata/solutions`, as `PROBLEM/VERDICT/NAME`.
pub fn all_solutions() -> Vec<String> {
    let folders = entries(&testdata("solutions"))
        .into_iter()
        .flat_map(|folder| entries(&folder));
    let relative = |path: PathBuf| {
        let path = path.strip_prefix(testdata("solutions")).unwrap();
        path.to_str().unwrap().replace('\\', "/")
    };
    folders
        .flat_map(|folder| entries(&folder))
        .map(relative)
        .collect()
}

/// The full path of a program that `fix` must repair.
pub fn bug(name: &str) -> String {
    path_of(&format!("repair/regression/{name}"))
}

/// The full path of a file under `testdata`, as text.
pub fn path_of(path: &str) -> String {
    testdata(path).to_str().unwrap().into()
}

pub fn solution_text(path: &str) -> String {
    fs::read_to_string(solution(path)).unwrap()
}

/// A solution's text, with the first match of each `(old, new)` replaced.
#[track_caller]
pub fn edited(path: &str, edits: &[(&str, &str)]) -> String {
    let mut source = solution_text(path);
    for (old, new) in edits {
        assert!(source.contains(old), "{path} lacks {old:?}");
        source = source.replacen(old, new, 1);
    }
    source
}

/// Does the work on all cores. The results are in no order.
pub fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take = || items.get(next.fetch_add(1, Ordering::Relaxed));
    let worker = || std::iter::from_fn(take).map(&work).collect::<Vec<R>>();
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(worker)).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap())
            .collect()
    })
}
