//! A slip in our own search must fail `make stress`, although the bundles have the same slip.
#![cfg(unix)]

use crate::common::{assert_says, cache, copy_of_the_project, ladders};
use std::fs;
use std::process::Command;

#[test]
fn make_stress_shows_a_board_on_which_our_search_has_a_rare_slip() {
    let copy = copy_of_the_project();
    let search = fs::read_to_string(copy.path("src/solver/search.rs")).unwrap();
    let slipped = search.replace(".is_empty() {", ".is_empty() || rolls > 21 {");
    assert_ne!(slipped, search);
    copy.write("src/solver/search.rs", slipped);

    let mut make = Command::new("make");
    make.arg("stress").current_dir(&copy.0);
    make.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
    make.env("XDG_CACHE_HOME", cache()).env("LC_ALL", "C");
    let output = make.env_remove("CARGO_TARGET_DIR").output().unwrap();
    let [report, errors] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(!output.status.success() && !report.contains("AC;"));
    assert_says(&errors, &["the fault is in ladders itself"]);

    let (_, from_the_board) = errors.split_once("Input:\n").unwrap();
    let (board, answers) = from_the_board.split_once("The search").unwrap();
    ladders(&["validate"]).write_stdin(board).assert().success();
    let right = ladders(&[]).write_stdin(board).output().unwrap().stdout;
    let right = String::from_utf8(right).unwrap();
    let by_sweeps = format!("(src/solver/sweeps.rs): {}", right.trim());
    assert_says(answers, &["(src/solver/search.rs): -1", &by_sweeps]);
}
