//! The board in plain characters, laid out as it is played.

use super::Explanation;
use crate::solver::numbering::square_at;
use std::cmp::Ordering;

const COLUMNS: usize = 80;

/// `None` if the board is too wide for a terminal.
pub fn draw(explanation: &Explanation<'_>) -> Option<String> {
    let (side, rolls) = (explanation.puzzle.side, explanation.route.rolls());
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
    let rule = format!("+{}", "-".repeat(width)).repeat(side) + "+\n";
    let mut drawing = rule.clone();
    for row in 0..side {
        for label in [&number as &dyn Fn(usize) -> String, &jump] {
            drawing.extend(
                (0..side).map(|column| format!("|{:>width$}", label(square_at(side, row, column)))),
            );
            drawing += "|\n";
        }
        drawing += &rule;
    }
    let has_self_jump = explanation.puzzle.jumps.iter().any(|jump| jump.from == jump.to);
    let self_jump = if has_self_jump { "   =n jump to itself" } else { "" };
    Some(
        drawing
            + "^n ladder to n   vn snake to n"
            + self_jump
            + "\n[n] the route stands here   (n) it lands here and jumps\n",
    )
}
