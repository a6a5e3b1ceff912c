//! Whether a confirmed failure is the solution's own fault.

use super::executor::Executor;
use super::note::Note;
use super::solution::Solution;
use super::tool_check::check_runtime;
use super::verdict::Outcome;
use crate::languages::{native_stack, Advice, Cause};
use crate::process::{describe_exit, Ending};
use crate::support::error::{fail, Result};

const MISSING_FILE_PHRASES: [&str; 4] = [
    "such file",
    "NoSuchFile",
    "FileNotFound",
    "cannot find the file",
];

/// Returns notes on any cause of the failure that lies outside the algorithm.
///
/// # Errors
/// If the tools are to blame, or the solution may well pass on the judge.
pub fn check_blame(
    solution: &Solution,
    executor: &Executor,
    outcome: &Outcome,
) -> Result<Vec<Note>> {
    let gave_a_number = outcome.verdict.ended_normally() && outcome.number().is_some();
    if !executor.has_passed() && !gave_a_number {
        check_runtime(solution.submission)?;
    }
    match outside_cause(solution, outcome) {
        Some(Cause::NoVerdict(reason)) => fail(reason),
        Some(Cause::Advice(advice)) => Ok(vec![Note::Advice(advice)]),
        None => Ok(Vec::new()),
    }
}

fn outside_cause(solution: &Solution, outcome: &Outcome) -> Option<Cause> {
    let code = solution.submission.code.as_ref()?;
    let mut text = String::from_utf8_lossy(&outcome.stderr).into_owned();
    if let Ending::Exited(status) = outcome.ending {
        text += &describe_exit(status);
    }
    if let Some(cause) = native_stack(&text, outcome.peak_bytes) {
        return Some(cause);
    }
    let request = solution.submission.request(&code.source);
    if let Some(cause) = (code.language.outside_cause)(&request, &text) {
        return Some(cause);
    }
    let file = code.source.opened_file()?;
    let lacks_a_file = MISSING_FILE_PHRASES
        .iter()
        .any(|phrase| text.contains(phrase));
    lacks_a_file.then(|| Cause::Advice(Advice::OpensFile(file.into())))
}
