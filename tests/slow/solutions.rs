//! Every file under `testdata/solutions/PROBLEM/VERDICT`, through the real compilers.
//! A wrong answer's file is named for its mistake, or starts with `other-`. A crash's line is
//! marked "crashes here", and a compile error is on line 3.

use crate::common::{
    all_solutions, assert_fits_a_terminal, can_run, extension, in_parallel, ladders, solution,
    solution_text, stdout, testdata, text_report, Report, Scratch, LANGUAGES,
};
use std::fs;

/// The first right solution of each language and problem, and the others.
fn first_and_others() -> (Vec<String>, Vec<String>) {
    let mut first = Vec::new();
    let mut others = all_solutions();
    for language in LANGUAGES.map(|language| language.extension) {
        for folder in ["boj/AC", "leetcode/AC"] {
            let is_it = |file: &String| file.starts_with(folder) && extension(file) == language;
            let index = others.iter().position(is_it);
            first.push(others.remove(index.unwrap_or_else(|| panic!("{folder}: no .{language}"))));
        }
    }
    first.retain(|file| can_run(file));
    others.retain(|file| can_run(file));
    (first, others)
}

#[test]
fn stress_accepts_a_right_solution_in_each_language() {
    in_parallel(&first_and_others().0, |path| check_stress(path));
}

fn builds_quickly(path: &str) -> bool {
    ["c", "js", "py"].contains(&extension(path))
}

#[test]
fn stress_gives_each_other_solution_that_builds_quickly_its_verdict() {
    let (_, mut others) = first_and_others();
    others.retain(|path| builds_quickly(path));
    in_parallel(&others, |path| check_stress(path));
}

#[test]
fn stress_gives_each_other_solution_that_builds_slowly_its_verdict() {
    let (_, mut others) = first_and_others();
    others.retain(|path| !builds_quickly(path));
    in_parallel(&others, |path| check_stress(path));
}

#[test]
fn test_gives_each_language_and_each_kind_of_failure_its_verdict() {
    let (first, mut others) = first_and_others();
    // `stress` has run all these on every built-in case, and a cold start for each is slow.
    others.retain(|path| !path.contains("/AC/") && !path.contains("/WA/"));
    in_parallel(&[first, others].concat(), |path| {
        let [problem, verdict, name, extension] = parts(path);
        let sample = testdata(problem).join("sample-1.in");
        let report = match verdict {
            "AC" => judge("test", path, &["--cases", sample.to_str().unwrap()]),
            _ => judge("test", path, &[]),
        };
        report.expect(verdict);
        check_line(path, &report);
        if verdict == "CE" {
            let places = [":3", "\\\", line 3", "(3,"].map(|at| format!("{name}.{extension}{at}"));
            assert!(
                places.iter().any(|place| report.json.contains(place)),
                "{report:?}"
            );
            assert!(!report.json.contains("solution.") && report.field("failure") == "null");
        }
    });
}

/// A cold run takes hundreds of starts, so this takes only languages that start quickly.
#[test]
fn a_failure_is_reported_the_same_warm_and_cold() {
    let files = [
        "boj/WA/one-pass-dp.py",
        "leetcode/WA/chains-jumps.cpp",
        "leetcode/RE/array-of-400.c",
    ];
    for path in files.into_iter().filter(|file| can_run(file)) {
        let [warm, cold] = [&["--seed", "1"][..], &["--seed", "1", "--cold"]];
        assert_eq!(
            judge("stress", path, warm).json,
            judge("stress", path, cold).json
        );
    }
}

/// The problem, the verdict, the name and the extension.
fn parts(path: &str) -> [&str; 4] {
    Vec::from_iter(path.split(['/', '.'])).try_into().unwrap()
}

fn judge(command: &str, path: &str, flags: &[&str]) -> Report {
    let [problem, verdict, ..] = parts(path);
    // Only the limit under test is tight, so that the verdict does not hang on the machine.
    let limits = match verdict {
        "TLE" => ["--time-limit", "0.5"],
        "MLE" => ["--memory-limit", "128"],
        _ => ["--time-limit", "20"],
    };
    let report = Report::of(command, &[&[&*solution(path)], &limits[..], flags].concat());
    assert_eq!(report.field("problem"), problem, "{path}");
    report
}

fn check_line(path: &str, report: &Report) {
    if let Some(index) = solution_text(path)
        .lines()
        .position(|l| l.contains("crashes here"))
    {
        assert_eq!(report.field("line"), (index + 1).to_string(), "{path}");
    }
}

fn check_stress(path: &str) {
    let [_, verdict, name, _] = parts(path);
    let count = if verdict == "AC" { "20" } else { "1000" };
    let report = judge("stress", path, &["--seed", "1", "--count", count]);
    check_line(path, report.expect(verdict));
    // Under a tight time limit, a busy machine may rightly send a run cold.
    assert!(
        verdict == "TLE" || !report.stderr.contains("running cold"),
        "{path}: {report:?}"
    );
    if !["AC", "CE"].contains(&verdict) {
        let input = report.field("input");
        ladders(&["validate"])
            .write_stdin(&*input)
            .assert()
            .success();
        assert_eq!(
            stdout(ladders(&[]).write_stdin(&*input)).trim(),
            report.field("expected")
        );
        let mistake = if verdict == "WA" && !name.starts_with("other-") {
            name
        } else {
            "null"
        };
        // The limit here is too tight to earn a timeout its name. `sentences.rs` tests those.
        let may_have_a_name = ["requeues-jump-ends", "no-seen-set"].contains(&name);
        let mut allowed = vec![mistake];
        if may_have_a_name {
            allowed.extend(["requeues-jump-ends", "queues-copies"]);
        }
        assert!(
            allowed.contains(&&*report.field("mistake")),
            "{path}: {report:?}"
        );
    }
}

#[test]
fn a_report_on_a_small_board_fits_a_terminal() {
    let scratch = Scratch::new();
    let mut files = all_solutions();
    files.retain(|file| file.contains("/WA/") && extension(file) == "py" && can_run(file));
    for path in files {
        fs::copy(solution(&path), scratch.path("my.py")).unwrap();
        let mut stress = ladders(&["stress", "my.py", "--seed", "1"]);
        let report = text_report(stress.current_dir(&scratch.0), 1);
        assert_fits_a_terminal(&report);
    }
}

#[test]
fn our_own_bundles_are_accepted() {
    let scratch = Scratch::new();
    for problem in ["boj", "leetcode"]
        .into_iter()
        .filter(|_| can_run("bundle.rs"))
    {
        let file = scratch.write("bundle.rs", stdout(&mut ladders(&["bundle", problem])));
        assert_eq!(
            Report::of("test", &[&file]).expect("AC").field("problem"),
            problem
        );
        Report::of("stress", &[&file, "--seed", "1"]).expect("AC");
    }
}
