//! The switches that turn one program into another with the same frame.

use super::parts::{is_a_directive, may_declare, takes_switches, Framed, Part};
use crate::source::{BlockId, Outline, StatementId};
use std::collections::BTreeMap;

/// A place in the shared program where other code can run. A statement is known by its block and its
/// index there, and the index after the last stands for the block's end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    /// The code takes the place of the expression that starts at this token.
    Expression(usize),
    /// The code runs before the statement.
    Before(BlockId, usize),
    /// The statement does not run, and there is no code.
    Skip(BlockId, usize),
    /// The code takes the place of the statement and the rest of its block.
    Rest(BlockId, usize),
}

/// The code that one copy runs at each site where it differs.
pub type Switches = BTreeMap<Site, String>;

/// The methods return `None` if the difference cannot be switched within what they are given.
pub struct Comparison<'a> {
    pub shared: &'a Outline<'a>,
    pub copy: &'a Outline<'a>,
}

impl Comparison<'_> {
    pub fn of_framed(&self, old: &Framed, new: &Framed) -> Option<Switches> {
        if !old.has_the_frame_of(new) {
            return None;
        }
        let mut switches = Switches::new();
        for (old, new) in old.parts.iter().zip(&new.parts) {
            let new_text = self.copy.text(new.tokens(self.copy));
            if self.shared.text(old.tokens(self.shared)) == new_text {
                continue;
            }
            match (old, new) {
                (Part::Body(old), Part::Body(new)) => switches.extend(self.of_blocks(*old, *new)?),
                (Part::Expression { tokens, .. }, Part::Expression { .. }) => {
                    switches.insert(Site::Expression(tokens.start), new_text.into());
                }
                _ => return None,
            }
        }
        Some(switches)
    }

    fn of_blocks(&self, block: BlockId, new_block: BlockId) -> Option<Switches> {
        if !takes_switches(self.shared, block) || !takes_switches(self.copy, new_block) {
            return None;
        }
        let all_old = &self.shared.blocks[block].statements[..];
        let mut old = all_old;
        let mut new = &self.copy.blocks[new_block].statements[..];
        let mut switches = Switches::new();
        while !old.is_empty() || !new.is_empty() {
            let index = all_old.len() - old.len();
            if let Some(inner) = self.of_first_statements(old, new) {
                switches.extend(inner);
                (old, new) = (&old[1..], &new[1..]);
            } else if self.is_better_skipped(old, new) && stands_alone(self.shared, old[0]) {
                switches.insert(Site::Skip(block, index), String::new());
                old = &old[1..];
            } else if !self.is_better_skipped(old, new) && stands_alone(self.copy, new[0]) {
                let code = switches.entry(Site::Before(block, index)).or_default();
                *code += text_of(self.copy, new[0]);
                new = &new[1..];
            } else if has_a_directive(self.shared, old) || has_a_directive(self.copy, new) {
                return None;
            } else {
                let rest = new.iter().map(|&statement| text_of(self.copy, statement));
                switches.insert(Site::Rest(block, index), rest.collect());
                break;
            }
        }
        Some(switches)
    }

    /// The switches within the first statements of both lists, if those are the same statement.
    fn of_first_statements(&self, old: &[StatementId], new: &[StatementId]) -> Option<Switches> {
        let (&first_old, &first_new) = old.first().zip(new.first())?;
        if text_of(self.shared, first_old) == text_of(self.copy, first_new) {
            return Some(Switches::new());
        }
        if is_among(self.shared, first_old, self.copy, new)
            || is_among(self.copy, first_new, self.shared, old)
        {
            return None;
        }
        self.of_framed(
            &Framed::statement(self.shared, first_old),
            &Framed::statement(self.copy, first_new),
        )
    }

    /// Whether to skip the first old statement, and not to add the first new one. Where two have
    /// changed places, the shorter is the one that moves.
    fn is_better_skipped(&self, old: &[StatementId], new: &[StatementId]) -> bool {
        let Some((&first_old, &first_new)) = old.first().zip(new.first()) else {
            return new.is_empty();
        };
        let is_shorter =
            text_of(self.shared, first_old).len() <= text_of(self.copy, first_new).len();
        !is_among(self.shared, first_old, self.copy, new)
            || (is_shorter && is_among(self.copy, first_new, self.shared, old))
    }
}

fn text_of<'a>(outline: &Outline<'a>, statement: StatementId) -> &'a str {
    outline.text(outline.tokens_of(statement))
}

fn is_among(own: &Outline, statement: StatementId, other: &Outline, list: &[StatementId]) -> bool {
    let text = text_of(own, statement);
    list.iter().any(|&listed| text_of(other, listed) == text)
}

/// Whether the statement means the same in braces of its own.
fn stands_alone(outline: &Outline, statement: StatementId) -> bool {
    !is_a_directive(outline, statement) && !may_declare(outline, statement)
}

fn has_a_directive(outline: &Outline, list: &[StatementId]) -> bool {
    list.iter()
        .any(|&statement| is_a_directive(outline, statement))
}
