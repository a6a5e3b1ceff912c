//! Every file under `testdata/solutions/PROBLEM/VERDICT`, through the real compilers.
//! A wrong answer's file is named for its mistake, or starts with `other-`. A crash's line is
//! marked "crashes here", and a compile error is on line 3.

use crate::common::{
    all_solutions, can_run, extension, in_parallel, ladders, solution, solution_text, stdout,
    text_report, Report, Scratch, LANGUAGES,
};
use std::fs;

/// The first right and the first wrong solution of each language and problem, and the others.
fn first_and_others() -> (Vec<String>, Vec<String>) {
    let (mut first, mut others) = (Vec::new(), all_solutions());
    for (language, ..) in LANGUAGES {
        for folder in ["boj/AC", "boj/WA", "leetcode/AC", "leetcode/WA"] {
            let is_it = |file: &String| file.starts_with(folder) && extension(file) == language;
            let index = others.iter().position(is_it);
            first.push(others.remove(index.unwrap_or_else(|| panic!("{folder}: no .{language}"))));
        }
    }
    [&mut first, &mut others].into_iter().for_each(|files| files.retain(|file| can_run(file)));
    (first, others)
}

#[test]
fn a_right_and_a_wrong_solution_in_each_language_get_their_verdicts() {
    in_parallel(&first_and_others().0, |path| check(path));
}

#[test]
fn every_other_solution_gets_its_verdict() {
    in_parallel(&first_and_others().1, |path| check(path));
}

/// A cold run takes hundreds of starts, so this leaves out the languages that start slowest.
#[test]
fn a_wrong_answer_is_reported_the_same_warm_and_cold() {
    let mut files = first_and_others().0;
    let is_quick = |file: &str| LANGUAGES.iter().any(|known| known.0 == extension(file) && known.3);
    files.retain(|file| file.contains("/WA/") && is_quick(file));
    in_parallel(&files, |path| {
        let stress = [&solution(path), "--seed", "1", "--time-limit", "20"];
        let cold = Report::of("stress", &[&stress[..], &["--cold"]].concat());
        assert_eq!(Report::of("stress", &stress).json, cold.expect("WA").json);
    });
}

fn check(path: &str) {
    let (file, parts) = (solution(path), Vec::from_iter(path.split(['/', '.'])));
    let (problem, verdict, name) = (parts[0], parts[1], parts[2]);
    // Only the limit under test is tight, so that the verdict does not hang on the machine.
    let limits = match verdict {
        "TLE" => ["--time-limit", "0.5"],
        "MLE" => ["--memory-limit", "128"],
        _ => ["--time-limit", "20"],
    };
    let run = |command: &str, more: &[&str]| {
        Report::of(command, &[&[&*file], &limits[..], more].concat())
    };
    let tested = run("test", &[]);
    // No built-in case needs three snakes, so that one is for the generator to catch.
    tested.expect(if name == "other-three-sweeps" { "AC" } else { verdict });
    assert_eq!(tested.field("problem"), problem, "{file}");
    if verdict == "CE" {
        let names_line = [":3", "\\\", line 3", "(3,"].map(|place| format!("{}{place}", parts[3]));
        assert!(names_line.iter().any(|place| tested.json.contains(place)), "{tested:?}");
        assert!(!tested.json.contains("solution.") && tested.field("failure") == "null");
    }
    let count = if verdict == "AC" { "20" } else { "1000" };
    let warm = run("stress", &["--seed", "1", "--count", count]);
    warm.expect(verdict);
    // Under a tight time limit, a busy machine may rightly send a run cold.
    assert!(verdict == "TLE" || !warm.stderr.contains("running cold"), "{file}: {warm:?}");
    if !["AC", "CE"].contains(&verdict) {
        let input = warm.field("input");
        ladders(&["validate"]).write_stdin(&*input).assert().success();
        assert_eq!(stdout(ladders(&[]).write_stdin(&*input)).trim(), warm.field("expected"));
        let mistake = if verdict == "WA" && !name.starts_with("other-") { name } else { "null" };
        assert_eq!(warm.field("mistake"), mistake, "{file}");
    }
    if let Some(index) = solution_text(path).lines().position(|l| l.contains("crashes here")) {
        let line = (index + 1).to_string();
        assert_eq!([tested.field("line"), warm.field("line")], [&*line; 2], "{file}");
    }
    if verdict != "WA" {
        run("stress", &["--seed", "1", "--count", count, "--cold"]).expect(verdict);
    }
}

#[test]
fn a_report_on_a_small_board_fits_one_screen() {
    let scratch = Scratch::new();
    let mut files = all_solutions();
    files.retain(|file| file.contains("/WA/") && extension(file) == "py" && can_run(file));
    for path in files {
        fs::copy(solution(&path), scratch.path("my.py")).unwrap();
        let mut stress = ladders(&["stress", "my.py", "--seed", "1"]);
        let report = text_report(stress.current_dir(&scratch.0), 1);
        let fits = |line: &str| line.len() <= 80 || line.contains(env!("CARGO_TARGET_TMPDIR"));
        assert!(report.lines().count() <= 24 && report.lines().all(fits), "{report}");
    }
}

#[test]
fn our_own_bundles_are_accepted() {
    let scratch = Scratch::new();
    for problem in ["boj", "leetcode"].into_iter().filter(|_| can_run("bundle.rs")) {
        let file = scratch.write("bundle.rs", stdout(&mut ladders(&["bundle", problem])));
        assert_eq!(Report::of("test", &[&file]).expect("AC").field("problem"), problem);
        Report::of("stress", &[&file, "--seed", "1"]).expect("AC");
    }
}
