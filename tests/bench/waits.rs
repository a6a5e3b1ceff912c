//! What people wait for: the compiler after an edit, and a timeout.

use crate::common::{solution_text, testdata, Scratch, BINARY};
use crate::{medians, seconds};
use std::fs;
use std::process::Command;

const BOJ_COMPILE: &str = "-O2 -static -std=gnu++17 my.cpp";
const LEETCODE_COMPILE: &str = "-O1 -g1 -std=gnu++2b -fsanitize=address,undefined \
    -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS driver.cpp";

/// Each with its language, and that language's time limit.
pub const SLOW_SEARCHES: [(&str, &str, f64); 4] = [
    ("Python", "solutions/boj/TLE/requeues-jump-ends.py", 5.0),
    ("Java", "repair/regression/requeues.java", 3.0),
    ("JavaScript", "repair/regression/requeues.js", 5.0),
    ("C++", "repair/regression/requeues.cpp", 1.0),
];

pub fn run() {
    println!("| The whole `stress` run | Seconds | Ratio | Over |\n|---|---|---|---|");
    for (name, path, code) in [
        ("An edited, right BOJ C++ file", "boj/AC/compact.cpp", 0),
        (
            "The same with a wrong answer",
            "boj/WA/optional-jumps.cpp",
            1,
        ),
        (
            "An edited, right LeetCode C++ file",
            "leetcode/AC/compact.cpp",
            0,
        ),
    ] {
        after_an_edit(name, path, code);
    }
    for (language, path, limit) in SLOW_SEARCHES {
        let cache = Scratch::new();
        let file = testdata(path);
        let time = |_| stress(file.to_str().unwrap(), &cache, 1);
        time(0);
        let [wait] = medians(3, time);
        let ratio = wait / limit;
        println!("| An exponential search in {language} | {wait:.1} | {ratio:.1} | its limit |");
    }
    println!();
}

fn stress(file: &str, cache: &Scratch, code: i32) -> f64 {
    let mut command = Command::new(BINARY);
    command
        .args(["stress", file, "--seed", "1"])
        .env("XDG_CACHE_HOME", &cache.0);
    seconds(command.env_remove("LD_LIBRARY_PATH"), code)
}

fn after_an_edit(name: &str, path: &str, code: i32) {
    let scratch = Scratch::new();
    let cache = Scratch::new();
    let mut edits = 0;
    let is_boj = path.starts_with("boj");
    assert!(!is_boj || solution_text(path).contains("bits/stdc++.h"));
    let driver = fs::read_to_string(testdata("../src/languages/cpp/driver.cpp")).unwrap();
    fs::copy(
        testdata("../src/languages/cpp/serve.h"),
        scratch.path("serve.h"),
    )
    .unwrap();
    scratch.write("driver.cpp", driver.replace("solution.cpp", "my.cpp"));
    let mut edited = || {
        edits += 1;
        scratch.write(
            "my.cpp",
            format!("{}int edit = {edits};\n", solution_text(path)),
        )
    };
    let mut compile = Command::new("g++");
    compile.args(
        if is_boj {
            BOJ_COMPILE
        } else {
            LEETCODE_COMPILE
        }
        .split(' '),
    );
    compile.current_dir(&scratch.0);
    // The second of these precompiles the header.
    let [_, second] = [(); 2].map(|()| stress(&edited(), &cache, code));
    let [alone, later, first] = medians(7, |side| match side {
        0 => seconds(&mut compile, 0),
        1 => stress(&edited(), &cache, code),
        _ => stress(&edited(), &Scratch::new(), code),
    });
    for (run, wait) in [
        (name, later),
        ("... its first run", first),
        ("... its second", second),
    ] {
        println!("| {run} | {wait:.1} | {:.2} | g++ alone |", wait / alone);
    }
}
