//! A set of edits of the user's source. Its text is made only when it is needed.

use super::edits::Edit;
use crate::source::{changed, Change};
use std::ops::Range;

/// Edits that are tried together.
#[derive(Clone, Default)]
pub struct Candidate {
    /// No two overlap, so any of them can be left out.
    pub edits: Vec<Edit>,
    pub effort: Effort,
}

/// How many loop turns, and how much time, a candidate gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Effort {
    #[default]
    Usual,
    Patient,
}

/// Where a change stands in the user's source, and where its text stands in the candidate's.
struct Placed {
    before: Range<usize>,
    after: Range<usize>,
}

impl Candidate {
    pub fn of(edits: Vec<Edit>) -> Candidate {
        Candidate {
            edits,
            effort: Effort::Usual,
        }
    }

    /// The changes of all its edits, in the order of the text.
    pub fn changes(&self) -> Vec<Change> {
        let of_each_edit = self.edits.iter().map(|edit| edit.changes.clone());
        let mut changes: Vec<Change> = of_each_edit.flatten().collect();
        changes.sort_by_key(|change| (change.span.start, change.span.end));
        changes
    }

    pub fn text(&self, original: &str) -> String {
        changed(original, &self.changes())
    }

    /// Returns this candidate with one more edit of the user's source.
    pub fn with(&self, edit: Edit) -> Candidate {
        let mut longer = self.clone();
        longer.edits.push(edit);
        longer
    }

    pub fn without(&self, index: usize) -> Candidate {
        let mut shorter = self.clone();
        shorter.edits.remove(index);
        shorter
    }

    /// Adds an edit that was made from this candidate's own `text`. If it changes what an only
    /// earlier edit wrote, the two become one. If it does so to one of several, there is no result.
    pub fn followed_by(&self, edit: &Edit, text: &str, original: &str) -> Option<Candidate> {
        let new_text = edit.applied_to(text);
        let apart = self.in_users_source(edit, text).map(|edit| self.with(edit));
        if let Some(longer) = apart.filter(|longer| longer.text(original) == new_text) {
            return Some(longer);
        }
        let merged = Edit::new(edit.kind, vec![Change::between(original, &new_text)]);
        (self.edits.len() == 1).then(|| self.without(0).with(merged))
    }

    /// Moves the edit to the user's source, unless it changes what an earlier one wrote.
    fn in_users_source(&self, edit: &Edit, text: &str) -> Option<Edit> {
        let placed = self.placed();
        let is_apart = |change: &Change| {
            let overlaps = |earlier: &Placed| {
                change.span.start < earlier.after.end && earlier.after.start < change.span.end
            };
            !placed.iter().any(overlaps)
        };
        let mut changes = Vec::new();
        for change in &edit.changes {
            let forms = [change.clone(), change.trimmed(text)];
            let Change { span, text } = forms.into_iter().find(is_apart)?;
            let above = placed
                .iter()
                .rfind(|earlier| earlier.after.end <= span.start);
            let start = above.map_or(span.start, |earlier| {
                earlier.before.end + span.start - earlier.after.end
            });
            changes.push(Change {
                span: start..start + span.len(),
                text,
            });
        }
        Some(Edit {
            changes,
            ..edit.clone()
        })
    }

    fn placed(&self) -> Vec<Placed> {
        let mut placed: Vec<Placed> = Vec::new();
        for change in self.changes() {
            let start = placed.last().map_or(change.span.start, |last| {
                last.after.end + change.span.start - last.before.end
            });
            placed.push(Placed {
                after: start..start + change.text.len(),
                before: change.span,
            });
        }
        placed
    }
}
