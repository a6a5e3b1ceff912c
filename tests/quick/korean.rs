//! Who gets Korean, and what stays English.

use crate::common::{ladders, stdout};

const BOARD: &str = "1 1 13 99 7 2";

fn explained(variables: &[(&str, &str)], flags: &[&str]) -> String {
    let mut command = ladders(&[&["explain"], flags].concat());
    for name in ["LC_ALL", "LC_MESSAGES", "LANG"] {
        command.env_remove(name);
    }
    stdout(command.envs(variables.iter().copied()).write_stdin(BOARD))
}

#[test]
fn the_first_variable_that_is_set_chooses_the_language() {
    for (variables, answer) in [
        (&[("LANG", "ko_KR.UTF-8")][..], "정답: 4회"),
        (&[("LANG", "kok_IN")], "Answer: 4 rolls"),
        (&[("LC_MESSAGES", "ko"), ("LANG", "en_US")], "정답: 4회"),
        (&[("LC_ALL", "C"), ("LC_MESSAGES", "ko")], "Answer: 4 rolls"),
        (&[("LC_ALL", ""), ("LANG", "ko_KR")], "정답: 4회"),
    ] {
        assert_eq!(explained(variables, &[]).lines().last(), Some(answer));
    }
}

#[test]
fn json_notes_stay_english() {
    let run = |locale: &str| {
        let mut command = ladders(&["run", "--json", "--", crate::common::BINARY]);
        let boards = format!("{BOARD}\n1 1 13 99 7 1");
        stdout(command.env("LC_ALL", locale).write_stdin(boards))
    };
    assert!(run("ko").contains("not legal"));
    assert_eq!(run("ko"), run("C"));
}
