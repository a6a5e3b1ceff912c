//! `fix`: the repairs that it must find, and what it must never do.

use crate::common::{
    assert_says, bug, can_run, edited, entries, fix_slips, is_true_repair, ladders, solution,
    testdata, text_report, Report, Scratch,
};

/// Under `testdata/bugs`, with the changed lines of its repair, less their indentation.
const BUGS: [(&str, &[&str]); 12] = [
    ("marks-on-leaving.py", &["+visited[nxt] = True"]),
    (
        "tests-before-jumping.py",
        &["+seen[to] = True", "-seen[to] = True"],
    ),
    (
        "tests-the-landing-square.cpp",
        &["-if (vis[nx]) continue;", "+if (vis[dest]) continue;"],
    ),
    (
        "requeues-equal-cost.cpp",
        &[
            "-if (best[here] + 1 <= best[to]) {",
            "+if (best[here] + 1 < best[to]) {",
        ],
    ),
    ("never-marks.java", &["+visited[next] = true;"]),
    (
        "overwrites-a-distance.py",
        &[
            "+if nxt in ladder:",
            "+nxt = ladder[nxt]",
            "+elif nxt in snake:",
            "+nxt = snake[nxt]",
            "-if nxt in ladder:",
            "-nxt = ladder[nxt]",
            "-elif nxt in snake:",
            "-nxt = snake[nxt]",
        ],
    ),
    ("optional-snakes.py", &["+continue"]),
    ("erases-a-jump.js", &["-board[r2][c2] = 0;"]),
    (
        "marks-cells.py",
        &["-elif end != -2 and cells[end] != -2:", "+elif end != -2:"],
    ),
    ("counts-inside-the-level.cpp", &["-turn++;", "+turn++;"]),
    ("max-heap.cpp", &["-if (u == 100) break;"]),
    ("returns-the-level.java", &["-return moves;", "+return -1;"]),
];

/// Under `testdata/repairs`, with what the repaired file has.
const PYTHON_REPAIRS: &[(&str, &[&str])] = &[
    ("../bounds/two-sweeps.py", &["in range(100):"]),
    ("n-for-m.py", &["range(M)"]),
    ("copy-paste.py", &["snake[u] = v"]),
    ("string-keys.py", &["map(int, "]),
    ("whole-table.py", &["rolls[100]"]),
    (
        "one-test-for-two.py",
        &["if landed in jump:", "if jump[landed] not in rolls:"],
    ),
    ("stack-from-zero.py", &["(1, 0)", "popleft"]),
    (
        "crash-and-short-die.py",
        &["range(M):  # 뱀", "range(1, 7)"],
    ),
];

/// The budget is large, so that no result hangs on the machine's speed.
fn fix(file: &str) -> Report {
    Report::of(
        "fix",
        &[file, "--seed", "1", "--time-limit", "1", "--budget", "250"],
    )
}

fn changed_lines(report: &Report) -> Vec<String> {
    let diff = report.field("diff");
    let changed = diff
        .lines()
        .skip(2)
        .filter(|line| line.starts_with(['+', '-']));
    changed
        .map(|line| format!("{}{}", &line[..1], line[1..].trim()))
        .collect()
}

#[test]
#[ignore = "takes long; make test-long runs it"]
fn each_known_bug_gets_the_repair_that_a_teacher_would_show() {
    for (name, expected) in BUGS.into_iter().filter(|(name, _)| can_run(name)) {
        assert_eq!(changed_lines(&fix(&bug(name))), expected, "{name}");
    }
}

#[test]
fn a_file_with_several_faults_gets_a_chain_of_edits() {
    assert_repaired(&[
        ("same-arms.py", &["n - 1 - column"]),
        ("prompt.py", &["input()", "map(int, "]),
    ]);
}

#[test]
#[ignore = "takes long; make test-long runs it"]
fn each_python_program_that_once_had_no_true_repair_gets_one() {
    assert_repaired(PYTHON_REPAIRS);
}

#[test]
#[ignore = "takes long; make test-long runs it"]
fn each_compiled_program_that_once_had_no_true_repair_gets_one() {
    assert_repaired(&[
        ("loop-macro.cpp", &["rep(k, 1, 7)"]),
        ("annotated.java", &["square + 6"]),
        ("comparator.cpp", &["a.c > b.c"]),
        ("outer-variables.cpp", &["seen"]),
        ("crash-and-cap.java", &["List.of(1)"]),
    ]);
}

#[test]
#[ignore = "takes long; make test-long runs it"]
fn a_program_that_runs_cold_and_a_slow_method_are_repaired() {
    assert_repaired(&[
        ("reads-its-descriptor.java", &["println(rolls[100]);"]),
        ("slow-with-a-cap.cpp", &["most = last + 1;"]),
    ]);
}

