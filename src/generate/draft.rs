//! A board being made. It takes only the jumps that its judge allows, so families need not know.

use super::random::Random;
use crate::puzzle::{Jump, Problem, Puzzle, BOJ_SIDE};
use crate::rules::{BOJ_MOST_OF_A_KIND, GRID_MAX_SIDE};
use std::ops::RangeInclusive;

pub struct Draft<'a> {
    pub random: &'a mut Random,
    /// How many boards of this family came before.
    pub nth: usize,
    pub last: usize,
    puzzle: Puzzle,
    /// Squares where no jump may start; on BOJ none may end there either.
    taken: Vec<bool>,
}

impl<'a> Draft<'a> {
    pub fn new(
        problem: Problem,
        smallest_side: usize,
        nth: usize,
        random: &'a mut Random,
    ) -> Draft<'a> {
        // Small boards hit corner cases most often, and the largest strains every bound.
        let side = match random.among(1..=10) {
            _ if problem == Problem::Boj => BOJ_SIDE,
            1..=4 => random.among(smallest_side..=(smallest_side + 2).min(GRID_MAX_SIDE)),
            5..=8 => random.among(smallest_side..=GRID_MAX_SIDE),
            _ => GRID_MAX_SIDE,
        };
        let puzzle = Puzzle::new(problem, side, Vec::new());
        let mut draft = Draft { random, nth, last: 0, puzzle, taken: Vec::new() };
        draft.resize(side);
        draft
    }

    /// For a grid that has no jumps yet.
    pub fn resize(&mut self, side: usize) {
        self.puzzle.side = side;
        self.last = side * side;
        self.taken = vec![false; self.last + 1];
    }

    pub fn is_boj(&self) -> bool {
        self.puzzle.problem == Problem::Boj
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Adds the jump if the judge allows it, and says whether it did.
    pub fn add(&mut self, from: usize, to: usize) -> bool {
        let is_free = |square: usize| (2..self.last).contains(&square) && !self.taken[square];
        let is_allowed = if self.is_boj() {
            let of_its_kind =
                self.puzzle.jumps.iter().filter(|jump| jump.is_ladder() == (to > from));
            is_free(from) && is_free(to) && from != to && of_its_kind.count() < BOJ_MOST_OF_A_KIND
        } else {
            is_free(from) && (1..=self.last).contains(&to)
        };
        if is_allowed {
            self.taken[from] = true;
            self.taken[to] |= self.is_boj();
            self.puzzle.jumps.push(Jump { from, to });
        }
        is_allowed
    }

    /// Tries a few times to add a jump with its ends in these ranges.
    pub fn add_among(&mut self, from: RangeInclusive<usize>, to: RangeInclusive<usize>) -> bool {
        (0..12).any(|_| {
            let (from, to) = (self.random.among(from.clone()), self.random.among(to.clone()));
            self.add(from, to)
        })
    }

    pub fn add_from(&mut self, from: usize, to: RangeInclusive<usize>) -> bool {
        self.add_among(from..=from, to)
    }

    /// Adds a jump between two random squares: a ladder if `upward`, else a snake.
    pub fn add_anywhere(&mut self, upward: bool) -> bool {
        (0..100).any(|_| {
            let (a, b) = (self.random.among(1..=self.last), self.random.among(1..=self.last));
            let (from, to) = if upward == (a < b) { (a, b) } else { (b, a) };
            self.add(from, to)
        })
    }

    /// Adds random jumps that leave the answer as it is, so that a family's boards do not all
    /// look alike.
    pub fn add_decoys(&mut self, tries: usize, upward: bool, most: usize) {
        let (answer, mut kept) = (self.puzzle.answer(), 0);
        for _ in 0..tries {
            if kept == most || !self.add_anywhere(upward) {
                break;
            } else if self.puzzle.answer() == answer {
                kept += 1;
            } else if let Some(jump) = self.puzzle.jumps.pop() {
                self.taken[jump.from] = false;
                self.taken[jump.to] &= !self.is_boj();
            }
        }
    }

    /// The result is legal, unless it is a BOJ board whose goal is out of reach or that has no
    /// room for a ladder or a snake.
    pub fn finish(mut self) -> Puzzle {
        for upward in [true, false] {
            if self.is_boj() && !self.puzzle.jumps.iter().any(|jump| jump.is_ladder() == upward) {
                self.add_decoys(200, upward, 1);
            }
        }
        self.random.shuffle(&mut self.puzzle.jumps);
        Puzzle::new(self.puzzle.problem, self.puzzle.side, self.puzzle.jumps)
    }
}
