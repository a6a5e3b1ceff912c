//! Own cases, commands, usage errors, and what a stress run repeats and saves.

use crate::common::{
    assert_says, edited, entries, ladders, solution, stdout, testdata, text_report, Report,
    Scratch, BINARY,
};
use std::fs;

#[test]
fn a_folder_runs_with_out_ans_or_no_answers_and_skips_illegal_cases() {
    let scratch = Scratch::new();
    scratch.write("1.in", "\u{feff}Input:\r\n1, 1\r\n13, 99\r\n7, 2");
    scratch.write("1.out", "4\r\n");
    scratch.write("2.IN", "2 1 2 60 21 99 61 20");
    scratch.write("2.ans", "4");
    scratch.write("3.in", "1 1 6 10 64 53");
    scratch.write("4.in", "1 1 13 99 7 1");
    scratch.write("5.in", "[[-1,-1],[-1,3]]");
    // This solution would crash on anything but the judge's clean text.
    let report = Report::of(
        "test",
        &[&solution("boj/AC/sweeps.rs"), "--cases", &scratch.path("")],
    );
    assert_eq!(
        report
            .expect("AC")
            .says("4 is not legal")
            .says("skipped 5")
            .field("cases"),
        "3"
    );
}

#[test]
fn a_bad_folder_is_never_the_solutions_fault() {
    let scratch = Scratch::new();
    let run = || Report::of("test", &["--cases", &scratch.path(""), "--", BINARY]);
    run().expect("null").says("no case to run");
    scratch.write("1.in", "1 1 13 99 7 2");
    scratch.write("1.out", "3");
    assert!(run()
        .expect("null")
        .says("1.out says \"3\"")
        .field("error")
        .contains("1.out"));
    scratch.write("1.in", "1 1 13 99 7");
    run().expect("null").says("1.in, line 1");
}

#[test]
fn a_command_gets_a_grid_as_one_line_of_json() {
    let report = Report::of(
        "stress",
        &[
            "--problem",
            "leetcode",
            "--count",
            "50",
            "--seed",
            "3",
            "--",
            BINARY,
        ],
    );
    assert_eq!(
        (report.expect("AC").field("seed"), report.field("failure")),
        ("3".into(), "null".into())
    );
    let wrong = Report::of(
        "test",
        &["--problem", "leetcode", "--", BINARY, "explain", "--json"],
    );
    assert_eq!(
        wrong.expect("WA").field("input"),
        fs::read_to_string(testdata("leetcode/sample-1.in")).unwrap()
    );
}

#[test]
fn what_cannot_be_run_is_exit_2_with_the_remedy() {
    let file = solution("boj/AC/compact.cpp");
    Report::from(ladders(&["test", "--json", &file]).env("CXX", "no-such-compiler"))
        .expect("null")
        .says("install g++");
    Report::from(
        ladders(&["test", "--json", &file])
            .env("PATH", "")
            .env_remove("CXX"),
    )
    .expect("null")
    .says("set CXX");
    Report::of("test", &["my.swift"])
        .expect("null")
        .says("-- COMMAND")
        .says("its own main");
    Report::of("test", &["missing.py"])
        .expect("null")
        .says("cannot read missing.py");
    Report::of("test", &["--", "./no-such-program"])
        .expect("null")
        .says("cannot run");
    Report::of("test", &[]).expect("null").says("SOLUTION");
    Report::of("stress", &[&file, "--jobs", "0"])
        .expect("null")
        .says("--jobs takes a number from 1");
    Report::of("stress", &[&file, "--time-limit", "NaN"])
        .expect("null")
        .says("--time-limit");
    Report::of("stress", &[&file, "--sede", "1"])
        .expect("null")
        .says("did you mean --seed?");
}

#[test]
fn a_report_does_not_depend_on_the_number_of_jobs() {
    let file = solution("boj/WA/other-three-sweeps.rs");
    let [one, many] =
        ["1", "7"].map(|jobs| Report::of("stress", &[&file, "--seed", "11", "--jobs", jobs]));
    assert_eq!(one.expect("WA").json, many.json);
    assert!(one.field("input").lines().count() <= 7, "{one:?}");
}

