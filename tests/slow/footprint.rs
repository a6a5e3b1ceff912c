//! What `fix` takes of the memory and the disk, with all the processes that it starts.
#![cfg(target_os = "linux")]

use crate::common::{cache, can_run, edited, entries, Scratch, BINARY};
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

const MOST_BYTES: u64 = 400 << 20;

fn bytes_in(path: &Path) -> u64 {
    let inside = fs::read_dir(path).into_iter().flatten().flatten();
    let own = fs::metadata(path).map_or(0, |metadata| metadata.len());
    own + inside.map(|entry| bytes_in(&entry.path())).sum::<u64>()
}

/// This counts the process and its descendants. Any of them may end while it is being read.
fn resident_bytes(pid: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    let own = status.split_once("VmRSS:").map_or(0, |(_, rest)| {
        rest.split_whitespace()
            .next()
            .unwrap()
            .parse::<u64>()
            .unwrap()
            << 10
    });
    own + children_of(pid)
        .map(|child| resident_bytes(&child))
        .sum::<u64>()
}

fn children_of(pid: &str) -> impl Iterator<Item = String> {
    let parent = format!("PPid:\t{pid}\n");
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let is_a_child = move |process: &fs::DirEntry| {
        let status = fs::read_to_string(process.path().join("status"));
        status.is_ok_and(|status| status.contains(&parent))
    };
    let number = |process: fs::DirEntry| process.file_name().into_string().unwrap();
    processes.filter(is_a_child).map(number)
}

fn assert_fix_stays_small(name: &str, text: &str) {
    let scratch = Scratch::new();
    let temporary = Scratch::new();
    let file = scratch.write(name, text);
    if !can_run(&file) {
        return;
    }
    let mut fix = Command::new(BINARY);
    fix.args(["fix", &file, "--budget", "10", "--jobs", "2"]);
    fix.env("TMPDIR", &temporary.0)
        .env("XDG_CACHE_HOME", cache())
        .env("LC_ALL", "C");
    let mut child = fix.stdout(Stdio::piped()).spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        let memory = resident_bytes(&child.id().to_string());
        assert!(memory < MOST_BYTES, "{} MB", memory >> 20);
        assert!(bytes_in(&temporary.0) < MOST_BYTES);
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    let report = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(report.contains("No repair"), "{report}");
    assert!(entries(&temporary.0).is_empty());
}

#[test]
fn a_file_of_many_lines_takes_under_400_megabytes() {
    let padding = "x".repeat(130);
    let line = |number| format!("a = a + {number} * 2  # {padding}\n");
    let lines: String = (0..1300).map(line).collect();
    assert_fix_stays_small("my.py", &format!("a = 0\n{lines}print(a)\n"));
}

#[test]
fn a_file_with_a_long_string_takes_under_400_megabytes() {
    let string = "x".repeat(190_000);
    let never_moves = edited("boj/AC/bfs.js", &[("rolls[end] === -1", "s.length < 0")]);
    let text = format!("const s = '{string}';\n{never_moves}");
    assert_fix_stays_small("my.js", &text);
}
