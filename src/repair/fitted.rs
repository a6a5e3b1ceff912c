//! Keeps out repairs that raise a bound just far enough for our boards. Our hardest boards need not
//! be the hardest there are, so such a bound may fail on the judge.
//!
//! An edit can raise a bound in many ways: by a larger number, by `<=` for `<`, or by an earlier
//! start. So we do not ask what the edit is. We ask whether raising a number does the same.

use super::candidate::Candidate;
use super::edits::{Bound, Edit, Kind};
use super::policy::first_effort;
use super::screening::Screening;
use super::task::Task;
use crate::support::error::Result;

/// The question whether one edit of a survivor amounts to raising one bound.
struct Question<'a> {
    edit: &'a Edit,
    /// The survivor without that edit.
    others: Candidate,
    bound: &'a Bound,
    task: &'a Task<'a>,
}

/// If an edit of the survivor merely fits a bound to our boards, the survivor must not be shown.
/// This then returns the same candidate with each safe bound in place of that edit.
pub fn safe_forms_if_fitted(
    survivor: &Candidate,
    task: &Task,
    screening: &mut Screening,
) -> Result<Option<Vec<Candidate>>> {
    let file = task.file;
    let bounds = Bound::all_in(&file.source, &file.language.syntax, task.problem());
    let mut questions = Vec::new();
    for (index, edit) in survivor.edits.iter().enumerate() {
        for bound in &bounds {
            let others = survivor.without(index);
            let is_taken = others.edits.iter().any(|other| bound.is_changed_by(other));
            // Only a division can bring a number that is safe back down to our records.
            let stays_safe = edit.kind == Kind::SafeBound && !bound.is_a_divisor;
            let is_settled = stays_safe || bound.is_made_safe_by(edit) || bound.is_lowered_by(edit);
            if !is_taken && !is_settled {
                questions.push(Question {
                    edit,
                    others,
                    bound,
                    task,
                });
            }
        }
    }
    // One build serves all the questions, and screening remembers its results.
    let trials = questions
        .iter()
        .flat_map(|question| [question.one_higher(), question.safe_forms().remove(0)]);
    screening.up_to_a_survivor(&Vec::from_iter(trials))?;
    for question in questions {
        if question.merely_fits(screening)? {
            return Ok(Some(question.safe_forms()));
        }
    }
    Ok(None)
}

impl Question<'_> {
    fn merely_fits(&self, screening: &mut Screening) -> Result<bool> {
        let bound = self.bound;
        let raised_to = match bound.value_raised_by(self.edit) {
            Some(value) => value,
            None if screening.passes(&self.one_higher())? => bound.value + 1,
            None => return screening.passes(&self.safe_forms()[0]),
        };
        // A number of the game, such as the die's 6, is exact: one more is wrong again.
        let still_higher = self.others.with(bound.set_to(raised_to + 1));
        Ok(!bound.may_be_exact(raised_to) || screening.passes(&still_higher)?)
    }

    fn one_higher(&self) -> Candidate {
        self.others.with(self.bound.set_to(self.bound.value + 1))
    }

    fn safe_forms(&self) -> Vec<Candidate> {
        let with_others = |safe: &Edit| {
            let mut form = self.others.with(safe.clone());
            form.effort = first_effort(&form, self.task);
            form
        };
        self.bound.safe_edits.iter().map(with_others).collect()
    }
}
