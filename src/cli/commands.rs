//! The table of commands and flags, which is both the grammar and the help.

use super::args::{Args, Flag, Grammar};
use super::{bundle, explain, fix, generate, judge, solve};
use crate::support::error::Result;

/// One command: what it takes, its help, and what it does.
pub struct Command {
    pub grammar: Grammar,
    pub summary: &'static str,
    pub details: &'static str,
    pub example: &'static str,
    /// Returns the exit code.
    pub run: fn(&Args) -> Result<u8>,
}

const ONE_OPERAND: Grammar = Grammar {
    name: "",
    usage: "ladders fix SOLUTION\n       ladders [FILE]",
    flags: &[],
    most_operands: 1,
    runs_a_program: false,
};
const SOLUTIONS: Grammar = Grammar {
    most_operands: usize::MAX,
    runs_a_program: true,
    ..ONE_OPERAND
};

pub const SOLVE: Command = Command {
    grammar: ONE_OPERAND,
    summary: "Find a tiny board that breaks your solution, and the line to change",
    details: "With no command, it prints the fewest rolls for each board in FILE or standard\n\
              input, or -1. Paste a BOJ 16928 pair list or a LeetCode 909 grid as it is.\n\
              Exit codes: 0 answered, legal or accepted; 1 rejected or illegal; 2 no result.",
    example: "echo '[[-1,-1],[-1,3]]' | ladders",
    run: solve::solve,
};

const fn flag(name: &'static str, value: &'static str, about: &'static str) -> Flag {
    Flag { name, value, about }
}

const SEED: Flag = flag(
    "--seed",
    "S",
    "Make the same boards again (default: a new seed)",
);
const PROBLEM: Flag = flag(
    "--problem",
    "boj|leetcode",
    "Default: guessed from the source, or else boj",
);
const TIME: Flag = flag(
    "--time-limit",
    "SECONDS",
    "CPU time for each case (default: BOJ's limit)",
);
const MEMORY: Flag = flag(
    "--memory-limit",
    "MB",
    "Memory for each case (default: BOJ's limit)",
);
const JSON: Flag = flag("--json", "", "Print JSON, one line for each solution");

const COUNT: Flag = flag("--count", "N", "Generated cases to run (default 1000)");
const JOBS: Flag = flag("--jobs", "J", "Cases to run at once (default: all cores)");
const CASES_FIRST: Flag = flag(
    "--cases",
    "PATH",
    "Run the boards in this file or folder first",
);

