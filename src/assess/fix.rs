//! `fix`: an assessment, and after a failure an attempt at repair.

use super::assessment::{Assessment, Counterexample};
use super::one::assess_as_read;
use super::plan::{Plan, StressPlan};
use crate::judge::cases::OwnCases;
use crate::judge::{prepare, Prepared, Program, Show, Submission};
use crate::problems::Problem;
use crate::process::{check_interrupt, Confinement};
use crate::repair::{search, Attempt, RealTools, Task};
use crate::stress::Series;
use crate::support::error::{fail, Result};
use crate::support::pool::NO_CANCEL;
use std::time::Duration;

/// What the user asks of `fix`.
pub struct FixPlan<'a> {
    pub program: &'a Program,
    pub plan: &'a Plan,
    pub stress: &'a StressPlan,
    pub budget: Duration,
}

/// The file is read once, so that a save during the run changes nothing. `on_verdict` gets the
/// assessment before the search. There is no attempt if the solution has not failed, or trouble ends
/// the search. That never changes the verdict, and is recorded beside it.
pub fn assess_and_repair(
    fix: &FixPlan,
    show: Show,
    on_verdict: impl FnOnce(&mut Assessment),
) -> (Assessment, Option<Attempt>) {
    let read = Submission::read(fix.program, fix.plan.settings);
    let submission = read.as_ref().ok().cloned();
    let mut assessment = assess_as_read(fix.program, read, fix.plan, show);
    on_verdict(&mut assessment);
    let (Some(mut submission), Some(found), None) = (
        submission,
        assessment.counterexample(),
        assessment.interruption(),
    ) else {
        return (assessment, None);
    };
    submission.problem = found.failure.puzzle.problem;
    let result = attempt(&submission, found, fix, show);
    match check_interrupt().and(result) {
        Ok(attempt) => (assessment, Some(attempt)),
        Err(error) => {
            assessment.record(error);
            (assessment, None)
        }
    }
}

fn attempt(
    submission: &Submission,
    found: &Counterexample,
    fix: &FixPlan,
    show: Show,
) -> Result<Attempt> {
    // The build is in the cache by now.
    let (Prepared::Ready(mut solution, _), Some(file)) =
        (prepare(submission, show)?, &submission.file)
    else {
        return fail("even the unedited file no longer builds");
    };
    solution.known_starts = found.starts.for_edits();
    let task = Task {
        file,
        failure: &found.failure,
        faulty_line: found.crash.line.as_ref().map(|line| line.number),
        series: &cases_to_pass(submission.problem, fix)?,
        limits: submission.limits,
        starts: solution.known_starts,
        confinement: Confinement::here(),
        jobs: fix.plan.jobs,
        budget: fix.budget,
        cancel: NO_CANCEL,
    };
    let tools = RealTools {
        solution: &solution,
        task: &task,
    };
    search(&task, &tools, show)
}

fn cases_to_pass(problem: Problem, fix: &FixPlan) -> Result<Series> {
    let mut own = OwnCases::default();
    if let Some(path) = &fix.plan.cases {
        own.add_from(path, problem)?;
    }
    let remembered = Vec::new();
    Ok(Series::new(
        problem,
        remembered,
        &own.cases,
        fix.stress.seed,
        fix.stress.count,
    ))
}
