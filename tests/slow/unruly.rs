//! Programs that misbehave or lean on the judge's system, with the same verdict on every platform.

use crate::common::{assert_says, can_run, entries, ladders, text_report, Report, Scratch};
use std::fs;
use std::io::{ErrorKind, Read};
use std::net::TcpListener;
use std::time::Duration;

/// Judges a program on one case, whose answer is 4, and checks that no temporary file stays.
fn judge(name: &str, source: &str, flags: &[&str], code: i32) -> Option<String> {
    let scratch = Scratch::new();
    let temporary = Scratch::new();
    let file = scratch.write(name, source);
    let cases = scratch.write("1.in", "1 1 13 99 7 2");
    let mut test = ladders(&[&["test", &file, "--cases", &cases], flags].concat());
    test.env("TMPDIR", &temporary.0).env("TMP", &temporary.0);
    let report = can_run(name).then(|| text_report(&mut test, code));
    assert_eq!(entries(&temporary.0).len(), 0);
    report
}

fn rejects(name: &str, source: &str, flags: &[&str], words: &[&str]) {
    judge(name, source, flags, 1)
        .iter()
        .for_each(|report| assert_says(report, words));
}

const AMPLE_TIME: [&str; 2] = ["--time-limit", "30"];

#[test]
fn a_loop_a_sleep_a_flood_and_a_hog_meet_their_limits() {
    rejects("my.c", "int main() { for (;;); }", &[], &["TLE"]);
    rejects(
        "my.c",
        "#include <unistd.h>\nint main() { sleep(1000); }",
        &["--time-limit", "1"],
        &["TLE"],
    );
    rejects(
        "my.c",
        "#include <stdio.h>\nint main() { for (;;) puts(\"44444444\"); }",
        &AMPLE_TIME,
        &["OLE"],
    );
    let hog = "import time\nkept = b'x' * (1300 << 20)\ntime.sleep(0.1)\nprint(4)";
    rejects("my.py", hog, &AMPLE_TIME, &["MLE"]);
}

#[test]
fn a_crash_is_told_in_words() {
    let crash = if cfg!(windows) {
        "access violation"
    } else {
        "SIGSEGV"
    };
    rejects(
        "my.c",
        "int main() { *(volatile int *)8 = 1; }",
        &AMPLE_TIME,
        &["RE", crash],
    );
}

#[test]
fn a_child_that_is_left_behind_is_ended() {
    // A solution cannot write here, so the child's sign of life is a connection.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let child = format!(
        "import socket, time\nline = socket.create_connection(('127.0.0.1', {port}))\n\
         open('connected', 'w').close()\ntime.sleep(60)"
    );
    let source = format!(
        "import os, subprocess, sys, time\nsubprocess.Popen([sys.executable, '-c', {child:?}])\n\
         while not os.path.exists('connected'): time.sleep(0.02)\nprint(4)"
    );
    if judge("my.py", &source, &AMPLE_TIME, 0).is_some() {
        let (mut line, _) = listener.accept().unwrap();
        line.set_read_timeout(Some(Duration::from_secs(20)))
            .unwrap();
        let ending = line.read(&mut [0]).map_err(|error| error.kind());
        assert!(
            matches!(ending, Ok(0) | Err(ErrorKind::ConnectionReset)),
            "{ending:?}"
        );
    }
}

#[test]
fn deep_recursion_has_a_judge_sized_stack() {
    let cpp = "#include <cstdio>\n\
        int dive(int n) { volatile char pad[400]; pad[0] = 0; return n ? dive(n - 1) + pad[0] : 4; }\n\
        int main() { std::printf(\"%d\", dive(100000)); }";
    let javascript = "const dive = (n) => (n ? dive(n - 1) + 0 : 4);\nconsole.log(dive(50000));";
    let python = "import sys, threading\nsys.setrecursionlimit(10**6)\n\
        dive = lambda n: dive(n - 1) if n else 4\nthreading.stack_size(256 << 20)\n\
        threading.Thread(target=lambda: print(dive(100000))).start()";
    for (name, source) in [("my.cpp", cpp), ("my.js", javascript), ("my.py", python)] {
        judge(name, source, &AMPLE_TIME, 0);
    }
}

#[test]
fn a_solution_sees_the_judges_platform() {
    let javascript = "const path = process.platform === 'linux' ? '/dev/stdin' : './input.txt';\n\
        console.log(require('fs').readFileSync(path, 'utf8').split('\\n').length);";
    let python = "import sys\nprint(1 + len(list(open('/dev/stdin' if sys.platform == 'linux' else 'in.txt'))))";
    judge("my.js", javascript, &AMPLE_TIME, 0);
    judge("my.py", python, &AMPLE_TIME, 0);
}

#[test]
fn a_python_that_does_not_work_is_passed_over_for_the_next() {
    use crate::common::{solution, BINARY};
    use std::env::{self, consts::EXE_SUFFIX};
    // Like the Microsoft Store's stub, this exits with an error whatever it is asked.
    let stubs = Scratch::new();
    fs::hard_link(BINARY, stubs.0.join(format!("python3{EXE_SUFFIX}"))).unwrap();
    let path = env::var_os("PATH").unwrap();
    let path = env::join_paths([stubs.0.clone()].into_iter().chain(env::split_paths(&path)));
    if can_run("compact.py") {
        let mut test = ladders(&["test", "--json", &solution("leetcode/AC/compact.py")]);
        Report::from(test.env("PATH", path.unwrap()).env_remove("PYTHON")).expect("AC");
    }
}

#[cfg(windows)]
#[test]
fn a_command_in_the_current_folder_is_found_by_its_bare_name() {
    let scratch = Scratch::new();
    fs::copy(crate::common::BINARY, scratch.0.join("my.exe")).unwrap();
    Report::from(ladders(&["test", "--json", "--", "my.exe"]).current_dir(&scratch.0)).expect("AC");
}
