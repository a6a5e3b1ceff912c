//! Every golden file, through the real binary and both compiled bundles.

use crate::common::{can_run, inputs, ladders, stdout, Scratch};
use assert_cmd::Command;
use std::fs;

fn check_folder(folder: &str, mut program: impl FnMut() -> Command) {
    for input in inputs(folder) {
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        let got = stdout(program().write_stdin(fs::read(&input).unwrap()));
        assert!(
            got.trim_end() == expected.trim_end(),
            "{input:?}: expected {expected:?}, got {got:?}"
        );
    }
}

#[test]
fn the_binary_gives_every_golden_answer() {
    for folder in ["boj", "leetcode", "pasted/accept"] {
        check_folder(folder, || ladders(&[]));
    }
}

const JUDGE_STAND_IN: &str = r#"
struct Solution;
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let text: String = text.split_whitespace().collect();
    let rows = text.trim_matches(|c| c == '[' || c == ']').split("],[");
    let grid = rows.map(|row| row.split(',').map(|cell| cell.parse().unwrap()).collect());
    println!("{}", Solution::snakes_and_ladders(grid.collect()));
}
"#;

fn check_bundle(problem: &str, surroundings: &str) {
    let bundle = stdout(&mut ladders(&["bundle", problem]));
    assert!(bundle.lines().count() <= 150);
    for needless in ["//!", "#![", "#[", "pub(crate)", "Fn"] {
        assert!(!bundle.contains(needless), "{needless}");
    }
    assert!(bundle.contains("// The input "));
    if !can_run("main.rs") {
        return;
    }
    let scratch = Scratch::new();
    let source = scratch.write("main.rs", bundle + surroundings);
    let program = scratch.path(&format!("main{}", std::env::consts::EXE_SUFFIX));
    let rustc = std::env::var("RUSTC").unwrap_or("rustc".into());
    let version = stdout(Command::new(&rustc).arg("--version"));
    let minor: u32 = version.split('.').nth(1).unwrap().parse().unwrap();
    for edition in ["2018", "2021"]
        .into_iter()
        .chain((minor >= 85).then_some("2024"))
    {
        let arguments = ["-O", "--edition", edition, &source, "-o", &program];
        Command::new(&rustc)
            .args(arguments)
            .assert()
            .success()
            .stderr("");
        check_folder(problem, || Command::new(&program));
    }
}

#[test]
fn the_boj_bundle_compiles_cleanly_and_gives_every_golden_answer() {
    check_bundle("boj", "");
}

#[test]
fn the_leetcode_bundle_compiles_cleanly_and_gives_every_golden_answer() {
    check_bundle("leetcode", JUDGE_STAND_IN);
}
