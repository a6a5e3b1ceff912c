//! The boards of one run, in order: the fixed ones, then generated ones.

use crate::generate::Generator;
use crate::judge::cases::{built_in, Case};
use crate::problems::{Problem, Puzzle};

/// Where a case comes from.
#[derive(Clone, PartialEq, Eq)]
pub enum Origin {
    /// The counterexample of an earlier run.
    Remembered,
    /// The user's case of this name.
    Own(String),
    BuiltIn,
    Generated,
}

/// The boards of one run, in order.
pub struct Series {
    fixed: Vec<(Origin, Puzzle)>,
    pub generator: Generator,
    generated: usize,
}

impl Series {
    /// The last counterexample, the user's cases, the built-in ones, and then `generated` more.
    pub fn new(
        problem: Problem,
        remembered: Vec<Puzzle>,
        own: &[Case],
        seed: u64,
        generated: usize,
    ) -> Series {
        let mut fixed = Vec::new();
        for puzzle in remembered {
            fixed.push((Origin::Remembered, puzzle));
        }
        for case in own {
            fixed.push((Origin::Own(case.name.clone()), case.puzzle.clone()));
        }
        for case in built_in(problem) {
            fixed.push((Origin::BuiltIn, case.puzzle));
        }
        Series {
            fixed,
            generator: Generator::mixed(problem, seed),
            generated,
        }
    }

    pub fn total(&self) -> usize {
        self.fixed.len() + self.generated
    }

    /// Any index gives a board, past `total` too.
    pub fn board(&self, index: usize) -> Puzzle {
        match self.fixed.get(index) {
            Some((_, puzzle)) => puzzle.clone(),
            None => self.generator.board(index - self.fixed.len()),
        }
    }

    pub fn origin(&self, index: usize) -> Origin {
        match self.fixed.get(index) {
            Some((origin, _)) => origin.clone(),
            None => Origin::Generated,
        }
    }

    pub fn fixed_boards(&self) -> Vec<Puzzle> {
        self.fixed
            .iter()
            .map(|(_, puzzle)| puzzle.clone())
            .collect()
    }

    pub fn remembered(&self) -> Vec<Puzzle> {
        self.coming_from(Origin::Remembered).cloned().collect()
    }

    pub fn built_in(&self) -> impl Iterator<Item = &Puzzle> {
        self.coming_from(Origin::BuiltIn)
    }

    fn coming_from(&self, wanted: Origin) -> impl Iterator<Item = &Puzzle> {
        let fixed = self
            .fixed
            .iter()
            .filter(move |(origin, _)| *origin == wanted);
        fixed.map(|(_, puzzle)| puzzle)
    }
}
