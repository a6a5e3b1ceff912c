//! Boards with as many jumps, and a shorter game.
//!
//! A failure often depends on how the rolls line up with a jump. So most changes here move squares
//! by a whole number of sixes, which keeps that.

use super::smaller::{few_jumps, size};
use crate::problems::{Jump, Puzzle};
use crate::solver::board::DIE;

/// The shortest games come first. The boards need not be legal.
pub fn quicker(puzzle: &Puzzle) -> Vec<Puzzle> {
    let mut boards = Vec::new();
    for (index, &jump) in few_jumps(puzzle).iter().enumerate() {
        if jump.is_ladder() {
            boards.extend(with_longer_ladder(puzzle, index));
        }
        for square in [jump.from, jump.to] {
            boards.extend(with_early_squares_lower(puzzle, square));
            boards.extend(with_late_squares_higher(puzzle, square));
        }
    }
    let to_beat = size(puzzle);
    boards.retain(|board| board.is_well_formed() && size(board) < to_beat);
    boards.sort_by_cached_key(size);
    boards
}

fn with_longer_ladder(puzzle: &Puzzle, index: usize) -> Vec<Puzzle> {
    let ladder = puzzle.jumps[index];
    let last = puzzle.last();
    let near_the_start = 2..=1 + DIE;
    let near_the_goal = last.saturating_sub(DIE)..=last;
    let feet = near_the_start.chain((2..ladder.from).rev().skip(DIE - 1).step_by(DIE));
    let tops = near_the_goal.chain((ladder.to + DIE..=last).step_by(DIE));
    let lower = feet.map(|from| Jump { from, ..ladder });
    let higher = tops.map(|to| Jump { to, ..ladder });
    let replaced = |longer: Jump| {
        let mut jumps = puzzle.jumps.clone();
        jumps[index] = longer;
        puzzle.with_jumps(jumps)
    };
    lower.chain(higher).map(replaced).collect()
}

/// The ends of jumps up to `square` move towards the start, as far as sixes take them.
fn with_early_squares_lower(puzzle: &Puzzle, square: usize) -> Option<Puzzle> {
    let room = ends(puzzle).min()?.checked_sub(2)?;
    let stride = room - room % DIE;
    Some(with_ends_moved(puzzle, |end| {
        if end <= square {
            end - stride
        } else {
            end
        }
    }))
}

/// The ends of jumps from `square` on move towards the goal, as far as sixes take them.
fn with_late_squares_higher(puzzle: &Puzzle, square: usize) -> Option<Puzzle> {
    let room = (puzzle.last() - 1).checked_sub(ends(puzzle).max()?)?;
    let stride = room - room % DIE;
    Some(with_ends_moved(puzzle, |end| {
        if end >= square {
            end + stride
        } else {
            end
        }
    }))
}

fn ends(puzzle: &Puzzle) -> impl Iterator<Item = usize> + '_ {
    puzzle.jumps.iter().flat_map(|jump| [jump.from, jump.to])
}

fn with_ends_moved(puzzle: &Puzzle, moved: impl Fn(usize) -> usize) -> Puzzle {
    let jumps = puzzle.jumps.iter().map(|jump| Jump {
        from: moved(jump.from),
        to: moved(jump.to),
    });
    puzzle.with_jumps(jumps.collect())
}
