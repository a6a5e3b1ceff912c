//! `fix`: which of several passing edits it shows, and what it must never do.

use crate::common::{
    assert_says, bug, can_run, edited, is_true_repair, ladders, solution, text_report, Report,
    Scratch,
};

/// The budget is large, so that no result hangs on the machine's speed.
fn fix(file: &str) -> Report {
    Report::of(
        "fix",
        &[file, "--seed", "1", "--time-limit", "1", "--budget", "250"],
    )
}

#[test]
fn no_habit_of_a_language_costs_a_file_its_batch() {
    let repairs = [
        ("answers-then-crashes.py", "-print(len(jumps))"),
        ("macro-export.rs", "(at + 6)"),
        ("reads-in-init.go", "hit <= at+6"),
    ];
    for (name, phrase) in repairs.into_iter().filter(|(name, _)| can_run(name)) {
        let report = fix(&bug(name));
        assert_says(&report.field("diff"), &[phrase]);
        assert!(!report.stderr.contains("one by one"), "{report:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_whose_batch_does_not_build_is_told_so_and_repaired_all_the_same() {
    let scratch = Scratch::new();
    let right = edited("boj/AC/compact.c", &[]);
    let file = scratch.write("my.c", right.replace("next <= 100", "next < 100"));
    let script = "case \"$*\" in *batch.c*) exit 1;; esac\nexec gcc \"$@\"";
    if can_run(&file) {
        let mut command = ladders(&["fix", &file, "--json", "--seed", "1", "--budget", "250"]);
        let report = Report::from(command.env("CC", scratch.script("cc", script)));
        assert_eq!(
            report.says("one by one, which is slow").field("source"),
            right
        );
    }
}

#[test]
fn a_search_that_runs_out_of_time_one_by_one_says_why_it_was_slow() {
    let file = bug("two-slips-and-an-exit-hook.js");
    if can_run(&file) {
        Report::of("fix", &[&file, "--seed", "1", "--budget", "3"])
            .says("one by one, which is slow: it uses process.on");
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_passes_by_luck_is_repaired_and_keeps_its_exit_code() {
    let file = bug("array-of-100.cpp");
    if can_run("my.cpp") {
        let args = ["fix", &file, "--budget", "250"];
        let shown = text_report(&mut ladders(&args), 0);
        assert_eq!(shown.matches("[101]").count(), 2, "{shown}");
        assert!(!shown.contains("nothing to fix"), "{shown}");
    }
}

/// This one runs under Wine too.
#[test]
fn a_slip_is_repaired_in_java() {
    let path = "boj/AC/compact.java";
    let scratch = Scratch::new();
    let file = scratch.write(path, edited(path, &[("landed <= Math", "landed < Math")]));
    if can_run(path) {
        // Wine counts waiting as CPU time, so a busy machine would make a start look like a timeout.
        let args = [
            &file,
            "--seed",
            "1",
            "--budget",
            "250",
            "--time-limit",
            "90",
        ];
        assert_eq!(Report::of("fix", &args).field("source"), edited(path, &[]));
    }
}

#[test]
fn a_method_that_needs_many_turns_is_repaired_too() {
    let busy = "for _ in range(20000):\n    pass\nprint(";
    let scratch = Scratch::new();
    let file = scratch.write(
        "my.py",
        edited(
            "boj/AC/compact.py",
            &[("print(", busy), ("square + 6", "square + 5")],
        ),
    );
    if can_run(&file) {
        assert_says(&fix(&file).field("diff"), &["square + 6"]);
    }
}

#[test]
fn a_crash_and_kept_state_are_repaired() {
    for path in [
        "leetcode/RE/array-of-400.c",
        "leetcode/WA/keeps-state.py",
        "leetcode/WA/keeps-state.java",
    ] {
        if can_run(path) {
            let report = fix(&solution(path));
            assert!(is_true_repair(path, &report, "200"), "{report:?}");
        }
    }
}

#[cfg(unix)]
#[test]
fn the_patch_applies_and_nothing_else_is_written() {
    use crate::common::entries;
    use std::fs;
    let source = fs::read_to_string(bug("optional-snakes.py")).unwrap();
    let unfinished = format!(
        "\u{FEFF}{}",
        edited("boj/AC/compact.py", &[("rolls[100]", "rolls[99]")]).trim_end()
    );
    for text in [source.replace('\n', "\r\n"), unfinished] {
        let scratch = Scratch::new();
        let cache = Scratch::new();
        let name = "뱀과 사다리/my.py";
        let file = scratch.write(name, &text);
        if !can_run(name) {
            return;
        }
        let in_folder = |flag: &str| {
            let mut command = ladders(&["fix", name, "--seed", "1", flag]);
            command
                .current_dir(&scratch.0)
                .env("XDG_CACHE_HOME", &cache.0);
            command
        };
        let report = Report::from(&mut in_folder("--json"));
        let patch = text_report(&mut in_folder("--patch"), 1);
        assert_eq!(patch, report.field("diff"));
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
        let builds = entries(&cache.0.join("ladders")).into_iter();
        assert_eq!(
            builds
                .filter(|build| build.join("solution.py").exists())
                .count(),
            1
        );

        let mut git = assert_cmd::Command::new("git");
        git.arg("apply")
            .current_dir(&scratch.0)
            .env("GIT_CEILING_DIRECTORIES", scratch.0.parent().unwrap());
        git.write_stdin(patch).assert().success();
        assert_eq!(fs::read_to_string(&file).unwrap(), report.field("source"));
    }
}

#[test]
fn without_a_repair_it_says_why_and_names_no_line() {
    if !can_run("my.py") {
        return;
    }
    let scratch = Scratch::new();
    let shown = |file: &str, budget: &str, code: i32| {
        text_report(
            &mut ladders(&["fix", file, "--seed", "1", "--budget", budget]),
            code,
        )
    };
    let hopeless = shown(&scratch.write("short.py", "print(3)\n"), "250", 1);
    assert_says(
        &hopeless,
        &["Input:", "none of the small edits", "ladders bundle boj py"],
    );
    assert!(!hopeless.contains("--budget"), "{hopeless}");
    assert_says(
        &shown(&bug("optional-snakes.py"), "0", 1),
        &["the time ran out", "--budget", "Likely cause"],
    );
    let huge = scratch.write(
        "huge.py",
        "print(3)\n".to_string() + &"x = 1\n".repeat(4000),
    );
    assert_says(&shown(&huge, "9", 1), &["Input:", "the file is too long"]);
    let unclear = scratch.write("unclear.py", "x = 3\rprint(x)\r");
    assert_says(&shown(&unclear, "9", 1), &["Input:", "cannot follow"]);
    assert_says(
        &shown(&solution("boj/AC/compact.py"), "9", 0),
        &["nothing to fix"],
    );
    let command = Report::of("fix", &["--", "python3", "my.py"]);
    assert_eq!(
        command
            .expect("null")
            .says("COMMAND has none")
            .field("repair"),
        "null"
    );
}

#[cfg(unix)]
#[test]
fn an_edit_that_passes_by_luck_is_not_shown() {
    let scratch = Scratch::new();
    let past_the_end = "struct { int cells[100], spare; } board;\n#define jump board.cells\nint";
    let edits = [
        ("int jump[101],", past_the_end),
        ("next <= 100", "next < 100"),
    ];
    let file = scratch.write("my.c", edited("boj/AC/compact.c", &edits));
    if !can_run(&file) {
        return;
    }
    let text = std::fs::read_to_string(&file).unwrap();
    let tempting = scratch.write("tempting.c", text.replace("next < 100", "next <= 100"));
    Report::of("stress", &[&tempting])
        .expect("AC")
        .says("by luck");
    // Only the check keeps the first of these edits from being shown alone.
    assert_says(&fix(&file).field("source"), &["next <= 100", "cells[101]"]);
}

#[cfg(unix)]
#[test]
fn a_check_that_cannot_run_and_a_full_disk_give_no_result() {
    let scratch = Scratch::new();
    let slip = edited("boj/AC/compact.c", &[("next <= 100", "next < 100")]);
    let file = scratch.write("my.c", slip);
    let only_for_an_edit = [
        (
            "-fsanitize*auto-var-init",
            "exit 1",
            "no edit can be checked",
        ),
        (
            "batch.c",
            "echo No space left on device; exit 1",
            "the disk is full",
        ),
    ];
    for (flags, fault, words) in only_for_an_edit.into_iter().filter(|_| can_run(&file)) {
        let script = format!("case \"$*\" in *{flags}*) {fault};; esac\nexec gcc \"$@\"");
        let mut command = ladders(&["fix", &file, "--seed", "1", "--budget", "250"]);
        let report = Report::from(command.env("CC", scratch.script("cc", &script)));
        assert!(!report.says(words).json.contains("epair"), "{report:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_is_saved_during_the_run_is_repaired_as_it_was_read() {
    let scratch = Scratch::new();
    let right = edited("boj/AC/compact.c", &[]);
    let file = scratch.write("my.c", right.replace("next <= 100", "next < 100"));
    let saving = scratch.script("cc", &format!("echo saved > '{file}'\nexec gcc \"$@\""));
    if can_run(&file) {
        let mut command = ladders(&["fix", &file, "--json", "--budget", "250"]);
        assert_eq!(
            Report::from(command.env("CC", saving)).field("source"),
            right
        );
    }
}

#[cfg(unix)]
#[test]
fn a_patch_keeps_cp949_and_says_where_it_applies() {
    let scratch = Scratch::new();
    let with_comment = |bound: &str| {
        let text = edited("boj/AC/compact.py", &[("+ 6", bound)]);
        let (start, rest) = text.split_once("+ 1):").unwrap();
        [
            start.as_bytes(),
            b"+ 1):  # \xBB\xE7\xB4\xD9",
            rest.as_bytes(),
        ]
        .concat()
    };
    let file = scratch.write("my.py", with_comment("+ 5"));
    scratch.write("here/other", "");
    if !can_run(&file) {
        return;
    }
    let mut command = ladders(&["fix", "../my.py", "--patch"]);
    let output = command.current_dir(scratch.path("here")).output().unwrap();
    assert_says(
        &String::from_utf8_lossy(&output.stderr),
        &["git -C .. apply"],
    );
    let mut git = assert_cmd::Command::new("git");
    git.args(["-C", "..", "apply"])
        .current_dir(scratch.path("here"));
    git.env("GIT_CEILING_DIRECTORIES", scratch.0.parent().unwrap());
    git.write_stdin(output.stdout).assert().success();
    assert_eq!(std::fs::read(&file).unwrap(), with_comment("+ 6"));
}
