//! The one place that knows warm from cold. Callers ask it to screen boards, which is quick and
//! only raises suspicion, or to confirm a suspected failure (`confirm.rs`), which gives a verdict.

use super::failure::SuspectedFailure;
use super::limits::{self, StartTimes};
use super::note::Note;
use super::process_runner::ProcessRunner;
use super::runner::AnyRunner;
use super::solution::Solution;
use super::verdict::Outcome;
use crate::problems::Puzzle;
use crate::process::{Keep, Limits};
use crate::support::error::{Error, Result};
use crate::support::pool::{earliest, map_until, Cancel, NO_CANCEL};
use std::ops::Range;

/// In a warm search, the first cases and then one in this many run cold as well.
const COLD_EVERY: usize = 250;
/// A driver gets this many cases in one process first, so that kept state shows the same way
/// with any number of jobs.
const CASES_IN_ONE_PROCESS: usize = 40;

/// Whether screening may reuse a process.
#[derive(Clone, Copy, PartialEq)]
pub enum Warmth {
    Warm,
    Cold,
}

/// Runs one solution's boards on all cores, and confirms its failures.
pub struct Executor<'a> {
    /// One for each job.
    pub(super) runners: Vec<AnyRunner<'a>>,
    pub(super) real_limits: Limits,
    pub(super) warmth: Warmth,
    /// Whether the judge answers all boards in one process.
    pub(super) shares_a_process: bool,
    starts: StartTimes,
    pub(super) has_passed: bool,
    has_passed_in_screening: bool,
    pub(super) has_confirmed: bool,
    /// How the solution had to be run, where the user should know.
    pub notes: Vec<Note>,
}

