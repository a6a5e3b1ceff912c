//! Files whose verdict hangs on what the judge really gets, and how it starts that.

use crate::common::{can_run, edited, in_parallel, ladders, solution, testdata, Report, Scratch};
use std::{env, fs};

fn path(name: &str) -> String {
    testdata("verdicts").join(name).to_str().unwrap().into()
}

#[test]
fn each_file_gets_the_judges_verdict_and_only_the_note_that_it_needs() {
    let files = [
        ("notes-after-end-marker.cpp", "AC", ""),
        ("test-after-end-marker.py", "AC", ""),
        ("import-before-start-marker.py", "AC", ""),
        ("SubmitRegion.java", "AC", ""),
        ("index-named-read.c", "AC", ""),
        ("main-without-arguments.java", "RE", "cannot start it"),
        ("bare-function.cpp", "CE", "class named Solution"),
        ("writes-output-file.cpp", "WA", "to the file output.txt"),
    ];
    in_parallel(&files, |(name, verdict, note)| {
        if can_run(name) {
            let report = Report::of("stress", &[&path(name), "--seed", "1", "--count", "0"]);
            report.expect(verdict).says(note);
            assert_eq!(report.list("notes").len(), usize::from(!note.is_empty()));
            assert!(!report.json.contains("driver") && !report.json.contains("\"mistake\":\""));
        }
    });
}

/// CI names a JDK that would start such a `main` in `JAVAC_25`.
#[test]
fn a_new_jdk_starts_only_the_main_that_the_judge_would() {
    let Some(javac) = env::var_os("JAVAC_25") else {
        return assert!(env::var_os("REQUIRES_OTHER_TOOLS").is_none());
    };
    let scratch = Scratch::new();
    let with_main = |name: &str, start: &str| {
        scratch.write(
            name,
            edited("boj/AC/compact.java", &[("public static void main", start)]),
        )
    };
    for (file, verdict) in [
        (path("main-without-arguments.java"), "RE"),
        (with_main("A.java", "public void main"), "RE"),
        (with_main("B.java", "static public void main"), "AC"),
    ] {
        let mut stress = ladders(&["stress", &file, "--json", "--count", "0"]);
        Report::from(stress.env("JAVAC", &javac)).expect(verdict);
    }
}

#[test]
fn a_repair_edits_only_the_submitted_part_and_counts_the_files_own_lines() {
    let right = fs::read_to_string(path("import-before-start-marker.py")).unwrap() + "s + 5\n";
    let scratch = Scratch::new();
    let file = scratch.write("my.py", right.replace("s + 6", "s + 5"));
    if can_run(&file) {
        let repair = Report::of("fix", &[&file, "--budget", "250"]).inside("repair");
        let line = right
            .lines()
            .position(|line| line.contains("s + 6"))
            .unwrap()
            + 1;
        assert_eq!(
            [repair.field("line"), repair.field("source")],
            [line.to_string(), right]
        );
    }
}

#[test]
fn an_ordinary_error_gets_no_note_on_versions() {
    for (path, verdict) in [
        ("leetcode/RE/short-array.java", "RE"),
        ("leetcode/CE/typo.java", "CE"),
    ] {
        let scratch = Scratch::new();
        let board = scratch.write("1.in", format!("{:?}", [[-1; 20]; 20]));
        if can_run(path) {
            let report = Report::of("run", &[&solution(path), &board]);
            assert_eq!(report.expect(verdict).stderr, "");
        }
    }
}
