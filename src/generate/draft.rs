//! A board being made. It takes only the jumps that its judge allows, so families need not know.

use super::random::Random;
use crate::problems::{Jump, Problem, Puzzle, Rules};
use std::ops::RangeInclusive;

/// Whether a jump is a ladder. A jump onto its own square counts as going down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

impl Direction {
    pub const BOTH: [Direction; 2] = [Direction::Up, Direction::Down];

    fn of(jump: Jump) -> Direction {
        if jump.is_ladder() {
            Direction::Up
        } else {
            Direction::Down
        }
    }
}

/// A board that a family is filling.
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
        let jump = Jump { from, to };
        if !self.allows(jump) {
            return false;
        }
        self.taken[from] = true;
        if self.rules.both_ends_are_apart {
            self.taken[to] = true;
        }
        self.puzzle.jumps.push(jump);
        true
    }

    fn allows(&self, jump: Jump) -> bool {
        let Jump { from, to } = jump;
        let rules = self.rules;
        if !rules.starts(self.last).contains(&from) || !rules.ends(self.last).contains(&to) {
            return false;
        }
        let shares_its_end = rules.both_ends_are_apart && (self.taken[to] || from == to);
        !self.taken[from] && !shares_its_end && self.has_room_for(Direction::of(jump))
    }

    fn remove_latest(&mut self) {
        if let Some(jump) = self.puzzle.jumps.pop() {
            self.taken[jump.from] = false;
            if self.rules.both_ends_are_apart {
                self.taken[jump.to] = false;
            }
        }
    }

    fn count_going(&self, direction: Direction) -> usize {
        let jumps = self.puzzle.jumps.iter();
        jumps
            .filter(|&&jump| Direction::of(jump) == direction)
            .count()
    }

    fn has_room_for(&self, direction: Direction) -> bool {
        let most = *self.rules.jumps_of_a_kind.end();
        self.puzzle.jumps.len() < most || self.count_going(direction) < most
    }

    /// Tries a few times to add a jump with its ends in these ranges.
    pub fn add_among(&mut self, from: RangeInclusive<usize>, to: RangeInclusive<usize>) {
        const TRIES: usize = 12;
        for _ in 0..TRIES {
            let from = self.random.among(from.clone());
            let to = self.random.among(to.clone());
            if self.add(from, to) {
                return;
            }
        }
    }

    pub fn add_from(&mut self, from: usize, to: RangeInclusive<usize>) {
        self.add_among(from..=from, to);
    }

    /// Adds a jump between two random squares, and says whether there was room for it.
    pub fn add_anywhere(&mut self, direction: Direction) -> bool {
        const TRIES: usize = 100;
        for _ in 0..TRIES {
            let one = self.random.among(1..=self.last);
            let other = self.random.among(1..=self.last);
            let is_added = match direction {
                Direction::Up => self.add(one.min(other), one.max(other)),
                Direction::Down => self.add(one.max(other), one.min(other)),
            };
            if is_added {
                return true;
            }
        }
        false
    }

    /// Adds random jumps that leave the answer as it is, so that a family's boards do not all
    /// look alike.
    pub fn add_decoys(&mut self, direction: Direction, tries: usize, most: usize) {
        let answer = self.puzzle.answer();
        let mut kept = 0;
        for _ in 0..tries {
            if kept == most || !self.add_anywhere(direction) {
                break;
            }
            if self.puzzle.answer() == answer {
                kept += 1;
            } else {
                self.remove_latest();
            }
        }
    }

    /// Adds the jump if the judge allows it and the board keeps this answer. Says whether it did.
    pub fn add_if_answer_stays(&mut self, from: usize, to: usize, answer: i64) -> bool {
        if !self.add(from, to) {
            return false;
        }
        let stays = self.puzzle.answer() == answer;
        if !stays {
            self.remove_latest();
        }
        stays
    }

    /// Adds a ladder or a snake that changes nothing, where the rules need one.
    pub fn add_missing_kinds(&mut self) {
        const TRIES: usize = 200;
        for direction in Direction::BOTH {
            if self.count_going(direction) < *self.rules.jumps_of_a_kind.start() {
                self.add_decoys(direction, TRIES, 1);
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
