//! An explanation as text.

use super::drawing::{draw, rolls_table};
use super::explanation::{jump_of, Explanation};
use super::surprises::surprises;
use super::svg::MAX_SVG_SIDE;
use crate::report::style::{Colour, Style};
use crate::solver::route::{Roll, Route};
use crate::support::text::wrap;

/// A longer route is cut in the middle.
const MOST_ROLLS: usize = 30;
const MOST_ROLLS_IN_SHORT: usize = 19;

/// Shows each roll with its number, or the first and last few with `gap(how_many)` between.
fn cut_in_the_middle(
    rolls: &[Roll],
    most: usize,
    show: impl Fn(usize, &Roll) -> String,
    gap: impl Fn(usize) -> String,
) -> String {
    let part = |start: usize, end: usize| {
        (start..end)
            .map(|index| show(index + 1, &rolls[index]))
            .collect::<String>()
    };
    let all = rolls.len();
    let kept = most / 3;
    if all <= most {
        return part(0, all);
    }
    part(0, kept) + &gap(all - 2 * kept) + &part(all - kept, all)
}

/// The board, the rolls to each square, the route with what is surprising in it, and last, where
/// it cannot scroll away, the answer.
pub fn full(explanation: &Explanation<'_>, style: Style) -> String {
    let rolls = explanation.route.rolls();
    let side = explanation.puzzle.side;
    let digits = rolls.len().to_string().len();
    let width = explanation.puzzle.last().to_string().len();
    let show = |number: usize, roll: &Roll| {
        let jump = jump_of(roll).map_or(String::new(), |jump| {
            format!(", {} to {}", jump.kind(), jump.to)
        });
        format!(
            "  {number:>digits$}. from {:>width$}, roll {}, land on {}{jump}\n",
            roll.from,
            roll.die(),
            roll.landed
        )
    };
    let route = cut_in_the_middle(rolls, MOST_ROLLS, show, |hidden| {
        format!("  ... {hidden} more rolls; --json gives them all ...\n")
    });
    let notes = surprises(explanation)
        .iter()
        .map(|note| wrap(&format!("* {note}"), "  ") + "\n")
        .collect();
    let board = draw(explanation, style).unwrap_or_else(|| {
        let pointer = if side <= MAX_SVG_SIDE {
            "; --svg gives a picture"
        } else {
            ""
        };
        format!("A {side} x {side} board is too wide to draw here{pointer}.\n")
    });
    let answer = style.paint(&explanation.headline(), Colour::Blue) + "\n";
    let sections = [board, rolls_table(explanation), route, notes, answer];
    sections
        .into_iter()
        .filter(|section| !section.is_empty())
        .collect::<Vec<_>>()
        .join("\n")
}

/// The route in a line or two, if there is one.
pub fn route_in_short(explanation: &Explanation<'_>) -> Option<String> {
    let show = |_, roll: &Roll| match jump_of(roll) {
        Some(jump) => format!(" -> {} ({} to {})", jump.from, jump.kind(), jump.to),
        None => format!(" -> {}", roll.to),
    };
    let Route::Shortest(rolls) = &explanation.route else {
        return None;
    };
    Some(format!(
        "1{}",
        cut_in_the_middle(rolls, MOST_ROLLS_IN_SHORT, show, |hidden| format!(
            " -> ... {hidden} more rolls ..."
        ))
    ))
}

pub fn chief_surprise(explanation: &Explanation<'_>) -> Option<String> {
    surprises(explanation).into_iter().next()
}
