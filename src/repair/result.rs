//! What a search for a repair has come to.

use super::candidate::Candidate;
use super::edits::Action;
use super::task::Task;
use crate::languages::Risk;
use crate::source::diff::{self, DiffLine};
use crate::source::{Storage, Unreadable};

/// The result of a search.
pub enum Attempt {
    Repaired(Repair),
    /// Fewer are tried than there are if the budget runs out.
    NoRepair {
        tried: usize,
        edits: usize,
    },
    Unreadable(Unreadable),
    /// An edited copy could change files, and this system cannot prevent that.
    Unsafe(Risk),
}

/// Verified edits, as lines of the user's file.
pub struct Repair {
    pub action: Action,
    /// Every line of the file, and those that are added.
    pub lines: Vec<DiffLine>,
    pub cases: usize,
    pub storage: Storage,
}

impl Repair {
    pub(super) fn of(candidate: &Candidate, task: &Task) -> Repair {
        let source = &task.file.source;
        let edit = &candidate.edits[0];
        Repair {
            action: edit.action.clone(),
            lines: diff::of_file(source, &edit.changes),
            cases: task.series.total(),
            storage: source.storage.clone(),
        }
    }

    /// The first line that changes, or before which one is added.
    pub fn line(&self) -> usize {
        1 + self
            .lines
            .iter()
            .take_while(|line| !line.is_changed())
            .count()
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
