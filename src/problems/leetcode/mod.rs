//! LeetCode 909: an n × n grid whose cells hold -1 or the end of a jump.

use super::puzzle::{Jump, Problem, Puzzle};
use super::rules::Rules;
use crate::solver::numbering::square_at;
use std::fmt;

pub(super) static RULES: Rules = Rules {
    judge: "LeetCode",
    number: 909,
    titles: &["snakesandladder", "snakesladder"],
    sides: 2..=20,
    jumps_of_a_kind: 0..=usize::MAX,
    both_ends_are_apart: false,
    promises_a_route: false,
};

pub(super) const BUNDLE: &[&str] = &[
    include_str!("bundle.rs"),
    include_str!("../../solver/numbering.rs"),
];

/// Lists the jumps by their start.
pub(super) fn puzzle(side: usize, mut jumps: Vec<Jump>) -> Puzzle {
    jumps.sort_unstable_by_key(|jump| jump.from);
    Puzzle {
        problem: Problem::LeetCode,
        side,
        jumps,
        listed_ladders: None,
    }
}

/// From `side`² cells, top row first, each `None` or the end of a jump.
pub fn from_cells(side: usize, cells: impl Iterator<Item = Option<usize>>) -> Puzzle {
    let jumps = cells.enumerate().filter_map(|(index, cell)| {
        cell.map(|to| Jump {
            from: square_at(side, index / side, index % side),
            to,
        })
    });
    puzzle(side, jumps.collect())
}

/// One line of JSON.
pub(super) fn write(puzzle: &Puzzle, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let ends = puzzle.jump_ends();
    for row in 0..puzzle.side {
        for column in 0..puzzle.side {
            f.write_str(match (row, column) {
                (0, 0) => "[[",
                (_, 0) => "],[",
                _ => ",",
            })?;
            match ends[square_at(puzzle.side, row, column)] {
                Some(to) => write!(f, "{to}")?,
                None => f.write_str("-1")?,
            }
        }
    }
    f.write_str("]]\n")
}
