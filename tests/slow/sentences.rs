//! A report says only what a run or a rule shows.

use crate::common::{
    assert_says, bug, can_run, entries, extension, in_parallel, ladders, path_of, solution,
    testdata, text_report, Report,
};

const ADVICE: &str = "A search that is breadth first";
/// The words of guesses from the source.
const GUESSES: [&str; 5] = [
    "method",
    "greedy walk",
    "rolls no die",
    "does not read",
    "never reached",
];

fn report_of(command: &[&str], file: &str) -> String {
    let mut ladders = ladders(command);
    ladders.args([file, "--seed", "7", "--count", "100", "--time-limit", "2"]);
    let report = text_report(&mut ladders, 1).replace(file, "my file");
    assert!(
        !GUESSES.iter().any(|guess| report.contains(guess)),
        "{report}"
    );
    report
}

fn files_in(folder: &str) -> Vec<String> {
    let paths = entries(&testdata(&format!("diagnosis/{folder}"))).into_iter();
    let files = paths.map(|path| path.to_str().unwrap().to_string());
    files.filter(|file| can_run(file)).collect()
}

/// Each row has a file, the phrases of its report, and those that it must not have.
fn assert_reports(command: &[&str], rows: &[(&str, &[&str], &[&str])]) {
    in_parallel(rows, |(name, said, unsaid)| {
        if can_run(name) {
            let report = report_of(command, &path_of(&format!("diagnosis/sentences/{name}")));
            assert_says(&report, said);
            assert!(!unsaid.iter().any(|word| report.contains(word)), "{report}");
        }
    });
}

#[test]
fn a_failure_is_told_in_words_that_fit_its_board() {
    assert_reports(
        &["stress"],
        &[
            (
                "table-called-greedy.py",
                &[
                    "right on our simple boards",
                    "takes a snake on purpose",
                    ADVICE,
                ],
                &[],
            ),
            ("wrong-and-hangs.py", &["It is wrong on", ADVICE], &[]),
            (
                "debug-prints.py",
                &["The right number is there", "right on our simple boards"],
                &["all 8 boards where no jump"],
            ),
            (
                "jump-to-itself.py",
                &["a jump that ends on its own square"],
                &["no jump matters"],
            ),
            ("for-in.js", &["same output for every board"], &["Likely"]),
            (
                "writes-a-character.java",
                &["the character with the code"],
                &["text besides"],
            ),
        ],
    );
}

#[test]
fn the_lesson_of_the_board_that_is_shown_comes_first() {
    let file = path_of("diagnosis/sentences/dp-stands-on-a-snake.py");
    if can_run(&file) {
        let report = report_of(&["stress"], &file).replace('\n', " ");
        let (_, rest) = report.split_once("A snake must be taken").unwrap();
        assert!(report
            .matches("left behind")
            .eq(rest.matches("left behind")));
    }
}

#[test]
fn a_program_with_no_queue_that_lacks_a_skill_is_advised_before_the_search() {
    let names = [
        "one-pass-while-true.py",
        "memo-with-cycle-guard.kt",
        "memo-round-a-loop.py",
    ];
    in_parallel(&names, |name| {
        if can_run(name) {
            let file = path_of(&format!("diagnosis/sentences/{name}"));
            let report = report_of(&["fix", "--budget", "0"], &file).replace('\n', " ");
            let (before_the_search, _) = report.split_once("No repair").unwrap();
            assert_says(before_the_search, &[ADVICE, "ladders bundle"]);
        }
    });
}

#[test]
fn each_reason_is_true_of_its_edit() {
    assert_reports(
        &["fix", "--budget", "250"],
        &[
            (
                "tests-start-marks-end.py",
                &["That mends the mistake above (requeues-jump-ends)"],
                &[],
            ),
            ("right-memo-one-slip.py", &["range(n + m)"], &[]),
            (
                "right-recursion-two-slips.py",
                &["range(n + m)", "range(6, 0, -1)"],
                &[],
            ),
            ("index-is-no-bound.py", &["dist[100]"], &["The bound"]),
            (
                "flag-set-in-one-branch.py",
                &["With this edit"],
                &["fixed value"],
            ),
            (
                "false-reason-for-a-skip.py",
                &["With this edit"],
                &["already"],
            ),
            ("opens-stdin.py", &["x + d > 100"], &[]),
            ("die-of-seven.py", &["x + d > 100", "range(1, 7)"], &[]),
            (
                "crash-only-with-checks.cpp",
                &["the build with checks finds a fault"],
                &["runtime error on"],
            ),
        ],
    );
}

#[test]
fn a_variable_that_has_a_first_value_is_not_said_to_lack_one() {
    let file = bug("best-starts-at-zero.py");
    if !can_run(&file) {
        return;
    }
    let report = Report::of("fix", &[&file, "--seed", "7"]);
    assert!(report.field("source").contains("best = 1000000"));
    assert!(report.field("reason").starts_with("Without this edit, "));
}

#[test]
fn each_wrong_method_is_shown_its_skills_and_a_search_to_read() {
    let mut files = files_in("wrong-methods");
    files.retain(|file| ["js", "py"].contains(&extension(file)));
    in_parallel(&files, |file| {
        let report = report_of(&["stress"], file);
        assert_says(&report, &["It is wrong on", ADVICE, "A plain BFS to read"]);
    });
}

#[test]
fn no_search_that_is_written_in_an_unusual_way_gets_a_guess() {
    in_parallel(&files_in("breadth-first"), |file| {
        assert_says(&report_of(&["stress"], file), &["Expected:"]);
    });
}

#[test]
fn a_right_method_that_is_no_breadth_first_search_gets_its_repair() {
    in_parallel(&files_in("right-methods"), |file| {
        let report = report_of(&["fix", "--budget", "250"], file);
        // That file never looks at its jumps, which no small edit mends.
        let has_a_repair = !file.ends_with("bits-of-a-number.py");
        assert_eq!(report.contains("cases pass"), has_a_repair, "{report}");
    });
}

#[test]
fn a_timeout_is_named_by_what_it_is_slow_on_and_an_endless_loop_is_not() {
    let mut rows = Vec::new();
    for (folder, name) in [
        ("slow/requeues-jump-ends", "requeues-jump-ends"),
        ("slow/queues-copies", "queues-copies"),
        ("slow/unnamed", "null"),
    ] {
        rows.extend(files_in(folder).into_iter().map(|file| (file, name)));
    }
    rows.push((solution("leetcode/TLE/chains-for-ever.js"), "null"));
    rows.retain(|(file, _)| can_run(file));
    in_parallel(&rows, |(file, name)| {
        let report = Report::of("stress", &[file, "--seed", "7", "--time-limit", "3"]);
        assert!(
            ["TLE", "MLE"].contains(&&*report.field("verdict")),
            "{report:?}"
        );
        assert_eq!(report.field("mistake"), *name, "{file}");
    });
}
