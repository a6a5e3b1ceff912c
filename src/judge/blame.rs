//! Whether a confirmed failure is the solution's own fault.

use super::executor::Executor;
use super::note::Note;
use super::solution::Solution;
use super::submission::Submission;
use super::tool_check::check_runtime;
use super::verdict::Outcome;
use crate::languages::{native_stack, Advice, Cause, Risk};
use crate::process::{describe_exit, Confinement, Ending};
use crate::support::error::{Error, Result};
use std::path::Path;

const MISSING_FILE_PHRASES: [&str; 4] = [
    "such file",
    "NoSuchFile",
    "FileNotFound",
    "cannot find the file",
];

/// How the runtimes report a write that confinement has refused.
const REFUSAL_PHRASES: [&str; 7] = [
    "ermission denied",
    "PermissionDenied",
    "AccessDenied",
    "UnauthorizedAccess",
    "peration not permitted",
    "cross-device link",
    "EACCES",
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
        Some(Cause::NoVerdict(obstacle)) => Err(Error::NoVerdict(obstacle)),
        Some(Cause::Advice(advice)) => Ok(vec![Note::Advice(advice)]),
        None => Ok(Vec::new()),
    }
}

fn outside_cause(solution: &Solution, outcome: &Outcome) -> Option<Cause> {
    let file = solution.submission.file.as_ref()?;
    let mut text = String::from_utf8_lossy(&outcome.stderr).into_owned();
    if let Ending::Exited(status) = outcome.ending {
        text += &describe_exit(status);
    }
    if let Some(cause) = native_stack(&text, outcome.peak_bytes) {
        return Some(cause);
    }
    if let Some(advice) = misplaced_output(solution.submission, outcome, &text) {
        return Some(Cause::Advice(advice));
    }
    let request = solution.submission.request(&file.source);
    if let Some(cause) = (file.language.outside_cause)(&request, &text) {
        return Some(cause);
    }
    if text.contains("is not defined") && file.has_code_outside_markers() {
        return Some(Cause::Advice(Advice::OnlyMarkedPartIsBuilt));
    }
    let opened = file.source.opened_file()?;
    let lacks_a_file = MISSING_FILE_PHRASES
        .iter()
        .any(|phrase| text.contains(phrase));
    lacks_a_file.then(|| Cause::Advice(Advice::OpensFile(opened.into())))
}

/// `error` is how the run ended.
fn misplaced_output(submission: &Submission, outcome: &Outcome, error: &str) -> Option<Advice> {
    let file = submission.file.as_ref()?;
    let is_returned = submission.has_driver();
    match outcome.answer_file.clone() {
        Some(name) if is_returned => return Some(Advice::AnswersThroughFile(name)),
        Some(name) => return Some(Advice::PrintsToFile(name)),
        None => {}
    }
    let effects = &file.language.effects;
    let printed = String::from_utf8_lossy(&outcome.printed);
    let is_refusal = |phrase: &&str| error.contains(phrase) || printed.contains(phrase);
    let was_refused = REFUSAL_PHRASES.iter().any(is_refusal);
    if was_refused && Risk::first_in(&file.source, effects).is_some() {
        return Some(Advice::WritesOutsideItsFolder);
    }
    // A returned value does not travel through any file.
    if is_returned || !printed.is_empty() {
        return None;
    }
    // A refused `freopen` or `ofstream` fails in silence.
    let path = (effects.silent_output)(&file.source)?;
    let leads_outside = path.contains("..") || Path::new(path).has_root();
    if leads_outside && Confinement::here() == Confinement::Full {
        Some(Advice::WritesOutsideItsFolder)
    } else {
        let has_ended_well = outcome.verdict.ended_normally();
        has_ended_well.then(|| Advice::PrintsToFile(path.into()))
    }
}
