//! The passes of the search. Each proposes candidates, the best first, from what it is given. None
//! runs anything.

use super::candidate::Candidate;
use super::edits::{Property, Symptom};
use super::probes::{Behaviour, Probes};
use super::task::Task;
use crate::problems::Problem;
use std::cmp::Reverse;
use std::collections::HashSet;

const MOST_LEADS: usize = 8;
const MOST_EDITS_OF_A_LEAD: usize = 500;
/// Pairs are made of this many slips at most, so that a long file cannot fill the memory with them.
const MOST_SLIPS: usize = 200;

/// A candidate that is no repair, and what it does on the probes.
pub struct Probed {
    pub candidate: Candidate,
    pub behaviour: Behaviour,
}

/// The candidate with each edit of its own text. For the unedited file, these are the single edits.
pub fn with_one_more_edit(start: &Candidate, symptom: Symptom, task: &Task) -> Vec<Candidate> {
    let source = task.file.source_of(start.text(task.original()));
    let edits = task.edits_of(&source, symptom).unwrap_or_default();
    let longer = edits
        .iter()
        .filter_map(|edit| start.followed_by(edit, &source.text, task.original()));
    let storage = &task.file.source.storage;
    let is_submitted = |candidate: &Candidate| storage.are_submitted(&candidate.changes());
    longer.filter(is_submitted).collect()
}

/// The leads are the candidates that have come closest to right. Most edits change nothing or break
/// everything, so no two leads behave alike, and none behaves as one that is `followed` already.
pub fn leads<'a>(probed: &'a [Probed], followed: &[&Probed], probes: &Probes) -> Vec<&'a Probed> {
    let mut ranked: Vec<&Probed> = probed.iter().collect();
    ranked.sort_by_cached_key(|probed| Reverse(probes.standing(&probed.behaviour)));
    let mut behaviours: HashSet<_> = followed.iter().map(|lead| &lead.behaviour).collect();
    ranked.retain(|probed| behaviours.insert(&probed.behaviour));
    ranked.truncate(MOST_LEADS);
    ranked
}

/// A candidate that has failed only in verifying comes before the leads, since a fault of memory can
/// spoil every probe of one that is nearly right.
pub fn further_edits(
    nearly_right: Option<&Candidate>,
    leads: &[&Probed],
    task: &Task,
) -> Vec<Candidate> {
    let symptom_of = |lead: &Probed| match task.problem() {
        _ if lead.behaviour.hangs() => Symptom::Slow,
        // The probes cannot show kept state, so it is not ruled out.
        Problem::LeetCode => Symptom::KeptState,
        Problem::Boj => Symptom::WrongAnswer,
    };
    let nearest = nearly_right.map(|candidate| (candidate, Symptom::WrongAnswer));
    let others = leads.iter().map(|lead| (&lead.candidate, symptom_of(lead)));
    let edits_of = |(start, symptom)| {
        let longer = with_one_more_edit(start, symptom, task);
        longer.into_iter().take(MOST_EDITS_OF_A_LEAD)
    };
    nearest
        .into_iter()
        .chain(others)
        .flat_map(edits_of)
        .collect()
}

/// Two slips can hide each other, so that mending either one shows no progress. A slip that changes
/// some answer comes first, and one that breaks the program comes last.
pub fn pairs_of_slips(singles: &[Probed], unedited: &Behaviour) -> Vec<Candidate> {
    let doubt_of = |behaviour: &Behaviour| {
        usize::from(behaviour == unedited) + 2 * usize::from(!behaviour.has_a_number())
    };
    let is_a_slip = |single: &&Probed| single.candidate.edits[0].kind.has(Property::Slip);
    let slips: Vec<&Probed> = singles.iter().filter(is_a_slip).take(MOST_SLIPS).collect();
    let mut pairs = Vec::new();
    for (index, later) in slips.iter().enumerate() {
        let edit = &later.candidate.edits[0];
        for earlier in &slips[..index] {
            if !edit.touches(&earlier.candidate.edits[0]) {
                let doubt = doubt_of(&earlier.behaviour) + doubt_of(&later.behaviour);
                pairs.push((doubt, earlier.candidate.with(edit.clone())));
            }
        }
    }
    pairs.sort_by_key(|(doubt, _)| *doubt);
    pairs.into_iter().map(|(_, pair)| pair).collect()
}
