//! A board that a solution seems to fail, and one that it is known to fail.

use super::verdict::Outcome;
use crate::problems::Puzzle;

pub struct SuspectedFailure {
    pub puzzle: Puzzle,
    pub outcome: Outcome,
    /// What the same process had answered before. `None` if it was a cold run.
    pub before: Option<Vec<Puzzle>>,
}

/// A legal board, and what a fresh process did with it, more than once.
#[derive(Clone)]
pub struct Failure {
    pub puzzle: Puzzle,
    pub outcome: Outcome,
    /// The boards that the same process must answer first for it to fail; usually none.
    pub before: Vec<Puzzle>,
}

impl Failure {
    /// What one process must answer to fail.
    pub fn boards(&self) -> Vec<Puzzle> {
        self.before.iter().chain([&self.puzzle]).cloned().collect()
    }
}
