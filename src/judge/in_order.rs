//! Runs boards as the judge would: in order, under the real limits, and in one process if the
//! judge uses one.

use super::executor::Executor;
use super::failure::{Confirmation, Failure, SuspectedFailure};
use super::verdict::Outcome;
use crate::problems::Puzzle;
use crate::process::Limits;
use crate::support::error::Result;
use crate::support::pool::NO_CANCEL;

impl Executor<'_> {
    /// Returns the first failure that is confirmed. With `None`, every board has run and passed.
    /// `outcomes`, which starts empty, gets one for each board that has run, even before an error.
    pub fn run_in_order(
        &mut self,
        boards: &[Puzzle],
        outcomes: &mut Vec<Outcome>,
    ) -> Result<Option<Failure>> {
        while outcomes.len() < boards.len() {
            for (index, suspect) in self.run_up_to_a_limit(boards, outcomes)? {
                match self.confirm(suspect, &[])? {
                    Confirmation::Failed(failure) => return Ok(Some(failure)),
                    Confirmation::Passed(outcome) => outcomes[index] = outcome,
                }
            }
        }
        Ok(None)
    }

    /// Goes on from the first board that has no outcome. It stops at a limit, since each further
    /// board could cost seconds. Returns the suspects, each with its index.
    fn run_up_to_a_limit(
        &mut self,
        boards: &[Puzzle],
        outcomes: &mut Vec<Outcome>,
    ) -> Result<Vec<(usize, SuspectedFailure)>> {
        let limits = self.real_limits;
        let mut suspects = Vec::new();
        self.runners[0].restart();
        for (index, puzzle) in boards.iter().enumerate().skip(outcomes.len()) {
            let outcome = self.run_as_the_judge_would(puzzle, limits)?;
            outcomes.push(outcome.clone());
            let verdict = outcome.verdict;
            if !outcome.passed() {
                let before = self
                    .shares_a_process
                    .then(|| self.runners[0].before_latest());
                let puzzle = puzzle.clone();
                suspects.push((
                    index,
                    SuspectedFailure {
                        puzzle,
                        outcome,
                        before,
                    },
                ));
            }
            if verdict.is_over_a_limit() {
                break;
            }
        }
        Ok(suspects)
    }

    fn run_as_the_judge_would(&mut self, puzzle: &Puzzle, limits: Limits) -> Result<Outcome> {
        if !self.shares_a_process {
            return self.run_cold(puzzle, limits);
        }
        let outcome = self.runners[0].warm(puzzle, limits, NO_CANCEL)?;
        self.has_passed |= outcome.passed();
        Ok(outcome)
    }
}
