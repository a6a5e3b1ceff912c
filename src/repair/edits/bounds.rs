//! Numbers that may put a bound on the search, and that are too low for some legal board.

use super::collector::Collector;
use super::edit::{Edit, Kind, Property};
use crate::problems::Problem;
use crate::solver::board::DIE;
use crate::source::{Change, Outline, Source, Syntax};
use std::ops::Range;

/// A number in the source that is less than one for each square.
pub struct Bound {
    span: Range<usize>,
    pub value: usize,
    pub is_a_divisor: bool,
    /// The ways to make it safe on every legal board. There is at least one.
    pub safe_edits: Vec<Edit>,
    largest_side: usize,
}

pub fn add(collector: &mut Collector) {
    for bound in Bound::all_of(collector.outline, collector.problem) {
        let higher = [1, 2].map(|more| bound.set_to(bound.value + more));
        collector.keep(bound.safe_edits.into_iter().chain(higher));
    }
}

impl Bound {
    pub fn all_in(source: &Source, syntax: &Syntax, problem: Problem) -> Vec<Bound> {
        let outline = Outline::of(source, syntax);
        outline.map_or(Vec::new(), |outline| Bound::all_of(&outline, problem))
    }

    fn all_of(outline: &Outline, problem: Problem) -> Vec<Bound> {
        let largest_side = *problem.rules().sides.end();
        let bound_at = |token| Bound::at(outline, token, largest_side);
        outline.live_tokens().filter_map(bound_at).collect()
    }

    fn at(outline: &Outline, token: usize, largest_side: usize) -> Option<Bound> {
        let source = outline.source;
        let value = source.whole_number_at(token)?;
        let before = source.token_before(token);
        let may_end_a_loop =
            matches!(before, "<" | "<=") || source.has_at(token.wrapping_sub(2), "range ( 1 )");
        let least = if may_end_a_loop { 1 } else { 2 };
        let squares = largest_side.pow(2);
        if value < least || is_safe(value, largest_side) || matches!(before, "%" | "-") {
            return None;
        }
        let span = source.span(token);
        let is_a_divisor = matches!(before, "/" | "//") && token >= 2;
        let safe_changes = if is_a_divisor {
            vec![Change::removal(source.span(token - 2).end..span.end)]
        } else {
            [squares, squares + 1]
                .map(|safe| number_at(&span, safe))
                .into()
        };
        let safe_edit = |change| Edit::new(Kind::SafeBound, vec![change]);
        Some(Bound {
            span,
            value,
            is_a_divisor,
            safe_edits: safe_changes.into_iter().map(safe_edit).collect(),
            largest_side,
        })
    }

    pub fn set_to(&self, value: usize) -> Edit {
        Edit::new(Kind::HigherBound, vec![number_at(&self.span, value)])
    }

    pub fn is_changed_by(&self, edit: &Edit) -> bool {
        edit.touches(&self.safe_edits[0])
    }

    /// The number that the edit writes in its place, if it does.
    fn value_written_by(&self, edit: &Edit) -> Option<usize> {
        let change = edit
            .changes
            .iter()
            .find(|change| change.span == self.span)?;
        change.text.parse().ok()
    }

    pub fn value_raised_by(&self, edit: &Edit) -> Option<usize> {
        self.value_written_by(edit)
            .filter(|&value| value > self.value)
    }

    pub fn is_lowered_by(&self, edit: &Edit) -> bool {
        self.value_written_by(edit)
            .is_some_and(|value| value < self.value)
    }

    pub fn is_made_safe_by(&self, edit: &Edit) -> bool {
        let is_high_enough = |value| is_safe(value, self.largest_side);
        let is_part_of_it = |safe: &Edit| edit.changes.contains(&safe.changes[0]);
        let only_deletes = edit.kind.has(Property::OnlyDeletes);
        let holds_it = |change: &Change| change.span.contains(&self.span.start);
        let is_deleted = only_deletes && edit.changes.iter().any(holds_it);
        is_deleted
            || self.value_raised_by(edit).is_some_and(is_high_enough)
            || self.safe_edits.iter().any(is_part_of_it)
    }

    /// Whether the game itself has such a number: the die's, or that of the rows of a grid.
    pub fn may_be_exact(&self, value: usize) -> bool {
        value <= DIE + 1 || value == self.largest_side || value == self.largest_side + 1
    }
}

/// No game has more rolls than there are squares after the first, and no queue needs more slots.
fn is_safe(value: usize, largest_side: usize) -> bool {
    value >= largest_side.pow(2) - 1
}

fn number_at(span: &Range<usize>, value: usize) -> Change {
    Change {
        span: span.clone(),
        text: value.to_string(),
    }
}
