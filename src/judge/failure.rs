//! A board that a solution seems to fail, and one that it is known to fail.

use super::verdict::{Outcome, Verdict};
use crate::problems::Puzzle;
use crate::support::error::Error;
use crate::support::error::Obstacle;

/// A board that screening has failed, and that is yet to be confirmed.
pub struct SuspectedFailure {
    pub puzzle: Puzzle,
    pub outcome: Outcome,
    /// What the same process had answered before. `None` if it was a cold run.
    pub before: Option<Vec<Puzzle>>,
}

impl SuspectedFailure {
    pub fn cold(puzzle: Puzzle, outcome: Outcome) -> SuspectedFailure {
        SuspectedFailure {
            puzzle,
            outcome,
            before: None,
        }
    }

    pub fn was_warm(&self) -> bool {
        self.before.is_some()
    }
}

/// What has become of a suspected failure.
pub enum Confirmation {
    Failed(Failure),
    /// A false alarm: it met a limit that was shorter than the real one, or did not meet it again.
    Passed(Outcome),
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
    pub fn alone(puzzle: Puzzle, outcome: Outcome) -> Failure {
        Failure {
            puzzle,
            outcome,
            before: Vec::new(),
        }
    }

    pub fn needs_earlier_boards(&self) -> bool {
        !self.before.is_empty()
    }

    /// What one process must answer to fail.
    pub fn boards(&self) -> Vec<Puzzle> {
        self.before.iter().chain([&self.puzzle]).cloned().collect()
    }
}

pub(super) fn unsteady(puzzle: &Puzzle, failure: Verdict) -> Error {
    Error::NoVerdict(Obstacle::Unsteady {
        verdict: failure.code(),
        input: puzzle.to_string(),
    })
}
