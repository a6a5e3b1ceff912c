//! Usage, notes and exit codes.

use crate::common::{ladders, solution, stdout, Scratch, BINARY};
use predicates::prelude::*;
use predicates::str::contains;
use std::process::{Command, Stdio};

#[test]
fn illegal_boards_are_answered_with_one_note() {
    let one_note = predicate::function(|text: &str| text.lines().count() == 1);
    let run = ladders(&["-"])
        .write_stdin("1 1 13 99 7 2\n1 1 13 99 7 1\n0 0\n")
        .assert();
    run.success()
        .stdout("4\n4\n17\n")
        .stderr(one_note.and(contains("2 of these 3 boards (line 2")));
    ladders(&[])
        .write_stdin("1 1 13 99 7 2")
        .assert()
        .success()
        .stderr("");
}

#[test]
fn validate_lists_every_broken_constraint() {
    let text = "2 0\n50 10\n10 100\n[[3,-1],[2,-1]]\n[[-1]]\n0 6 94 2 95 3 96 4 97 5 98 6 99 7";
    let mut run = ladders(&["validate"]).write_stdin(text).assert().code(1);
    for expected in [
        "board 1 (line 1, BOJ 16928): there are 0 snakes",
        "50 -> 10 does not go up",
        "10 -> 100 has an end outside",
        "square 10 is used by more than one end",
        "board 2 (line 4, LeetCode 909): the jump 1 -> 2 starts on",
        "4 -> 3 starts on",
        "n is 1",
        "100 cannot be reached",
        "illegal: 4 of 4",
    ] {
        run = run.stdout(contains(expected));
    }
    ladders(&["validate"])
        .write_stdin("0 0\n1 1")
        .assert()
        .code(2)
        .stdout("");
}

#[test]
fn every_command_has_help_with_an_example() {
    let help = stdout(&mut ladders(&["--help"]));
    let listed = help
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .lines()
        .take_while(|line| !line.is_empty());
    for command in listed.map(|line| line.split_whitespace().next().unwrap()) {
        let help = stdout(&mut ladders(&[command, "--help"]));
        assert!(help
            .split("Example:")
            .nth(1)
            .unwrap()
            .contains(&format!("ladders {command}")));
        assert!(help.lines().all(|line| line.len() <= 80), "{help}");
    }
}

#[test]
fn bad_usage_exits_2_and_says_what_would_help() {
    let cases: [(&[&str], &str); 7] = [
        (&["valdate"], "did you mean validate?"),
        (&["--hlep"], "did you mean --help?"),
        (&["bundle", "leetcod"], "did you mean leetcode?"),
        (&["bundle"], "boj or leetcode"),
        (&["a.in", "b.in"], "one argument too many"),
        (&["no\x1bfile.in"], "cannot read no\\u{1b}file.in"),
        (&["."], "cannot read ."),
    ];
    for (args, message) in cases {
        ladders(args)
            .assert()
            .code(2)
            .stdout("")
            .stderr(contains(message));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let scratch = Scratch::new();
    let input = scratch.write("many.in", "1 1\n13 99\n7 2\n".repeat(100_000));
    let mut command = Command::new(BINARY);
    let mut child = command
        .arg(input)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}

#[test]
fn validate_notes_text_that_is_not_in_the_judges_own_layout() {
    let validate = |text: &str| ladders(&["validate"]).write_stdin(text).assert().success();
    validate("1 1\n13 99\n7 2\n\n[[-1,-1],[-1,3]]").stderr("");
    validate("1 1\n13 99\n7 2\n1 1 13 99 7 2").stderr(contains("layout at the board on line 4"));
    validate("1 1\n13 99\n7 2\nOutput: 4").stderr(contains("layout after the last board"));
}

#[test]
fn a_solution_given_in_place_of_boards_is_pointed_to_stress() {
    let file = solution("boj/AC/compact.py");
    ladders(&[&file])
        .assert()
        .code(2)
        .stderr(contains(format!("ladders stress {file}")));
}

#[test]
fn bundle_prints_the_judged_search_of_each_language() {
    use crate::common::{solution_text, stdout, LANGUAGES};
    for ending in LANGUAGES.map(|language| language.extension) {
        for problem in ["boj", "leetcode"] {
            let printed = stdout(&mut ladders(&["bundle", problem, ending]));
            assert_eq!(
                printed,
                solution_text(&format!("{problem}/AC/bfs.{ending}"))
            );
        }
    }
    for (name, ending) in [
        ("c++", "cpp"),
        ("Python", "py"),
        ("golang", "go"),
        ("c#", "cs"),
    ] {
        let printed = stdout(&mut ladders(&["bundle", "boj", name]));
        assert_eq!(printed, solution_text(&format!("boj/AC/bfs.{ending}")));
    }
    ladders(&["bundle", "boj", "swift"])
        .assert()
        .code(2)
        .stderr(contains("choose from c, cpp"));
}
