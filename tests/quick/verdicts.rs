//! One right and one wrong solution for each compiler that is installed and quick.
//! Each gets one board, since starting an interpreter is most of the time.

use crate::common::{can_run, in_parallel, ladders, solution, Report};

const SNAKE_ON_7: &str = "1 1 13 99 7 2";
const NEEDS_A_SNAKE: &str = "2 1 2 60 21 99 61 20";
const UNREACHABLE: &str = "[[1,-1,-1],[1,1,1],[-1,1,1]]";

/// A solution, whose folder names its verdict, and a board that shows it.
const RUNS: [(&str, &str); 12] = [
    ("boj/AC/compact.c", SNAKE_ON_7),
    ("boj/WA/ignores-last-jump.c", SNAKE_ON_7),
    ("boj/AC/compact.cpp", SNAKE_ON_7),
    ("boj/WA/optional-jumps.cpp", SNAKE_ON_7),
    ("boj/AC/compact.java", NEEDS_A_SNAKE),
    ("boj/WA/avoids-snakes.java", NEEDS_A_SNAKE),
    ("leetcode/AC/compact.js", UNREACHABLE),
    ("leetcode/WA/no-minus-one.js", UNREACHABLE),
    ("leetcode/AC/compact.py", UNREACHABLE),
    ("boj/WA/one-pass-dp.py", SNAKE_ON_7),
    ("leetcode/AC/compact.rs", UNREACHABLE),
    ("boj/WA/two-sweeps.rs", "2 2 5 70 29 96 72 36 38 26"),
];

#[test]
fn each_quick_compiler_accepts_a_right_solution_and_rejects_a_wrong_one() {
    in_parallel(&RUNS, |(path, board)| {
        if can_run(path) {
            let verdict = path.split('/').nth(1).unwrap();
            let mut run = ladders(&["run", "--json", &solution(path)]);
            Report::from(run.write_stdin(*board)).expect(verdict);
        }
    });
}
