//! What each judge allows.

use crate::puzzle::{Jump, Problem, Puzzle, BOJ_LAST};
use std::fmt;

/// BOJ gives from 1 to this many ladders, and the same for snakes.
pub const BOJ_MOST_OF_A_KIND: usize = 15;
pub const GRID_MIN_SIDE: usize = 2;
pub const GRID_MAX_SIDE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Violation {
    Count(&'static str, usize),
    LadderNotUp(Jump),
    SnakeNotDown(Jump),
    EndOnCorner(Jump),
    SharedSquare(usize),
    Unreachable,
    Side(usize),
    StartOnCorner(Jump),
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Violation::Count(kind, count) => {
                write!(f, "there are {count} {kind}; BOJ gives 1 to {BOJ_MOST_OF_A_KIND}")
            }
            Violation::LadderNotUp(Jump { from, to }) => {
                write!(f, "the ladder {from} -> {to} does not go up")
            }
            Violation::SnakeNotDown(Jump { from, to }) => {
                write!(f, "the snake {from} -> {to} does not go down")
            }
            Violation::EndOnCorner(Jump { from, to }) => {
                write!(f, "the jump {from} -> {to} has an end outside 2..99")
            }
            Violation::SharedSquare(square) => {
                write!(f, "square {square} is used by more than one end; all ends must differ")
            }
            Violation::Unreachable => write!(f, "square {BOJ_LAST} cannot be reached"),
            Violation::Side(side) => {
                write!(f, "n is {side}; LeetCode gives {GRID_MIN_SIDE} to {GRID_MAX_SIDE}")
            }
            Violation::StartOnCorner(Jump { from, to }) => {
                write!(f, "the jump {from} -> {to} starts on the first or last square")
            }
        }
    }
}

pub fn is_legal(puzzle: &Puzzle) -> bool {
    violations(puzzle, puzzle.answer()).is_empty()
}

/// Every constraint that the puzzle breaks. `answer` is its own, which callers have at hand.
pub fn violations(puzzle: &Puzzle, answer: i64) -> Vec<Violation> {
    match puzzle.problem {
        Problem::Boj => boj_violations(puzzle, answer),
        Problem::LeetCode => grid_violations(puzzle),
    }
}

fn boj_violations(puzzle: &Puzzle, answer: i64) -> Vec<Violation> {
    let mut found = Vec::new();
    let (ladders, snakes) = puzzle.listed();
    for (kind, count) in [("ladders", ladders.len()), ("snakes", snakes.len())] {
        if !(1..=BOJ_MOST_OF_A_KIND).contains(&count) {
            found.push(Violation::Count(kind, count));
        }
    }
    let mut uses = [0u32; BOJ_LAST + 1];
    for (index, &jump) in puzzle.jumps.iter().enumerate() {
        let listed_as_ladder = index < ladders.len();
        if listed_as_ladder & !jump.is_ladder() {
            found.push(Violation::LadderNotUp(jump));
        }
        if !listed_as_ladder & !jump.is_snake() {
            found.push(Violation::SnakeNotDown(jump));
        }
        if !(2..BOJ_LAST).contains(&jump.from) || !(2..BOJ_LAST).contains(&jump.to) {
            found.push(Violation::EndOnCorner(jump));
        }
        for end in [jump.from, jump.to] {
            uses[end] += 1;
            if uses[end] == 2 {
                found.push(Violation::SharedSquare(end));
            }
        }
    }
    if answer < 0 {
        found.push(Violation::Unreachable);
    }
    found
}

fn grid_violations(puzzle: &Puzzle) -> Vec<Violation> {
    let mut found = Vec::new();
    if !(GRID_MIN_SIDE..=GRID_MAX_SIDE).contains(&puzzle.side) {
        found.push(Violation::Side(puzzle.side));
    }
    let on_corner = |jump: &&Jump| jump.from == 1 || jump.from == puzzle.last();
    found.extend(puzzle.jumps.iter().filter(on_corner).map(|&jump| Violation::StartOnCorner(jump)));
    found
}
