//! A second build of a solution, with checks that name the user's line. It never gives a verdict.

use super::build::{Build, Builder};
use super::limits;
use super::process_runner::ProcessRunner;
use super::runner::Runner;
use super::solution::Solution;
use super::submission::Submission;
use super::tool_check::has_ever_passed;
use super::verdict::{Outcome, Verdict};
use crate::languages::{Crash, Recipe};
use crate::problems::Puzzle;
use crate::process::Keep;
use crate::support::error::{fail, Result};
use crate::support::pool::{map_until, Cancel, NO_CANCEL};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Instant;

/// A crash of the checked build on one of some boards.
pub struct Fault {
    pub board: usize,
    pub crash: Crash,
    pub outcome: Outcome,
}

/// Dropping it stops a build that is under way.
#[derive(Default)]
pub struct CheckedBuild {
    recipe: Option<Recipe>,
    builder: Option<Builder>,
    under_way: Option<JoinHandle<Option<Build>>>,
    is_always_wanted: bool,
    is_unwanted: Arc<AtomicBool>,
}

impl CheckedBuild {
    /// Starts on another core if it is sure to be needed. Otherwise it is built on first use.
    pub(super) fn of(judged: &Recipe, builder: Builder) -> CheckedBuild {
        let mut checked = CheckedBuild::default();
        checked.builder = Some(builder);
        checked.recipe = judged.checked.as_deref().cloned();
        checked.is_always_wanted = judged.can_pass_by_luck;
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
        self.is_always_wanted
    }

    /// The first fault on these boards. `None` also if the tools cannot make or run such a build.
    pub fn first_fault(&mut self, submission: &Submission, boards: &[Puzzle]) -> Option<Fault> {
        let solution = self.solution(submission)?;
        let deadline = Instant::now() + 2 * limits::for_checked_build(submission.limits).cpu;
        let mut runner = ProcessRunner::new(&solution, Keep::ForErrors).ok()?;
        for (board, puzzle) in boards.iter().enumerate() {
            let outcome = run_with_checks(&mut runner, submission, puzzle).ok()?;
            let crash = solution.crash(&outcome);
            // A crash that names no line may be that of the checks themselves.
            let is_the_solutions = || crash.line.is_some() || self.checks_work(submission);
            if outcome.verdict == Verdict::RuntimeError && is_the_solutions() {
                return Some(Fault {
                    board,
                    crash,
                    outcome,
                });
            }
            if outcome.verdict.is_exhaustion() || Instant::now() > deadline {
                break;
            }
        }
        None
    }

    /// Whether an empty program is known to pass with the same checks.
    fn checks_work(&self, submission: &Submission) -> bool {
        let limits = limits::for_checked_build(submission.limits);
        let flag_test = self
            .recipe
            .iter()
            .find_map(|recipe| recipe.flag_test.as_ref());
        flag_test.is_some_and(|empty| has_ever_passed(empty, limits).unwrap_or(false))
    }

    /// For an edited solution: the first of the boards that does not pass with checks. It is `None`
    /// without a run only if this language, or this machine's tools, have no such checks.
    ///
    /// # Errors
    /// If the checks should have run, and did not.
    pub fn first_unclean(
        mut self,
        submission: &Submission,
        boards: &[Puzzle],
        jobs: usize,
    ) -> Result<Option<Puzzle>> {
        let flag_test = self
            .recipe
            .as_ref()
            .and_then(|recipe| recipe.flag_test.clone());
        let Some(flag_test) = flag_test.filter(|_| self.is_always_wanted()) else {
            return Ok(None);
        };
        let limits = limits::for_checked_build(submission.limits);
        let are_offered = || has_ever_passed(&flag_test, limits);
        let Some(solution) = self.solution(submission) else {
            if are_offered()? {
                return fail("the build with the sanitizers has failed, so no edit can be checked");
            }
            return Ok(None);
        };
        let runners = (0..jobs).map(|_| ProcessRunner::new(&solution, Keep::ForErrors));
        let mut runners = runners.collect::<Result<Vec<_>>>()?;
        let run = |runner: &mut ProcessRunner, puzzle: &Puzzle, _: Cancel| {
            Ok(run_with_checks(runner, submission, puzzle)?.passed())
        };
        let passes = map_until(&mut runners, boards, run, |has_passed| !has_passed)?;
        match passes.iter().position(|has_passed| !has_passed) {
            Some(board) if are_offered()? => Ok(Some(boards[board].clone())),
            _ => Ok(None),
        }
    }

    fn solution<'a>(&mut self, submission: &'a Submission) -> Option<Solution<'a>> {
        if self.under_way.is_none() {
            self.start();
        }
        let build = self.under_way.take()?.join().ok()??;
        Some(Solution::of_build(submission, self.recipe.as_ref()?, build))
    }
}

/// A driver gets its boards in one process, as the fault may need those before.
fn run_with_checks(
    runner: &mut ProcessRunner,
    submission: &Submission,
    puzzle: &Puzzle,
) -> Result<Outcome> {
    let limits = limits::for_checked_build(submission.limits);
    runner.as_the_judge_would(puzzle, submission.has_driver(), limits, NO_CANCEL)
}

impl Drop for CheckedBuild {
    fn drop(&mut self) {
        self.is_unwanted.store(true, Relaxed);
        if let Some(thread) = self.under_way.take() {
            let _ = thread.join();
        }
    }
}
