//! What is screened, and how a further edit is told in terms of the user's own source.

use super::edits::{Action, Edit};
use crate::source::{changed, Change};
use std::ops::Range;

/// How long screening waits for a candidate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// For the edits of a program that hangs, since nearly all of them hang too.
    Brief,
    Quick,
    /// For one that is known to do much work.
    Patient,
}

impl Pace {
    pub fn slower(self) -> Pace {
        match self {
            Pace::Brief => Pace::Quick,
            Pace::Quick | Pace::Patient => Pace::Patient,
        }
    }
}

/// A text, and the edits of the user's source that have led to it.
#[derive(Clone)]
pub struct Candidate {
    pub text: String,
    /// No two overlap, so any of them can be left out.
    pub edits: Vec<Edit>,
    /// How many edits have been made. One that changed another's text has been merged with it.
    pub steps: usize,
    pub pace: Pace,
    /// The same, with the latest edit in its safe form.
    pub safe_form: Option<Box<Candidate>>,
}

/// Where an earlier change stands in the user's source, and where its text stands in the candidate.
struct Placed {
    edit: usize,
    before: Range<usize>,
    after: Range<usize>,
}

impl Candidate {
    pub fn unedited(original: &str) -> Candidate {
        Candidate::of(original, Vec::new(), Pace::Quick)
    }

    /// No two of the edits may overlap.
    pub fn of(original: &str, edits: Vec<Edit>, pace: Pace) -> Candidate {
        let changes: Vec<Change> = edits.iter().flat_map(|edit| edit.changes.clone()).collect();
        Candidate {
            text: changed(original, &changes),
            steps: edits.len(),
            edits,
            pace,
            safe_form: None,
        }
    }

    /// With one more edit, which was made from this candidate's text.
    pub fn then(&self, original: &str, edit: &Edit, usual_pace: Pace) -> Candidate {
        let text = edit.applied_to(&self.text);
        let pace = if edit.kind.is_heavy() {
            Pace::Patient
        } else {
            usual_pace
        };
        let apart = self
            .told_apart(original, edit)
            .map(|told| Candidate::of(original, [&self.edits[..], &[told]].concat(), pace));
        let edits = match apart {
            Some(apart) if apart.text == text => apart.edits,
            _ => self.merged_with(edit, &text),
        };
        let safe_form = edit
            .safe_form
            .as_ref()
            .map(|safe| self.then(original, safe, usual_pace));
        Candidate {
            text,
            edits,
            steps: self.steps + 1,
            pace,
            safe_form: safe_form.map(Box::new),
        }
    }

    /// Its edit, if it has just one, and that is of one token.
    pub fn only_slip(&self) -> Option<&Edit> {
        let edit = self.edits.first()?;
        (self.steps == 1 && edit.kind.mends_a_slip()).then_some(edit)
    }

    /// Each candidate that has only some of the edits, those with the fewest first.
    pub fn with_fewer_edits(&self, original: &str) -> Vec<Candidate> {
        let all = (1_u32 << self.edits.len()) - 1;
        let mut choices: Vec<u32> = (1..all).collect();
        choices.sort_by_key(|choice| choice.count_ones());
        let chosen = |choice: u32| {
            let numbered = self.edits.iter().enumerate();
            let kept = numbered.filter(|(index, _)| choice & (1 << index) != 0);
            Candidate::of(
                original,
                kept.map(|(_, edit)| edit.clone()).collect(),
                self.pace,
            )
        };
        choices.into_iter().map(chosen).collect()
    }

    /// In the order of the text.
    fn placed(&self) -> Vec<Placed> {
        let mut changes: Vec<(usize, &Change)> = Vec::new();
        for (index, edit) in self.edits.iter().enumerate() {
            changes.extend(edit.changes.iter().map(|change| (index, change)));
        }
        changes.sort_by_key(|(_, change)| (change.span.start, change.span.end));
        let mut placed: Vec<Placed> = Vec::new();
        for (edit, change) in changes {
            let start = placed.last().map_or(change.span.start, |last| {
                last.after.end + change.span.start - last.before.end
            });
            placed.push(Placed {
                edit,
                before: change.span.clone(),
                after: start..start + change.text.len(),
            });
        }
        placed
    }

    /// The edit as one of the user's source. `None` if it changes an earlier one's text.
    fn told_apart(&self, original: &str, edit: &Edit) -> Option<Edit> {
        let placed = self.placed();
        let mut changes = Vec::new();
        for change in &edit.changes {
            let Change { span, text } = change.trimmed(&self.text);
            if placed
                .iter()
                .any(|earlier| span.start < earlier.after.end && earlier.after.start < span.end)
            {
                return None;
            }
            let start = offset_before(&placed, span.start);
            changes.push(Change {
                span: start..start + span.len(),
                text,
            });
        }
        let line_before = |line: usize| {
            let above = self.text.split_inclusive('\n').take(line - 1);
            let start = offset_before(&placed, above.map(str::len).sum());
            1 + original.as_bytes()[..start]
                .iter()
                .filter(|&&byte| byte == b'\n')
                .count()
        };
        Some(Edit {
            kind: edit.kind,
            action: edit.action.renumbered(&line_before),
            changes,
            safe_form: None,
        })
    }

    /// The edits, with the new one and all that it reaches made into one. `text` is the result.
    fn merged_with(&self, edit: &Edit, text: &str) -> Vec<Edit> {
        let placed = self.placed();
        let mut span = edit.changes[0].span.start..edit.changes[edit.changes.len() - 1].span.end;
        let mut is_merged = vec![false; self.edits.len()];
        while let Some(reached) = placed.iter().find(|earlier| {
            !is_merged[earlier.edit]
                && span.start <= earlier.after.end
                && earlier.after.start <= span.end
        }) {
            is_merged[reached.edit] = true;
            for part in placed.iter().filter(|part| part.edit == reached.edit) {
                span = span.start.min(part.after.start)..span.end.max(part.after.end);
            }
        }
        let unmerged = Vec::from_iter(
            self.placed()
                .into_iter()
                .filter(|earlier| earlier.after.end < span.start),
        );
        let untouched_end = self.text.len() - span.end;
        let change = Change {
            span: offset_before(&unmerged, span.start)..offset_before(&placed, span.end),
            text: text[span.start..text.len() - untouched_end].into(),
        };
        let others = self
            .edits
            .iter()
            .zip(is_merged)
            .filter(|(_, is_merged)| !is_merged);
        let mut edits: Vec<Edit> = others.map(|(other, _)| other.clone()).collect();
        edits.push(Edit {
            kind: edit.kind,
            action: Action::Other,
            changes: vec![change],
            safe_form: None,
        });
        edits
    }
}

/// Where an offset of the candidate's text lies in the user's source. One in an earlier change's
/// text gives that change's start.
fn offset_before(placed: &[Placed], offset: usize) -> usize {
    let nearest = placed.iter().rfind(|earlier| earlier.after.start <= offset);
    match nearest {
        None => offset,
        Some(earlier) if offset < earlier.after.end => earlier.before.start,
        Some(earlier) => earlier.before.end + offset - earlier.after.end,
    }
}
