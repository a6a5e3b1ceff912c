//! A fault of the machine or its tools is no verdict.
#![cfg(unix)]

use crate::common::{
    assert_says, cache, can_run, edited, ladders, solution, text_report, Report, Scratch, BINARY,
};
use assert_cmd::Command;
use std::fs;

/// A shell script that stands for a tool. It logs each call to the file `calls`.
fn tool(scratch: &Scratch, commands: &str) -> String {
    let log = scratch.path("calls");
    scratch.script("tool", &format!("echo \"$*\" >> '{log}'\n{commands}"))
}

fn calls(scratch: &Scratch, containing: &str) -> usize {
    let log = fs::read_to_string(scratch.path("calls")).unwrap();
    log.lines().filter(|line| line.contains(containing)).count()
}

fn test_with(scratch: &Scratch, variable: &str, tool: &str, file: &str) -> Report {
    let mut command = ladders(&["test", "--json", file]);
    Report::from(
        command
            .env(variable, tool)
            .env("XDG_CACHE_HOME", &scratch.0),
    )
}

fn under_ulimit(kilobytes: &str, args: &[&str]) -> Command {
    let mut command = Command::new("sh");
    command
        .args(["-c", "ulimit -v $0 && exec \"$@\"", kilobytes, BINARY])
        .args(args);
    command.env("XDG_CACHE_HOME", cache());
    command
}

#[test]
fn a_compiler_that_builds_nothing_gives_exit_2_with_its_message() {
    let scratch = Scratch::new();
    let script = "[ $1 = --version ] || { echo 'solution.c: memory exhausted' >&2; exit 1; }";
    let report = test_with(
        &scratch,
        "CC",
        &tool(&scratch, script),
        &solution("boj/AC/compact.c"),
    );
    report
        .expect("null")
        .says("even a trivial program does not compile")
        .says("memory exhausted");
}

#[test]
fn a_compiler_that_rejects_a_flag_gets_a_plainer_build_and_that_is_remembered() {
    if can_run("compact.c") {
        let scratch = Scratch::new();
        let gcc = tool(
            &scratch,
            "case \"$*\" in *-static*) echo no >&2; exit 1; esac; exec gcc \"$@\"",
        );
        test_with(&scratch, "CC", &gcc, &solution("boj/AC/compact.c")).expect("AC");
        let refused = calls(&scratch, "-static");
        test_with(&scratch, "CC", &gcc, &solution("boj/WA/optional-ladders.c")).expect("WA");
        test_with(&scratch, "CC", &gcc, &solution("boj/CE/typo.c")).expect("CE");
        assert_eq!(calls(&scratch, "-static"), refused);
    }
}

#[test]
fn a_sanitizer_that_hangs_before_main_is_left_out() {
    if can_run("compact.c") {
        let scratch = Scratch::new();
        let hang = scratch.write(
            "hang.c",
            "__attribute__((constructor)) void hang() { for (;;); }",
        );
        let script =
            format!("case \"$*\" in *-fsanitize*) set -- \"$@\" '{hang}'; esac; exec gcc \"$@\"");
        let report = test_with(
            &scratch,
            "CC",
            &tool(&scratch, &script),
            &solution("leetcode/AC/compact.c"),
        );
        report.expect("AC").says("the sanitizers do not work here");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_runtime_that_cannot_start_under_ulimit_is_never_re() {
    let test = |file: &str| {
        Report::from(&mut under_ulimit(
            "2500000",
            &["test", "--json", &solution(file)],
        ))
    };
    if can_run("compact.c") {
        test("leetcode/AC/compact.c")
            .expect("AC")
            .says("the sanitizers do not work here");
    }
    if can_run("compact.java") {
        test("boj/AC/compact.java")
            .expect("null")
            .says("the Java tools do not work here");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn input_that_cannot_be_allocated_is_exit_2() {
    let scratch = Scratch::new();
    let input = scratch.write("large.in", "1 1\n13 99\n7 2\n".repeat(5 << 20));
    let output = under_ulimit("50000", &[&input]).output().unwrap();
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("memory"),
        "{output:?}"
    );
}

#[test]
fn a_rust_compile_error_costs_one_compile() {
    if can_run("my.rs") {
        let scratch = Scratch::new();
        let rustc = tool(&scratch, "exec rustc \"$@\"");
        for (slip, compiles) in [("first", 2), ("second", 3)] {
            let file = scratch.write("my.rs", edited("boj/AC/sweeps.rs", &[("1000", slip)]));
            test_with(&scratch, "RUSTC", &rustc, &file).expect("CE");
            // One of them, once, is the trivial program's.
            assert_eq!(calls(&scratch, "--edition"), compiles);
        }
    }
}

/// On one core, beside this many endless loops.
#[cfg(target_os = "linux")]
fn on_a_busy_core(loops: usize, args: &[&str]) -> Report {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let cores = status.split("Cpus_allowed_list:").nth(1).unwrap().trim();
    let core = cores.split(|c: char| !c.is_ascii_digit()).next().unwrap();
    let script = "for _ in $(seq $0); do (while :; do :; done) >&- 2>&- & busy=\"$busy $!\"; done
        \"$@\"; code=$?; kill $busy; exit $code";
    let mut command = Command::new("taskset");
    command
        .args(["-c", core, "sh", "-c", script, &loops.to_string()])
        .args(args);
    Report::from(command.env("XDG_CACHE_HOME", cache()))
}

#[cfg(target_os = "linux")]
#[test]
fn waiting_for_a_core_is_not_the_solutions_time() {
    let scratch = Scratch::new();
    let cases = scratch.write("1.in", "1 1 13 99 7 2");
    let source = "#include <stdio.h>\n#include <time.h>\n\
        int main(void) { while (clock() < 0.6 * CLOCKS_PER_SEC); puts(\"4\"); }";
    let file = scratch.write("my.c", source);
    if can_run(&file) {
        let test = [BINARY, "test", "--json", "--cases", &cases];
        on_a_busy_core(4, &[&test[..], &[&file]].concat()).expect("AC");
        let spin = [
            "--time-limit",
            "0.3",
            "--",
            "sh",
            "-c",
            "while :; do :; done",
        ];
        // Without --json, what it prints is the text, which alone says why it was stopped.
        let text = on_a_busy_core(4, &[&test[..2], &test[3..], &spin].concat()).json;
        assert_says(&text, &["TLE", "was not done"]);
        let nap = ["--time-limit", "0.3", "--", "sleep", "1000"];
        let text = text_report(ladders(&["test", "--cases", &cases]).args(nap), 1);
        assert_says(&text, &["TLE", "it waits or sleeps"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_machine_too_busy_to_judge_gives_exit_2() {
    let starved = [
        "--",
        "chrt",
        "--idle",
        "0",
        "sh",
        "-c",
        "while :; do :; done",
    ];
    let args = [
        &[BINARY, "test", "--json", "--time-limit", "0.1"][..],
        &starved,
    ]
    .concat();
    on_a_busy_core(3, &args)
        .expect("null")
        .says("too busy to judge");
}
