//! The boards of one run, in order: the fixed ones, then generated ones.

use crate::generate::Generator;
use crate::problems::Puzzle;

#[derive(Clone, PartialEq, Eq)]
pub enum Origin {
    /// The counterexample of an earlier run.
    Remembered,
    /// The user's case of this name.
    Own(String),
    BuiltIn,
    Family(&'static str),
}

pub struct Series {
    pub fixed: Vec<(Origin, Puzzle)>,
    pub generator: Generator,
    pub generated: usize,
}

impl Series {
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
            None => Origin::Family(self.generator.family(index - self.fixed.len()).name),
        }
    }

    pub fn built_in(&self) -> impl Iterator<Item = &Puzzle> {
        self.fixed
            .iter()
            .filter(|(origin, _)| *origin == Origin::BuiltIn)
            .map(|(_, puzzle)| puzzle)
    }
}
