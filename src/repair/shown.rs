//! A verified candidate, as lines of the user's file.

use super::candidate::Candidate;
use super::edits::{Edit, Kind};
use super::task::Task;
use crate::judge::Failure;
use crate::mistakes::{Mistake, CONSTANT_OUTPUT};
use crate::source::diff::{self, DiffLine};
use crate::source::{Lexicon, Source, Storage};

/// Verified edits.
pub struct Repair {
    /// These are in the order of the file.
    pub edits: Vec<ShownEdit>,
    /// Every line of the file, and those that are added.
    pub lines: Vec<DiffLine>,
    pub cases: usize,
    pub storage: Storage,
    pub lexicon: &'static Lexicon,
    pub(super) candidate: Candidate,
}

/// What a reader takes for one edit.
pub struct ShownEdit {
    pub kind: Kind,
    /// Every line of the file, with only this edit made.
    pub lines: Vec<DiffLine>,
    /// The repaired text, with only this edit undone.
    pub text_without_it: String,
    /// How that text fails, once a run has shown it.
    pub witness: Option<Witness>,
}

/// A run that shows how the repaired program fails without one edit.
pub struct Witness {
    pub failure: Failure,
    pub mistakes: Vec<&'static Mistake>,
    pub is_seen_only_with_checks: bool,
}

impl ShownEdit {
    /// The first line that it changes, or before which it adds one.
    pub fn line(&self) -> usize {
        diff::first_changed(&self.lines)
    }

    /// A constant output is a symptom, and says nothing of what the edit mends.
    pub fn mistakes(&self) -> Vec<&'static Mistake> {
        let named = self
            .witness
            .iter()
            .flat_map(|witness| witness.mistakes.clone());
        named
            .filter(|mistake| mistake.name != CONSTANT_OUTPUT.name)
            .collect()
    }
}

impl Repair {
    pub(super) fn of(candidate: Candidate, task: &Task) -> Repair {
        let source = &task.file.source;
        let groups = grouped(&candidate.edits, source);
        let shown = |index: usize| {
            let mut others = candidate.edits.clone();
            others.retain(|edit| groups[index].iter().all(|own| own.changes != edit.changes));
            ShownEdit {
                kind: groups[index][0].kind,
                lines: lines_with(&groups[index], source),
                text_without_it: Candidate::of(others).text(&source.text),
                witness: None,
            }
        };
        Repair {
            edits: (0..groups.len()).map(shown).collect(),
            lines: lines_with(&candidate.edits, source),
            cases: task.series.total(),
            storage: source.storage.clone(),
            lexicon: &task.file.language.syntax.lexicon,
            candidate,
        }
    }

    /// The first line that changes, or before which one is added.
    pub fn line(&self) -> usize {
        diff::first_changed(&self.lines)
    }

    /// The file as it was read.
    pub fn old_bytes(&self) -> Vec<u8> {
        let old_lines = self.lines.iter().filter(|line| !line.is_added());
        let text: String = old_lines.map(DiffLine::text).collect();
        self.storage.bytes_of(&text)
    }

    pub fn new_bytes(&self) -> Vec<u8> {
        self.storage.bytes_of(&self.source())
    }

    /// The whole file after the edits.
    pub fn source(&self) -> String {
        diff::new_text(&self.lines)
    }
}

fn lines_with(edits: &[Edit], source: &Source) -> Vec<DiffLine> {
    diff::of_file(source, &Candidate::of(edits.to_vec()).changes())
}

/// Puts together the edits that a reader would take for one, in the order of the file.
fn grouped(edits: &[Edit], source: &Source) -> Vec<Vec<Edit>> {
    // Two insertions at one place stand in the candidate's order, so each group keeps that order.
    let edits_at = |indices: &[usize]| -> Vec<Edit> {
        let chosen = (0..edits.len()).filter(|index| indices.contains(index));
        chosen.map(|index| edits[index].clone()).collect()
    };
    let lines_at = |indices: &[usize]| lines_with(&edits_at(indices), source);
    let mut groups: Vec<Vec<usize>> = (0..edits.len()).map(|index| vec![index]).collect();
    loop {
        groups.sort_by_cached_key(|group| diff::first_changed(&lines_at(group)));
        let mut pairs =
            (0..groups.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        let are_one = |&(earlier, later): &(usize, usize)| {
            let [first, second] = [earlier, later].map(|group| lines_at(&groups[group]));
            let both = lines_at(&[&groups[earlier][..], &groups[later]].concat());
            are_one_edit(&first, &second)
                || diff::one_after_another(&first, &second) != diff::new_text(&both)
        };
        let Some((earlier, later)) = pairs.find(are_one) else {
            return groups.iter().map(|group| edits_at(group)).collect();
        };
        let joined = groups.remove(later);
        groups[earlier].extend(joined);
    }
}

/// Two edits are one if they change the same line, or if one only deletes what the other adds again,
/// in the same place or in the same words.
fn are_one_edit(one: &[DiffLine], other: &[DiffLine]) -> bool {
    let share_a_line = diff::removed(one)
        .iter()
        .any(|line| diff::removed(other).contains(line));
    share_a_line || is_added_again(one, other) || is_added_again(other, one)
}

fn is_added_again(deletion: &[DiffLine], addition: &[DiffLine]) -> bool {
    let takes_the_place = |&(gone, old): &(usize, &str)| {
        let mut added = diff::added(addition).into_iter();
        added.any(|(below, new)| below == gone || below == gone + 1 || old.trim() == new.trim())
    };
    let are_pure = diff::added(deletion).is_empty() && diff::removed(addition).is_empty();
    are_pure && diff::removed(deletion).iter().any(takes_the_place)
}
