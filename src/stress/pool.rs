//! One runner for each job, and the choice between warm and cold.

use super::Plan;
use crate::judge::{Limits, Outcome, Runner, Solution, WarmResult};
use crate::problems::Puzzle;
use crate::process::{Cancel, NEVER};
use crate::support::error::Result;
use crate::support::text::visible;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

pub struct Pool<'a> {
    pub solution: &'a Solution,
    pub plan: &'a Plan,
    pub is_warm: bool,
    runners: Vec<Runner<'a>>,
}

impl<'a> Pool<'a> {
    pub fn new(solution: &'a Solution, plan: &'a Plan) -> Result<Pool<'a>> {
        let runners = (0..plan.jobs).map(|_| Runner::new(solution)).collect::<Result<_>>()?;
        Ok(Pool { solution, plan, is_warm: solution.can_run_warm() && !plan.cold, runners })
    }

    /// For the work that is done alone, while the other jobs rest.
    pub fn runner(&mut self) -> &mut Runner<'a> {
        &mut self.runners[0]
    }

    pub fn cold(&mut self, board: &Puzzle, limits: Limits) -> Result<Outcome> {
        self.runner().cold(board, limits, NEVER)
    }

    /// The quickest run there is. What it finds is a lead, and not yet a verdict.
    pub fn screen(&mut self, board: &Puzzle, limits: Limits) -> Result<Outcome> {
        if self.is_warm {
            match self.runner().warm(board, limits, NEVER)? {
                WarmResult::Judged(outcome) => return Ok(outcome),
                WarmResult::Unfaithful(reason) => self.go_cold(&reason),
            }
        }
        self.cold(board, limits)
    }

    pub fn go_cold(&mut self, reason: &str) {
        self.is_warm = false;
        self.runners.iter_mut().for_each(Runner::restart);
        (self.plan.on_note)(&format!(
            "running cold, a fresh process for each case: {}",
            visible(reason)
        ));
    }

    /// After a false alarm. More jobs than cores would only raise the next one.
    pub fn ease_load(&mut self) {
        self.runners.truncate(super::cores());
    }

    /// The lowest index at which `job` finds something or fails, however the jobs are timed:
    /// every index below it is run to its end, and those above it are cancelled.
    pub fn earliest<T: Send>(
        &mut self,
        indices: Range<usize>,
        job: impl Fn(&mut Runner<'a>, usize, Cancel<'_>) -> Result<Option<T>> + Sync,
    ) -> Option<(usize, Result<T>)> {
        let (next, end) = (AtomicUsize::new(indices.start), AtomicUsize::new(indices.end));
        let work = |runner: &mut Runner<'a>| loop {
            let index = next.fetch_add(1, Relaxed);
            let is_unwanted = || index >= end.load(Relaxed);
            if is_unwanted() {
                return None;
            }
            if let Some(found) = job(runner, index, &is_unwanted).transpose() {
                end.fetch_min(index, Relaxed);
                return Some((index, found));
            }
        };
        let (own, others) = self.runners.split_first_mut()?;
        thread::scope(|scope| {
            // If the system has no more threads to give, those that started do all the work.
            let spawn = |runner| thread::Builder::new().spawn_scoped(scope, || work(runner)).ok();
            let helpers: Vec<_> = others.iter_mut().filter_map(spawn).collect();
            let found = work(own);
            let joined = helpers.into_iter().map(|helper| {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            joined.chain([found]).flatten().min_by_key(|(index, _)| *index)
        })
    }
}
