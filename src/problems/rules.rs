//! What a judge allows. The validator, the generator and the shrinker all ask here.

use super::puzzle::{Jump, Puzzle};
use std::ops::RangeInclusive;

/// What one judge allows a board to be.
pub struct Rules {
    pub judge: &'static str,
    pub number: u32,
    /// The problem's title as it appears in file names: small letters, and no spaces.
    pub titles: &'static [&'static str],
    pub sides: RangeInclusive<usize>,
    /// How many ladders a board has, and likewise how many snakes.
    pub jumps_of_a_kind: RangeInclusive<usize>,
    /// Whether both ends of a jump need a square of their own, which is neither the first nor the
    /// last. Otherwise only its start does. Such a board has at most 127 squares.
    pub both_ends_are_apart: bool,
    pub promises_a_route: bool,
}

/// One rule that a board breaks.
#[derive(Clone, Copy)]
pub enum Violation {
    Side(&'static Rules, usize),
    LadderCount(&'static Rules, usize),
    SnakeCount(&'static Rules, usize),
    LadderNotUp(Jump),
    SnakeNotDown(Jump),
    StartOnCorner(Jump),
    EndOnCorner { jump: Jump, last: usize },
    SharedSquare(usize),
    Unreachable { last: usize },
}

impl Rules {
    /// The squares on which a jump may start.
    pub fn starts(&self, last: usize) -> RangeInclusive<usize> {
        2..=last - 1
    }

    /// The squares on which a jump may end.
    pub fn ends(&self, last: usize) -> RangeInclusive<usize> {
        if self.both_ends_are_apart {
            self.starts(last)
        } else {
            1..=last
        }
    }

    pub(super) fn violations(
        &'static self,
        puzzle: &Puzzle,
        lacks_a_route: bool,
    ) -> Vec<Violation> {
        let mut found = Vec::new();
        if !self.sides.contains(&puzzle.side) {
            found.push(Violation::Side(self, puzzle.side));
        }
        if let Some(ladders) = puzzle.listed_ladders {
            let snakes = puzzle.jumps.len() - ladders;
            if !self.jumps_of_a_kind.contains(&ladders) {
                found.push(Violation::LadderCount(self, ladders));
            }
            if !self.jumps_of_a_kind.contains(&snakes) {
                found.push(Violation::SnakeCount(self, snakes));
            }
        }
        self.check_jumps(puzzle, &mut found);
        if self.promises_a_route && lacks_a_route {
            found.push(Violation::Unreachable {
                last: puzzle.last(),
            });
        }
        found
    }

    fn check_jumps(&self, puzzle: &Puzzle, found: &mut Vec<Violation>) {
        let last = puzzle.last();
        let starts = self.starts(last);
        let ends = self.ends(last);
        let mut ends_on_square = [0u8; 128];
        for (index, &jump) in puzzle.jumps.iter().enumerate() {
            match puzzle.listed_ladders {
                Some(ladders) if index < ladders && !jump.is_ladder() => {
                    found.push(Violation::LadderNotUp(jump))
                }
                Some(ladders) if index >= ladders && !jump.is_snake() => {
                    found.push(Violation::SnakeNotDown(jump))
                }
                _ => {}
            }
            let is_in_range = starts.contains(&jump.from) && ends.contains(&jump.to);
            if !self.both_ends_are_apart {
                if !is_in_range {
                    found.push(Violation::StartOnCorner(jump));
                }
                continue;
            }
            if !is_in_range {
                found.push(Violation::EndOnCorner { jump, last });
            }
            for end in [jump.from, jump.to] {
                ends_on_square[end] = ends_on_square[end].saturating_add(1);
                if ends_on_square[end] == 2 {
                    found.push(Violation::SharedSquare(end));
                }
            }
        }
    }
}