pub const COMMANDS: &[Command] = &[
    Command {
        grammar: Grammar {
            name: "fix",
            usage: "ladders fix SOLUTION [FLAGS]",
            flags: &[
                flag(
                    "--apply",
                    "",
                    "Write the edit, and keep the old file as NAME.orig",
                ),
                flag(
                    "--budget",
                    "SECONDS",
                    "How long to look (default 30, more for slow builds)",
                ),
                flag(
                    "--patch",
                    "",
                    "Print only the edit, as a diff for git apply",
                ),
                SEED,
                COUNT,
                JOBS,
                CASES_FIRST,
                PROBLEM,
                TIME,
                MEMORY,
                JSON,
            ],
            most_operands: 1,
            ..SOLUTIONS
        },
        summary: "Find a board that breaks a solution, and the line to change",
        details: "Finds a counterexample as ladders stress does. Then it runs changed copies of\n\
                  your code, and shows up to three small edits with which every case passes. Only\n\
                  --apply writes your file. Exit code 1 means that the file as it was fails.",
        example: "ladders fix my.cpp",
        run: fix::fix,
    },
    Command {
        grammar: Grammar {
            name: "stress",
            usage: "ladders stress SOLUTION... [FLAGS]\n       \
                    ladders stress [FLAGS] -- COMMAND...",
            flags: &[
                SEED,
                COUNT,
                JOBS,
                CASES_FIRST,
                flag(
                    "--save",
                    "DIR",
                    "Write the counterexample there as .in and .out",
                ),
                flag("--cold", "", "Start a fresh process for every case"),
                PROBLEM,
                TIME,
                MEMORY,
                JSON,
            ],
            ..SOLUTIONS
        },
        summary: "Find a tiny board that breaks a solution, and name the mistake",
        details: "Runs the built-in cases, then generated ones, until one fails. Without --seed,\n\
                  the file's last counterexample goes first. SOLUTION and COMMAND are as for\n\
                  ladders test. A seed gives the same boards on every platform, but not across\n\
                  releases; --save keeps a board for good.",
        example: "ladders stress my.cpp --save cases",
        run: judge::stress,
    },
    Command {
        grammar: Grammar {
            name: "test",
            usage: "ladders test SOLUTION... [FLAGS]\n       \
                    ladders test [FLAGS] -- COMMAND...",
            flags: &[
                flag(
                    "--cases",
                    "PATH",
                    "Run this file or folder, not the built-in cases",
                ),
                PROBLEM,
                TIME,
                MEMORY,
                JSON,
            ],
            ..SOLUTIONS
        },
        summary: "Build a solution, run it on fixed cases, and give a verdict",
        details: "SOLUTION is a file as you would submit it: .c .cpp .cs .go .java .js .kt .py\n\
                  .rs or .ts. Several files, or a folder to search, give a table.\n\
                  COMMAND is any program that reads one board on standard input.\n\
                  CC, CXX, DOTNET, GO, JAVA, JAVAC, KOTLINC, NODE, PYTHON, RUSTC and TSC name\n\
                  other compilers. Writes are confined against accidents, not attackers.",
        example: "ladders test my.py",
        run: judge::test,
    },
    Command {
        grammar: Grammar {
            name: "run",
            usage: "ladders run SOLUTION [FILE] [FLAGS]\n       \
                    ladders run [FILE] [FLAGS] -- COMMAND...",
            flags: &[PROBLEM, TIME, MEMORY, JSON],
            most_operands: 2,
            ..SOLUTIONS
        },
        summary: "Run a solution on your boards, and show all that it prints",
        details: "Reads boards from FILE or standard input, pasted as they are. On a terminal,\n\
                  with no FILE, it takes the solution's last counterexample; give - as FILE to\n\
                  paste another. It exits as ladders test does.",
        example: "echo '1 1 13 99 7 2' | ladders run my.py",
        run: judge::run,
    },
    Command {
        grammar: Grammar {
            name: "explain",
            usage: "ladders explain [FILE|SOLUTION] [--svg|--json]",
            flags: &[
                flag("--svg", "", "Print a picture of one board"),
                flag(
                    "--json",
                    "",
                    "Print the whole route, one line for each board",
                ),
            ],
            ..ONE_OPERAND
        },
        summary: "Show a shortest route, the board, and the rolls to each square",
        details: "Reads the same input as ladders itself. Given a solution, such as my.py, it\n\
                  explains that file's last counterexample.",
        example: "echo '1 1 13 99 7 2' | ladders explain",
        run: explain::explain,
    },
    Command {
        grammar: Grammar {
            name: "gen",
            usage: "ladders gen boj|leetcode [FLAGS]",
            flags: &[
                SEED,
                flag("--count", "N", "Boards to make (default 1)"),
                flag("--family", "NAME", "Use one family in place of the mix"),
                flag("--out", "DIR", "Write numbered .in and .out pairs there"),
            ],
            ..ONE_OPERAND
        },
        summary: "Print legal boards that are hard on wrong solutions",
        details: "A seed gives the same boards on every platform, but not across releases.\n\
                  To keep boards, write them with --out.",
        example: "ladders gen boj --seed 7 --count 100 --out cases",
        run: generate::generate,
    },
    Command {
        grammar: Grammar {
            name: "validate",
            usage: "ladders validate [FILE]",
            ..ONE_OPERAND
        },
        summary: "Say whether each board keeps to the judge's rules",
        details:
            "Lists every broken rule. It judges the board, not how it is written, and adds a\n\
                  note if the text is not in the judge's own layout.\n\
                  Exits 0 if legal, 1 if not, 2 if unreadable.",
        example: "echo '1 1 13 99 7 1' | ladders validate",
        run: solve::validate,
    },
    Command {
        grammar: Grammar {
            name: "bundle",
            usage: "ladders bundle boj|leetcode [LANGUAGE]",
            most_operands: 2,
            ..ONE_OPERAND
        },
        summary: "Print a right solution to read and submit",
        details:
            "LANGUAGE is c, cpp, cs, go, java, js, kt, py, rs or ts, or a name such as c++ or\n\
                  python, for a plain, commented breadth-first search. Without it, you get one\n\
                  Rust file with the same jump table and search that this program runs.",
        example: "ladders bundle boj py",
        run: bundle::bundle,
    },
];
