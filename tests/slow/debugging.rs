//! From a report to the faulty line: facts, the twin, `run`, and the last counterexample.

use crate::common::{
    assert_says, can_run, edited, ladders, solution, text_report, Report, Scratch,
};

/// Runs a command on `my.py` in the folder, and returns both streams.
fn on_my_file(scratch: &Scratch, args: &[&str], input: &str, code: i32) -> String {
    let mut command = ladders(&[&[args[0], "my.py"], &args[1..]].concat());
    let output = command
        .current_dir(&scratch.0)
        .write_stdin(input)
        .assert()
        .code(code);
    String::from_utf8([&output.get_output().stdout[..], &output.get_output().stderr].concat())
        .unwrap()
}

fn with_file(path: &str, edits: &[(&str, &str)]) -> Option<Scratch> {
    let scratch = Scratch::new();
    can_run(&scratch.write("my.py", edited(path, edits))).then_some(scratch)
}

#[test]
fn run_shows_both_streams_and_then_both_answers() {
    let prints =
        "        print('on', len(board)); print('oops\\x1b', file=sys.stderr)\n        last";
    let edits = [("        last", prints), ("return -1", "return None")];
    let Some(scratch) = with_file("leetcode/AC/compact.py", &edits) else {
        return;
    };
    let boards = "board = [[-1,-1],[-1,3]]\nboard = [[1,-1,-1],[1,1,1],[-1,1,1]]";
    let shown = on_my_file(&scratch, &["run"], boards, 1);
    let first = "standard output on 2 -- standard error oops\\u{1b} -- Expected: 1 Your answer: 1";
    assert_says(
        &shown,
        &[
            first,
            "on 3",
            "Expected: -1 Your answer: None",
            "1 of 2 cases passed",
        ],
    );
    assert_says(
        &on_my_file(&scratch, &["run"], "[[-1,-1],[-1,-1],[-1,-1]]", 2),
        &["line 1"],
    );
}

#[cfg(unix)]
#[test]
fn the_last_line_of_a_report_is_a_command_that_shows_the_failure() {
    use crate::common::{cache, BINARY};
    let scratch = Scratch::new();
    let folder = std::path::Path::new(BINARY).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    for file in [
        "boj/WA/greedy.py",
        "leetcode/WA/keeps-state.py",
        "leetcode/RE/array-of-400.c",
    ] {
        let copy = scratch.write(&format!("it's 뱀 $x/{file}"), edited(file, &[]));
        for args in [&["test", &copy][..], &["stress", &copy, "--seed", "1"]] {
            if can_run(file) {
                let report = text_report(&mut ladders(args), 1);
                let command = report
                    .lines()
                    .last()
                    .unwrap()
                    .strip_prefix("Debug:")
                    .unwrap();
                let mut shell = assert_cmd::Command::new("bash");
                shell
                    .args(["-c", command])
                    .env("PATH", &path)
                    .env("XDG_CACHE_HOME", cache());
                assert_says(&text_report(&mut shell, 1), &["Your answer:"]);
            }
        }
    }
}

#[test]
fn a_slip_with_no_name_gets_a_twin_on_which_it_is_right() {
    let edits = [(
        "jump.get(landed, landed)",
        "jump.get(landed, landed) if landed != 7 else 7",
    )];
    let Some(scratch) = with_file("boj/AC/compact.py", &edits) else {
        return;
    };
    let shown = on_my_file(&scratch, &["stress", "--seed", "1"], "", 1);
    let facts = ["It is wrong on", "of 8 boards"];
    assert_says(&shown, &facts);
    let report = Report::of("stress", &[&scratch.path("my.py"), "--seed", "1"]);
    assert!(report.expect("WA").list("mistakes").is_empty());
    let twin = report.inside("twin");
    let answer = format!("Your answer: {}", twin.field("expected"));
    assert_says(
        &on_my_file(&scratch, &["run"], &twin.field("input"), 0),
        &[&answer, "AC"],
    );
}

#[test]
fn two_mistakes_are_named_together() {
    let edits = [("square + 6", "square + 5"), ("{1: 0}", "{1: 1}")];
    let Some(scratch) = with_file("boj/AC/compact.py", &edits) else {
        return;
    };
    let report = Report::of("stress", &[&scratch.path("my.py"), "--seed", "1"]);
    assert_eq!(
        report.expect("WA").list("mistakes"),
        ["short-die", "one-too-many"]
    );
    assert_eq!(report.field("mistake"), "short-die");
}

#[test]
fn a_probe_that_times_out_clears_no_suspect() {
    let hang = "while rolls[100] == 9:\n    pass\nprint(";
    let Some(scratch) = with_file(
        "boj/AC/compact.py",
        &[("{1: 0}", "{1: 1}"), ("print(", hang)],
    ) else {
        return;
    };
    let report = Report::of("stress", &[&scratch.path("my.py"), "--seed", "1"]);
    assert_eq!(report.expect("WA").field("mistake"), "one-too-many");
}

