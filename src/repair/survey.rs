//! Finds, among candidates that have failed, those that are worth going on from.

use super::candidate::Candidate;
use super::edits::Edit;
use super::frontier::Branch;
use super::pairs::{Effect, Pairs};
use super::probes::{Behaviour, Probes, Reply, Standing, MOST_POINTS};
use super::screening::{Rejected, Screening};
use super::task::Task;
use crate::support::error::Result;
use std::collections::HashSet;

/// The boards that have rejected edits last are among the probes.
const TELLING_PROBES: usize = 3;

/// What the probes have shown so far.
#[derive(Default)]
pub struct Survey {
    /// Chosen when they are first needed.
    probes: Option<Probes>,
    /// Most edits change nothing, or break everything. One candidate is kept for each behaviour.
    seen: HashSet<Behaviour>,
    /// The signatures of edits that have broken a program, and will do so in its other forms.
    breaking: HashSet<String>,
    refused: HashSet<String>,
    pub pairs: Pairs,
}

impl Survey {
    /// Gives the branch its behaviour and its standing.
    pub fn place(
        &mut self,
        task: &Task,
        screening: &mut Screening,
        branch: &mut Branch,
    ) -> Result<()> {
        let probes = self
            .probes
            .get_or_insert_with(|| probes_for(task, screening));
        branch.behaviour = screening.behaviour_of(&branch.candidate, probes)?;
        branch.standing = probes.standing(&branch.behaviour);
        self.seen.insert(branch.behaviour.clone());
        Ok(())
    }

    /// Returns a branch for each new behaviour among these edits of the `parent`.
    pub fn of_children(
        &mut self,
        task: &Task,
        screening: &mut Screening,
        parent: &Branch,
        children: Vec<Rejected>,
    ) -> Result<Vec<Branch>> {
        let probes = self
            .probes
            .get_or_insert_with(|| probes_for(task, screening));
        let behaviours = screening.behaviours(&children, &parent.behaviour, probes)?;
        let mut branches = Vec::new();
        for (child, behaviour) in children.into_iter().zip(behaviours) {
            if let Some(slip) = child.candidate.only_slip() {
                let effect = effect_of(behaviour.as_deref(), &parent.behaviour);
                self.pairs.add(slip.clone(), effect);
            }
            let Some(behaviour) = behaviour else {
                self.breaking
                    .extend(signature_of_latest(&child.candidate, task));
                continue;
            };
            let standing = probes.standing(&behaviour);
            if is_progress(standing, &behaviour, parent) && self.seen.insert(behaviour.clone()) {
                branches.push(Branch::new(child.candidate, behaviour, standing));
            }
        }
        Ok(branches)
    }

    pub fn note_refusal(&mut self, candidate: &Candidate, task: &Task) {
        if candidate.steps == 1 {
            self.refused.extend(signature_of_latest(candidate, task));
        }
    }

    /// Drops the edits that the compiler has refused before, and puts last those that broke all.
    pub fn apply_lessons(&self, edits: &mut Vec<Edit>, text: &str) {
        edits.retain(|edit| !self.refused.contains(&signature(edit, text)));
        edits.sort_by_cached_key(|edit| self.breaking.contains(&signature(edit, text)));
    }
}

fn probes_for(task: &Task, screening: &Screening) -> Probes {
    let counterexample = &task.failure.puzzle;
    let mut telling = screening.telling_boards();
    telling.retain(|board| board != counterexample);
    telling.insert(0, counterexample.clone());
    telling.truncate(TELLING_PROBES);
    Probes::choose(task, telling)
}

/// For a candidate that has passed screening, and then failed.
pub fn nearly_right(candidate: Candidate) -> Branch {
    let standing = Standing {
        points: MOST_POINTS,
        is_one_step_away: true,
    };
    Branch::new(candidate, Vec::new(), standing)
}

fn effect_of(behaviour: Option<&[Reply]>, parent: &[Reply]) -> Effect {
    match behaviour {
        None => Effect::Breaks,
        Some(same) if same == parent => Effect::ChangesNothing,
        Some(_) => Effect::Changes,
    }
}

/// Two faults can hide each other, so an edit that loses some points may be right too. From a
/// program that only crashes, another crash is a way on.
fn is_progress(standing: Standing, behaviour: &[Reply], parent: &Branch) -> bool {
    let has_only_crashed = parent
        .behaviour
        .iter()
        .all(|reply| matches!(reply, Reply::Crash(_)));
    let keeps_up = 2 * standing.points >= parent.standing.points;
    standing.is_one_step_away
        || has_only_crashed
        || (keeps_up && behaviour.iter().any(Reply::has_a_number))
}

fn signature_of_latest(candidate: &Candidate, task: &Task) -> Option<String> {
    Some(signature(candidate.edits.last()?, &task.file.source.text))
}

/// The same for an edit in any text in which its lines are the same.
fn signature(edit: &Edit, text: &str) -> String {
    let mut signature = String::new();
    for change in edit.changes.iter().map(|change| change.trimmed(text)) {
        let before = text[..change.span.start]
            .rsplit('\n')
            .next()
            .unwrap_or_default();
        let after = text[change.span.end..].lines().next().unwrap_or_default();
        signature.extend([
            before,
            "\0",
            &text[change.span],
            "\0",
            &change.text,
            "\0",
            after,
        ]);
    }
    signature
}
