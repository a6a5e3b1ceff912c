//! Shell scripts at the edges of each limit and verdict.
#![cfg(unix)]

use crate::common::{can_run, ladders, testdata, Report, Scratch, BINARY};
use std::fs;

/// Judges a shell script on one case, whose answer is 4. `$0` is a path that it may write to.
pub fn judge(scratch: &Scratch, flags: &[&str], script: &str) -> Report {
    scratch.write("cases/1.in", "1 1\n13 99\n7 2\n");
    let cases = scratch.path("cases");
    let marker = scratch.path("marker");
    Report::of(
        "test",
        &[
            flags,
            &["--cases", &cases, "--", "sh", "-c", script, &marker],
        ]
        .concat(),
    )
}

fn verdict_of(flags: &[&str], script: &str) -> String {
    judge(&Scratch::new(), flags, script).field("verdict")
}

#[test]
fn an_endless_loop_or_a_sleep_that_ignores_sigterm_is_tle() {
    for script in [
        "while :; do :; done",
        "trap '' TERM; echo 4; sleep 1000",
        "exec >&- 2>&-; sleep 1000",
    ] {
        assert_eq!(
            verdict_of(&["--time-limit", "0.1"], script),
            "TLE",
            "{script}"
        );
    }
}

#[test]
fn a_crash_is_re_even_after_the_right_answer() {
    assert_eq!(verdict_of(&[], "echo 4; exit 3"), "RE");
    assert_eq!(verdict_of(&[], "echo 4; kill -ABRT $$"), "RE");
    let crash = ladders(&[
        "test",
        "--",
        "sh",
        "-c",
        "printf 'oops\\033[2J' >&2; kill -SEGV $$",
    ])
    .output()
    .unwrap();
    let report = String::from_utf8(crash.stdout).unwrap();
    assert!(
        report.contains("SIGSEGV") && report.contains("oops\\u{1b}[2J"),
        "{report}"
    );
}

#[test]
fn noise_neither_blocks_nor_fails_a_case() {
    assert_eq!(
        verdict_of(
            &["--time-limit", "20"],
            "head -c 50000000 /dev/zero >&2; echo 4"
        ),
        "AC"
    );
    assert_eq!(verdict_of(&[], "exec <&-; echo 4"), "AC");
}

#[test]
fn invalid_utf8_is_wa() {
    assert_eq!(verdict_of(&[], "printf '4\\377'"), "WA");
}

#[test]
fn the_output_limit_is_one_mebibyte_and_comes_before_other_verdicts() {
    let padded = |bytes: usize| format!("printf 4; head -c {} /dev/zero | tr '\\0' ' '", bytes - 1);
    assert_eq!(verdict_of(&[], &padded(1 << 20)), "AC");
    assert_eq!(
        verdict_of(&[], &(padded((1 << 20) + 1) + "; exit 1")),
        "OLE"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn our_own_memory_stays_small_under_a_flood() {
    let scratch = Scratch::new();
    let script = "head -c 200000000 /dev/zero >&2; grep VmHWM /proc/$PPID/status > $0; yes";
    judge(&scratch, &["--time-limit", "20"], script).expect("OLE");
    let peak = fs::read_to_string(scratch.path("marker")).unwrap();
    assert!(
        peak.split_whitespace()
            .nth(1)
            .unwrap()
            .parse::<u32>()
            .unwrap()
            < 30_000,
        "{peak}"
    );
}

#[test]
fn a_memory_hog_is_stopped_near_the_limit() {
    let hog = testdata("solutions/boj/MLE/hog.cpp");
    if can_run("hog.cpp") {
        let output = ladders(&[
            "test",
            hog.to_str().unwrap(),
            "--memory-limit",
            "200",
            "--time-limit",
            "20",
        ])
        .output()
        .unwrap();
        let report = String::from_utf8(output.stdout).unwrap();
        let line: Vec<&str> = report.lines().nth(1).unwrap().split_whitespace().collect();
        assert!(
            line[0] == "MLE" && (200.0..400.0).contains(&line[4].parse::<f64>().unwrap()),
            "{report}"
        );
    }
}

#[test]
fn our_own_memory_is_never_charged_to_the_solution() {
    let scratch = Scratch::new();
    scratch.write(
        "cases/2.in",
        format!("# {}\n1 1 13 99 7 2", "x".repeat(60 << 20)),
    );
    judge(&scratch, &["--memory-limit", "30"], "echo 4").expect("AC");
}

#[test]
fn a_hog_in_a_child_process_counts() {
    let script = "(x=x; while :; do x=$x$x; done); echo 4";
    assert_eq!(
        verdict_of(&["--memory-limit", "50", "--time-limit", "20"], script),
        "MLE"
    );
}

#[test]
fn a_timeout_that_does_not_repeat_is_forgiven() {
    let script = "[ -e $0 ] || { : > $0; sleep 1000; }; echo 4";
    assert_eq!(verdict_of(&["--time-limit", "0.2"], script), "AC");
    let scratch = Scratch::new();
    let script = script.replace("echo 4", "exec \"$1\"");
    let marker = scratch.path("marker");
    let flags = [
        "--time-limit",
        "0.2",
        "--seed",
        "1",
        "--count",
        "20",
        "--",
        "sh",
        "-c",
        &script,
        &marker,
        BINARY,
    ];
    Report::of("stress", &flags).expect("AC");
}

#[test]
fn a_failure_that_comes_and_goes_is_unsteady_and_no_verdict() {
    let script = "[ -e $0 ] || { : > $0; exit 1; }; echo 4";
    judge(&Scratch::new(), &[], script)
        .expect("null")
        .says("unsteady")
        .says("1 1\n13 99\n7 2");
    let scratch = Scratch::new();
    let script = "[ -e $0 ] || { : > $0; echo 0; }; exec \"$1\"";
    let marker = scratch.path("marker");
    let flags = [
        "--seed", "1", "--jobs", "1", "--", "sh", "-c", script, &marker, BINARY,
    ];
    Report::of("stress", &flags)
        .expect("null")
        .says("unsteady")
        .says("3 7\n32 62");
}

#[test]
fn run_goes_on_to_the_last_board_after_a_timeout_that_does_not_repeat() {
    let scratch = Scratch::new();
    let boards = scratch.write("boards", "1 1 13 99 7 2\n1 1 2 99 50 3\n");
    let marker = scratch.path("marker");
    let run = |then: &str| {
        let _ = fs::remove_file(&marker);
        let script = format!("[ -e $0 ] || {{ : > $0; sleep 1000; }}; {then}");
        let command = ["--", "sh", "-c", &script, &marker, BINARY];
        Report::of(
            "run",
            &[&[&*boards, "--time-limit", "0.2"], &command[..]].concat(),
        )
    };
    assert_eq!(run("exec \"$1\"").expect("AC").field("cases"), "2");
    assert_eq!(run("echo 4").expect("WA").field("expected"), "2");
}
