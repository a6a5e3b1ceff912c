//! A small change to a failing board that makes the solution right.
//!
//! Jumps are only moved. A shrunk board passes without any one of them, whatever the fault, and
//! so does a board with a new ladder past the whole game: such twins would point nowhere.

use crate::problems::{Jump, Puzzle};
use crate::solver::board::DIE;

const MOST_CANDIDATES: usize = 400;

/// How a twin differs from the failing board.
#[derive(Clone, Copy)]
enum Change {
    /// One end of the jump differs.
    Move {
        old: Jump,
        new: Jump,
    },
    Resize {
        side: usize,
    },
}

/// Legal boards one change away, the smallest changes first. `given` is the wrong answer.
pub fn candidates(puzzle: &Puzzle, given: Option<i64>) -> Vec<Puzzle> {
    // A jump that the solution seems to overlook says most about the slip.
    let seems_overlooked = |jump: Jump| Some(puzzle.without_jump(jump).answer()) == given;
    let mut jumps = puzzle.jumps.clone();
    jumps.sort_by_cached_key(|&jump| !seems_overlooked(jump));
    let moves = (1..=DIE).flat_map(|distance| moves_by(distance, &jumps));
    let resizes = [puzzle.side + 1, puzzle.side - 1].map(|side| Change::Resize { side });
    let twins = moves
        .chain(resizes)
        .filter_map(|change| twin_by(change, puzzle));
    twins.take(MOST_CANDIDATES).collect()
}

/// Starts move first, then ends. A ladder stays a ladder, and a snake a snake.
fn moves_by(distance: usize, jumps: &[Jump]) -> Vec<Change> {
    let near = |square: usize| [square + distance, square.saturating_sub(distance)];
    let mut pairs = Vec::new();
    for &old in jumps {
        pairs.extend(near(old.from).map(|from| (old, Jump { from, ..old })));
    }
    for &old in jumps {
        pairs.extend(near(old.to).map(|to| (old, Jump { to, ..old })));
    }
    pairs.retain(|(old, new)| old.to.cmp(&old.from) == new.to.cmp(&new.from));
    pairs
        .into_iter()
        .map(|(old, new)| Change::Move { old, new })
        .collect()
}

/// `None` if the board would not be legal. The other jumps keep their places in the list.
fn twin_by(change: Change, original: &Puzzle) -> Option<Puzzle> {
    let mut jumps = original.jumps.clone();
    let side = match change {
        Change::Move { old, new } => {
            *jumps.iter_mut().find(|jump| **jump == old)? = new;
            original.side
        }
        Change::Resize { side } => side,
    };
    let puzzle = Puzzle::new(original.problem, side, jumps);
    let is_legal = puzzle.side == side && puzzle.is_well_formed() && puzzle.is_legal();
    is_legal.then_some(puzzle)
}