#[test]
#[ignore = "takes long; make test-long runs it"]
fn a_program_that_no_host_can_run_is_repaired_all_the_same() {
    let scratch = Scratch::new();
    let source = edited("boj/AC/bfs.js", &[("landed <= ", "landed < ")]);
    let file = scratch.write("my.js", source + "process.on('exit', () => {});\n");
    if can_run(&file) {
        assert_says(&fix(&file).field("diff"), &["landed <= "]);
    }
}

#[test]
#[ignore = "takes long; make test-long runs it"]
fn the_bugs_that_the_edits_were_designed_on_stay_repaired() {
    let files = entries(&testdata("tuned-bugs"));
    let mut missed = Vec::from_iter(files.iter().map(|file| file.to_str().unwrap()));
    missed.retain(|file| can_run(file) && fix(file).field("repair") == "null");
    assert!(10 * missed.len() <= files.len(), "{missed:#?}");
}

fn assert_repaired(repairs: &[(&str, &[&str])]) {
    for (name, phrases) in repairs.iter().filter(|(name, _)| can_run(name)) {
        let report = fix(testdata("repairs").join(name).to_str().unwrap());
        assert_ne!(report.field("repair"), "null", "{name}");
        assert_says(&report.field("source"), phrases);
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_passes_by_luck_is_repaired_and_keeps_its_exit_code() {
    let file = testdata("repairs/array-of-100.cpp");
    if can_run("my.cpp") {
        let args = ["fix", file.to_str().unwrap(), "--budget", "250"];
        let shown = text_report(&mut ladders(&args), 0);
        assert_eq!(shown.matches("[101]").count(), 2, "{shown}");
        assert!(!shown.contains("nothing to fix"), "{shown}");
    }
}

/// This one runs under Wine too.
#[test]
fn a_slip_is_repaired_in_java() {
    // Wine counts waiting as CPU time, so a busy machine would make a start look like a timeout.
    assert_slips_are_undone(
        &["--time-limit", "90"],
        &[("boj/AC/compact.java", "landed <= Math", "landed < Math")],
    );
}

#[test]
#[ignore = "takes long; make test-long runs it"]
fn a_wrong_variable_is_repaired_in_each_kind_of_batch() {
    let files = [
        "leetcode/AC/bfs.kt",
        "leetcode/AC/bfs.c",
        "leetcode/AC/bfs.cs",
        "boj/AC/bfs.go",
        "boj/AC/bfs.java",
        "boj/AC/bfs.rs",
        "leetcode/AC/bfs.ts",
    ];
    assert_slips_are_undone(
        &[],
        &files.map(|file| (file, "rolls[square] + 1", "rolls[landed] + 1")),
    );
}

/// Each slip is a right solution, a piece of it, and what is written in that piece's place.
fn assert_slips_are_undone(flags: &[&str], slips: &[(&str, &str, &str)]) {
    for &(path, right, wrong) in slips {
        let scratch = Scratch::new();
        let file = scratch.write(path, edited(path, &[(right, wrong)]));
        if can_run(path) {
            let args = [&file, "--seed", "1", "--budget", "250"];
            let report = Report::of("fix", &[&args, flags].concat());
            let without_spaces = |text: String| text.replace(' ', "");
            assert_eq!(
                without_spaces(report.field("source")),
                without_spaces(edited(path, &[]))
            );
        }
    }
}

#[test]
#[ignore = "takes long; make test-long runs it"]
fn most_of_a_sample_of_one_token_slips_are_repaired_on_their_line() {
    if can_run("mutant.js") {
        let repairs = fix_slips(16);
        assert!(repairs.failing >= 6, "{repairs:?}");
        assert!(10 * repairs.repaired >= 9 * repairs.failing, "{repairs:?}");
        assert!(
            10 * repairs.on_their_line >= 8 * repairs.failing,
            "{repairs:?}"
        );
    }
}

#[test]
#[ignore = "takes long; make test-long runs it"]
fn a_method_that_needs_many_turns_is_repaired_too() {
    let busy = "for _ in range(60000):\n    pass\nprint(";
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
#[ignore = "takes long; make test-long runs it"]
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
#[ignore = "takes long; make test-long runs it"]
fn the_patch_applies_and_nothing_else_is_written() {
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
        &[
            "Input:",
            "none makes every case pass",
            "ladders bundle boj py",
        ],
    );
    assert!(!hopeless.contains("--budget"), "{hopeless}");
    assert_says(
        &shown(&bug("optional-snakes.py"), "0", 1),
        &["the time ran out after 0", "--budget", "Likely cause"],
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
