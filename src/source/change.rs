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

    pub fn removal(span: Range<usize>) -> Change {
        Change {
            span,
            text: String::new(),
        }
    }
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
