//! A way to give boards to one solution, one at a time.

use super::verdict::Outcome;
use crate::problems::Puzzle;
use crate::process::{Ending, Limits};
use crate::support::error::Result;
use crate::support::pool::{Cancel, NO_CANCEL};

/// A process's runner, a host's, or in tests a scripted one.
pub type AnyRunner<'a> = Box<dyn Runner + 'a>;

/// A way to give boards to one program. Every run of a solution goes through it.
pub trait Runner: Send {
    /// Runs the board in a fresh process.
    fn cold(&mut self, puzzle: &Puzzle, limits: Limits, cancel: Cancel) -> Result<Outcome>;

    /// Runs the board in a process that is kept for the next one, unless this one ends it.
    fn warm(&mut self, puzzle: &Puzzle, limits: Limits, cancel: Cancel) -> Result<Outcome>;

    /// The boards that came before the latest warm one, in its process.
    fn before_latest(&self) -> Vec<Puzzle>;

    /// Ends the warm process; the next warm run starts another.
    fn restart(&mut self);

    /// Warm if the judge answers all boards in one process, and else cold.
    fn as_the_judge_would(
        &mut self,
        puzzle: &Puzzle,
        shares_a_process: bool,
        limits: Limits,
        cancel: Cancel,
    ) -> Result<Outcome> {
        if shares_a_process {
            self.warm(puzzle, limits, cancel)
        } else {
            self.cold(puzzle, limits, cancel)
        }
    }

    /// How `puzzle` fails in a new warm process that has answered `before`.
    /// `None` if it passes, or if the process does not live that long.
    fn failure_after(
        &mut self,
        before: &[Puzzle],
        puzzle: &Puzzle,
        limits: Limits,
    ) -> Result<Option<Outcome>> {
        self.restart();
        for board in before {
            if self.warm(board, limits, NO_CANCEL)?.ending != Ending::Replied {
                return Ok(None);
            }
        }
        let outcome = self.warm(puzzle, limits, NO_CANCEL)?;
        self.restart();
        Ok((!outcome.passed()).then_some(outcome))
    }
}
