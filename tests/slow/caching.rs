//! The cache is shared, follows what a build depends on, mends itself, and stays bounded.

use crate::common::{can_run, edited, entries, ladders, solution, solution_text, Report, Scratch};
use std::fs;
use std::path::PathBuf;

fn test(cache: &Scratch, file: &str) -> Report {
    Report::from(ladders(&["test", "--json", file]).env("XDG_CACHE_HOME", &cache.0))
}

fn builds(cache: &Scratch) -> Vec<PathBuf> {
    let mut folders = entries(&cache.0.join("ladders"));
    folders.retain(|folder| folder.join("ladders-build").exists());
    folders
}

#[test]
fn the_cache_is_shared_by_runs_at_once_and_follows_the_source() {
    let scratch = Scratch::new();
    let cache = Scratch::new();
    let file = scratch.write("my.rs", solution_text("boj/AC/sweeps.rs"));
    if !can_run(&file) {
        return;
    }
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| test(&cache, &file).expect("AC").code);
        }
    });
    assert_eq!(builds(&cache).len(), 1);
    scratch.write("my.rs", solution_text("boj/WA/two-sweeps.rs"));
    test(&cache, &file).expect("WA");
    assert_eq!(builds(&cache).len(), 2);
}

#[test]
fn a_change_to_an_included_header_is_a_new_build() {
    let scratch = Scratch::new();
    let cache = Scratch::new();
    let include = format!(
        "#include \"{}\"\nint",
        scratch.write("the die.h", "#define DIE 6\n")
    );
    let edits = [("int", &*include), ("square + 6", "square + DIE")];
    let file = scratch.write("my.c", edited("boj/AC/compact.c", &edits));
    if can_run(&file) {
        test(&cache, &file).expect("AC");
        scratch.write("the die.h", "#define DIE 5\n");
        test(&cache, &file).expect("WA");
    }
}

#[test]
fn a_damaged_build_is_made_again() {
    for path in ["boj/AC/compact.c", "leetcode/AC/compact.py"]
        .into_iter()
        .filter(|path| can_run(path))
    {
        let cache = Scratch::new();
        let file = solution(path);
        let damages: [fn(&PathBuf); 3] = [
            |file| fs::write(file, "").unwrap(),
            |file| fs::write(file, vec![b'#'; fs::read(file).unwrap().len()]).unwrap(),
            |file| fs::remove_file(file).unwrap(),
        ];
        test(&cache, &file).expect("AC");
        for damage in damages {
            let mut files: Vec<PathBuf> = builds(&cache).iter().flat_map(|b| entries(b)).collect();
            files.retain(|file| {
                ["main", "driver"]
                    .map(Into::into)
                    .map(Some)
                    .contains(&file.file_stem().map(|stem| stem.to_owned()))
            });
            assert!(!files.is_empty());
            files.iter().for_each(damage);
            assert_eq!(test(&cache, &file).expect("AC").stderr, "");
        }
    }
}

#[cfg(unix)]
#[test]
fn old_builds_and_builds_over_the_size_limit_go_and_nothing_else_does() {
    if !can_run("compact.py") {
        return;
    }
    let cache = Scratch::new();
    let aged = |path: &str, content: &str, hours: u32| {
        let file = cache.write(&format!("ladders/{path}"), content);
        let script = "import os, sys, time\n\
            for path in sys.argv[1], os.path.dirname(sys.argv[1]):\n \
            os.utime(path, (time.time() - 3600 * int(sys.argv[2]),) * 2)";
        let arguments = ["-c", script, &file, &hours.to_string()];
        assert_cmd::Command::new("python3")
            .args(arguments)
            .assert()
            .success();
    };
    let build = |name: &str, megabytes: u64, hours: u32| {
        aged(
            &format!("{name}/ladders-contents"),
            &format!("0 {}\n", megabytes << 20),
            hours,
        );
        aged(&format!("{name}/ladders-build"), "", hours);
    };
    build("in-use", 600, 0);
    build("recent", 300, 5);
    build("no-room", 300, 6);
    build("old", 0, 200);
    aged("ladders-12-3/abandoned.c", "", 2);
    aged("ladders-12-4/under-way.c", "", 0);
    aged("not-ours/notes.txt", "", 9000);
    aged("boards/old.in", "", 200);
    aged("boards/new.in", "", 20);
    test(&cache, &solution("boj/AC/compact.py")).expect("AC");
    let exists = |path: &&str| cache.0.join("ladders").join(path).exists();
    let kept = [
        "in-use",
        "recent",
        "ladders-12-4",
        "not-ours/notes.txt",
        "boards/new.in",
    ];
    assert!(
        kept.iter().all(exists),
        "{:?}",
        kept.map(|path| exists(&path))
    );
    let gone = ["no-room", "old", "ladders-12-3", "boards/old.in"];
    assert!(
        !gone.iter().any(exists),
        "{:?}",
        gone.map(|path| exists(&path))
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_precompiled_header_waits_for_the_second_build_and_changes_no_verdict() {
    let scratch = Scratch::new();
    let cache = Scratch::new();
    let test_edit = |old: &str, new: &str| {
        test(
            &cache,
            &scratch.write("my.cpp", edited("boj/AC/compact.cpp", &[(old, new)])),
        )
    };
    let headers = || {
        let holds_one = |build: &&PathBuf| build.join("bits/stdc++.h.gch").exists();
        builds(&cache).iter().filter(holds_one).count()
    };
    if can_run("my.cpp") {
        test_edit("int n, m;", "int n, m").expect("CE");
        test_edit("int n, m;", "int n;").expect("CE");
        test_edit("int n, m;", "int m, n;").expect("AC");
        assert_eq!(headers(), 0);
        test_edit("square + 6", "square + 5").expect("WA");
        assert!(headers() > 0);
        test_edit("<bits/stdc++.h>", "<iostream> // not <bits/stdc++.h>").expect("CE");
        test_edit("#include", "std::vector<int> too_early;\n#include").expect("CE");
        // One for the judged build and one for the checked, and none for the try in C++20.
        assert!(headers() <= 2);
        // The macro must reach the library, which then checks the index.
        let checked =
            "#define _GLIBCXX_DEBUG\n#include <bits/stdc++.h>\nint x = std::vector<int>(1)[1];";
        test_edit("#include <bits/stdc++.h>", checked).expect("RE");
    }
}
