//! A change to a text.

use std::ops::{Range, RangeInclusive};

/// Lines of a file, counted from 1.
pub type Lines = RangeInclusive<usize>;

/// Puts `text` in place of these bytes of the source.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    pub span: Range<usize>,
    pub text: String,
}

impl Change {
    pub fn insertion(at: usize, text: impl Into<String>) -> Change {
        Change {
            span: at..at,
            text: text.into(),
        }
    }

    /// Without what it leaves as it is in `source`, at its start and its end. A change of several
    /// lines stays whole, so that its diff does.
    pub fn trimmed(&self, source: &str) -> Change {
        let old = &source[self.span.clone()];
        if old.contains('\n') || self.text.contains('\n') {
            return self.clone();
        }
        let Change { span, text } = Change::between(old, &self.text);
        Change {
            span: self.span.start + span.start..self.span.start + span.end,
            text,
        }
    }

    /// The shortest single change that turns `old` into `new`.
    pub fn between(old: &str, new: &str) -> Change {
        let head = shared_length(old.chars(), new.chars());
        let tail = shared_length(old[head..].chars().rev(), new[head..].chars().rev());
        Change {
            span: head..old.len() - tail,
            text: new[head..new.len() - tail].into(),
        }
    }

    pub fn removal(span: Range<usize>) -> Change {
        Change {
            span,
            text: String::new(),
        }
    }
}

/// In bytes.
fn shared_length(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    let shared = one.zip(other).take_while(|(left, right)| left == right);
    shared.map(|(letter, _)| letter.len_utf8()).sum()
}

/// The text after changes that do not overlap. Of two at one place, the first stands first.
pub fn changed(text: &str, changes: &[Change]) -> String {
    let mut in_order: Vec<&Change> = changes.iter().collect();
    in_order.sort_by_key(|change| (change.span.start, change.span.end));
    let mut text = text.to_string();
    for change in in_order.into_iter().rev() {
        text.replace_range(change.span.clone(), &change.text);
    }
    text
}