impl<'a> Executor<'a> {
    pub fn new(
        solution: &'a Solution<'a>,
        jobs: usize,
        warmth: Warmth,
        keep: Keep,
    ) -> Result<Executor<'a>> {
        let mut runners: Vec<AnyRunner> = Vec::new();
        for _ in 0..jobs {
            runners.push(Box::new(ProcessRunner::new(solution, keep)?));
        }
        let mut executor = Executor::of_runners(runners, solution.submission.limits);
        executor.shares_a_process = solution.submission.has_driver();
        executor.starts = solution.known_starts;
        if solution.warm.is_some() {
            executor.warmth = warmth;
        }
        Ok(executor)
    }

    pub fn of_runners(runners: Vec<AnyRunner<'a>>, real_limits: Limits) -> Executor<'a> {
        Executor {
            runners,
            real_limits,
            warmth: Warmth::Cold,
            shares_a_process: false,
            starts: StartTimes::default(),
            has_passed: false,
            has_passed_in_screening: false,
            has_confirmed: false,
            notes: Vec::new(),
        }
    }

    pub fn real_limits(&self) -> Limits {
        self.real_limits
    }

    pub(super) fn screening_limits(&self) -> Limits {
        limits::for_screening(self.real_limits, self.starts)
    }

    pub fn start_times(&self) -> StartTimes {
        self.starts
    }

    /// Whether the solution has given a right answer, run as the judge would run it.
    pub fn has_passed(&self) -> bool {
        self.has_passed
    }

    /// The same, with warm runs counted too.
    pub fn has_passed_in_any_run(&self) -> bool {
        self.has_passed || self.has_passed_in_screening
    }

    pub(super) fn learn_from(&mut self, cold: &Outcome) {
        if cold.passed() {
            self.has_passed = true;
            self.starts.slowest_pass = self.starts.slowest_pass.max(Some(cold.cpu));
        }
        if !cold.verdict.is_over_a_limit() {
            let quickest = self.starts.quickest_run.unwrap_or(cold.cpu);
            self.starts.quickest_run = Some(quickest.min(cold.cpu));
        }
    }

    /// Does the work. If that shows that warm runs misjudge this solution, those so far prove
    /// nothing, so it is done again, and from then on every run is cold.
    pub fn warm_or_else_cold<T>(
        &mut self,
        mut work: impl FnMut(&mut Executor<'a>) -> Result<T>,
    ) -> Result<T> {
        let reason = match work(self) {
            Err(Error::MustRunCold(reason)) => reason,
            result => return result,
        };
        self.warmth = Warmth::Cold;
        self.restart_runners();
        self.notes.push(Note::RunsCold { reason });
        work(self)
    }

    pub(super) fn restart_runners(&mut self) {
        for runner in &mut self.runners {
            runner.restart();
        }
    }

    pub fn run_cold(&mut self, puzzle: &Puzzle, limits: Limits) -> Result<Outcome> {
        let outcome = self.runners[0].cold(puzzle, limits, NO_CANCEL)?;
        self.learn_from(&outcome);
        Ok(outcome)
    }

    /// Screens one board in a fresh process.
    pub fn screen_cold(&mut self, puzzle: &Puzzle) -> Result<Outcome> {
        self.run_cold(puzzle, self.screening_limits())
    }

    /// Screens the boards on all cores, up to and including the first whose outcome `is_last`.
    pub fn screen(
        &mut self,
        boards: &[Puzzle],
        is_last: impl Fn(&Outcome) -> bool + Sync,
    ) -> Result<Vec<Outcome>> {
        let limits = self.screening_limits();
        let warmth = self.warmth;
        let run = |runner: &mut AnyRunner, board: &Puzzle, cancel: Cancel| {
            if warmth == Warmth::Warm {
                let outcome = runner.warm(board, limits, cancel)?;
                if outcome.needs_cold.is_none() {
                    return Ok(outcome);
                }
            }
            runner.cold(board, limits, cancel)
        };
        let outcomes = map_until(&mut self.runners, boards, run, is_last)?;
        self.has_passed_in_screening |= outcomes.iter().any(Outcome::passed);
        Ok(outcomes)
    }

    /// Screens numbered boards on all cores, and returns the first that does not pass.
    /// An error comes with the number at which it arose.
    pub fn first_suspect(
        &mut self,
        mut indices: Range<usize>,
        board: impl Fn(usize) -> Puzzle + Sync,
    ) -> Option<(usize, Result<SuspectedFailure>)> {
        if indices.start == 0 && self.starts.slowest_pass.is_none() {
            // Shows how long a start takes, which the limit for all the others allows for.
            if let Some(found) = self.suspect_if_it_fails(board(0)).transpose() {
                return Some((0, found));
            }
            if self.warmth == Warmth::Cold {
                indices.start = 1;
            }
        }
        let limits = self.screening_limits();
        let warmth = self.warmth;
        let job = |runner: &mut AnyRunner, index: usize, cancel: Cancel| {
            let puzzle = board(index);
            if warmth == Warmth::Cold || is_checked_cold(index) {
                let outcome = runner.cold(&puzzle, limits, cancel)?;
                if !outcome.passed() {
                    return Ok(Some(SuspectedFailure::cold(puzzle, outcome)));
                }
            }
            match warmth {
                Warmth::Cold => Ok(None),
                Warmth::Warm => warm_suspect(runner, puzzle, limits, cancel),
            }
        };
        let keeps_state = warmth == Warmth::Warm && self.shares_a_process;
        let in_one_process = if keeps_state { CASES_IN_ONE_PROCESS } else { 0 };
        let middle = in_one_process.clamp(indices.start, indices.end);
        earliest(&mut self.runners[..1], indices.start..middle, job)
            .or_else(|| earliest(&mut self.runners, middle..indices.end, job))
    }

    fn suspect_if_it_fails(&mut self, puzzle: Puzzle) -> Result<Option<SuspectedFailure>> {
        let outcome = self.screen_cold(&puzzle)?;
        Ok((!outcome.passed()).then(|| SuspectedFailure::cold(puzzle, outcome)))
    }
}

/// The case before index 1 has run cold already.
fn is_checked_cold(index: usize) -> bool {
    index == 1 || (index + 1) % COLD_EVERY == 0
}

fn warm_suspect(
    runner: &mut AnyRunner,
    puzzle: Puzzle,
    screening: Limits,
    cancel: Cancel,
) -> Result<Option<SuspectedFailure>> {
    let outcome = runner.warm(&puzzle, limits::for_warm_screening(screening), cancel)?;
    if outcome.passed() {
        return Ok(None);
    }
    let before = Some(runner.before_latest());
    Ok(Some(SuspectedFailure {
        puzzle,
        outcome,
        before,
    }))
}
