//! A program with a bound that some legal board exceeds fails, whatever the seed.

use crate::common::{can_run, testdata, Report, Scratch};
use std::fs;

#[test]
fn each_record_in_the_manual_is_enough_and_one_less_is_not() {
    let manual = fs::read_to_string(testdata("../docs/stress.md")).unwrap();
    let (_, from_table) = manual.split_once("| Quantity |").unwrap();
    let rows = from_table.lines().skip(2).take_while(|row| !row.is_empty());
    let rows: Vec<Vec<&str>> = rows.map(|row| row.split('|').collect()).collect();
    assert!(rows.len() > 10);
    if !can_run("bounded.cpp") {
        return;
    }
    let scratch = Scratch::new();
    let program = scratch.path("bounded");
    let mut compiler = assert_cmd::Command::new("g++");
    compiler.arg(testdata("judging/bounds/bounded.cpp"));
    compiler
        .args(["-O2", "-std=c++17", "-o", &program])
        .assert()
        .success();
    for cells in rows {
        let method = cells[2].trim().trim_matches('`');
        for (problem, record) in [("boj", cells[3]), ("leetcode", cells[4])] {
            let record: usize = record.trim().parse().unwrap();
            // Every run begins with the built-in cases, whatever its seed.
            let verdict_with = |bound: usize| {
                let args = [
                    "--problem",
                    problem,
                    "--",
                    &program,
                    method,
                    &bound.to_string(),
                ];
                Report::of("test", &args).field("verdict")
            };
            assert_eq!(
                [record, record - 1].map(verdict_with),
                ["AC", "WA"],
                "{problem} {method}"
            );
        }
    }
}

#[test]
fn bounds_that_people_write_are_wrong_answers() {
    for name in ["twenty-rolls.py", "ring-of-30.py", "depth-by-square.py"] {
        if can_run(name) {
            Report::of(
                "test",
                &[testdata("judging/bounds").join(name).to_str().unwrap()],
            )
            .expect("WA");
        }
    }
}

#[test]
fn a_program_that_only_an_unusual_route_or_a_wide_level_breaks_fails_a_default_run() {
    for (name, verdict) in [("snakes-near-a-jump.py", "WA"), ("level-of-256.c", "RE")] {
        if can_run(name) {
            let file = testdata("judging/bounds").join(name);
            Report::of("stress", &[file.to_str().unwrap()]).expect(verdict);
        }
    }
}
