//! Programs that misbehave: each gets its verdict, and nothing of it is left.
#![cfg(unix)]

use crate::common::{
    cache, can_run, entries, ladders, solution_text, testdata, Report, Scratch, BINARY,
};
use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

/// Judges a shell script on one case, whose answer is 4. `$0` is a path that it may write to.
fn judge(scratch: &Scratch, flags: &[&str], script: &str) -> Report {
    scratch.write("cases/1.in", "1 1\n13 99\n7 2\n");
    let (cases, marker) = (scratch.path("cases"), scratch.path("marker"));
    Report::of("test", &[flags, &["--cases", &cases, "--", "sh", "-c", script, &marker]].concat())
}

fn verdict_of(flags: &[&str], script: &str) -> String {
    judge(&Scratch::new(), flags, script).field("verdict")
}

fn assert_all_ended(pid_file: &str) {
    let pids = fs::read_to_string(pid_file).unwrap();
    assert!(!pids.is_empty());
    for pid in pids.split_whitespace() {
        let probe = Command::new("sh").args(["-c", "kill -0 $0", pid]).output().unwrap();
        assert!(!probe.status.success(), "process {pid} survives");
    }
}

#[test]
fn an_endless_loop_or_a_sleep_that_ignores_sigterm_is_tle() {
    for script in
        ["while :; do :; done", "trap '' TERM; echo 4; sleep 1000", "exec >&- 2>&-; sleep 1000"]
    {
        assert_eq!(verdict_of(&["--time-limit", "0.1"], script), "TLE", "{script}");
    }
}

#[test]
fn a_crash_is_re_even_after_the_right_answer() {
    assert_eq!(verdict_of(&[], "echo 4; exit 3"), "RE");
    assert_eq!(verdict_of(&[], "echo 4; kill -ABRT $$"), "RE");
    let crash = ladders(&["test", "--", "sh", "-c", "printf 'oops\\033[2J' >&2; kill -SEGV $$"])
        .output()
        .unwrap();
    let report = String::from_utf8(crash.stdout).unwrap();
    assert!(report.contains("SIGSEGV") && report.contains("oops\\u{1b}[2J"), "{report}");
}

#[test]
fn noise_neither_blocks_nor_fails_a_case() {
    assert_eq!(verdict_of(&["--time-limit", "20"], "head -c 50000000 /dev/zero >&2; echo 4"), "AC");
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
    assert_eq!(verdict_of(&[], &(padded((1 << 20) + 1) + "; exit 1")), "OLE");
}

#[cfg(target_os = "linux")]
#[test]
fn our_own_memory_stays_small_under_a_flood() {
    let scratch = Scratch::new();
    let script = "head -c 200000000 /dev/zero >&2; grep VmHWM /proc/$PPID/status > $0; yes";
    judge(&scratch, &["--time-limit", "20"], script).expect("OLE");
    let peak = fs::read_to_string(scratch.path("marker")).unwrap();
    assert!(peak.split_whitespace().nth(1).unwrap().parse::<u32>().unwrap() < 30_000, "{peak}");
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
    scratch.write("cases/2.in", format!("# {}\n1 1 13 99 7 2", "x".repeat(60 << 20)));
    judge(&scratch, &["--memory-limit", "30"], "echo 4").expect("AC");
}

#[test]
fn a_hog_in_a_child_process_counts() {
    let script = "(x=x; while :; do x=$x$x; done); echo 4";
    assert_eq!(verdict_of(&["--memory-limit", "50", "--time-limit", "20"], script), "MLE");
}

#[test]
fn deep_recursion_has_a_judge_sized_stack() {
    let deep = "int dive(int n) { volatile char pad[400]; pad[0] = 0; return n ? dive(n - 1) + pad[0] : 0; }\nint main(void) { dive(100000);";
    let scratch = Scratch::new();
    let file =
        scratch.write("deep.c", solution_text("boj/AC/bfs.c").replace("int main(void) {", deep));
    if can_run(&file) {
        Report::of("test", &[&file, "--time-limit", "20"]).expect("AC");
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
    for (command, signal, code) in
        [("test", "INT", 130), ("stress", "INT", 130), ("stress", "TERM", 143)]
    {
        let (scratch, temporary) = (Scratch::new(), Scratch::new());
        let marker = scratch.path("marker");
        let script = "trap '' INT TERM; sleep 1000 & echo $$ $! >> $0; wait";
        let mut ladders = Command::new(BINARY);
        ladders.args([command, "--time-limit", "2000", "--", "sh", "-c", script, &marker]);
        let child = ladders.env("TMPDIR", &temporary.0).stdout(Stdio::piped()).spawn().unwrap();
        wait_for(&marker);
        send(signal, child.id());
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(code));
        assert_eq!(
            String::from_utf8(output.stdout).unwrap().contains("with seed"),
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
    let mut ladders = Command::new(BINARY);
    ladders.args([
        "stress",
        "--seed",
        "5",
        "--time-limit",
        "2000",
        "--jobs",
        "1",
        "--",
        "sh",
        "-c",
        script,
        &marker,
    ]);
    let child = ladders.env("XDG_CACHE_HOME", cache()).stdout(Stdio::piped()).spawn().unwrap();
    wait_for(&marker);
    send("INT", child.id());
    let report = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(report.contains("Input:\n3 7\n32 62\n") && report.contains("with seed 5"), "{report}");
}

fn wait_for(file: &str) {
    let is_written = |_| {
        std::thread::sleep(Duration::from_millis(20));
        fs::read(file).is_ok_and(|content| !content.is_empty())
    };
    assert!((0..3000).any(is_written));
}

fn send(signal: &str, pid: u32) {
    assert!(Command::new("sh")
        .args(["-c", &format!("kill -{signal} {pid}")])
        .status()
        .unwrap()
        .success());
}

#[test]
fn a_timeout_that_does_not_repeat_is_forgiven() {
    let script = "[ -e $0 ] || { : > $0; sleep 1000; }; echo 4";
    assert_eq!(verdict_of(&["--time-limit", "0.2"], script), "AC");
    let scratch = Scratch::new();
    let (script, marker) = (script.replace("echo 4", "exec \"$1\""), scratch.path("marker"));
    let flags =
        ["--time-limit", "0.2", "--count", "20", "--", "sh", "-c", &script, &marker, BINARY];
    Report::of("stress", &flags).expect("AC");
}

#[test]
fn a_failure_that_comes_and_goes_is_unsteady_and_no_verdict() {
    let script = "[ -e $0 ] || { : > $0; exit 1; }; echo 4";
    judge(&Scratch::new(), &[], script).expect("null").says("unsteady").says("1 1\n13 99\n7 2");
    let scratch = Scratch::new();
    let (script, marker) =
        ("[ -e $0 ] || { : > $0; echo 0; }; exec \"$1\"", scratch.path("marker"));
    let flags = ["--jobs", "1", "--", "sh", "-c", script, &marker, BINARY];
    Report::of("stress", &flags).expect("null").says("unsteady").says("3 7\n32 62");
}
