//! What a search for a repair has come to.

use super::candidate::Candidate;
use super::edits::{Action, Edit};
use super::task::Task;
use crate::languages::Risk;
use crate::source::diff::{self, DiffLine};
use crate::source::{Change, Source, Storage, Unreadable};

/// The result of a search.
pub enum Attempt {
    Repaired(Repair),
    NoRepair {
        tried: usize,
        /// Whether the budget ended before every single edit had been tried.
        was_cut_short: bool,
    },
    Unreadable(Unreadable),
    /// An edited copy could change files, and this system cannot prevent that.
    Unsafe(Risk),
}

/// Verified edits, as lines of the user's file.
pub struct Repair {
    /// In the order of the file.
    pub steps: Vec<Step>,
    /// Every line of the file, and those that are added.
    pub lines: Vec<DiffLine>,
    pub cases: usize,
    pub storage: Storage,
}

/// One edit to show, or those that share a line.
pub struct Step {
    pub action: Action,
    /// Every line of the file, with only this step made.
    pub lines: Vec<DiffLine>,
}

fn lines_after(edits: &[&Edit], source: &Source) -> Vec<DiffLine> {
    let mut changes: Vec<Change> = edits.iter().flat_map(|edit| edit.changes.clone()).collect();
    changes.sort_by_key(|change| (change.span.start, change.span.end));
    diff::of_file(source, &changes)
}

/// The numbers of the user's lines that go.
fn removed_lines(lines: &[DiffLine]) -> Vec<usize> {
    let own = lines.iter().filter(|line| !line.is_added()).enumerate();
    own.filter(|(_, line)| line.is_changed())
        .map(|(number, _)| number)
        .collect()
}

fn steps_of(edits: &[&Edit], source: &Source) -> Vec<Step> {
    let removed_by = |edits: &[&Edit]| removed_lines(&lines_after(edits, source));
    let mut groups: Vec<Vec<&Edit>> = Vec::new();
    for &edit in edits {
        let own = removed_by(&[edit]);
        let shares_a_line =
            |group: &&mut Vec<&Edit>| removed_by(group).iter().any(|line| own.contains(line));
        match groups.iter_mut().find(shares_a_line) {
            Some(group) => group.push(edit),
            None => groups.push(vec![edit]),
        }
    }
    groups.sort_by_key(|group| group[0].changes[0].span.start);
    let step = |group: Vec<&Edit>| Step {
        action: match group[..] {
            [only] => only.action.clone(),
            _ => Action::Several(group.iter().map(|edit| edit.action.clone()).collect()),
        },
        lines: lines_after(&group, source),
    };
    groups.into_iter().map(step).collect()
}

impl Repair {
    pub(super) fn of(candidate: &Candidate, task: &Task) -> Repair {
        let source = &task.file.source;
        let edits = Vec::from_iter(&candidate.edits);
        Repair {
            steps: steps_of(&edits, source),
            lines: lines_after(&edits, source),
            cases: task.series.total(),
            storage: source.storage.clone(),
        }
    }

    /// The first line that changes, or before which one is added.
    pub fn line(&self) -> usize {
        diff::first_changed(&self.lines)
    }

    /// The file as it was read.
    pub fn old_bytes(&self) -> Vec<u8> {
        let mut text = String::new();
        for line in &self.lines {
            if let DiffLine::Kept(line) | DiffLine::Removed(line) = line {
                text += line;
            }
        }
        self.storage.bytes_of(&text)
    }

    pub fn new_bytes(&self) -> Vec<u8> {
        self.storage.bytes_of(&self.source())
    }

    /// The whole file after the edit.
    pub fn source(&self) -> String {
        let mut text = String::new();
        for line in &self.lines {
            if let DiffLine::Kept(line) | DiffLine::Added(line) = line {
                text += line;
            }
        }
        text
    }
}
