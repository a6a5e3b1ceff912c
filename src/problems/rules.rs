//! What a judge allows. The validator, the generator and the shrinker all ask here.

use super::puzzle::{Jump, Puzzle};
use std::fmt;
use std::ops::RangeInclusive;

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

#[derive(Clone, Copy)]
pub enum Violation {
    Side(&'static Rules, usize),
    Count(&'static Rules, &'static str, usize),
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

    pub(super) fn violations(&'static self, puzzle: &Puzzle, answer: i64) -> Vec<Violation> {
        let mut found = Vec::new();
        let last = puzzle.last();
        if !self.sides.contains(&puzzle.side) {
            found.push(Violation::Side(self, puzzle.side));
        }
        if let Some(listed) = puzzle.listed_ladders {
            for (kind, count) in [("ladders", listed), ("snakes", puzzle.jumps.len() - listed)] {
                if !self.jumps_of_a_kind.contains(&count) {
                    found.push(Violation::Count(self, kind, count));
                }
            }
        }
        let starts = self.starts(last);
        let ends = self.ends(last);
        let mut uses = [0u8; 128];
        for (index, &jump) in puzzle.jumps.iter().enumerate() {
            if let Some(is_ladder) = puzzle.listed_ladders.map(|listed| index < listed) {
                if jump.is_ladder() != is_ladder || jump.from == jump.to {
                    found.push(if is_ladder {
                        Violation::LadderNotUp(jump)
                    } else {
                        Violation::SnakeNotDown(jump)
                    });
                }
            }
            if !starts.contains(&jump.from) || !ends.contains(&jump.to) {
                found.push(if self.both_ends_are_apart {
                    Violation::EndOnCorner { jump, last }
                } else {
                    Violation::StartOnCorner(jump)
                });
            }
            if self.both_ends_are_apart {
                for end in [jump.from, jump.to] {
                    uses[end] = uses[end].saturating_add(1);
                    if uses[end] == 2 {
                        found.push(Violation::SharedSquare(end));
                    }
                }
            }
        }
        if self.promises_a_route && answer < 0 {
            found.push(Violation::Unreachable { last });
        }
        found
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gives = |rules: &Rules, range: &RangeInclusive<usize>| {
            format!("{} gives {} to {}", rules.judge, range.start(), range.end())
        };
        match *self {
            Violation::Side(rules, side) => {
                write!(f, "n is {side}; {}", gives(rules, &rules.sides))
            }
            Violation::Count(rules, kind, count) => {
                write!(
                    f,
                    "there are {count} {kind}; {}",
                    gives(rules, &rules.jumps_of_a_kind)
                )
            }
            Violation::LadderNotUp(Jump { from, to }) => {
                write!(f, "the ladder {from} -> {to} does not go up")
            }
            Violation::SnakeNotDown(Jump { from, to }) => {
                write!(f, "the snake {from} -> {to} does not go down")
            }
            Violation::StartOnCorner(Jump { from, to }) => {
                write!(
                    f,
                    "the jump {from} -> {to} starts on the first or last square"
                )
            }
            Violation::EndOnCorner {
                jump: Jump { from, to },
                last,
            } => {
                write!(
                    f,
                    "the jump {from} -> {to} has an end outside 2..{}",
                    last - 1
                )
            }
            Violation::SharedSquare(square) => {
                write!(
                    f,
                    "square {square} is used by more than one end; all ends must differ"
                )
            }
            Violation::Unreachable { last } => write!(f, "square {last} cannot be reached"),
        }
    }
}
