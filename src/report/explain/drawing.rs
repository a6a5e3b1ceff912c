//! The board in plain characters, laid out as it is played.

use super::explanation::Explanation;
use crate::report::locale::{say, Locale};
use crate::report::style::{Colour, Style};
use crate::solver::numbering::square_at;
use crate::solver::route::rolls_to_each_square;
use crate::support::text::COLUMNS;

/// A longer table would bury the route.
const MOST_SQUARES_IN_TABLE: usize = 900;

const SQUARES_A_LINE: usize = 10;

/// What stands in one line of a cell.
struct Label {
    text: String,
    colour: Option<Colour>,
}

/// `None` if the board is too wide for a terminal.
pub fn draw(explanation: &Explanation<'_>, style: Style) -> Option<String> {
    let puzzle = explanation.puzzle;
    let side = puzzle.side;
    let width = puzzle.last().to_string().len().max(2) + "[]".len();
    if side * (width + 1) + 1 > COLUMNS {
        return None;
    }
    let rule = format!("+{}", "-".repeat(width)).repeat(side) + "+\n";
    let mut drawing = rule.clone();
    for row in 0..side {
        let squares = (0..side).map(|column| square_at(side, row, column));
        let numbers = squares
            .clone()
            .map(|square| number_label(explanation, square));
        let jumps = squares.map(|square| jump_label(explanation, square));
        drawing += &line_of_cells(numbers, width, style);
        drawing += &line_of_cells(jumps, width, style);
        drawing += &rule;
    }
    let locale = style.locale;
    drawing += locale.pick(
        "^n ladder to n   vn snake to n",
        "^n n번으로 가는 사다리   vn n번으로 가는 뱀",
    );
    if puzzle.jumps.iter().any(|jump| jump.from == jump.to) {
        drawing += locale.pick("   =n jump to itself", "   =n 제자리 이동");
    }
    drawing += locale.pick(
        "\n[n] the route stands here   (n) it lands here and jumps\n",
        "\n[n] 경로가 멈추는 칸   (n) 밟고 바로 이동하는 칸\n",
    );
    Some(drawing)
}

fn number_label(explanation: &Explanation<'_>, square: usize) -> Label {
    let rolls = explanation.route.rolls();
    let (text, colour) = if square == 1 || rolls.iter().any(|roll| roll.to == square) {
        (format!("[{square}]"), Some(Colour::Blue))
    } else if rolls.iter().any(|roll| roll.landed == square) {
        (format!("({square})"), Some(Colour::Blue))
    } else {
        (format!("{square} "), None)
    };
    Label { text, colour }
}

fn jump_label(explanation: &Explanation<'_>, square: usize) -> Label {
    let (text, colour) = match explanation.ends[square] {
        Some(to) if to > square => (format!("^{to} "), Some(Colour::Yellow)),
        Some(to) if to < square => (format!("v{to} "), Some(Colour::Green)),
        Some(to) => (format!("={to} "), None),
        None => (String::new(), None),
    };
    Label { text, colour }
}

fn line_of_cells(labels: impl Iterator<Item = Label>, width: usize, style: Style) -> String {
    let mut line = String::new();
    for Label { text, colour } in labels {
        let cell = format!("{text:>width$}");
        line.push('|');
        match colour {
            Some(colour) => line += &style.paint(&cell, colour),
            None => line += &cell,
        }
    }
    line + "|\n"
}

/// The fewest rolls to each square, to hold against a solution's own table.
pub fn rolls_table(explanation: &Explanation<'_>, locale: Locale) -> String {
    let squares = explanation.puzzle.last();
    if squares > MOST_SQUARES_IN_TABLE {
        return String::new();
    }
    let rolls = rolls_to_each_square(&explanation.puzzle.board());
    let cell = |rolls: &Option<u32>| rolls.map_or("-".into(), |rolls| rolls.to_string());
    let cells: Vec<String> = rolls[1..].iter().map(cell).collect();
    let digits = squares.to_string().len();
    let width = cells.iter().map(String::len).max().unwrap_or(0);
    let mut table = say!(
        locale,
        "Fewest rolls to stand on each square (- if no roll can end there):\n",
        "각 칸까지의 최소 횟수 (-는 멈출 수 없는 칸):\n"
    );
    for (index, line) in cells.chunks(SQUARES_A_LINE).enumerate() {
        let first = index * SQUARES_A_LINE + 1;
        let last = first + line.len() - 1;
        table += &say!(
            locale,
            "  {first:>digits$} to {last:>digits$}: ",
            "  {first:>digits$} ~ {last:>digits$}: "
        );
        for cell in line {
            table += &format!(" {cell:>width$}");
        }
        table.push('\n');
    }
    table
}
