//! What a report teaches: a reason for each edit, and a true word where there is no edit.

use crate::common::{
    assert_says, bug, can_run, in_parallel, ladders, path_of, text_report, Report, Scratch,
};
use std::fs;

fn repair_of(name: &str) -> String {
    let args = "--seed 1 --count 100 --time-limit 1 --budget 250".split(' ');
    text_report(ladders(&["fix", &bug(name)]).args(args), 1)
}

#[test]
fn each_edit_has_its_place_and_its_reason() {
    let reports: [(&str, &[&str]); 7] = [
        (
            "two-faults.java",
            &[
                "two-faults.java:10: ",
                "The bound is now read once",
                "Without this edit, it answers 2, not 1, on: [[-1,-1],[-1,-1]]",
                "two-faults.java:17: `row` becomes `(n - row)`",
                "(mirrored-rows). Then it answers",
            ],
        ),
        (
            "one-guard-is-enough.py",
            &[
                "With this edit",
                ".py:27: 2 lines are added",
                "(requeues-jump-ends)",
            ],
        ),
        ("misspelt-name.py", &["`popLeft` becomes `popleft`"]),
        ("missing-self.py", &["`getCell` becomes `self.getCell`"]),
        (
            "append-to-a-set.py",
            &["With this edit", "`append` becomes `add`"],
        ),
        (
            "prints-the-answer.py",
            &["+ return dist", "LeetCode takes only what is returned"],
        ),
        (
            "two-names-for-one-fault.cpp",
            &["whose end it has seen (stays-when-seen). With this edit"],
        ),
    ];
    in_parallel(&reports, |(name, phrases)| {
        if can_run(name) {
            assert_says(&repair_of(name), phrases);
        }
    });
}

#[test]
fn each_edits_board_is_legal_and_fails_without_that_edit_alone() {
    if !can_run("my.py") {
        return;
    }
    let file = bug("stack-from-zero.py");
    let report = Report::of("fix", &[&file, "--seed", "1", "--budget", "250"]);
    let repaired = report.field("source");
    let first = report.inside("edits");
    let second = first.after("input");
    let edits = [
        (first, "13", "starts-at-0", ["(1, 0)", "(0, 0)"]),
        (second, "16", "stack-for-queue", ["popleft()", "pop()"]),
    ];
    for (edit, line, mistake, [new, old]) in edits {
        assert_eq!(edit.field("line"), line);
        assert_eq!(edit.field("mistake"), mistake);
        assert_says(&edit.field("reason"), &[mistake]);
        let scratch = Scratch::new();
        let undone = scratch.write("my.py", repaired.replace(new, old));
        let board = scratch.write("board.in", edit.field("input"));
        // A board that is not legal would give the exit code 2.
        ladders(&["run", &undone, &board]).assert().code(1);
    }
}

#[test]
fn the_search_ends_by_itself_for_a_wrong_method_and_for_an_unfinished_file() {
    let reports = [
        (
            "wrong-methods/memo-is-not-the-cause.py",
            "of 8 boards where a ladder helps",
        ),
        ("no-repair/unfinished.js", "It returns nothing."),
    ];
    in_parallel(&reports, |(name, phrase)| {
        if can_run(name) {
            let file = path_of(&format!("diagnosis/{name}"));
            let mut command = ladders(&["fix", &file, "--seed", "1", "--budget", "250"]);
            let report = text_report(&mut command, 1);
            assert_says(&report, &["none of the small edits", phrase]);
        }
    });
}

#[test]
fn a_name_that_the_library_has_too_gets_a_note_and_one_error() {
    let file = path_of("judging/verdicts/named-visit.cpp");
    if can_run(&file) {
        let report = Report::of("test", &[&file]);
        report.expect("CE").says("has a visit too").says("Rename");
        assert_eq!(report.json.matches("error:").count(), 1, "{report:?}");
    }
}

#[test]
fn apply_writes_the_repair_that_was_shown_with_no_search() {
    let scratch = Scratch::new();
    let file = scratch.write("my.py", fs::read(bug("optional-snakes.py")).unwrap());
    if can_run(&file) {
        let shown = Report::of("fix", &[&file, "--budget", "250"]).field("source");
        let mut with_no_time = ladders(&["fix", &file, "--apply", "--budget", "0"]);
        with_no_time.assert().code(1);
        assert_eq!(fs::read_to_string(&file).unwrap(), shown);
    }
}
