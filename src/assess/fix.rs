//! `fix`: from an assessment that has failed to an attempt at repair.

use super::assessment::{Assessment, Counterexample};
use super::plan::{Plan, StressPlan};
use crate::judge::cases::OwnCases;
use crate::judge::{prepare, Prepared, Program, Settings, Show, Submission};
use crate::problems::Problem;
use crate::process::{check_interrupt, Confinement};
use crate::repair::{search, Attempt, Task};
use crate::stress::Series;
use crate::support::error::{fail, Result};
use std::time::Duration;

/// What the user asks of `fix`.
pub struct FixPlan<'a> {
    pub program: &'a Program,
    pub plan: &'a Plan,
    pub stress: &'a StressPlan,
    pub budget: Duration,
}

/// `None` if the solution has not failed, or trouble ends the search. That never changes the
/// verdict, and is recorded beside it.
pub fn attempt_repair(assessment: &mut Assessment, fix: &FixPlan, show: Show) -> Option<Attempt> {
    if assessment.interruption().is_some() {
        return None;
    }
    let found = assessment.counterexample()?;
    let settings = Settings {
        problem: assessment.problem,
        ..fix.plan.settings
    };
    let result = Submission::read(fix.program, settings)
        .and_then(|submission| attempt(&submission, found, fix, show));
    match check_interrupt().and(result) {
        Ok(attempt) => Some(attempt),
        Err(error) => {
            assessment.record(error);
            None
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
    let Prepared::Ready(mut solution, _) = prepare(submission, show)? else {
        return fail("the file has changed since it was judged");
    };
    solution.known_starts = found.starts.for_edits();
    let Some(file) = &submission.file else {
        return fail("there is no source to edit");
    };
    let task = Task {
        solution: &solution,
        file,
        failure: &found.failure,
        crash_line: found.crash.line.as_ref().map(|line| line.number),
        series: &cases_to_pass(submission.problem, fix)?,
        jobs: fix.plan.jobs,
        budget: fix.budget,
        confinement: Confinement::here(),
    };
    search(&task, show)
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
