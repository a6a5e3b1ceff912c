//! Whether a confirmed failure is the solution's own fault.

use super::executor::Executor;
use super::failure::Failure;
use super::note::Note;
use super::opened_files::FailedRun;
use super::solution::Solution;
use super::tool_check::check_runtime;
use crate::languages::{native_stack, Advice, Cause};
use crate::process::{describe_exit, Ending};
use crate::support::error::{Error, Result};

/// Returns notes on any cause of the failure that lies outside the algorithm.
///
/// # Errors
/// If the tools are to blame, or the solution may well pass on the judge.
pub fn check_blame(
    solution: &Solution,
    executor: &mut Executor,
    failure: &Failure,
) -> Result<Vec<Note>> {
    let outcome = &failure.outcome;
    let gave_a_number = outcome.verdict.ended_normally() && outcome.number().is_some();
    if !executor.has_passed() && !gave_a_number {
        check_runtime(solution.submission)?;
    }
    let Some(file) = &solution.submission.file else {
        return Ok(Vec::new());
    };
    let run = FailedRun {
        solution,
        file,
        failure,
    };
    let advice = match evident_cause(&run) {
        Some(Cause::NoVerdict(obstacle)) => return Err(Error::NoVerdict(obstacle)),
        Some(Cause::Advice(advice)) => vec![advice],
        None => run.silent_misuse(executor)?,
    };
    Ok(advice.into_iter().map(Note::Advice).collect())
}

fn evident_cause(run: &FailedRun) -> Option<Cause> {
    let outcome = &run.failure.outcome;
    let mut text = String::from_utf8_lossy(&outcome.stderr).into_owned();
    if let Ending::Exited(status) = outcome.ending {
        text += &describe_exit(status);
    }
    if let Some(cause) = native_stack(&text, outcome.peak_bytes) {
        return Some(cause);
    }
    if let Some(advice) = run.evident_misuse() {
        return Some(Cause::Advice(advice));
    }
    let request = run.solution.submission.request(&run.file.source);
    if let Some(cause) = (run.file.language.outside_cause)(&request, &text) {
        return Some(cause);
    }
    let lacks_unmarked_code =
        text.contains("is not defined") && run.file.has_code_outside_markers();
    lacks_unmarked_code.then_some(Cause::Advice(Advice::OnlyMarkedPartIsBuilt))
}
