//! An explanation as text.

use super::drawing::draw;
use super::surprises::surprises;
use super::{jump_of, kind, Explanation, MAX_SVG_SIDE};
use crate::solver::route::{Roll, Route};
use crate::support::text::{count, wrap};

/// A longer route is cut in the middle.
const MOST_ROLLS: usize = 30;

/// Shows each roll with its number, or the first and last few with `gap(how_many)` between.
fn cut_in_the_middle(
    rolls: &[Roll],
    show: impl Fn(usize, &Roll) -> String,
    gap: impl Fn(usize) -> String,
) -> String {
    let part = |start: usize, end: usize| {
        (start..end).map(|index| show(index + 1, &rolls[index])).collect::<String>()
    };
    let (all, kept) = (rolls.len(), MOST_ROLLS / 3);
    if all <= MOST_ROLLS {
        return part(0, all);
    }
    part(0, kept) + &gap(all - 2 * kept) + &part(all - kept, all)
}

pub(super) fn headline(explanation: &Explanation<'_>) -> String {
    match &explanation.route {
        Route::Shortest(rolls) => count(rolls.len(), "roll"),
        Route::Blocked { .. } => {
            format!("-1: square {} cannot be reached", explanation.puzzle.last())
        }
    }
}

/// The answer, the route roll by roll, what is surprising in it, and the board.
pub fn full(explanation: &Explanation<'_>) -> String {
    let (rolls, side) = (explanation.route.rolls(), explanation.puzzle.side);
    let (digits, width) =
        (rolls.len().to_string().len(), explanation.puzzle.last().to_string().len());
    let show = |number: usize, roll: &Roll| {
        let jump =
            jump_of(roll).map_or(String::new(), |jump| format!(", {} to {}", kind(jump), jump.to));
        format!(
            "  {number:>digits$}. from {:>width$}, roll {}, land on {}{jump}\n",
            roll.from,
            roll.die(),
            roll.landed
        )
    };
    let route = cut_in_the_middle(rolls, show, |hidden| {
        format!("  ... {hidden} more rolls; --json gives them all ...\n")
    });
    let notes =
        surprises(explanation).iter().map(|note| wrap(&format!("* {note}"), "  ") + "\n").collect();
    let board = draw(explanation).unwrap_or_else(|| {
        let pointer = if side <= MAX_SVG_SIDE { "; --svg gives a picture" } else { "" };
        format!("A {side} x {side} board is too wide to draw here{pointer}.\n")
    });
    let sections = [format!("Answer: {}\n", headline(explanation)), route, notes, board];
    sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n")
}

/// The route in a line or two and its chief surprise, for a failure report.
pub fn brief(explanation: &Explanation<'_>) -> String {
    let show = |_, roll: &Roll| match jump_of(roll) {
        Some(jump) => format!(" -> {} ({} to {})", jump.from, kind(jump), jump.to),
        None => format!(" -> {}", roll.to),
    };
    let route = match &explanation.route {
        Route::Shortest(rolls) => {
            "1".to_string()
                + &cut_in_the_middle(rolls, show, |hidden| format!(" -> ({hidden} more rolls)"))
        }
        Route::Blocked { .. } => "none".into(),
    };
    let indent = " ".repeat("Expected: ".len());
    let note = surprises(explanation)
        .into_iter()
        .next()
        .map(|note| wrap(&format!("{indent}{note}"), &indent) + "\n");
    wrap(&format!("Route:    {route}"), &indent) + "\n" + &note.unwrap_or_default()
}
