//! Adds what the source and the checked build can tell, such as the line of a crash.

use super::assessment::{Assessment, Conclusion, Counterexample};
use super::output_form::OutputForm;
use crate::judge::cases::Case;
use crate::judge::{cache, CheckedBuild, Failure, Note, Solution, SourceFile, Verdict};
use crate::languages::{native_stack, Cause};
use crate::stress::Diagnosis;
use crate::support::error::{Error, Obstacle};

/// `fixed` are the cases on which a solution that has passed is checked.
pub fn add_details(
    assessment: &mut Assessment,
    solution: &Solution,
    mut checked: CheckedBuild,
    fixed: &[Case],
) {
    let note = match &mut assessment.conclusion {
        Conclusion::Accepted => pass_by_luck(solution, &mut checked, fixed),
        Conclusion::Failed(found) => {
            found.copy = cache::keep_boards(&found.input());
            found.crash = solution.crash(&found.failure.outcome);
            if let Some(file) = &solution.submission.file {
                read_source(found, file, &assessment.notes);
            }
            let is_returned = solution.submission.has_driver();
            found.output_form = OutputForm::of(&found.failure, &found.diagnosis, is_returned);
            locate_other_crash(found, solution, &mut checked);
            check_failure(found, solution, &mut checked)
        }
        Conclusion::CompileError(_) | Conclusion::NoVerdict(_) => None,
    };
    assessment.notes.extend(note);
    if let Some(obstacle) = stack_too_small(assessment) {
        assessment.conclusion = Conclusion::NoVerdict(Error::NoVerdict(obstacle));
    }
}

/// A program that misuses a file says nothing about its search, so it keeps no diagnosis.
fn read_source(found: &mut Counterexample, file: &SourceFile, notes: &[Note]) {
    let is_about_files =
        |note: &Note| matches!(note, Note::Advice(advice) if advice.is_about_files());
    if notes.iter().any(is_about_files) {
        found.diagnosis = Diagnosis::default();
    }
    found.source = Some(file.source.clone());
    found.lacks_a_queue = !file.has_a_queue();
}

fn locate_other_crash(found: &mut Counterexample, solution: &Solution, checked: &mut CheckedBuild) {
    let Some(other) = &found.diagnosis.other_crash else {
        return;
    };
    found.crash = solution.crash(&other.outcome);
    if let Some(fault) = checked.first_fault(solution.submission, &other.boards()) {
        found.crash = fault.crash;
    }
}

/// One large local array can overflow the stack with no sign that the judged build would show.
fn stack_too_small(assessment: &Assessment) -> Option<Obstacle> {
    let found = assessment.counterexample()?;
    if found.diagnosis.other_crash.is_some() {
        return None;
    }
    match native_stack(
        &found.crash.error.join("\n"),
        found.failure.outcome.peak_bytes,
    )? {
        Cause::NoVerdict(obstacle) => Some(obstacle),
        Cause::Advice(_) => None,
    }
}

fn pass_by_luck(solution: &Solution, checked: &mut CheckedBuild, fixed: &[Case]) -> Option<Note> {
    if !checked.is_always_wanted() {
        return None;
    }
    let fault = checked.first_fault(solution.submission, &Case::boards(fixed))?;
    let case = &fixed[fault.board];
    Some(Note::PassesByLuck {
        case: case.name.clone(),
        fault: fault.crash,
        failure: Box::new(Failure::alone(case.puzzle.clone(), fault.outcome)),
    })
}

/// A crash gets its line. Any other failure may get a note.
fn check_failure(
    found: &mut Counterexample,
    solution: &Solution,
    checked: &mut CheckedBuild,
) -> Option<Note> {
    let verdict = found.failure.outcome.verdict;
    let has_crashed = verdict == Verdict::RuntimeError;
    let may_hide_a_fault = checked.is_always_wanted() && !verdict.is_exhaustion();
    if !has_crashed && !may_hide_a_fault {
        return None;
    }
    let fault = checked.first_fault(solution.submission, &found.failure.boards())?;
    if has_crashed {
        found.crash = fault.crash;
        return None;
    }
    Some(Note::HiddenFault(fault.crash))
}
