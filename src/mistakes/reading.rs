//! A board as a solution with some wrong rules reads it.

use super::game::{Game, Goal, Landing, Reversed, Rows, Unread};
use crate::problems::{Jump, Puzzle};
use crate::solver::numbering::square_at;
use std::ops::RangeInclusive;

/// A board as one game reads it.
pub struct Reading<'a> {
    pub game: &'a Game,
    pub side: usize,
    /// Maps each square to the end of the jump that starts there, or to itself.
    pub ends: Vec<usize>,
    /// Tells a jump onto its own square from no jump.
    pub has_jump: Vec<bool>,
    pub goals: RangeInclusive<usize>,
}

impl<'a> Reading<'a> {
    /// `None` if the game's rules do not say what happens on this board.
    pub fn of(puzzle: &Puzzle, game: &'a Game) -> Option<Reading<'a>> {
        let stored = stored_jumps(puzzle, game)?;
        let mut ends = Vec::with_capacity(stored.len());
        for (square, &end) in stored.iter().enumerate() {
            ends.push(match end {
                Some(end) if game.chains_jumps => end_of_chain(&stored, end, puzzle.jumps.len())?,
                Some(end) => end,
                None => square,
            });
        }
        Some(Reading {
            game,
            side: puzzle.side,
            ends,
            has_jump: stored.iter().map(Option::is_some).collect(),
            goals: goals(puzzle, game.goal),
        })
    }

    pub fn last(&self) -> usize {
        self.side * self.side
    }

    pub fn is_goal(&self, square: usize) -> bool {
        self.goals.contains(&square)
    }

    pub fn landings(&self, from: usize) -> RangeInclusive<usize> {
        let farthest = match self.game.goal {
            Goal::OnlyByJump => self.last() - 1,
            _ => self.last(),
        };
        from + self.game.lowest_roll..=farthest.min(from + self.game.highest_roll)
    }

    /// The squares that landing on `landed` can leave the player on.
    pub fn stops(&self, landed: usize, seen: &[bool]) -> impl Iterator<Item = usize> {
        let end = self.ends[landed];
        let landing = if end > landed {
            self.game.ladders
        } else {
            self.game.snakes
        };
        let stops = match landing {
            _ if end == landed => [Some(landed), None],
            _ if self.game.goal == Goal::OnlyByRoll && self.is_goal(end) => [None, None],
            Landing::Optional => [Some(end), Some(landed)],
            Landing::StaysWhenSeen if seen[end] => [Some(landed), None],
            Landing::Forced | Landing::StaysWhenSeen => [Some(end), None],
            Landing::Ignored => [Some(landed), None],
            Landing::DeadEnd => [None, None],
        };
        stops.into_iter().flatten()
    }

    /// The squares that are marked as seen before the search begins.
    pub fn seen_at_start(&self) -> Vec<bool> {
        let mut seen = vec![false; self.last() + 1];
        seen[1] = self.game.marks_square_1;
        seen[self.game.start] = self.game.marks_its_start;
        seen
    }
}

/// The solution's own table of jumps. `None` if a jump would lie off the board.
fn stored_jumps(puzzle: &Puzzle, game: &Game) -> Option<Vec<Option<usize>>> {
    let read = match (game.unread_jump, &puzzle.jumps[..]) {
        (Some(Unread::First), [_, rest @ ..]) | (Some(Unread::Last), [rest @ .., _]) => rest,
        (_, all) => all,
    };
    let mut ends = vec![None; puzzle.last() + 1];
    for &jump in read {
        if game.ignores_jumps_to_1 && jump.to == 1 {
            continue;
        }
        let jump = misplaced(jump, puzzle.side, game)?;
        let is_reversed = match game.reverses {
            Some(Reversed::All) => true,
            Some(Reversed::Snakes) => jump.is_snake(),
            None => false,
        };
        if is_reversed {
            ends[jump.to] = Some(jump.from);
        } else {
            ends[jump.from] = Some(jump.to);
        }
    }
    Some(ends)
}

/// `None` for a cycle. A solution may follow every chain up front, so one anywhere may hang it.
fn end_of_chain(ends: &[Option<usize>], mut square: usize, jumps: usize) -> Option<usize> {
    for _ in 0..=jumps {
        match ends[square] {
            Some(next) => square = next,
            None => return Some(square),
        }
    }
    None
}

fn goals(puzzle: &Puzzle, goal: Goal) -> RangeInclusive<usize> {
    let last = puzzle.last();
    let top_left = square_at(puzzle.side, 0, 0);
    match goal {
        Goal::Last | Goal::OnlyByJump | Goal::OnlyByRoll => last..=last,
        Goal::OneShort => last - 1..=last - 1,
        Goal::OneShortOrLast => last - 1..=last,
        Goal::TopLeft => top_left..=top_left,
    }
}

/// `None` if it would lie off the board.
fn misplaced(jump: Jump, side: usize, game: &Game) -> Option<Jump> {
    let mut rows_below = (jump.from - 1) / side;
    let mut along = (jump.from - 1) % side;
    let is_reversed = match game.rows {
        Rows::Right => false,
        Rows::EverySecond => rows_below % 2 == 1,
        Rows::All => true,
        Rows::AllIfSideIsOdd => side % 2 == 1,
        Rows::AllIfSideIsEven => side % 2 == 0,
    };
    if is_reversed {
        along = side - 1 - along;
    }
    if game.is_upside_down {
        rows_below = side - 1 - rows_below;
    }
    let from = (rows_below * side + along + 1).checked_add_signed(game.shift.start)?;
    let to = jump.to.checked_add_signed(game.shift.end)?;
    let squares = 1..=side * side;
    (squares.contains(&from) && squares.contains(&to)).then_some(Jump { from, to })
}
