//! A board as a judge states it: the problem, the size and the list of jumps.

use crate::board::{Board, DIE};
use crate::search::fewest_rolls;
use crate::winding::square_at;
use std::ops::RangeInclusive;

/// A BOJ board is always 10 × 10.
pub const BOJ_SIDE: usize = 10;
pub const BOJ_LAST: usize = BOJ_SIDE * BOJ_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    Boj,
    LeetCode,
}

impl Problem {
    pub const ALL: [Problem; 2] = [Problem::Boj, Problem::LeetCode];

    /// The name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Problem::Boj => "boj",
            Problem::LeetCode => "leetcode",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Problem::Boj => "BOJ 16928",
            Problem::LeetCode => "LeetCode 909",
        }
    }
}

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
    /// How many of `jumps`, from the front, a pair list calls ladders. 0 for a grid.
    pub listed_ladders: usize,
}

impl Puzzle {
    /// Lists the jumps as the problem does: ladders first on BOJ, by square on a grid.
    pub fn new(problem: Problem, side: usize, mut jumps: Vec<Jump>) -> Puzzle {
        let mut listed_ladders = 0;
        if problem == Problem::Boj {
            jumps.sort_by_key(|jump| !jump.is_ladder());
            listed_ladders = jumps.partition_point(|jump| jump.is_ladder());
        } else {
            jumps.sort_unstable_by_key(|jump| jump.from);
        }
        Puzzle { problem, side, jumps, listed_ladders }
    }

    /// From `side`² cells, top row first, each `None` or a destination.
    pub fn from_cells(side: usize, cells: impl Iterator<Item = Option<usize>>) -> Puzzle {
        let jumps = cells.enumerate().filter_map(|(index, cell)| {
            cell.map(|to| Jump { from: square_at(side, index / side, index % side), to })
        });
        Puzzle::new(Problem::LeetCode, side, jumps.collect())
    }

    /// The same problem and size with other jumps.
    pub fn with_jumps(&self, jumps: Vec<Jump>) -> Puzzle {
        Puzzle::new(self.problem, self.side, jumps)
    }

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

    /// The jumps that a pair list calls ladders, and those that it calls snakes.
    pub fn listed(&self) -> (&[Jump], &[Jump]) {
        self.jumps.split_at(self.listed_ladders)
    }
}
