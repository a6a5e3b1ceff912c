//! A second build of a solution, with checks that name the user's line. It never gives a verdict.

use super::build::{Build, Builder};
use super::limits;
use super::process_runner::ProcessRunner;
use super::runner::Runner;
use super::solution::Solution;
use super::submission::Submission;
use super::verdict::Verdict;
use crate::languages::{Crash, Recipe};
use crate::problems::Puzzle;
use crate::process::Keep;
use crate::support::pool::NO_CANCEL;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Instant;

/// A crash of the checked build on one of some boards.
pub struct Fault {
    pub board: usize,
    pub crash: Crash,
}

/// Dropping it stops a build that is under way.
#[derive(Default)]
pub struct CheckedBuild {
    recipe: Option<Recipe>,
    builder: Option<Builder>,
    under_way: Option<JoinHandle<Option<Build>>>,
    is_unwanted: Arc<AtomicBool>,
}

impl CheckedBuild {
    /// Starts on another core if it is sure to be needed. Otherwise it is built on first use.
    pub(super) fn of(judged: &Recipe, builder: Builder) -> CheckedBuild {
        let mut checked = CheckedBuild::default();
        checked.builder = Some(builder);
        checked.recipe = judged.checked.as_deref().cloned();
        if judged.can_pass_by_luck {
            checked.start();
        }
        checked
    }

    fn start(&mut self) {
        let (Some(recipe), Some(build)) = (self.recipe.clone(), self.builder) else {
            return;
        };
        let is_unwanted = Arc::clone(&self.is_unwanted);
        let work = move || build(&recipe, &|| is_unwanted.load(Relaxed)).ok()?.ok();
        self.under_way = thread::Builder::new().spawn(work).ok();
    }

    /// Whether the judged build can hide a fault, even where it does not crash.
    pub fn is_always_wanted(&self) -> bool {
        self.under_way.is_some()
    }

    /// The first fault on these boards that lies on a line of the user's.
    /// `None` also if the tools cannot make or run such a build.
    pub fn first_fault(mut self, submission: &Submission, boards: &[Puzzle]) -> Option<Fault> {
        if self.under_way.is_none() {
            self.start();
        }
        let build = self.under_way.take()?.join().ok()??;
        let solution = Solution::of_build(submission, self.recipe.as_ref()?, build);
        let limits = limits::for_checked_build(submission.limits);
        let deadline = Instant::now() + 2 * limits.cpu;
        let mut runner = ProcessRunner::new(&solution, Keep::ForErrors).ok()?;
        for (board, puzzle) in boards.iter().enumerate() {
            // A driver gets them in one process, as the fault may need the boards before.
            let outcome = if submission.has_driver() {
                runner.warm(puzzle, limits, NO_CANCEL).ok()?
            } else {
                runner.cold(puzzle, limits, NO_CANCEL).ok()?
            };
            let crash = solution.crash(&outcome);
            if outcome.verdict == Verdict::RuntimeError && crash.line.is_some() {
                return Some(Fault { board, crash });
            }
            if outcome.verdict.is_exhaustion() || Instant::now() > deadline {
                break;
            }
        }
        None
    }
}

impl Drop for CheckedBuild {
    fn drop(&mut self) {
        self.is_unwanted.store(true, Relaxed);
        if let Some(thread) = self.under_way.take() {
            let _ = thread.join();
        }
    }
}
