//! Nothing outlives us, and nothing runs on while we are suspended.
#![cfg(unix)]

use crate::common::{cache, entries, Scratch, BINARY};
use crate::limits::judge;
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

fn assert_all_ended(pid_file: &str) {
    let pids = fs::read_to_string(pid_file).unwrap();
    assert!(!pids.is_empty());
    for pid in pids.split_whitespace() {
        let probe = Command::new("sh")
            .args(["-c", "kill -0 $0", pid])
            .output()
            .unwrap();
        assert!(!probe.status.success(), "process {pid} survives");
    }
}

#[test]
fn a_child_left_behind_neither_delays_the_verdict_nor_survives() {
    let scratch = Scratch::new();
    let detached = if cfg!(target_os = "linux") {
        "setsid sleep 1000 & echo $! >> $0; sleep 0.1;"
    } else {
        ""
    };
    let script = format!("sleep 1000 & echo $! >> $0; {detached} echo 4");
    judge(&scratch, &["--time-limit", "2000"], &script).expect("AC");
    assert_all_ended(&scratch.path("marker"));
}

#[test]
fn a_signal_ends_everything_and_leaves_no_files() {
    for (command, signal, number) in [
        ("test", "INT", 2),
        ("stress", "INT", 2),
        ("stress", "TERM", 15),
    ] {
        let scratch = Scratch::new();
        let temporary = Scratch::new();
        let marker = scratch.path("marker");
        let script = "trap '' INT TERM; sleep 1000 & echo $$ $! >> $0; wait";
        let args = [
            command,
            "--time-limit",
            "2000",
            "--",
            "sh",
            "-c",
            script,
            &marker,
        ];
        let output = interrupted(&args, signal, &marker, &temporary);
        assert_eq!(output.status.signal(), Some(number));
        assert_eq!(
            String::from_utf8(output.stdout)
                .unwrap()
                .contains("with seed"),
            command == "stress"
        );
        assert_all_ended(&marker);
        assert!(entries(&temporary.0).is_empty());
    }
}

#[test]
fn ctrl_c_while_shrinking_shows_the_best_counterexample_so_far() {
    let scratch = Scratch::new();
    let marker = scratch.path("marker");
    // Wrong on the first sample, and stuck on every smaller board.
    let script = "read n m; [ $((n + m)) -ge 10 ] || { echo $$ > $0; sleep 1000; }; echo 9";
    let flags = [
        "stress",
        "--seed",
        "5",
        "--time-limit",
        "2000",
        "--jobs",
        "1",
    ];
    let args = [&flags[..], &["--", "sh", "-c", script, &marker]].concat();
    let output = interrupted(&args, "INT", &marker, &scratch);
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(
        report.contains("Input:\n3 7\n32 62\n") && report.contains("with seed 5"),
        "{report}"
    );
}

/// Runs `ladders` until the solution writes the marker, and then sends the signal. A solution that
/// is confined writes a file of that name in its run folder, which is copied.
fn interrupted(args: &[&str], signal: &str, marker: &str, temporary: &Scratch) -> Output {
    let child = Command::new(BINARY)
        .args(args)
        .env("TMPDIR", &temporary.0)
        .env("XDG_CACHE_HOME", cache())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    wait_until(|| {
        for run_folder in entries(&temporary.0) {
            let _ = fs::copy(run_folder.join("marker"), marker);
        }
        is_written(marker)
    });
    send(signal, child.id());
    child.wait_with_output().unwrap()
}

fn is_written(file: &str) -> bool {
    fs::read(file).is_ok_and(|content| !content.is_empty())
}

fn wait_until(is_done: impl Fn() -> bool) {
    let is_done_soon = |_| {
        std::thread::sleep(Duration::from_millis(20));
        is_done()
    };
    assert!((0..3000).any(is_done_soon));
}

fn send(signal: &str, pid: u32) {
    assert!(Command::new("sh")
        .args(["-c", &format!("kill -{signal} {pid}")])
        .status()
        .unwrap()
        .success());
}

/// Starts `test` on a shell script, and returns it with what the script first writes to `$0`.
fn start(scratch: &Scratch, seconds: &str, script: &str) -> (Child, String) {
    let marker = scratch.path("marker");
    let cases = scratch.write("1.in", "1 1 13 99 7 2");
    let mut ladders = Command::new(BINARY);
    ladders.args([
        "test",
        "--cases",
        &cases,
        "--time-limit",
        seconds,
        "--",
        "sh",
        "-c",
        script,
    ]);
    ladders
        .arg(&marker)
        .env("XDG_CACHE_HOME", cache())
        .env("TMPDIR", &scratch.0);
    let child = ladders.stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| is_written(&marker));
    (child, fs::read_to_string(marker).unwrap().trim().into())
}

