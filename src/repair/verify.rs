//! Holds an edited solution to all that a repair must be: it gets the real build and a whole
//! stress run, is never slow, and is clean in the checked build.

use crate::judge::{there_and_back, Confirmation, Executor, Failure, Solution, Warmth};
use crate::problems::Puzzle;
use crate::process::Keep;
use crate::stress::Series;
use crate::support::error::{Error, Result};

/// A busy machine can make a quick board look slow, but not often.
const MOST_FALSE_ALARMS: usize = 3;
/// The checked build runs this many generated boards, after the fixed ones.
const GENERATED_WITH_CHECKS: usize = 30;

pub enum Verification {
    Passed,
    /// With boards that it fails in one process, if there are such.
    Failed(Vec<Puzzle>),
}

pub struct Verifier<'a> {
    pub solution: &'a Solution<'a>,
    pub failure: &'a Failure,
    pub series: &'a Series,
    pub jobs: usize,
}

impl Verifier<'_> {
    /// Only Ctrl-C is an error. An edit that gets no verdict has failed.
    pub fn verify(&self, text: String) -> Result<Verification> {
        match self.build_and_run(text) {
            Err(Error::Message(_)) => Ok(Verification::Failed(Vec::new())),
            result => result,
        }
    }

    fn build_and_run(&self, text: String) -> Result<Verification> {
        let Some((edited, checked)) = self.solution.edited_with_checks(text)? else {
            return Ok(Verification::Failed(Vec::new()));
        };
        let mut executor = Executor::new(&edited, self.jobs, Warmth::Warm, Keep::ForErrors)?;
        let failing = executor.warm_or_else_cold(|executor| self.failing_boards(executor))?;
        if let Some(boards) = failing {
            return Ok(Verification::Failed(boards));
        }
        let mut boards = self.series.fixed_boards();
        boards.extend(self.failure.boards());
        boards.extend((0..GENERATED_WITH_CHECKS).map(|index| self.series.generator.board(index)));
        if checked.is_always_wanted() && checked.first_fault(edited.submission, &boards).is_some() {
            return Ok(Verification::Failed(Vec::new()));
        }
        Ok(Verification::Passed)
    }

    fn failing_boards(&self, executor: &mut Executor) -> Result<Option<Vec<Puzzle>>> {
        if let Some(boards) = self.first_failure_in_series(executor)? {
            return Ok(Some(boards));
        }
        let in_one_process = there_and_back(executor, &self.series.fixed_boards());
        for boards in [self.failure.boards(), in_one_process] {
            if !executor.passes_in_order(&boards)? {
                return Ok(Some(boards));
            }
        }
        Ok(None)
    }

    /// As `stress` would look for one, except that a slow board is a failure too.
    fn first_failure_in_series(&self, executor: &mut Executor) -> Result<Option<Vec<Puzzle>>> {
        let series = self.series;
        let mut next = 0;
        let mut false_alarms = 0;
        while let Some((index, suspect)) =
            executor.first_suspect(next..series.total(), |index| series.board(index))
        {
            let suspect = suspect?;
            if suspect.outcome.verdict.is_exhaustion() {
                false_alarms += 1;
                if false_alarms > MOST_FALSE_ALARMS
                    || !executor.screen_cold(&suspect.puzzle)?.passed()
                {
                    return Ok(Some(vec![suspect.puzzle]));
                }
            } else if let Confirmation::Failed(failure) = executor.confirm(suspect, &[])? {
                return Ok(Some(failure.boards()));
            }
            next = index + 1;
        }
        Ok(None)
    }
}