#[test]
fn chaining_without_a_guard_is_named_before_a_cycle_can_hang_it() {
    let chaining = "let mut next = landed;\n\
        loop {\n\
            let row = (next - 1) / n;
let column = (next - 1) % n;\n\
            match board[n - 1 - row][if row % 2 == 1 { n - 1 - column } else { column }] {\n\
                -1 => break,\n\
                end => next = end as usize,\n\
            }\n\
        }\n\
        if rolls[next] < 0";
    let scratch = Scratch::new();
    let file = scratch.write(
        "my.rs",
        edited(
            "leetcode/AC/compact.rs",
            &[("if rolls[next] < 0", chaining)],
        ),
    );
    assert_eq!(
        Report::of("stress", &[&file, "--seed", "1"])
            .expect("WA")
            .field("mistake"),
        "chains-jumps"
    );
}

#[test]
fn the_replay_line_gives_the_same_report() {
    let scratch = Scratch::new();
    let file = solution("boj/WA/other-three-sweeps.rs");
    let report = |args: &[&str]| text_report(ladders(args).env("XDG_CACHE_HOME", &scratch.0), 1);
    let first = report(&["stress", &file, "--seed", "4", "--count", "900"]);
    let replay = first
        .lines()
        .find_map(|line| line.strip_prefix("Replay: ladders stress "))
        .unwrap();
    let flags = replay[replay.find("--seed").unwrap()..].split(' ');
    assert_eq!(
        report(&Vec::from_iter(["stress", &file].into_iter().chain(flags))),
        first
    );
    assert_says(&first, &["--count 900"]);
    assert!(first.lines().count() <= 24, "{first}");
}

#[test]
fn saving_never_overwrites_and_what_is_saved_fails_again() {
    let scratch = Scratch::new();
    let file = solution("boj/WA/two-sweeps.rs");
    let mine = scratch.write("counterexample-1.out", "mine");
    let report = Report::of(
        "stress",
        &[&file, "--seed", "1", "--save", &scratch.path("")],
    );
    assert_eq!(
        fs::read_to_string(scratch.path("counterexample-2.in")).unwrap(),
        report.field("input")
    );
    assert_eq!(fs::read_to_string(mine).unwrap(), "mine");
    Report::of(
        "stress",
        &[&file, "--seed", "1", "--save", &scratch.path("")],
    )
    .expect("WA");
    assert_eq!(entries(&scratch.0).len(), 3);
    Report::of("test", &[&file, "--cases", &scratch.path("")]).expect("WA");
}

#[test]
fn a_pass_shows_its_fresh_seed_and_claims_no_proof() {
    let report = stdout(&mut ladders(&["stress", "--count", "15", "--", BINARY]));
    assert_says(&report, &[", seed ", "cases passed", "not proof"]);
    assert_says(
        &stdout(&mut ladders(&["test", "--", BINARY])),
        &["more boards: ladders stress"],
    );
}

#[test]
fn one_file_may_hold_many_cases_and_stress_runs_them_first() {
    let scratch = Scratch::new();
    let leetgo = "input:\n[[-1,-1],[-1,3]]\noutput:\n1\n\ninput:\n[[-1,4],[-1,3]]\noutput:\n1\n";
    let cases = scratch.write("testcases.txt", leetgo);
    let report = Report::of(
        "test",
        &["--cases", &cases, "--problem", "leetcode", "--", BINARY],
    );
    assert_eq!(report.expect("AC").field("cases"), "2");
    let cph = r#"{"name":"16928","tests":[{"id":1,"input":"1 1\n2 99\n50 3\n","output":"2\n"},
        {"id":2,"input":"2 2\n5 70\n29 96\n72 36\n38 26\n","output":"5"}],"timeLimit":1000}"#;
    let cases = scratch.write("my.prob", cph);
    let file = solution("boj/WA/two-sweeps.rs");
    let report = text_report(
        &mut ladders(&["stress", &file, "--cases", &cases, "--seed", "1"]),
        1,
    );
    assert_says(&report, &["on your case my#2"]);
}

#[test]
fn a_compiled_a_out_is_no_answer_to_a_in() {
    let scratch = Scratch::new();
    let cases = scratch.write("a.in", "1 1 13 99 7 2");
    fs::copy(BINARY, scratch.path("a.out")).unwrap();
    Report::of("test", &["--cases", &cases, "--", BINARY]).expect("AC");
}

#[test]
fn a_counterexample_that_cannot_be_saved_is_still_shown() {
    let scratch = Scratch::new();
    let plain_file = scratch.write("file", "mine");
    let args = [
        &*solution("boj/WA/two-sweeps.rs"),
        "--seed",
        "1",
        "--save",
        &plain_file,
    ];
    assert_says(
        &text_report(ladders(&["stress"]).args(args), 1),
        &["Input:", "two-sweeps"],
    );
    Report::of("stress", &args)
        .expect("WA")
        .says("cannot make the folder");
}
