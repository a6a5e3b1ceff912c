//! Finds, among candidates that have failed, those that are worth going on from.

use super::candidate::Candidate;
use super::edits::Edit;
use super::frontier::Branch;
use super::pairs::{Effect, Pairs};
use super::probes::{Behaviour, Probes, Reply, Standing, MOST_POINTS};
use super::screening::{Rejected, Screening};
use super::task::Task;
use crate::support::error::Result;
use std::collections::{HashMap, HashSet};

/// The boards that have rejected edits last are among the probes.
const TELLING_PROBES: usize = 3;
/// Edits in several places can lead to one known mistake, and only one of them is on the way.
const MOST_PLACES_FOR_A_MISTAKE: usize = 3;

/// What the probes have shown so far.
#[derive(Default)]
pub struct Survey {
    /// Chosen when they are first needed.
    probes: Option<Probes>,
    /// An edit that leads back to one of these behaviours is of no use.
    of_parents: HashSet<Behaviour>,
    /// Most edits change nothing, or break everything, so few candidates are kept for each
    /// behaviour. These are the lines of their latest edits.
    kept: HashMap<Behaviour, Vec<usize>>,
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
        self.of_parents.insert(parent.behaviour.clone());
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
            if self.of_parents.contains(&behaviour) || !is_progress(standing, &behaviour, parent) {
                continue;
            }
            let places = self.kept.entry(behaviour.clone()).or_default();
            let most_places = if standing.is_one_step_away {
                MOST_PLACES_FOR_A_MISTAKE
            } else {
                1
            };
            let line = line_of_latest(&child.candidate, task);
            if places.len() < most_places && !places.contains(&line) {
                let is_a_likely_gain = standing.points > parent.standing.points
                    && child.candidate.only_slip().is_some();
                branches.push(Branch {
                    earlier_look_alikes: places.len(),
                    is_a_likely_gain,
                    ..Branch::new(child.candidate, behaviour, standing)
                });
                places.push(line);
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

fn line_of_latest(candidate: &Candidate, task: &Task) -> usize {
    let start = candidate
        .edits
        .last()
        .map_or(0, |edit| edit.changes[0].span.start);
    1 + task.file.source.text[..start].matches('\n').count()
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
