//! Every file under `testdata/solutions/PROBLEM/VERDICT`, through the real compilers.
//! A wrong answer's file is named for its mistake, or starts with `other-`. A crash's line is
//! marked "crashes here", and a compile error is on line 3.

use crate::common::{
    all_solutions, can_run, extension, in_parallel, ladders, solution, solution_text, stdout,
    text_report, Report, Scratch, LANGUAGES,
};
use std::fs;

#[test]
fn every_solution_gets_its_verdict_warm_and_cold() {
    let mut files = all_solutions();
    for (language, ..) in LANGUAGES {
        for problem in ["boj", "leetcode"] {
            let has = |verdict: &str| {
                let folder = format!("{problem}/{verdict}/");
                files.iter().any(|file| file.starts_with(&folder) && extension(file) == language)
            };
            assert!(has("AC") && has("WA"), "{problem} lacks a .{language} file");
        }
    }
    files.retain(|file| can_run(file));
    in_parallel(&files, |path| check(path));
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
    if verdict == "WA" && is_first_of_its_kind(path) {
        assert_eq!(warm.json, run("stress", &["--seed", "1", "--cold"]).json, "{file}");
    } else if verdict != "WA" {
        run("stress", &["--seed", "1", "--count", count, "--cold"]).expect(verdict);
    }
}

/// Naming a mistake cold takes hundreds of starts, so one file a problem and language does it.
fn is_first_of_its_kind(path: &str) -> bool {
    let folder = path.rsplit_once('/').unwrap().0;
    let is_alike = |file: &String| file.starts_with(folder) && extension(file) == extension(path);
    all_solutions().into_iter().find(is_alike).as_deref() == Some(path)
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
