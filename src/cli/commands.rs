//! The table of commands and flags, which is both the grammar and the help.

use super::args::Args;
use super::{explain, generate, solve, stress, test, Status};
use crate::support::error::Result;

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

const fn flag(name: &'static str, value: &'static str, about: &'static str) -> Flag {
    Flag { name, value, about }
}

const SEED: Flag = flag("--seed", "S", "Fix the boards; by default a fresh seed is shown");
const PROBLEM: Flag =
    flag("--problem", "boj|leetcode", "By default told from the source; boj for a COMMAND");
const TIME: Flag =
    flag("--time-limit", "SECONDS", "CPU time a case; by default BOJ's for the language");
const MEMORY: Flag =
    flag("--memory-limit", "MB", "Resident memory; by default BOJ's for the language");
const JSON: Flag = flag("--json", "", "Print the result as one line of JSON");

pub const COMMANDS: &[Command] = &[
    Command {
        name: "stress",
        usage: "ladders stress SOLUTION [FLAGS]\n       ladders stress [FLAGS] -- COMMAND...",
        summary: "Find a tiny board that breaks a solution, and name the mistake",
        details: "Runs the built-in cases, then generated ones, until one fails. SOLUTION and\n\
                  COMMAND are as for ladders test. A seed gives the same boards on every platform,\n\
                  but not across releases; --save keeps a board for good.",
        example: "ladders stress my.cpp --save cases",
        flags: &[
            SEED,
            flag("--count", "N", "Generated cases to run (default 1000)"),
            flag("--jobs", "J", "Cases to run at once (default: all cores)"),
            flag("--save", "DIR", "Write the counterexample there as .in and .out"),
            flag("--cold", "", "Start a fresh process for every case"),
            PROBLEM,
            TIME,
            MEMORY,
            JSON,
        ],
        runs_a_program: true,
        run: stress::stress,
    },
    Command {
        name: "test",
        usage: "ladders test SOLUTION [FLAGS]\n       ladders test [FLAGS] -- COMMAND...",
        summary: "Build a solution, run it on fixed cases, and give a verdict",
        details: "SOLUTION is a .c, .cpp, .java, .py, .js or .rs file, as you would submit it.\n\
                  COMMAND is any program that reads one board on standard input.\n\
                  CC, CXX, JAVAC, JAVA, PYTHON, NODE and RUSTC name other compilers.\n\
                  This is not a sandbox: run only code that you trust.",
        example: "ladders test my.py",
        flags: &[flag("--cases", "DIR", "Run its *.in files in place of the built-in cases"), PROBLEM, TIME, MEMORY, JSON],
        runs_a_program: true,
        run: test::test,
    },
    Command {
        name: "explain",
        usage: "ladders explain [FILE] [--svg|--json]",
        summary: "Show a shortest route, and the board as it is played",
        details: "Reads the same input as ladders itself.",
        example: "echo '1 1 13 99 7 2' | ladders explain",
        flags: &[flag("--svg", "", "Print a picture of one board"), flag("--json", "", "Print the whole route, one line a board")],
        run: explain::explain,
        ..SOLVE
    },
    Command {
        name: "gen",
        usage: "ladders gen boj|leetcode [FLAGS]",
        summary: "Print legal boards that are hard on wrong solutions",
        details: "A seed gives the same boards on every platform, but not across releases.\n\
                  To keep boards, write them with --out.",
        example: "ladders gen boj --seed 7 --count 100 --out cases",
        flags: &[
            SEED,
            flag("--count", "N", "Boards to make (default 1)"),
            flag("--family", "NAME", "Use one family in place of the mix"),
            flag("--out", "DIR", "Write numbered .in and .out pairs there"),
        ],
        run: generate::generate,
        ..SOLVE
    },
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
    if command.name == "gen" {
        text += &generate::family_help();
    }
    text + &format!("\nExample:\n  {}\n", command.example)
}
