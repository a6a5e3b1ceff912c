//! A board in a report: to copy, to look at, or in a few words.

use super::locale::{say, Locale};
use crate::problems::{Jump, Problem, Puzzle};
use crate::solver::numbering::square_at;
use crate::support::text::{wrap, COLUMNS};

/// A larger grid is too wide to draw, and too long to read as JSON.
const LARGEST_SHOWN_SIDE: usize = 8;
const MOST_JUMPS_LISTED: usize = 12;

pub fn is_too_large_to_show(puzzle: &Puzzle) -> bool {
    puzzle.problem == Problem::LeetCode && puzzle.side > LARGEST_SHOWN_SIDE
}

pub fn kind_of(jump: Jump, locale: Locale) -> &'static str {
    if jump.is_ladder() {
        locale.pick("ladder", "사다리")
    } else if jump.is_snake() {
        locale.pick("snake", "뱀")
    } else {
        locale.pick("jump", "제자리")
    }
}

/// "snake 7 -> 6".
pub fn jump_in_words(jump: Jump, locale: Locale) -> String {
    let kind = kind_of(jump, locale);
    let Jump { from, to } = jump;
    say!(locale, "{kind} {from} -> {to}", "{kind}({from} -> {to})")
}

/// The same as the object of a sentence, which in Korean takes a particle that suits the word.
pub fn jump_as_object(jump: Jump, locale: Locale) -> String {
    let particle = if jump.is_snake() { "을" } else { "를" };
    jump_in_words(jump, locale) + locale.pick("", particle)
}

/// "3 jumps", or "4 x 4, no jumps".
fn size(puzzle: &Puzzle, locale: Locale) -> String {
    let jumps = match puzzle.jumps.len() {
        0 => say!(locale, "no jumps", "뱀·사다리 없음"),
        1 => say!(locale, "1 jump", "뱀·사다리 1개"),
        many => say!(locale, "{many} jumps", "뱀·사다리 {many}개"),
    };
    match puzzle.problem {
        Problem::Boj => jumps,
        Problem::LeetCode => format!("{0} x {0}, {jumps}", puzzle.side),
    }
}

/// On one line of at most `room` columns: its text if that fits, else its size.
pub fn in_short(puzzle: &Puzzle, room: usize, locale: Locale) -> String {
    let text = puzzle.to_string().trim_end().replace('\n', "/");
    let jumps: Vec<String> = puzzle
        .jumps
        .iter()
        .map(|jump| format!("{}>{}", jump.from, jump.to))
        .collect();
    let listed = match puzzle.problem {
        Problem::Boj => jumps.join(" "),
        Problem::LeetCode => format!("{0} x {0}: {1}", puzzle.side, jumps.join(" ")),
    };
    let fitting = [text, listed]
        .into_iter()
        .find(|form| form.len() <= room && !form.ends_with(' '));
    fitting.unwrap_or(size(puzzle, locale))
}

/// The judge's text, with a long grid broken between rows. A huge one is described.
pub fn to_copy(puzzle: &Puzzle, locale: Locale) -> String {
    if is_too_large_to_show(puzzle) {
        let jumps: Vec<String> = puzzle
            .jumps
            .iter()
            .map(|&jump| jump_in_words(jump, locale))
            .collect();
        let is_listed = (1..=MOST_JUMPS_LISTED).contains(&jumps.len());
        let listed = if is_listed {
            format!(": {}", jumps.join(", "))
        } else {
            String::new()
        };
        return wrap(&(size(puzzle, locale) + &listed), "");
    }
    let mut text = String::new();
    for row in puzzle.to_string().trim_end().split_inclusive("],") {
        if text.rsplit('\n').next().map_or(0, str::len) + row.len() > COLUMNS && !text.is_empty() {
            text += "\n ";
        }
        text += row;
    }
    text
}

/// A list of pairs with "/" for its line breaks, on few rows. `None` for a grid.
pub fn packed(puzzle: &Puzzle) -> Option<String> {
    const PAIRS_IN_A_ROW: usize = 10;
    if puzzle.problem != Problem::Boj {
        return None;
    }
    let text = puzzle.to_string();
    let pairs: Vec<&str> = text.lines().collect();
    let rows: Vec<String> = pairs
        .chunks(PAIRS_IN_A_ROW)
        .map(|row| row.join(" / "))
        .collect();
    Some(rows.join(" /\n"))
}

/// A small grid with its square numbers, one line a row. `None` for any other board.
pub fn drawn(puzzle: &Puzzle) -> Option<String> {
    if puzzle.problem != Problem::LeetCode || is_too_large_to_show(puzzle) {
        return None;
    }
    let side = puzzle.side;
    let ends = puzzle.jump_ends();
    let digits = puzzle.last().to_string().len();
    let jump_width = if puzzle.jumps.is_empty() {
        0
    } else {
        "->".len() + digits
    };
    let cell = |square: usize| {
        let jump = ends[square].map_or(String::new(), |to| format!("->{to}"));
        format!("{square:>digits$}{jump:<jump_width$}")
    };
    let mut rows = Vec::new();
    for row in 0..side {
        let cells: Vec<String> = (0..side)
            .map(|column| cell(square_at(side, row, column)))
            .collect();
        rows.push(format!("  | {} |", cells.join(" | ")));
    }
    Some(rows.join("\n"))
}