/// Waits until the letter that `ps` gives for the process's state is one of these, or it is gone.
fn wait_for_state(pid: &str, letters: &str) {
    let has_state = |_| {
        std::thread::sleep(Duration::from_millis(20));
        let state = Command::new("ps")
            .args(["-o", "state=", "-p", pid])
            .output()
            .unwrap()
            .stdout;
        letters.contains(state.first().map_or('-', |&letter| char::from(letter)))
    };
    assert!(
        (0..1000).any(has_state),
        "process {pid} never got to the state {letters}"
    );
}

#[test]
fn the_kernel_ends_the_solution_after_we_are_killed() {
    let scratch = Scratch::new();
    // No limit on CPU time ends a sleeper. Off Linux, that limit is all that there is.
    let endless = if cfg!(target_os = "linux") {
        "exec sleep 1000"
    } else {
        "while :; do :; done"
    };
    let script = format!("sleep 0.1; echo $$ > $0; {endless}");
    let (mut child, pid) = start(&scratch, "3", &script);
    child.kill().and_then(|()| child.wait()).unwrap();
    wait_for_state(&pid, "-Z");
}

#[test]
fn ctrl_z_suspends_the_solution_too_and_that_time_does_not_count() {
    let scratch = Scratch::new();
    let script = "echo $$ >> $0; until [ -e $0.go ]; do sleep 0.2; done; echo 4";
    let (mut child, pid) = start(&scratch, "30", script);
    send("TSTP", child.id());
    wait_for_state(&pid, "T");
    wait_for_state(&child.id().to_string(), "T");
    // Longer than a screening run may sleep.
    std::thread::sleep(Duration::from_secs(4));
    scratch.write("marker.go", "");
    send("CONT", child.id());
    assert!(child.wait().unwrap().success());
    assert_eq!(
        fs::read_to_string(scratch.path("marker"))
            .unwrap()
            .lines()
            .count(),
        1
    );
}

#[test]
fn ctrl_c_during_the_search_for_a_repair_keeps_the_verdict_and_leaves_no_files() {
    let scratch = Scratch::new();
    let temporary = Scratch::new();
    let marker = scratch.path("marker");
    // Only an edit can make it write the marker.
    let source =
        "import os, time\nif 1 < 1:\n    open('marker', 'w').write(str(os.getpid()))\n    \
         time.sleep(1000)\nprint(0)\n";
    let file = scratch.write("my.py", source);
    if !crate::common::can_run(&file) {
        return;
    }
    let args = [
        "fix",
        &file,
        "--json",
        "--jobs",
        "1",
        "--time-limit",
        "2000",
    ];
    let output = interrupted(&args, "INT", &marker, &temporary);
    let json = String::from_utf8(output.stdout).unwrap();
    assert!(
        json.contains(r#""verdict":"WA""#) && json.contains(r#""repair":null"#),
        "{json}"
    );
    assert_eq!(output.status.signal(), Some(2));
    assert_all_ended(&marker);
    assert!(entries(&temporary.0).is_empty());

    std::fs::remove_file(&marker).unwrap();
    let args = ["fix", &file, "--jobs", "1", "--time-limit", "2000"];
    let report = String::from_utf8(interrupted(&args, "INT", &marker, &temporary).stdout).unwrap();
    assert!(report.contains("To start again: ladders fix "), "{report}");
}

#[test]
fn ctrl_c_in_a_folder_names_the_files_that_it_did_not_reach() {
    let scratch = Scratch::new();
    let marker = scratch.path("marker");
    let sleeper = "import time\nprint(1, file=open('marker', 'w'), flush=True)\ntime.sleep(1000)\n";
    let files = ["a.py", "b.py"].map(|name| scratch.write(name, sleeper));
    if !crate::common::can_run(&files[0]) {
        return;
    }
    let flags = ["stress", "--json", "--jobs", "1", "--time-limit", "2000"];
    let args = [&flags[..], &[&files[0], &files[1]]].concat();
    let output = interrupted(&args, "INT", &marker, &scratch);
    let notes = String::from_utf8(output.stderr).unwrap();
    assert!(
        notes.contains("b.py: the run was stopped before it was judged"),
        "{notes}"
    );
    assert_eq!(String::from_utf8(output.stdout).unwrap().lines().count(), 1);
}

#[test]
fn a_named_pipe_is_refused_as_the_solution_and_hears_ctrl_c_as_the_cases() {
    let scratch = Scratch::new();
    let pipe = scratch.path("my.py");
    assert!(Command::new("mkfifo")
        .arg(&pipe)
        .status()
        .unwrap()
        .success());
    let refusal = crate::common::Report::of("stress", &[&pipe]);
    refusal.expect("null").says("not a regular file");
    let mut command = Command::new(BINARY);
    command.args(["test", "--cases", &pipe, "--", "true"]);
    let mut reader = command.spawn().unwrap();
    // Opening returns once the other end is open. The pipe then stays open and empty.
    let _writer = fs::File::options().write(true).open(&pipe).unwrap();
    send("INT", reader.id());
    assert_eq!(reader.wait().unwrap().signal(), Some(2));
}
