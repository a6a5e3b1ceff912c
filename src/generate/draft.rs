//! A board being made. It takes only the jumps that its judge allows, so families need not know.

use super::random::Random;
use crate::problems::{Jump, Problem, Puzzle, Rules};
use std::ops::RangeInclusive;

pub struct Draft<'a> {
    pub random: &'a mut Random,
    /// How many boards of this family came before.
    pub nth: usize,
    pub last: usize,
    pub rules: &'static Rules,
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
        let rules = problem.rules();
        let smallest = smallest_side.max(*rules.sides.start());
        let largest = *rules.sides.end();
        // Small boards hit corner cases most often, and the largest strains every bound.
        let side = match random.among(1..=10) {
            _ if smallest >= largest => largest,
            1..=4 => random.among(smallest..=(smallest + 2).min(largest)),
            5..=8 => random.among(smallest..=largest),
            _ => largest,
        };
        let puzzle = Puzzle::new(problem, side, Vec::new());
        let mut draft = Draft {
            random,
            nth,
            last: 0,
            rules,
            puzzle,
            taken: Vec::new(),
        };
        draft.resize(side);
        draft
    }

    /// For a grid that has no jumps yet.
    pub fn resize(&mut self, side: usize) {
        self.puzzle.side = side;
        self.last = side * side;
        self.taken = vec![false; self.last + 1];
    }

    pub fn clear(&mut self) {
        self.puzzle.jumps.clear();
        self.taken.fill(false);
    }

    pub fn is_boj(&self) -> bool {
        self.puzzle.problem == Problem::Boj
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Adds the jump if the judge allows it, and says whether it did.
    pub fn add(&mut self, from: usize, to: usize) -> bool {
        let rules = self.rules;
        let is_in_range =
            rules.starts(self.last).contains(&from) && rules.ends(self.last).contains(&to);
        let is_allowed = is_in_range
            && !self.taken[from]
            && !(rules.both_ends_are_apart && (self.taken[to] || from == to))
            && self.has_room_for(to > from);
        if is_allowed {
            self.taken[from] = true;
            self.taken[to] |= self.rules.both_ends_are_apart;
            self.puzzle.jumps.push(Jump { from, to });
        }
        is_allowed
    }

    fn count_of_kind(&self, upward: bool) -> usize {
        self.puzzle
            .jumps
            .iter()
            .filter(|jump| jump.is_ladder() == upward)
            .count()
    }

    fn has_room_for(&self, upward: bool) -> bool {
        let most = *self.rules.jumps_of_a_kind.end();
        self.puzzle.jumps.len() < most || self.count_of_kind(upward) < most
    }

    /// Tries a few times to add a jump with its ends in these ranges.
    pub fn add_among(&mut self, from: RangeInclusive<usize>, to: RangeInclusive<usize>) -> bool {
        (0..12).any(|_| {
            let from = self.random.among(from.clone());
            let to = self.random.among(to.clone());
            self.add(from, to)
        })
    }

    pub fn add_from(&mut self, from: usize, to: RangeInclusive<usize>) -> bool {
        self.add_among(from..=from, to)
    }

    /// Adds a jump between two random squares: a ladder if `upward`, else a snake.
    pub fn add_anywhere(&mut self, upward: bool) -> bool {
        (0..100).any(|_| {
            let a = self.random.among(1..=self.last);
            let b = self.random.among(1..=self.last);
            let (from, to) = if upward == (a < b) { (a, b) } else { (b, a) };
            self.add(from, to)
        })
    }

    /// Adds random jumps that leave the answer as it is, so that a family's boards do not all
    /// look alike.
    pub fn add_decoys(&mut self, tries: usize, upward: bool, most: usize) {
        let answer = self.puzzle.answer();
        let mut kept = 0;
        for _ in 0..tries {
            if kept == most || !self.add_anywhere(upward) {
                break;
            } else if self.puzzle.answer() == answer {
                kept += 1;
            } else if let Some(jump) = self.puzzle.jumps.pop() {
                self.taken[jump.from] = false;
                self.taken[jump.to] &= !self.rules.both_ends_are_apart;
            }
        }
    }

    /// Adds a ladder or a snake that changes nothing, where the rules need one.
    pub fn add_missing_kinds(&mut self) {
        for upward in [true, false] {
            if self.count_of_kind(upward) < *self.rules.jumps_of_a_kind.start() {
                self.add_decoys(200, upward, 1);
            }
        }
    }

    /// The result is legal, unless it is a BOJ board whose goal is out of reach or that has no
    /// room for a ladder or a snake.
    pub fn finish(mut self) -> Puzzle {
        self.add_missing_kinds();
        self.random.shuffle(&mut self.puzzle.jumps);
        Puzzle::new(self.puzzle.problem, self.puzzle.side, self.puzzle.jumps)
    }
}
