//! Adds what the source and the checked build can tell, such as the line of a crash.

use super::assessment::{Assessment, Conclusion, Counterexample};
use crate::judge::cases::Case;
use crate::judge::{cache, CheckedBuild, Failure, Note, Solution, Verdict};
use crate::languages::{native_stack, Cause};
use crate::mistakes::STUB;
use crate::stress::Diagnosis;
use crate::support::error::Error;

/// `fixed` are the cases on which a solution that has passed is checked.
pub fn add_details(
    assessment: &mut Assessment,
    solution: &Solution,
    checked: CheckedBuild,
    fixed: &[Case],
) {
    let is_about_files =
        |note: &Note| matches!(note, Note::Advice(advice) if advice.is_about_files());
    let is_hindered_by_files = assessment.notes.iter().any(is_about_files);
    let note = match &mut assessment.conclusion {
        Conclusion::Accepted => pass_by_luck(solution, checked, fixed),
        Conclusion::Failed(found) => {
            found.copy = cache::keep_boards(&found.input());
            found.crash = solution.crash(&found.failure.outcome);
            if is_hindered_by_files {
                found.diagnosis = Diagnosis::default();
            } else if is_a_stub(found, solution) {
                found.diagnosis.mistakes = vec![&STUB];
            }
            check_failure(found, solution, checked)
        }
        Conclusion::CompileError(_) | Conclusion::NoVerdict(_) => None,
    };
    assessment.notes.extend(note);
    if let Some(reason) = stack_too_small(assessment) {
        assessment.conclusion = Conclusion::NoVerdict(Error::Message(reason));
    }
}

/// One large local array can overflow the stack with no sign that the judged build would show.
fn stack_too_small(assessment: &Assessment) -> Option<String> {
    let found = assessment.counterexample()?;
    match native_stack(
        &found.crash.error.join("\n"),
        found.failure.outcome.peak_bytes,
    )? {
        Cause::NoVerdict(reason) => Some(reason),
        Cause::Advice(_) => None,
    }
}

fn is_a_stub(found: &Counterexample, solution: &Solution) -> bool {
    let file = solution.submission.file.as_ref();
    found.diagnosis.is_constant && file.is_some_and(|file| !file.source.has_a_loop())
}

fn pass_by_luck(solution: &Solution, checked: CheckedBuild, fixed: &[Case]) -> Option<Note> {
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
    checked: CheckedBuild,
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
