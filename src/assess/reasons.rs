//! Shows what each edit of a repair is for. The repaired program with one edit undone has exactly
//! one fault, so its diagnosis belongs to that edit.

use super::assessor::Assessor;
use crate::judge::{Executor, Failure, Show, Solution, Warmth};
use crate::process::Keep;
use crate::repair::{Evidence, Repair, Task};
use crate::support::error::Result;

pub fn explain_each_edit(
    repair: &mut Repair,
    solution: &Solution,
    task: &Task,
    show: Show,
) -> Result<()> {
    for edit in &mut repair.edits {
        edit.evidence = evidence_against(&edit.text_without_it, solution, task, show)?;
    }
    Ok(())
}

/// `None` if the text does not compile, gets no verdict, or passes everything.
fn evidence_against(
    text: &str,
    solution: &Solution,
    task: &Task,
    show: Show,
) -> Result<Option<Evidence>> {
    let Some((edited, mut checked)) = solution.edited_with_checks(text.into())? else {
        return Ok(None);
    };
    let executor = Executor::new(&edited, task.jobs, Warmth::Warm, Keep::ForErrors)?;
    let mut assessor = Assessor::new(&edited, executor, show);
    let result = assessor.stress(task.series);
    if let Some(found) = assessor.conclude(result).counterexample() {
        return Ok(Some(Evidence {
            failure: found.failure.clone(),
            mistakes: found.diagnosis.mistakes.clone(),
            is_seen_only_with_checks: false,
        }));
    }
    let boards = task.series.fixed_boards();
    let fault = checked.first_fault(edited.submission, &boards);
    Ok(fault.map(|fault| Evidence {
        failure: Failure::alone(boards[fault.board].clone(), fault.outcome),
        mistakes: Vec::new(),
        is_seen_only_with_checks: true,
    }))
}
