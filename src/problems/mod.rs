//! A board as a judge states it. Each problem's folder has its rules, its text and its bundle.

pub mod boj;
mod bundle;
pub mod leetcode;
mod puzzle;
mod rules;

pub use puzzle::{Jump, Problem, Puzzle};
pub use rules::{Rules, Violation};

use std::fmt;

impl Problem {
    /// The name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Problem::Boj => "boj",
            Problem::LeetCode => "leetcode",
        }
    }

    pub fn rules(self) -> &'static Rules {
        match self {
            Problem::Boj => &boj::RULES,
            Problem::LeetCode => &leetcode::RULES,
        }
    }

    pub fn title(self) -> String {
        format!("{} {}", self.rules().judge, self.rules().number)
    }

    /// One Rust file to submit.
    pub fn bundle(self) -> String {
        let files = match self {
            Problem::Boj => boj::BUNDLE,
            Problem::LeetCode => leetcode::BUNDLE,
        };
        bundle::join(&self.title(), files)
    }
}

impl Puzzle {
    /// Puts the jumps in the order in which the problem lists them.
    pub fn new(problem: Problem, side: usize, jumps: Vec<Jump>) -> Puzzle {
        match problem {
            Problem::Boj => boj::puzzle(jumps),
            Problem::LeetCode => leetcode::puzzle(side, jumps),
        }
    }

    /// The same problem and size with other jumps.
    pub fn with_jumps(&self, jumps: Vec<Jump>) -> Puzzle {
        Puzzle::new(self.problem, self.side, jumps)
    }

    pub fn without_jump(&self, unwanted: Jump) -> Puzzle {
        self.with_jumps(
            self.jumps
                .iter()
                .copied()
                .filter(|&jump| jump != unwanted)
                .collect(),
        )
    }

    /// Every rule that the board breaks. `answer` is its own, which callers have at hand.
    pub fn violations(&self, answer: i64) -> Vec<Violation> {
        self.problem.rules().violations(self, answer < 0)
    }

    /// The boards one after another, in the judge's own text.
    pub fn text_of(boards: &[Puzzle]) -> String {
        boards.iter().map(Puzzle::to_string).collect()
    }

    /// This does not ask the search, so that a slip there cannot hide the boards that show it.
    pub fn is_legal(&self) -> bool {
        let rules = self.problem.rules();
        let lacks_a_route = rules.promises_a_route && self.answer_by_sweeps() < 0;
        rules.violations(self, lacks_a_route).is_empty()
    }
}

/// The judge's own text, which ends with a line break.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.problem {
            Problem::Boj => boj::write(self, f),
            Problem::LeetCode => leetcode::write(self, f),
        }
    }
}
