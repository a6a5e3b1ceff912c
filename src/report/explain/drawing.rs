//! The board in plain characters, laid out as it is played.

use super::explanation::Explanation;
use crate::report::style::{Colour, Style};
use crate::solver::numbering::square_at;
use crate::solver::route::rolls_to_each_square;
use crate::support::text::COLUMNS;
use std::cmp::Ordering;

/// A longer table would bury the route.
const MOST_SQUARES_IN_TABLE: usize = 900;

/// `None` if the board is too wide for a terminal.
pub fn draw(explanation: &Explanation<'_>, style: Style) -> Option<String> {
    let side = explanation.puzzle.side;
    let rolls = explanation.route.rolls();
    let width = explanation.puzzle.last().to_string().len().max(2) + 2;
    if side * (width + 1) + 1 > COLUMNS {
        return None;
    }
    let number = |square: usize| match square {
        _ if square == 1 || rolls.iter().any(|roll| roll.to == square) => format!("[{square}]"),
        _ if rolls.iter().any(|roll| roll.landed == square) => format!("({square})"),
        _ => format!("{square} "),
    };
    let jump = |square: usize| {
        explanation.ends[square].map_or(String::new(), |to| match to.cmp(&square) {
            Ordering::Greater => format!("^{to} "),
            Ordering::Less => format!("v{to} "),
            Ordering::Equal => format!("={to} "),
        })
    };
    let cell = |label: String| {
        let colour = match label.as_bytes().first() {
            Some(b'[' | b'(') => Colour::Blue,
            Some(b'^') => Colour::Yellow,
            Some(b'v') => Colour::Green,
            _ => return format!("|{label:>width$}"),
        };
        format!("|{}", style.paint(&format!("{label:>width$}"), colour))
    };
    let rule = format!("+{}", "-".repeat(width)).repeat(side) + "+\n";
    let mut drawing = rule.clone();
    for row in 0..side {
        for label in [&number as &dyn Fn(usize) -> String, &jump] {
            drawing.extend((0..side).map(|column| cell(label(square_at(side, row, column)))));
            drawing += "|\n";
        }
        drawing += &rule;
    }
    let has_self_jump = explanation
        .puzzle
        .jumps
        .iter()
        .any(|jump| jump.from == jump.to);
    let self_jump = if has_self_jump {
        "   =n jump to itself"
    } else {
        ""
    };
    Some(
        drawing
            + "^n ladder to n   vn snake to n"
            + self_jump
            + "\n[n] the route stands here   (n) it lands here and jumps\n",
    )
}

/// The fewest rolls to each square, ten a line, to hold against a solution's own table.
pub fn rolls_table(explanation: &Explanation<'_>) -> String {
    if explanation.puzzle.last() > MOST_SQUARES_IN_TABLE {
        return String::new();
    }
    let rolls = rolls_to_each_square(&explanation.puzzle.board());
    let cells: Vec<String> = rolls[1..]
        .iter()
        .map(|r| r.map_or("-".into(), |r| r.to_string()))
        .collect();
    let digits = cells.len().to_string().len();
    let width = cells.iter().map(String::len).max().unwrap_or(0);
    let line = |(index, ten): (usize, &[String])| {
        let first = 10 * index + 1;
        let last = 10 * index + ten.len();
        let cells: Vec<String> = ten.iter().map(|cell| format!("{cell:>width$}")).collect();
        format!(
            "  {first:>digits$} to {last:>digits$}:  {}\n",
            cells.join(" ")
        )
    };
    let heading = "Fewest rolls to stand on each square (- if no roll can end there):\n";
    heading.to_string() + &cells.chunks(10).enumerate().map(line).collect::<String>()
}
