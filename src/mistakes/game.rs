//! The game with a setting for each rule that a solution can get wrong, and the board as a
//! solution with those settings reads it.

use crate::problems::{Jump, Puzzle};
use crate::solver::board::DIE;
use crate::solver::numbering::square_at;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, PartialEq)]
pub struct Game {
    pub lowest_roll: usize,
    pub highest_roll: usize,
    pub start: usize,
    /// Whether square 1 is marked as seen even if the search starts elsewhere.
    pub marks_square_1: bool,
    pub goal: Goal,
    pub gives_up_if_top_left_jumps: bool,
    pub extra_rolls: i64,
    pub counter: Counter,
    pub says_minus_one: bool,
    pub ladders: Landing,
    pub snakes: Landing,
    pub unread_jump: Option<Unread>,
    /// Which jumps are stored from their end to their start.
    pub reverses: Option<Reversed>,
    pub ignores_jumps_to_1: bool,
    pub chains_jumps: bool,
    pub marks_jump_start: bool,
    pub rows: Rows,
    pub is_upside_down: bool,
    /// Added to the start of every jump, and to its end.
    pub shift: (isize, isize),
    pub order: Order,
    pub prints_other_text: bool,
}

/// The right rules.
pub const RIGHT: Game = Game {
    lowest_roll: 1,
    highest_roll: DIE,
    start: 1,
    marks_square_1: false,
    goal: Goal::Last,
    gives_up_if_top_left_jumps: false,
    extra_rolls: 0,
    counter: Counter::Plain,
    says_minus_one: true,
    ladders: Landing::Forced,
    snakes: Landing::Forced,
    unread_jump: None,
    reverses: None,
    ignores_jumps_to_1: false,
    chains_jumps: false,
    marks_jump_start: false,
    rows: Rows::Right,
    is_upside_down: false,
    shift: (0, 0),
    order: Order::Queue,
    prints_other_text: false,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Last,
    OneShort,
    OneShortOrLast,
    TopLeft,
    /// The last square, but no roll lands on it.
    OnlyByJump,
    /// The last square, but a jump that ends there is not noticed.
    OnlyByRoll,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unread {
    First,
    Last,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reversed {
    Snakes,
    All,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Counter {
    Plain,
    /// Each roll adds this much.
    InStepsOf(i64),
    SignedByte,
    /// Gives up after the rolls that an empty board would need.
    Capped,
}

/// What landing on the start of a jump does.
#[derive(Clone, Copy, PartialEq)]
pub enum Landing {
    Forced,
    Optional,
    /// The player stays there if the jump's end has been seen.
    StaysWhenSeen,
    Ignored,
    DeadEnd,
}

/// Which rows are read in the wrong direction.
#[derive(Clone, Copy, PartialEq)]
pub enum Rows {
    Right,
    EverySecond,
    All,
    AllIfSideIsOdd,
    AllIfSideIsEven,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Queue,
    FlawedQueue(Flaw),
    Stack(Stack),
    OnePass,
    TwoSweeps,
    Greedy,
    ShortQueue,
}

/// The ways to spoil the loop of a breadth-first search.
#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    /// Counts each square that leaves the queue, until the goal does.
    CountsSquares,
    /// The same, until the goal is in sight.
    CountsSquaresToSight,
    RunsPastGoal,
    BreaksAtSeen,
    JumpIsARoll,
}

/// The ways to write a search that takes the newest square first.
#[derive(Clone, Copy, PartialEq)]
pub enum Stack {
    LowRollsFirst,
    HighRollsFirst,
    MarksOnLeaving,
    /// Counts a roll for each round of as many squares as were waiting.
    CountsRounds,
}

/// A board as one game reads it.
pub struct Reading {
    /// Maps each square to the end of the jump that starts there, or to itself.
    pub ends: Vec<usize>,
    /// Tells a jump onto its own square from no jump.
    pub has_jump: Vec<bool>,
    pub goals: RangeInclusive<usize>,
    pub side: usize,
}

impl Game {
    /// `None` if these rules do not say what happens on this board.
    pub fn read(&self, puzzle: &Puzzle) -> Option<Reading> {
        let side = puzzle.side;
        let last = puzzle.last();
        let read = match (self.unread_jump, &puzzle.jumps[..]) {
            (Some(Unread::First), [_, rest @ ..]) | (Some(Unread::Last), [rest @ .., _]) => rest,
            (_, all) => all,
        };
        let mut ends = vec![None; last + 1];
        for &jump in read {
            if !(self.ignores_jumps_to_1 && jump.to == 1) {
                let Jump { from, to } = self.misplaced(jump, side)?;
                match self.reverses {
                    Some(kind) if kind == Reversed::All || to < from => ends[to] = Some(from),
                    _ => ends[from] = Some(to),
                }
            }
        }
        let end_of = |square: usize| match ends[square] {
            // A solution may follow every chain up front, so a cycle anywhere may hang it.
            Some(first) if self.chains_jumps => {
                let chain = std::iter::successors(Some(first), |&square| ends[square]);
                chain
                    .take(puzzle.jumps.len() + 1)
                    .find(|&square| ends[square].is_none())
            }
            end => Some(end.unwrap_or(square)),
        };
        let goals = match self.goal {
            Goal::Last | Goal::OnlyByJump | Goal::OnlyByRoll => last..=last,
            Goal::OneShort => last - 1..=last - 1,
            Goal::OneShortOrLast => last - 1..=last,
            Goal::TopLeft => square_at(side, 0, 0)..=square_at(side, 0, 0),
        };
        let has_jump = ends.iter().map(Option::is_some).collect();
        Some(Reading {
            ends: (0..=last).map(end_of).collect::<Option<_>>()?,
            has_jump,
            goals,
            side,
        })
    }

    /// `None` if it would lie off the board.
    fn misplaced(&self, jump: Jump, side: usize) -> Option<Jump> {
        let rows_below = (jump.from - 1) / side;
        let along = (jump.from - 1) % side;
        let is_reversed = match self.rows {
            Rows::Right => false,
            Rows::EverySecond => rows_below % 2 == 1,
            Rows::All => true,
            Rows::AllIfSideIsOdd => side % 2 == 1,
            Rows::AllIfSideIsEven => side % 2 == 0,
        };
        let along = if is_reversed { side - 1 - along } else { along };
        let rows_below = if self.is_upside_down {
            side - 1 - rows_below
        } else {
            rows_below
        };
        let from = (rows_below * side + along + 1).checked_add_signed(self.shift.0)?;
        let to = jump.to.checked_add_signed(self.shift.1)?;
        [from, to]
            .iter()
            .all(|end| (1..=side * side).contains(end))
            .then_some(Jump { from, to })
    }

    pub fn landings(&self, reading: &Reading, from: usize) -> RangeInclusive<usize> {
        let farthest = reading.ends.len() - 1 - usize::from(self.goal == Goal::OnlyByJump);
        from + self.lowest_roll..=(from + self.highest_roll).min(farthest)
    }

    /// The squares that landing on `landed` can leave the player on.
    pub fn stops(
        &self,
        reading: &Reading,
        landed: usize,
        seen: &[bool],
    ) -> impl Iterator<Item = usize> {
        let end = reading.ends[landed];
        let (first, second) = match if end > landed {
            self.ladders
        } else {
            self.snakes
        } {
            _ if end == landed => (Some(landed), None),
            _ if self.goal == Goal::OnlyByRoll && reading.goals.contains(&end) => (None, None),
            Landing::Optional => (Some(end), Some(landed)),
            Landing::StaysWhenSeen if seen[end] => (Some(landed), None),
            Landing::Forced | Landing::StaysWhenSeen => (Some(end), None),
            Landing::Ignored => (Some(landed), None),
            Landing::DeadEnd => (None, None),
        };
        first.into_iter().chain(second)
    }
}
