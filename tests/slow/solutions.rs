//! Every file under `testdata/solutions/PROBLEM/VERDICT`, through the real compilers.
//! A wrong answer's file is named for its mistake, or starts with `other-`.

use crate::common::{can_run, entries, ladders, stdout, testdata, Report, Scratch};

fn check_language(extension: &str) {
    if !can_run(&format!("*.{extension}")) {
        return;
    }
    let verdicts = ["boj", "leetcode"].map(|problem| entries(&testdata("solutions").join(problem)));
    let files = verdicts.iter().flatten().flat_map(|folder| entries(folder));
    let files: Vec<_> =
        files.filter(|file| file.extension().is_some_and(|e| e == extension)).collect();
    assert!(files.len() > 3);
    for file in files {
        let parts: Vec<&str> = file.iter().rev().map(|part| part.to_str().unwrap()).collect();
        check(file.to_str().unwrap(), parts[0].split('.').next().unwrap(), parts[1], parts[2]);
    }
}

fn check(file: &str, name: &str, verdict: &str, problem: &str) {
    // Only the limit under test is tight, so that the verdict does not hang on the machine.
    let limits = match verdict {
        "TLE" => ["--time-limit", "0.5"],
        "MLE" => ["--memory-limit", "128"],
        _ => ["--time-limit", "20"],
    };
    let run =
        |command: &str, more: &[&str]| Report::of(command, &[&[file], &limits[..], more].concat());
    let tested = run("test", &[]);
    // No built-in case needs three snakes, so that one is for the generator to catch.
    tested.expect(if name == "other-three-sweeps" { "AC" } else { verdict });
    assert_eq!(tested.field("problem"), problem, "{file}");
    if verdict == "CE" {
        let names_line = [format!("{file}:3"), format!("{file}\\\", line 3")];
        assert!(names_line.iter().any(|place| tested.json.contains(place)), "{tested:?}");
        assert_eq!(tested.field("failure"), "null");
    }
    let count = if verdict == "AC" { "20" } else { "1000" };
    let warm = run("stress", &["--seed", "1", "--count", count]);
    let cold = run("stress", &["--seed", "1", "--count", count, "--cold"]);
    warm.expect(verdict);
    cold.expect(verdict);
    // Under a tight time limit, a busy machine may rightly send a run cold.
    assert!(verdict == "TLE" || !warm.stderr.contains("running cold"), "{file}: {warm:?}");
    if !["AC", "CE"].contains(&verdict) {
        let input = warm.field("input");
        ladders(&["validate"]).write_stdin(&*input).assert().success();
        assert_eq!(stdout(ladders(&[]).write_stdin(&*input)).trim(), warm.field("expected"));
        let mistake = if verdict == "WA" && !name.starts_with("other-") { name } else { "null" };
        assert_eq!(warm.field("mistake"), mistake, "{file}");
    }
    if verdict == "WA" {
        assert_eq!(warm.json, cold.json, "{file}");
    }
}

#[test]
fn c_solutions_get_their_verdicts_warm_and_cold() {
    check_language("c");
}

#[test]
fn cpp_solutions_get_their_verdicts_warm_and_cold() {
    check_language("cpp");
}

#[test]
fn java_solutions_get_their_verdicts_warm_and_cold() {
    check_language("java");
}

#[test]
fn javascript_solutions_get_their_verdicts_warm_and_cold() {
    check_language("js");
}

#[test]
fn python_solutions_get_their_verdicts_warm_and_cold() {
    check_language("py");
}

#[test]
fn rust_solutions_get_their_verdicts_warm_and_cold() {
    check_language("rs");
}

#[test]
fn our_own_bundles_are_accepted() {
    let scratch = Scratch::new();
    for problem in ["boj", "leetcode"] {
        let file = scratch.write("bundle.rs", stdout(&mut ladders(&["bundle", problem])));
        assert_eq!(Report::of("test", &[&file]).expect("AC").field("problem"), problem);
        Report::of("stress", &[&file, "--seed", "1"]).expect("AC");
    }
}
