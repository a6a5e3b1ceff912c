//! The one place that knows warm from cold. Callers ask it to screen boards, which is quick and
//! only raises suspicion, or to confirm a suspected failure (`confirm.rs`), which gives a verdict.

use super::failure::SuspectedFailure;
use super::runner::Runner;
use super::solution::Solution;
use super::verdict::{Outcome, Verdict};
use crate::problems::Puzzle;
use crate::process::{Keep, Limits};
use crate::support::error::Result;
use crate::support::pool::{earliest, map_until, Cancel, NO_CANCEL};
use std::ops::Range;
use std::time::Duration;

/// In a warm search, one case in this many runs cold as well.
const COLD_EVERY: usize = 250;
/// A driver gets this many cases in one process first, so that kept state shows the same way
/// with any number of jobs.
const CASES_IN_ORDER: usize = 40;

pub struct Executor<'a> {
    pub(super) solution: &'a Solution<'a>,
    pub(super) runners: Vec<Runner<'a>>,
    pub(super) is_warm: bool,
    /// The most CPU time that a fresh process has needed for a right answer.
    pub(super) slowest_pass: Option<Duration>,
    pub(super) has_confirmed: bool,
    pub(super) has_checked_tools: bool,
    pub(super) notes: Vec<String>,
}

impl<'a> Executor<'a> {
    pub fn new(solution: &'a Solution<'a>, jobs: usize, may_be_warm: bool) -> Result<Executor<'a>> {
        let runners = (0..jobs)
            .map(|_| Runner::new(solution))
            .collect::<Result<_>>()?;
        let is_warm = may_be_warm && solution.warm.is_some();
        Ok(Executor {
            solution,
            runners,
            is_warm,
            slowest_pass: None,
            has_confirmed: false,
            has_checked_tools: false,
            notes: Vec::new(),
        })
    }

    /// The real limits.
    pub fn limits(&self) -> Limits {
        self.solution.submission.limits
    }

    /// Whether the judge answers all boards in one process.
    pub fn shares_a_process(&self) -> bool {
        self.solution.submission.has_driver()
    }

    /// How the solution had to be run, where the user should know.
    pub fn into_notes(self) -> Vec<String> {
        self.notes
    }

    /// A right solution needs a tiny part of the real time, and one that blows up shows it early.
    pub(super) fn screening_limits(&self) -> Limits {
        let real = self.limits();
        let usual = self
            .slowest_pass
            .unwrap_or((real.cpu / 10).min(Duration::from_millis(150)));
        real.at_most((real.cpu / 30).max(Duration::from_millis(30)) + 2 * usual)
    }

    pub(super) fn note_if_passed(&mut self, cold: &Outcome) {
        if cold.verdict == Verdict::Accepted {
            self.slowest_pass = self.slowest_pass.max(Some(cold.cpu));
        }
    }

    /// Screens one board in a fresh process.
    pub fn screen_cold(&mut self, puzzle: &Puzzle) -> Result<Outcome> {
        let limits = self.screening_limits();
        let outcome = self.runners[0].cold(puzzle, limits, NO_CANCEL)?;
        self.note_if_passed(&outcome);
        Ok(outcome)
    }

    /// Screens the boards on all cores, up to and including the first whose outcome `is_last`.
    pub fn screen(
        &mut self,
        boards: &[Puzzle],
        is_last: impl Fn(&Outcome) -> bool + Sync,
    ) -> Result<Vec<Outcome>> {
        let limits = self.screening_limits();
        let is_warm = self.is_warm;
        let run = |runner: &mut Runner, board: &Puzzle, cancel: Cancel| match is_warm
            .then(|| runner.warm(board, limits, cancel))
            .transpose()?
        {
            Some(outcome) if outcome.needs_cold.is_none() => Ok(outcome),
            _ => runner.cold(board, limits, cancel),
        };
        map_until(&mut self.runners, boards, run, is_last)
    }

    /// Screens numbered boards on all cores, and returns the first that does not pass.
    /// An error comes with the number at which it arose.
    pub fn first_suspect(
        &mut self,
        mut indices: Range<usize>,
        board: impl Fn(usize) -> Puzzle + Sync,
    ) -> Option<(usize, Result<SuspectedFailure>)> {
        if indices.start == 0 && self.slowest_pass.is_none() {
            // Shows how long a start takes, which the limit for all the others allows for.
            let puzzle = board(0);
            let before = None;
            match self.screen_cold(&puzzle) {
                Ok(outcome) if outcome.verdict == Verdict::Accepted => {
                    indices.start += usize::from(!self.is_warm)
                }
                outcome => {
                    return Some((
                        0,
                        outcome.map(|outcome| SuspectedFailure {
                            puzzle,
                            outcome,
                            before,
                        }),
                    ))
                }
            }
        }
        let limits = self.screening_limits();
        let is_warm = self.is_warm;
        // A fresh process may need more memory than a warm one.
        let warm_limits = Limits {
            memory_bytes: limits.memory_bytes / 4 * 3,
            ..limits
        };
        let job = |runner: &mut Runner, index: usize, cancel: Cancel| {
            let puzzle = board(index);
            if !is_warm || index == 1 || (index + 1) % COLD_EVERY == 0 {
                let outcome = runner.cold(&puzzle, limits, cancel)?;
                if outcome.verdict != Verdict::Accepted {
                    return Ok(Some(SuspectedFailure {
                        puzzle,
                        outcome,
                        before: None,
                    }));
                }
            }
            let outcome = is_warm
                .then(|| runner.warm(&puzzle, warm_limits, cancel))
                .transpose()?;
            let failed = outcome.filter(|outcome| outcome.verdict != Verdict::Accepted);
            Ok(failed.map(|outcome| SuspectedFailure {
                puzzle,
                outcome,
                before: Some(runner.before_latest()),
            }))
        };
        let in_order = if is_warm && self.shares_a_process() {
            CASES_IN_ORDER
        } else {
            0
        };
        let middle = in_order.clamp(indices.start, indices.end);
        earliest(&mut self.runners[..1], indices.start..middle, job)
            .or_else(|| earliest(&mut self.runners, middle..indices.end, job))
    }

    /// Runs the boards as the judge would: in order, under the real limits, and in one process if
    /// there is a driver. Stops at a limit. Returns each outcome, and the failures.
    pub fn run_in_order(
        &mut self,
        boards: &[Puzzle],
        keep: Keep,
    ) -> Result<(Vec<Outcome>, Vec<SuspectedFailure>)> {
        let limits = self.limits();
        let has_driver = self.shares_a_process();
        let mut runner = Runner::new(self.solution)?;
        let mut outcomes = Vec::new();
        let mut suspects = Vec::new();
        runner.keep = keep;
        for puzzle in boards {
            let outcome = runner.in_order(puzzle, limits)?;
            let verdict = outcome.verdict;
            if verdict != Verdict::Accepted {
                let before = has_driver.then(|| runner.before_latest());
                suspects.push(SuspectedFailure {
                    puzzle: puzzle.clone(),
                    outcome: outcome.clone(),
                    before,
                });
            }
            self.note_if_passed(&outcome);
            outcomes.push(outcome);
            if verdict.is_over_a_limit() {
                break;
            }
        }
        Ok((outcomes, suspects))
    }
}
