//! Wrong solutions that pass each board in a fresh, plain process must not get a plain AC.

use crate::common::{can_run, edited, ladders, solution, Counter, Report, Scratch};

#[test]
fn state_kept_between_calls_is_wa_with_the_board_that_comes_first() {
    let file = solution("leetcode/WA/keeps-state.py");
    if !can_run(&file) {
        return;
    }
    for args in [
        &["test"][..],
        &["stress", "--seed", "1"],
        &["stress", "--seed", "1", "--cold", "--count", "0"],
    ] {
        let report = Report::of(args[0], &[&[&*file], &args[1..]].concat());
        assert_eq!(report.expect("WA").list("mistakes"), ["keeps-state"]);
        let before = report.list("before");
        let input = report.field("input");
        assert_eq!(before.len(), 1);
        let run =
            |boards: String| Report::from(ladders(&["run", "--json", &file]).write_stdin(boards));
        run(input.clone()).expect("AC");
        run(before[0].clone() + &input).expect("WA");
    }
}

#[test]
fn state_that_does_no_harm_is_ac() {
    let edits = [
        ("class", "seen = set()\nclass"),
        ("seen = {1}", "seen.clear()"),
    ];
    let scratch = Scratch::new();
    let file = scratch.write("my.py", edited("leetcode/AC/compact.py", &edits));
    if can_run(&file) {
        assert_eq!(
            Report::of("stress", &[&file, "--seed", "1"])
                .expect("AC")
                .stderr,
            ""
        );
    }
}

#[test]
fn a_wrong_output_that_is_seen_once_in_a_warm_run_is_unsteady() {
    for (path, answer) in [
        ("boj/AC/compact.py", "rolls[100])"),
        ("leetcode/AC/compact.py", "rolls\n"),
    ] {
        let scratch = Scratch::new();
        let source = Counter::new().in_python() + &edited(path, &[]);
        let (start, end) = source.split_at(source.rfind(answer).unwrap());
        let file = scratch.write("my.py", format!("{start}(count() == 60) + {end}"));
        if can_run(&file) {
            Report::of("stress", &[&file, "--seed", "1", "--jobs", "1"])
                .expect("null")
                .says("unsteady");
        }
    }
}

#[cfg(unix)]
#[test]
fn signed_overflow_is_re_on_leetcode() {
    let edits = [(
        "rolls[1] = 0;",
        "rolls[1] = 0;\nvolatile int far = INT_MAX;\nfar = far + n;",
    )];
    let scratch = Scratch::new();
    let file = scratch.write("my.cpp", edited("leetcode/AC/compact.cpp", &edits));
    if can_run(&file) {
        let report = Report::of("test", &[&file]);
        assert!(report
            .expect("RE")
            .field("message")
            .contains("signed integer overflow"));
        assert_eq!(report.field("line"), "13");
    }
}

#[cfg(unix)]
#[test]
fn a_pass_by_luck_on_boj_keeps_its_verdict_and_names_the_line() {
    // The array's neighbour in memory is one that does no harm.
    let short_array = "struct { int cells[100], spare; } board;\n#define jump board.cells\nint";
    let look_up = "__attribute__((noinline)) int end_of(int s) { return jump[s] ? jump[s] : s; }";
    let edits = [
        ("int jump[101],", short_array),
        ("jump[next] ? jump[next] : next", "end_of(next)"),
        ("void visit", &format!("{look_up}\nvoid visit")),
    ];
    let scratch = Scratch::new();
    let source = edited("boj/AC/compact.c", &edits);
    for name in ["my.c", "my.cpp"].into_iter().filter(|name| can_run(name)) {
        let report = Report::of("test", &[&scratch.write(name, &source)]);
        report
            .expect("AC")
            .says("passes here by luck")
            .says("line 7: __attribute__");
        assert!(
            report.list("notes")[0].contains("index 100 out of bounds"),
            "{report:?}"
        );
    }
}

#[test]
fn a_board_on_standard_input_is_left_unread_with_a_note() {
    let scratch = Scratch::new();
    let note_for = |text: &str| {
        let mut command = std::process::Command::new(crate::common::BINARY);
        command
            .args(["test", "--", crate::common::BINARY])
            .env("XDG_CACHE_HOME", &scratch.0);
        let mut input = std::fs::File::open(scratch.write("board.in", text)).unwrap();
        let output = command.stdin(input.try_clone().unwrap()).output().unwrap();
        assert!(output.status.success() && std::io::read_to_string(&mut input).unwrap() == text);
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(note_for("1 1 13 99 7 2").contains("ladders run SOLUTION FILE"));
    assert_eq!(note_for(""), "");
}

#[test]
fn a_failure_that_always_happens_stands_although_smaller_boards_are_unsteady() {
    let file = crate::common::testdata("diagnosis/no-repair/steady-on-large-boards.py");
    let file = file.to_str().unwrap();
    if can_run(file) {
        for report in [
            Report::of("stress", &[file, "--seed", "1"]),
            Report::of("test", &[file]),
        ] {
            let input = report.expect("WA").field("input");
            assert!(input.lines().count() > 10, "{report:?}");
        }
    }
}
