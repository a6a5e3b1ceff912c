//! A board as a judge states it: the problem, the size and the list of jumps.

use crate::solver::board::{Board, DIE};
use crate::solver::search::fewest_rolls;
use crate::solver::sweeps::fewest_rolls_by_sweeps;
use std::ops::RangeInclusive;

/// One of the two problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    Boj,
    LeetCode,
}

impl Problem {
    pub const ALL: [Problem; 2] = [Problem::Boj, Problem::LeetCode];

    pub fn other(self) -> Problem {
        match self {
            Problem::Boj => Problem::LeetCode,
            Problem::LeetCode => Problem::Boj,
        }
    }
}

/// A ladder or a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Jump {
    pub from: usize,
    pub to: usize,
}

impl Jump {
    pub fn is_ladder(self) -> bool {
        self.to > self.from
    }

    pub fn is_snake(self) -> bool {
        self.to < self.from
    }
}

/// Keeps what a jump table forgets: the order of the list, and jumps onto their own square.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub problem: Problem,
    pub side: usize,
    /// Every end lies in `1..=last()`, and one square never leads to two places.
    pub jumps: Vec<Jump>,
    /// How many of `jumps`, from the front, a pair list calls ladders. `None` for a grid.
    pub listed_ladders: Option<usize>,
}

impl Puzzle {
    pub fn last(&self) -> usize {
        self.side * self.side
    }

    /// The squares that a roll from `from` can land on.
    pub fn landings(&self, from: usize) -> RangeInclusive<usize> {
        from + 1..=self.last().min(from + DIE)
    }

    /// Maps each square to the end of the jump that starts there.
    pub fn jump_ends(&self) -> Vec<Option<usize>> {
        let mut ends = vec![None; self.last() + 1];
        for jump in &self.jumps {
            ends[jump.from] = Some(jump.to);
        }
        ends
    }

    /// Maps each square to the square where a roll that lands on it stops.
    pub fn stops(&self) -> Vec<usize> {
        let mut stops: Vec<usize> = (0..=self.last()).collect();
        for jump in &self.jumps {
            stops[jump.from] = jump.to;
        }
        stops
    }

    /// Whether `jumps` keeps its promise, which all other methods rely on.
    pub fn is_well_formed(&self) -> bool {
        let squares = 1..=self.last();
        let is_on_board = |jump: &Jump| squares.contains(&jump.from) && squares.contains(&jump.to);
        if !self.jumps.iter().all(is_on_board) {
            return false;
        }
        let different_starts = self.jump_ends().iter().flatten().count();
        different_starts == self.jumps.len()
    }

    pub fn board(&self) -> Board {
        let mut board = Board::new(self.last());
        for jump in &self.jumps {
            board.add_jump(jump.from, jump.to);
        }
        board
    }

    /// The answer as both judges write it: the fewest rolls, or -1.
    pub fn answer(&self) -> i64 {
        fewest_rolls(&self.board()).map_or(-1, i64::from)
    }

    /// The same answer, from the second solver.
    pub fn answer_by_sweeps(&self) -> i64 {
        fewest_rolls_by_sweeps(&self.stops()).map_or(-1, i64::from)
    }

    /// The board on which every snake is a dead end: one to square 1 never helps.
    pub fn with_useless_snakes(&self) -> Puzzle {
        let useless = |&jump: &Jump| {
            if jump.is_snake() {
                Jump { to: 1, ..jump }
            } else {
                jump
            }
        };
        Puzzle {
            jumps: self.jumps.iter().map(useless).collect(),
            ..*self
        }
    }
}
