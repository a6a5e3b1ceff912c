//! Screens one candidate.

use super::boards::{first_failure, sample, Boards};
use super::candidate::{Candidate, Pace};
use super::probes::{Behaviour, Probes, Reply};
use super::task::Task;
use crate::judge::{Copies, Outcome, Quota};
use crate::problems::Puzzle;
use crate::source::Method;
use crate::support::error::{Error, Result};
use crate::support::pool::Cancel;

/// A right method that is slow, such as a sweep for each square, needs up to this many times what
/// the unedited file does.
const PATIENCE: u32 = 16;
/// On the sample and the probes, it needs less.
const PATIENCE_ON_SMALL_BOARDS: u32 = 3;

/// What screening has made of a candidate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screened {
    Passed,
    Failed,
    /// It ran out of time or turns before it gave any wrong answer.
    Slow,
    DoesNotCompile,
}

impl Screened {
    fn with(first_failure: Option<Outcome>) -> Screened {
        match first_failure {
            None => Screened::Passed,
            Some(outcome) if outcome.was_slow() => Screened::Slow,
            Some(_) => Screened::Failed,
        }
    }
}

/// The boards and the limits of screening, which all jobs share.
pub struct Sieve<'a> {
    pub task: &'a Task<'a>,
    pub boards: Boards,
    sample: Puzzle,
    /// By the unedited file.
    pub needed: Quota,
    method: Method,
    pub is_over: Cancel<'a>,
}

impl<'a> Sieve<'a> {
    pub fn new(task: &'a Task, is_over: Cancel<'a>) -> Sieve<'a> {
        Sieve {
            task,
            boards: Boards::new(task),
            sample: sample(task.problem()),
            needed: Quota::USUAL,
            method: task.method(),
            is_over,
        }
    }

    /// Whether the unedited file needs much, and a repaired one would too.
    pub fn is_a_slow_method(&self) -> bool {
        self.needed > Quota::USUAL && !self.has_blown_up()
    }

    /// A right search with a queue needs little, even with large tables to fill.
    fn has_blown_up(&self) -> bool {
        self.method == Method::Queue && self.needed >= Quota::USUAL.times(PATIENCE)
    }

    /// An edit can make a solution do anything, such as ask for a library that we lack.
    pub fn screen(&self, copies: &mut dyn Copies, candidate: &Candidate) -> Result<Screened> {
        match self.run_boards(copies, &candidate.text, candidate.pace) {
            Err(Error::NoVerdict(_)) => Ok(Screened::Failed),
            result => result,
        }
    }

    fn run_boards(&self, copies: &mut dyn Copies, text: &str, pace: Pace) -> Result<Screened> {
        let quota = match pace {
            Pace::Brief => Quota::BRIEF,
            Pace::Quick => Quota::USUAL,
            Pace::Patient => match self.run_the_sample(copies, text)? {
                Screened::Passed => self.needed.times(PATIENCE),
                rejected => return Ok(rejected),
            },
        };
        let Some(mut runner) = copies.runner(text, quota, self.is_over)? else {
            return Ok(Screened::DoesNotCompile);
        };
        let limits = self.task.limits_for(quota);
        let failure = self
            .boards
            .first_failure(&mut *runner, limits, self.is_over)?;
        Ok(Screened::with(failure))
    }

    /// `None` if it is broken where its `parent` is not.
    pub fn behaviour(
        &self,
        copies: &mut dyn Copies,
        candidate: &Candidate,
        parent: &[Reply],
        probes: &Probes,
    ) -> Result<Option<Behaviour>> {
        let wanted = match candidate.pace {
            Pace::Brief => Quota::BRIEF,
            Pace::Quick => self.needed,
            Pace::Patient => self.patience_on_small_boards(),
        };
        let patience = if self.has_blown_up() { 1 } else { PATIENCE };
        let quota = wanted.min(Quota::USUAL.times(patience));
        let Some(mut runner) = copies.runner(&candidate.text, quota, self.is_over)? else {
            return Ok(None);
        };
        match probes.behaviour(
            &mut *runner,
            parent,
            self.task.limits_for(quota),
            self.is_over,
        ) {
            Err(Error::NoVerdict(_)) => Ok(None),
            result => result,
        }
    }

    /// Tells most hangs from a slow method, for a part of the cost.
    fn run_the_sample(&self, copies: &mut dyn Copies, text: &str) -> Result<Screened> {
        let quota = self.patience_on_small_boards();
        let Some(mut runner) = copies.runner(text, quota, self.is_over)? else {
            return Ok(Screened::DoesNotCompile);
        };
        let sample = std::slice::from_ref(&self.sample);
        let limits = self.task.limits_for(quota);
        let failure = first_failure(&mut *runner, sample, limits, self.is_over)?;
        Ok(Screened::with(failure))
    }

    fn patience_on_small_boards(&self) -> Quota {
        self.needed.times(PATIENCE_ON_SMALL_BOARDS)
    }
}
