//! A verified candidate, as lines of the user's file.

use super::candidate::Candidate;
use super::edits::Edit;
use super::task::Task;
use crate::source::diff::{self, DiffLine};
use crate::source::{Lexicon, Source, Storage};

/// Verified edits.
pub struct Repair {
    /// In the order of the file.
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
    /// Every line of the file, with only this edit made.
    pub lines: Vec<DiffLine>,
}

impl Repair {
    pub(super) fn of(candidate: Candidate, task: &Task) -> Repair {
        let source = &task.file.source;
        let shown = |group: Vec<Edit>| ShownEdit {
            lines: lines_with(&group, source),
        };
        Repair {
            edits: grouped(&candidate.edits, source)
                .into_iter()
                .map(shown)
                .collect(),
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
        let new_lines = self.lines.iter().filter(|line| !line.is_removed());
        new_lines.map(DiffLine::text).collect()
    }
}

fn lines_with(edits: &[Edit], source: &Source) -> Vec<DiffLine> {
    diff::of_file(source, &Candidate::of(edits.to_vec()).changes())
}

/// Puts together the edits that a reader would take for one, in the order of the file.
fn grouped(edits: &[Edit], source: &Source) -> Vec<Vec<Edit>> {
    let mut groups: Vec<Vec<Edit>> = Vec::new();
    for edit in edits {
        let mut group = vec![edit.clone()];
        let own = lines_with(&group, source);
        groups.retain(|other| {
            let belongs = share_a_line(&own, &lines_with(other, source));
            if belongs {
                group.extend(other.iter().cloned());
            }
            !belongs
        });
        groups.push(group);
    }
    groups.sort_by_key(|group| diff::first_changed(&lines_with(group, source)));
    groups
}

fn share_a_line(one: &[DiffLine], other: &[DiffLine]) -> bool {
    let removed_by_other = diff::removed(other);
    diff::removed(one)
        .iter()
        .any(|line| removed_by_other.contains(line))
}
