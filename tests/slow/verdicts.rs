//! Files whose verdict hangs on what the judge really gets, and how it starts that.

use crate::common::{can_run, edited, in_parallel, ladders, solution, testdata, Report, Scratch};
use std::{env, fs};

fn path(name: &str) -> String {
    testdata("judging/verdicts")
        .join(name)
        .to_str()
        .unwrap()
        .into()
}

#[test]
fn each_file_gets_the_judges_verdict_and_only_the_note_that_it_needs() {
    let files = [
        ("notes-after-end-marker.cpp", "AC", ""),
        ("test-after-end-marker.py", "AC", ""),
        ("import-before-start-marker.py", "AC", ""),
        ("SubmitRegion.java", "AC", ""),
        ("leet-test-after-end.py", "AC", ""),
        ("leet-helper-outside.py", "RE", "only the marked part"),
        ("TwoRegions.java", "AC", ""),
        ("multiprocessing-queue.py", "AC", "running cold"),
        ("tmpfile.c", "AC", ""),
        ("index-named-read.c", "AC", ""),
        ("main-without-arguments.java", "RE", "cannot start it"),
        ("bare-function.cpp", "CE", "class named Solution"),
        ("writes-output-file.cpp", "WA", "to the file output.txt"),
        ("leetcode-missing-return.cpp", "CE", "makes an error of it"),
        ("leetcode-sized-array.cpp", "CE", "makes an error of it"),
        ("leetcode-undeclared.c", "AC", "compiler may refuse"),
        ("leetcode-array.py", "AC", ""),
        ("zero-width-space.cpp", "CE", "line 9 holds a zero-width"),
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

#[test]
fn a_failure_that_has_nothing_to_do_with_the_search_gets_its_cause() {
    for (name, verdict, note) in [
        ("answers-in-user-out.cpp", "RE", "through the file user.out"),
        ("type-above-marker.cpp", "CE", "only the marked part"),
    ] {
        if can_run(name) {
            Report::of("test", &[&path(name)])
                .expect(verdict)
                .says(note);
        }
    }
}

#[test]
fn a_rare_fault_and_the_last_region_of_an_editor_fail_a_built_in_case() {
    for name in [
        "stays-on-a-ladder.py",
        "farthest-snake-only.py",
        "nvim-two-regions.py",
    ] {
        if can_run(name) {
            Report::of("test", &[&path(name)]).expect("WA");
        }
    }
}

#[test]
fn a_function_under_another_name_is_taken_for_leetcode_and_told_the_right_one() {
    for (name, verdict, words) in [
        ("renamed-class.cpp", "CE", "class named Solution"),
        ("RenamedMethod.java", "null", "Give fewest on line 4"),
        ("misspelt-method.py", "null", "named snakesAndLadders"),
    ] {
        if can_run(name) {
            let report = Report::of("stress", &[&path(name)]);
            assert_eq!(
                report.expect(verdict).says(words).field("problem"),
                "leetcode"
            );
        }
    }
}

#[test]
fn a_leetcode_file_that_writes_a_file_keeps_its_mistakes_name() {
    if can_run("timer-file.cpp") {
        let report = Report::of("stress", &[&path("timer-file.cpp"), "--seed", "1"]);
        assert_eq!([report.field("mistake"), report.stderr], ["short-die", ""]);
    }
}

#[test]
fn a_file_that_needs_the_judges_newer_tool_passes_or_is_told_so() {
    for (name, tool) in [
        ("needs-node-22.js", "Node.js 22"),
        ("needs-python-3.14.py", "Python 3.14"),
    ] {
        let report = can_run(name).then(|| Report::of("test", &[&path(name)]));
        if let Some(failed) = report.filter(|report| report.code != 0) {
            failed.expect("RE").says(tool);
        }
    }
}

#[cfg(unix)]
#[test]
fn a_compiler_is_not_asked_for_translated_messages() {
    let scratch = Scratch::new();
    let compiler = scratch.script("cc", "[ -z \"$LANGUAGE\" ] && exec gcc \"$@\"");
    if can_run("my.c") {
        let mut test = ladders(&["test", &solution("boj/AC/compact.c"), "--json"]);
        Report::from(test.env("CC", compiler).env("LANGUAGE", "de")).expect("AC");
    }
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
