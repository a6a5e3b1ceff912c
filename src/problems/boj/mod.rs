//! Baekjoon 16928: a list of ladders and snakes on 100 squares.

use super::puzzle::{Jump, Problem, Puzzle};
use super::rules::Rules;
use std::fmt;

const SIDE: usize = 10;
pub const LAST: usize = SIDE * SIDE;

pub(super) static RULES: Rules = Rules {
    judge: "BOJ",
    number: 16928,
    titles: &["뱀과사다리", "뱀사다리", "snakeandladder"],
    sides: SIDE..=SIDE,
    jumps_of_a_kind: 1..=15,
    both_ends_are_apart: true,
    promises_a_route: true,
};

pub(super) const BUNDLE: &[&str] = &[include_str!("bundle.rs")];

/// Lists the ladders first.
pub fn puzzle(mut jumps: Vec<Jump>) -> Puzzle {
    jumps.sort_by_key(|jump| !jump.is_ladder());
    let listed_ladders = Some(jumps.partition_point(|jump| jump.is_ladder()));
    Puzzle {
        problem: Problem::Boj,
        side: SIDE,
        jumps,
        listed_ladders,
    }
}

/// The two counts, then one pair a line.
pub(super) fn write(puzzle: &Puzzle, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let ladders = puzzle.listed_ladders.unwrap_or(0);
    writeln!(f, "{ladders} {}", puzzle.jumps.len() - ladders)?;
    puzzle
        .jumps
        .iter()
        .try_for_each(|jump| writeln!(f, "{} {}", jump.from, jump.to))
}
