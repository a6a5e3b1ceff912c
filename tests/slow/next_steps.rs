//! What follows a counterexample: findings, guesses, the way out, and `--apply`.

use crate::common::{assert_says, can_run, edited, ladders, testdata, text_report, Scratch};
use std::fs;

/// The report of a command on `my.py`, which must fail.
fn report_on(source: &str, args: &[&str]) -> Option<String> {
    let scratch = Scratch::new();
    scratch.write("my.py", source);
    let mut command = ladders(&[args[0], "my.py", "--seed", "1"]);
    command.args(&args[1..]).current_dir(&scratch.0);
    can_run("my.py").then(|| text_report(&mut command, 1))
}

fn assert_reports(path: &str, args: &[&str], said: &[&str], unsaid: &[&str]) {
    if let Some(report) = report_on(&fs::read_to_string(testdata(path)).unwrap(), args) {
        assert_says(&report, said);
        assert!(!unsaid.iter().any(|word| report.contains(word)), "{report}");
    }
}

const WAY_OUT: &str = "A plain BFS to read: ladders bundle boj py";

#[test]
fn text_around_the_answer_is_pointed_out() {
    let said = ["text besides the answer"];
    assert_reports(
        "repair/regression/prompt.py",
        &["stress"],
        &said,
        &["Likely"],
    );
}

#[test]
fn a_table_in_one_pass_is_shown_its_route_and_the_way_out() {
    let said = ["(one-pass-dp)", "1 -> [7] -> 13", "must be taken", WAY_OUT];
    let unsaid = ["With this edit", "Replay:"];
    assert_reports(
        "diagnosis/wrong-methods/one-pass.py",
        &["fix", "--budget", "1"],
        &said,
        &unsaid,
    );
}

#[test]
fn a_recursive_search_is_not_told_of_a_queue() {
    let said = ["It is wrong on", WAY_OUT];
    assert_reports(
        "diagnosis/wrong-methods/recursive.py",
        &["stress"],
        &said,
        &["popleft"],
    );
}

#[test]
fn a_crash_on_other_boards_is_told_under_a_true_heading() {
    let said = ["wrong answer on this board", "it crashes", "line 10:"];
    assert_reports(
        "repair/regression/crash-and-short-die.py",
        &["stress"],
        &said,
        &["RE: runtime error"],
    );
}

#[test]
fn no_guess_stands_beside_a_repair() {
    let said = ["With this edit", "ladders fix my.py --apply"];
    let args = ["fix", "--budget", "250"];
    assert_reports(
        "repair/regression/optional-snakes.py",
        &args,
        &said,
        &["Likely cause", "A plain BFS to read"],
    );
}

#[test]
fn a_program_that_misses_its_input_file_is_not_said_to_ignore_ladders() {
    let from_a_file = "import os\n\
        jump = dict(map(int, line.split()) for line in open('in.txt')) if os.path.exists('in.txt') else {}\n#";
    let source = edited("boj/AC/compact.py", &[("jump = ", from_a_file)]);
    if let Some(report) = report_on(&source, &["stress"]) {
        assert!(
            report.contains("Your answer: 17") && !report.contains("ignores"),
            "{report}"
        );
    }
}

#[test]
fn a_board_that_is_not_legal_shows_both_answers_and_gets_no_verdict() {
    let file = testdata("diagnosis/wrong-methods/one-pass.py");
    if can_run("my.py") {
        let mut run = ladders(&["run", file.to_str().unwrap()]);
        let output = run.write_stdin("1 1\n13 99\n7 1\n").output().unwrap();
        let [shown, notes] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_says(&shown, &["Expected: 4 Your answer: 3"]);
        assert!(!shown.contains("WA") && !notes.contains("error"), "{notes}");
        assert_says(&notes, &["not legal"]);
        assert_eq!(output.status.code(), Some(2));
    }
}

#[cfg(unix)]
#[test]
fn apply_keeps_the_mode_the_other_bytes_a_link_and_every_backup() {
    use std::os::unix::fs::{symlink, PermissionsExt};
    let with_bound = |bound: &str| {
        let text = edited("boj/AC/compact.py", &[("+ 6", bound)]).replace('\n', "\r\n");
        [b"# \xBB\xE7\xB4\xD9\r\n", text.as_bytes()].concat()
    };
    let scratch = Scratch::new();
    let real = scratch.write("real.py", with_bound("+ 5"));
    let link = scratch.path("my.py");
    symlink(&real, &link).unwrap();
    let earlier = scratch.write("my.py.orig", "earlier");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o750)).unwrap();
    if !can_run(&link) {
        return;
    }
    let shown = text_report(
        &mut ladders(&["fix", &link, "--apply", "--budget", "250"]),
        1,
    );
    assert_says(&shown, &["my.py.2.orig"]);
    assert_eq!(fs::read(&real).unwrap(), with_bound("+ 6"));
    assert_eq!(
        fs::read(scratch.path("my.py.2.orig")).unwrap(),
        with_bound("+ 5")
    );
    assert_eq!(fs::read(earlier).unwrap(), b"earlier");
    assert_eq!(
        fs::metadata(&real).unwrap().permissions().mode() & 0o777,
        0o750
    );
    assert!(fs::read_link(&link).is_ok());
    assert_eq!(crate::common::entries(&scratch.0).len(), 4);
}

#[cfg(unix)]
#[test]
fn apply_refuses_a_file_that_is_saved_during_the_run() {
    let scratch = Scratch::new();
    let file = scratch.write(
        "my.c",
        edited("boj/AC/compact.c", &[("next <= 100", "next < 100")]),
    );
    let saving = scratch.script("cc", &format!("echo saved > '{file}'\nexec gcc \"$@\""));
    if can_run(&file) {
        let mut command = ladders(&["fix", &file, "--apply", "--budget", "250"]);
        let report = crate::common::Report::from(command.env("CC", saving));
        assert_eq!(report.says("has changed since it was read").code, 2);
        assert_eq!(fs::read_to_string(&file).unwrap(), "saved\n");
        assert!(fs::metadata(format!("{file}.orig")).is_err());
    }
}
