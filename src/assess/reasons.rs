//! Shows what each edit of a repair is for. The repaired program with one edit undone has exactly
//! one fault, so its diagnosis belongs to that edit.

use super::assessor::Assessor;
use crate::judge::{Executor, Failure, Show, Solution, Warmth};
use crate::process::Keep;
use crate::repair::{Repair, Task, Witness};
use crate::stress::NOTHING_MEANWHILE;
use crate::support::error::Result;

pub fn explain_each_edit(
    repair: &mut Repair,
    solution: &Solution,
    task: &Task,
    show: Show,
) -> Result<()> {
    for edit in &mut repair.edits {
        edit.witness = witness_against(&edit.text_without_it, solution, task, show)?;
    }
    Ok(())
}

/// `None` if the text does not compile, gets no verdict, or passes everything.
fn witness_against(
    text: &str,
    solution: &Solution,
    task: &Task,
    show: Show,
) -> Result<Option<Witness>> {
    let Some((edited, mut checked)) = solution.edited_with_checks(text.into())? else {
        return Ok(None);
    };
    let executor = Executor::new(&edited, task.jobs, Warmth::Warm, Keep::ForErrors)?;
    let mut assessor = Assessor::new(&edited, executor, show);
    let result = assessor.stress(task.series, NOTHING_MEANWHILE);
    if let Some(found) = assessor.conclude(result).counterexample() {
        return Ok(Some(Witness {
            failure: found.failure.clone(),
            mistakes: found.diagnosis.mistakes.clone(),
            is_seen_only_with_checks: false,
        }));
    }
    let boards = task.series.fixed_boards();
    let fault = checked.first_fault(edited.submission, &boards);
    Ok(fault.map(|fault| Witness {
        failure: Failure::alone(boards[fault.board].clone(), fault.outcome),
        mistakes: Vec::new(),
        is_seen_only_with_checks: true,
    }))
}