#[test]
fn a_crash_shows_the_errors_own_line_and_the_users_and_never_our_driver() {
    let scratch = Scratch::new();
    let opens = scratch.write("opens.js", "\nrequire('fs').readFileSync('local.txt');\n");
    let grid = solution("leetcode/RE/past-the-end.py");
    for (file, words) in [
        (opens, ["Error: ENOENT", "line 2: require"]),
        (grid, ["IndexError", "line "]),
    ] {
        if can_run(&file) {
            let report = text_report(&mut ladders(&["test", &file]), 1);
            assert_says(&report, &words);
            assert!(
                !report.contains("driver") && !report.contains("solution."),
                "{report}"
            );
        }
    }
}

#[test]
fn a_huge_board_is_described_and_kept_in_a_file() {
    let Some(scratch) = with_file(
        "leetcode/AC/compact.py",
        &[("return rolls", "return rolls + (last == 400)")],
    ) else {
        return;
    };
    let shown = on_my_file(&scratch, &["stress", "--seed", "1"], "", 1);
    assert_says(&shown, &["Input: 20 x 20, no jumps"]);
    let copy = shown
        .lines()
        .find_map(|line| line.strip_prefix("In full: "))
        .unwrap();
    ladders(&[copy]).assert().success().stdout("67\n");
}

#[test]
fn the_last_counterexample_goes_first_until_a_seed_is_given() {
    let rare = (
        "print(rolls[100]",
        "print(rolls[100] + (jump == {41: 58, 83: 27})",
    );
    let Some(scratch) = with_file("boj/AC/compact.py", &[rare]) else {
        return;
    };
    scratch.write("rare.txt", "1 1 41 58 83 27");
    on_my_file(&scratch, &["test", "--cases", "rare.txt"], "", 1);
    let again = on_my_file(&scratch, &["stress", "--count", "0"], "", 1);
    assert_says(&again, &["on the last counterexample"]);
    assert!(!again.contains("is not fixed"), "{again}");
    scratch.write("my.py", edited("boj/AC/compact.py", &[rare]) + "# edited\n");
    let after_an_edit = on_my_file(&scratch, &["stress", "--count", "0"], "", 1);
    assert_says(&after_an_edit, &["is not fixed"]);
    let seeded = on_my_file(&scratch, &["stress", "--count", "0", "--seed", "1"], "", 0);
    assert!(!seeded.contains("counterexample"), "{seeded}");
    scratch.write("my.py", edited("boj/AC/compact.py", &[]));
    assert_says(
        &on_my_file(&scratch, &["stress", "--count", "0"], "", 0),
        &["is fixed"],
    );
    let later = on_my_file(&scratch, &["stress", "--count", "0"], "", 0);
    assert!(!later.contains("counterexample"), "{later}");
}

#[test]
fn a_counterexample_that_needs_an_earlier_board_is_not_called_fixed() {
    let Some(scratch) = with_file("leetcode/WA/keeps-state.py", &[]) else {
        return;
    };
    let args = ["stress", "--cold", "--count", "0"];
    on_my_file(&scratch, &args, "", 1);
    scratch.write(
        "my.py",
        edited("leetcode/WA/keeps-state.py", &[]) + "# edited\n",
    );
    assert_says(&on_my_file(&scratch, &args, "", 1), &["is not fixed"]);
}

#[test]
fn a_compile_error_quotes_the_users_text_as_it_is() {
    let Some(scratch) = with_file("boj/AC/compact.py", &[]) else {
        return;
    };
    scratch.write("my.py", "print(\"solution.py\"\n");
    let shown = on_my_file(&scratch, &["test"], "", 1);
    assert_says(&shown, &["File \"my.py\", line 1", "print(\"solution.py\""]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_sees_a_slow_board_at_once_and_run_takes_it_from_there() {
    let Some(scratch) = with_file("boj/TLE/requeues-jump-ends.py", &[]) else {
        return;
    };
    let on_a_terminal = |command: &str| {
        let mut python = assert_cmd::Command::new("python3");
        python.args([
            "-c",
            "import pty, sys; pty.spawn(sys.argv[1:])",
            crate::common::BINARY,
        ]);
        python
            .args([command, "my.py", "--time-limit", "1"])
            .current_dir(&scratch.0);
        text_report(
            python
                .env("XDG_CACHE_HOME", &scratch.0)
                .env("TERM", "xterm")
                .env("LC_ALL", "C")
                .env_remove("NO_COLOR"),
            0,
        )
    };
    let shown = on_a_terminal("stress");
    let after_suspect = shown.split_once("not yet confirmed").unwrap().1;
    assert_says(after_suspect, &["limit exceeded", "\x1b[0m"]);
    assert_says(&on_a_terminal("run"), &["== last-counterexample"]);
}
