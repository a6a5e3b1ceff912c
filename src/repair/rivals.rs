//! The candidates that should be shown in place of a survivor, if they pass too.
//!
//! An edit that makes up for a fault elsewhere tends to lean on BOJ's rule that no two jumps share a
//! square. So survivors also run on a few boards beyond that rule. No verdict rests on those boards.

use super::boards::first_failure;
use super::candidate::Candidate;
use super::edits::{Edit, Property, Symptom};
use super::passes::with_one_more_edit;
use super::policy::{effort_unless_time_is_the_fault, first_effort};
use super::screening::Screening;
use super::task::Task;
use crate::judge::Runner;
use crate::problems::{boj, Jump, Problem};
use crate::support::error::Result;
use crate::support::pool::Cancel;

/// Their jumps end on the goal, on square 1, or on another's start.
const BEYOND_THE_RULES: [&[(usize, usize)]; 4] = [
    &[(2, 100), (50, 3)],
    &[(13, 99), (7, 1)],
    &[(2, 96), (96, 3)],
    &[(2, 20), (20, 99), (50, 3)],
];
const MOST_RIVALS_OF_AN_EDIT: usize = 1000;

/// The survivor with one edit in place of another.
#[derive(Default)]
pub struct Rivals {
    /// Here the new edit ranks before the old one.
    pub plainer: Vec<Candidate>,
    pub others: Vec<Candidate>,
}

/// The survivor without each edit, and without each part of a joined one.
pub fn with_less(survivor: &Candidate, task: &Task) -> Vec<Candidate> {
    let mut shorter = Vec::new();
    for (index, edit) in survivor.edits.iter().enumerate() {
        let others = survivor.without(index);
        let rests = edit
            .without_each_part()
            .filter(|rest| !rest.changes.is_empty());
        shorter.extend(rests.map(|rest| others.with(rest)));
        shorter.push(others);
    }
    shorter.retain(|candidate| !candidate.edits.is_empty());
    // An edit that only saves time is not needed.
    for candidate in &mut shorter {
        candidate.effort = candidate.effort.max(effort_unless_time_is_the_fault(task));
    }
    shorter
}

pub fn rivals_of(survivor: &Candidate, task: &Task) -> Rivals {
    let own = task.fingerprint_of(survivor);
    let symptom = match survivor.edits.len() {
        1 => task.symptom(),
        _ => Symptom::WrongAnswer,
    };
    let mut rivals = Rivals::default();
    for index in 0..survivor.edits.len() {
        let mut ranked = with_one_more_edit(&survivor.without(index), symptom, task);
        ranked.truncate(MOST_RIVALS_OF_AN_EDIT);
        let rank = ranked
            .iter()
            .position(|rival| task.fingerprint_of(rival) == own);
        for rival in &mut ranked {
            rival.effort = first_effort(rival, task);
        }
        rivals.others.extend(ranked.split_off(rank.unwrap_or(0)));
        rivals.plainer.extend(ranked);
    }
    // New code that only steers round those boards is no nearer to the fault.
    let adds_code = |edit: &Edit| edit.kind.has(Property::AddsCode);
    rivals
        .others
        .retain(|rival| !rival.edits.last().is_some_and(adds_code));
    let rank_of_the_new_edit = |rival: &Candidate| rival.edits.last().map(|edit| edit.rank);
    rivals.others.sort_by_key(rank_of_the_new_edit);
    rivals
}

/// On how many of the boards beyond the rules the survivor fails. LeetCode has no such boards.
pub fn frailty(survivor: &Candidate, task: &Task, screening: &mut Screening) -> Result<usize> {
    if task.problem() == Problem::LeetCode {
        return Ok(0);
    }
    let count_failures = |runner: &mut dyn Runner, limits, cancel: Cancel| {
        let mut failures = 0;
        for pairs in BEYOND_THE_RULES {
            let board = boj::puzzle(pairs.iter().map(|&(from, to)| Jump { from, to }).collect());
            failures += usize::from(first_failure(runner, &[board], limits, cancel)?.is_some());
        }
        Ok(failures)
    };
    let counts = screening.run_each(std::slice::from_ref(survivor), count_failures)?;
    Ok(counts[0].unwrap_or_default())
}
