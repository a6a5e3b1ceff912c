//! Ways to make a board smaller. The results need not be legal.

use crate::problems::{Jump, Puzzle};
use crate::solver::board::DIE;
use crate::solver::numbering::square_at;

/// With more jumps than this, nobody reads them one by one, and small shifts cost too many runs.
const FEW_JUMPS: usize = 8;

/// What shrinking lowers, the first field first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    /// A row of the grid weighs as much as a jump.
    pub parts: usize,
    side: usize,
    /// A game with no route counts as the longest.
    pub rolls: usize,
}

pub fn size(puzzle: &Puzzle) -> Size {
    Size {
        parts: puzzle.side + puzzle.jumps.len(),
        side: puzzle.side,
        rolls: usize::try_from(puzzle.answer()).unwrap_or(usize::MAX),
    }
}

/// The jumps that are worth changing one at a time.
pub fn few_jumps(puzzle: &Puzzle) -> &[Jump] {
    if puzzle.jumps.len() <= FEW_JUMPS {
        &puzzle.jumps
    } else {
        &[]
    }
}

/// Without `count` jumps from `start` on, except for those that the rules need.
pub fn without(puzzle: &Puzzle, start: usize, count: usize) -> Puzzle {
    let needed = *puzzle.problem.rules().jumps_of_a_kind.start();
    let mut jumps = puzzle.jumps.clone();
    let end = jumps.len().min(start + count);
    let dropped: Vec<Jump> = jumps.drain(start..end).collect();
    for jump in dropped {
        let of_its_kind = jumps
            .iter()
            .filter(|kept| kept.is_ladder() == jump.is_ladder());
        if of_its_kind.take(needed).count() < needed {
            jumps.push(jump);
        }
    }
    puzzle.with_jumps(jumps)
}

/// Without one jump, and with all others moved along, since a jump often serves only to make the
/// rolls line up with the rest.
pub fn slid(puzzle: &Puzzle) -> Vec<Puzzle> {
    let mut boards = Vec::new();
    for distance in 1..DIE as isize {
        for shift in [-distance, distance] {
            for &jump in few_jumps(puzzle) {
                boards.extend(moved_along(&puzzle.without_jump(jump), shift));
            }
        }
    }
    boards
}

/// `None` if a jump would leave the board.
fn moved_along(puzzle: &Puzzle, shift: isize) -> Option<Puzzle> {
    let squares = 1..=puzzle.last();
    let moved = |square: usize| {
        square
            .checked_add_signed(shift)
            .filter(|new| squares.contains(new))
    };
    let mut jumps = Vec::new();
    for jump in &puzzle.jumps {
        jumps.push(Jump {
            from: moved(jump.from)?,
            to: moved(jump.to)?,
        });
    }
    Some(puzzle.with_jumps(jumps))
}

/// With one jump cut to a square or two, which shows that the failure does not need it. The game
/// gets no longer.
pub fn shortened(puzzle: &Puzzle) -> Vec<Puzzle> {
    let mut boards = Vec::new();
    for (index, &Jump { from, to }) in few_jumps(puzzle).iter().enumerate() {
        for length in 1..from.abs_diff(to).min(3) {
            let mut jumps = puzzle.jumps.clone();
            jumps[index].to = if to > from {
                from + length
            } else {
                from - length
            };
            boards.push(puzzle.with_jumps(jumps));
        }
    }
    let before = size(puzzle);
    boards.retain(|board| size(board) <= before);
    boards
}

/// Two of three or more jumps made into one, from the first's start to the second's end.
pub fn spliced(puzzle: &Puzzle) -> Vec<Puzzle> {
    let count = few_jumps(puzzle).len();
    let mut boards = Vec::new();
    if count < 3 {
        return boards;
    }
    for first in 0..count {
        for second in (0..count).filter(|&second| second != first) {
            let mut jumps = puzzle.jumps.clone();
            jumps[first].to = jumps[second].to;
            jumps.remove(second);
            boards.push(puzzle.with_jumps(jumps));
        }
    }
    boards
}

/// Each smaller grid, with squares taken out at one place or another, or cut as it is drawn.
pub fn smaller_grids(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> + '_ {
    let sides = *puzzle.problem.rules().sides.start()..puzzle.side;
    sides.flat_map(|side| grids_of_side(puzzle, side))
}

fn grids_of_side(puzzle: &Puzzle, side: usize) -> Vec<Puzzle> {
    let last = side * side;
    let mut cuts = vec![last - 1, 1, last / 2];
    if side + 1 == puzzle.side {
        let ends = few_jumps(puzzle)
            .iter()
            .flat_map(|jump| [jump.from, jump.to]);
        cuts.extend(ends.filter(|&end| end < last));
    }
    let mut grids: Vec<Puzzle> = cuts
        .into_iter()
        .map(|kept| cut_after(puzzle, side, kept))
        .collect();
    grids.push(top_left_corner(puzzle, side));
    grids
}

/// Squares up to `kept` stay, the next ones go, and the rest move down.
fn cut_after(puzzle: &Puzzle, side: usize, kept: usize) -> Puzzle {
    let removed = puzzle.last() - side * side;
    renumbered(puzzle, side, |square| {
        if square <= kept {
            Some(square)
        } else if square > kept + removed {
            Some(square - removed)
        } else {
            None
        }
    })
}

fn top_left_corner(puzzle: &Puzzle, side: usize) -> Puzzle {
    let mut new_squares = vec![None; puzzle.last() + 1];
    for row in 0..side {
        for column in 0..side {
            new_squares[square_at(puzzle.side, row, column)] = Some(square_at(side, row, column));
        }
    }
    renumbered(puzzle, side, |square| new_squares[square])
}

/// A jump goes with its start. One whose end has gone keeps its direction.
fn renumbered(puzzle: &Puzzle, side: usize, new_square: impl Fn(usize) -> Option<usize>) -> Puzzle {
    let last = side * side;
    let starts = puzzle.problem.rules().starts(last);
    let jumps = puzzle.jumps.iter().filter_map(|jump| {
        let from = new_square(jump.from).filter(|from| starts.contains(from))?;
        let farthest = if jump.is_ladder() { last - 1 } else { 1 };
        let to = new_square(jump.to).unwrap_or(farthest);
        Some(Jump { from, to })
    });
    Puzzle::new(puzzle.problem, side, jumps.collect())
}
