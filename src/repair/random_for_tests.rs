//! Random sets of edits, as repairs that nobody has verified. The tests of reports draw these.

use super::candidate::Candidate;
use super::edits::Symptom;
use super::passes::with_one_more_edit;
use super::shown::Repair;
use super::tests::with_task_for;
use crate::generate::Random;
use crate::judge::{SourceFile, Verdict};

const NEAR_BYTES: usize = 200;
/// Finding the further edits of a text costs more than drawing them, so several are taken.
const TAKEN_AT_ONCE: usize = 20;

/// Each repair comes with the text that the search would have verified. Its edits lie near each
/// other, since that is where they get in each other's way.
pub fn random_repairs(file: &SourceFile, count: usize, seed: u64) -> Vec<(Repair, String)> {
    let mut random = Random::new(seed, 0);
    with_task_for(file, Verdict::WrongAnswer, |task| {
        let singles = with_one_more_edit(&Candidate::default(), Symptom::WrongAnswer, task);
        let mut repairs = Vec::new();
        while repairs.len() < count {
            let mut candidate = singles[random.among(0..=singles.len() - 1)].clone();
            let place = candidate.changes()[0].span.start;
            let is_near = |longer: &Candidate| {
                let mut changes = longer.changes().into_iter();
                changes.all(|change| change.span.start.abs_diff(place) < NEAR_BYTES)
            };
            for _further_edit in 0..2 {
                let mut longer = with_one_more_edit(&candidate, Symptom::WrongAnswer, task);
                longer.retain(is_near);
                for _ in 0..longer.len().min(TAKEN_AT_ONCE) {
                    candidate = longer[random.among(0..=longer.len() - 1)].clone();
                    let text = candidate.text(task.original());
                    repairs.push((Repair::of(candidate.clone(), task), text));
                }
            }
        }
        repairs
    })
}
