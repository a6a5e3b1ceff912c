//! What the test files share. Each uses only a part.
#![allow(dead_code)]

use assert_cmd::Command;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs};

pub const BINARY: &str = env!("CARGO_BIN_EXE_ladders");

pub fn cache() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")
}

pub fn ladders(args: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args).env("XDG_CACHE_HOME", cache());
    command.timeout(std::time::Duration::from_secs(300));
    command
}

pub fn stdout(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

pub fn testdata(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata").join(path)
}

pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

pub fn inputs(folder: &str) -> Vec<PathBuf> {
    let mut paths = entries(&testdata(folder));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    assert!(!paths.is_empty(), "no inputs in {folder}");
    paths
}

/// Whether the compiler for this file is installed. In CI a missing one fails the test.
pub fn can_run(file: &str) -> bool {
    let (variable, program) = match file.rsplit('.').next().unwrap() {
        "c" => ("CC", "gcc"),
        "cpp" | "cc" => ("CXX", "g++"),
        "java" => ("JAVAC", "javac"),
        "py" => ("PYTHON", "python3"),
        "js" => ("NODE", "node"),
        _ => ("RUSTC", "rustc"),
    };
    let on_path = env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .any(|folder| folder.join(format!("{program}{}", env::consts::EXE_SUFFIX)).is_file());
    if !on_path && env::var_os(variable).is_none() {
        assert!(env::var_os("CI").is_none(), "{program} is missing, and CI may skip nothing");
        // Written directly, because the test runner hides what eprintln! prints.
        let _ = writeln!(std::io::stderr(), "skipped {file}: {program} is not installed");
        return false;
    }
    true
}

/// The text of a solution under `testdata/solutions`.
pub fn solution_text(path: &str) -> String {
    fs::read_to_string(testdata("solutions").join(path)).unwrap()
}

/// One run of `test` or `stress` with `--json`.
#[derive(Debug)]
pub struct Report {
    pub code: i32,
    pub json: String,
    pub stderr: String,
}

impl Report {
    pub fn of(command: &str, args: &[&str]) -> Report {
        Report::from(ladders(&[command, "--json"]).args(args))
    }

    pub fn from(command: &mut Command) -> Report {
        let output = command.output().unwrap();
        let [json, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Report { code: output.status.code().unwrap(), json, stderr }
    }

    /// A field's value, with line breaks restored. Enough for strings without quotation marks.
    pub fn field(&self, name: &str) -> String {
        let value = self
            .json
            .split_once(&format!("\"{name}\":"))
            .unwrap_or_else(|| panic!("no {name}: {self:?}"))
            .1;
        match value.strip_prefix('"') {
            Some(text) => text.split('"').next().unwrap().replace("\\n", "\n"),
            None => value.split([',', '}']).next().unwrap().into(),
        }
    }

    /// `"null"` stands for no verdict.
    #[track_caller]
    pub fn expect(&self, verdict: &str) -> &Report {
        let code = match verdict {
            "AC" => 0,
            "null" => 2,
            _ => 1,
        };
        assert!(
            self.field("verdict") == verdict && self.code == code,
            "expected {verdict}: {self:?}"
        );
        self
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Report {
        assert!(self.stderr.contains(words), "expected {words:?}: {self:?}");
        self
    }
}

/// A fresh folder that removes itself.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Scratch {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("{}-{}", std::process::id(), NEXT.fetch_add(1, Ordering::Relaxed));
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Scratch(path)
    }

    pub fn path(&self, name: &str) -> String {
        self.0.join(name).to_str().unwrap().to_string()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        fs::create_dir_all(self.0.join(name).parent().unwrap()).unwrap();
        fs::write(self.0.join(name), content).unwrap();
        self.path(name)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// Xorshift: the tests do not lean on the product's generator.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 11) as usize % bound
    }

    /// Maps each square to where landing on it leads; about `percent` of them are jumps.
    pub fn table(&mut self, last: usize, percent: usize) -> Vec<usize> {
        let reach = [6, 15, last][self.below(3)];
        let mut leads_to = |square: usize| match square > 0 && self.below(100) < percent {
            true => {
                (square + self.below(reach)).saturating_sub(self.below(reach + 3)).clamp(1, last)
            }
            false => square,
        };
        (0..=last).map(&mut leads_to).collect()
    }
}

pub fn grid_text(side: usize, table: &[usize]) -> String {
    let cell = |square: usize| if table[square] == square { -1 } else { table[square] as i64 };
    let row = |level: usize| {
        let mut row: Vec<i64> = (1..=side).map(|step| cell(level * side + step)).collect();
        if level % 2 == 1 {
            row.reverse();
        }
        row
    };
    format!("{:?}\n", (0..side).rev().map(row).collect::<Vec<_>>())
}

pub fn pairs_text(table: &[usize]) -> String {
    let jumps = table.iter().enumerate().filter(|(from, to)| from != *to);
    let (ladders, snakes): (Vec<_>, Vec<_>) = jumps.partition(|(from, to)| from < *to);
    let lines = ladders.iter().chain(&snakes).map(|(from, to)| format!("{from} {to}\n"));
    format!("{} {}\n{}", ladders.len(), snakes.len(), lines.collect::<String>())
}

/// Not a search: improves each square's distance to the goal until nothing changes.
pub fn oracle(table: &[usize]) -> Option<u32> {
    let last = table.len() - 1;
    let mut to_goal: Vec<Option<u32>> = vec![None; last + 1];
    to_goal[last] = Some(0);
    loop {
        let before = to_goal.clone();
        for square in (1..last).rev() {
            let landings = square + 1..=last.min(square + 6);
            to_goal[square] =
                landings.filter_map(|landed| to_goal[table[landed]]).min().map(|d| d + 1);
        }
        if to_goal == before {
            return to_goal[1];
        }
    }
}
