//! The table of commands and flags, which is both the grammar and the help.

use super::args::Args;
use super::{solve, Status};
use crate::error::Result;

pub struct Flag {
    pub name: &'static str,
    /// What to call its value; empty for a switch.
    pub value: &'static str,
    about: &'static str,
}

pub struct Command {
    pub name: &'static str,
    pub usage: &'static str,
    summary: &'static str,
    details: &'static str,
    example: &'static str,
    pub flags: &'static [Flag],
    pub runs_a_program: bool,
    pub run: fn(&Args) -> Result<Status>,
}

pub const SOLVE: Command = Command {
    name: "",
    usage: "ladders [FILE]",
    summary: "Print the fewest rolls for each board in FILE or standard input, or -1",
    details: "A board is a BOJ 16928 pair list or a LeetCode 909 grid, pasted as it is.\n\
              Exit codes: 0 answered, legal or accepted; 1 rejected or illegal; 2 no result.",
    example: "echo '[[-1,-1],[-1,3]]' | ladders",
    flags: &[],
    runs_a_program: false,
    run: solve::solve,
};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "validate",
        usage: "ladders validate [FILE]",
        summary: "Say whether the judge would ever give this input",
        details: "Lists every broken constraint. Exits 0 if legal, 1 if not, 2 if unreadable.",
        example: "echo '1 1 13 99 7 1' | ladders validate",
        run: solve::validate,
        ..SOLVE
    },
    Command {
        name: "bundle",
        usage: "ladders bundle boj|leetcode",
        summary: "Print one Rust file to submit",
        details: "It holds the same jump table and search that this program runs.",
        example: "ladders bundle boj > main.rs",
        run: solve::bundle,
        ..SOLVE
    },
];

pub fn help(command: &Command) -> String {
    let mut text = format!("{}.\n\nUsage: {}\n", command.summary, command.usage);
    if command.name.is_empty() {
        text += "       ladders COMMAND ...    (each takes --help)\n\nCommands:\n";
        text.extend(COMMANDS.iter().map(|c| format!("  {:<10}{}\n", c.name, c.summary)));
    }
    text += &format!("\n{}\n", command.details);
    if !command.flags.is_empty() {
        text += "\nFlags:\n";
    }
    for flag in command.flags {
        text += &format!("  {:<24}{}\n", format!("{} {}", flag.name, flag.value), flag.about);
    }
    text + &format!("\nExample:\n  {}\n", command.example)
}
