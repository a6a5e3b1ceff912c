//! A second build of a solution, with checks that name the user's line. It never gives a verdict.

use super::build::{build, Build};
use super::runner::Runner;
use super::solution::Solution;
use super::submission::Submission;
use super::verdict::Verdict;
use crate::languages::{Crash, Recipe};
use crate::problems::Puzzle;
use crate::process::Limits;
use crate::support::pool::NO_CANCEL;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Checks are slow, and a solution near its limit must not make the wait long.
const TIME_BUDGET: Duration = Duration::from_secs(3);

/// Dropping it stops a build that is under way.
#[derive(Default)]
pub struct CheckedBuild {
    recipe: Option<Recipe>,
    under_way: Option<JoinHandle<Option<Build>>>,
    is_unwanted: Arc<AtomicBool>,
}

impl CheckedBuild {
    /// Starts on another core if it is sure to be needed. Otherwise it is built on first use.
    pub(super) fn of(judged: &Recipe) -> CheckedBuild {
        let recipe = judged.checked.as_deref().cloned();
        let is_unwanted = Arc::<AtomicBool>::default();
        let under_way = recipe
            .clone()
            .filter(|_| judged.can_pass_by_luck)
            .and_then(|recipe| {
                let is_unwanted = Arc::clone(&is_unwanted);
                let work = move || build(&recipe, &|| is_unwanted.load(Relaxed)).ok()?.ok();
                thread::Builder::new().spawn(work).ok()
            });
        CheckedBuild {
            recipe,
            under_way,
            is_unwanted,
        }
    }

    /// Whether the judged build can hide a fault, even where it does not crash.
    pub fn is_always_wanted(&self) -> bool {
        self.under_way.is_some()
    }

    /// The first fault on these boards that lies on a line of the user's, with the board's index.
    /// `None` also if the tools cannot make or run such a build.
    pub fn first_fault(
        mut self,
        submission: &Submission,
        boards: &[Puzzle],
    ) -> Option<(usize, Crash)> {
        let recipe = self.recipe.take()?;
        let build = match self.under_way.take() {
            Some(thread) => thread.join().ok()?,
            None => build(&recipe, NO_CANCEL).ok()?.ok(),
        };
        let solution = Solution::of_build(submission, &recipe, 0, build?);
        let limits = Limits {
            cpu: TIME_BUDGET,
            memory_bytes: 2 * submission.limits.memory_bytes + (256 << 20),
        };
        let mut runner = Runner::new(&solution).ok()?;
        let start = Instant::now();
        for (index, board) in boards.iter().enumerate() {
            // A driver gets them in one process, as the fault may need the boards before.
            let outcome = runner.in_order(board, limits).ok()?;
            let crash = solution.crash(&outcome);
            if outcome.verdict == Verdict::RuntimeError && crash.line.is_some() {
                return Some((index, crash));
            } else if outcome.verdict.is_exhaustion() || start.elapsed() > 2 * TIME_BUDGET {
                break;
            }
        }
        None
    }
}

impl Drop for CheckedBuild {
    fn drop(&mut self) {
        self.is_unwanted.store(true, Relaxed);
        drop(self.under_way.take().map(JoinHandle::join));
    }
}
