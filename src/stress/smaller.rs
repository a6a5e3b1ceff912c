//! Ways to make a board smaller. The results need not be legal.

use crate::problems::{Jump, Puzzle};
use crate::solver::board::DIE;
use crate::solver::numbering::square_at;

/// With more jumps than this, nobody reads them one by one, and fine steps cost too many runs.
const FEW_JUMPS: usize = 8;

/// What shrinking lowers: a row of the grid weighs as much as a jump.
pub fn size(puzzle: &Puzzle) -> (usize, usize) {
    (puzzle.side + puzzle.jumps.len(), puzzle.side)
}

/// Without `count` jumps from `start` on, except for those that the rules need.
pub fn without(puzzle: &Puzzle, start: usize, count: usize) -> Puzzle {
    let mut jumps = puzzle.jumps.clone();
    let needed = *puzzle.problem.rules().jumps_of_a_kind.start();
    let dropped: Vec<Jump> = jumps
        .drain(start..(start + count).min(jumps.len()))
        .collect();
    for jump in dropped.into_iter().filter(|_| needed > 0) {
        if jumps
            .iter()
            .filter(|kept| kept.is_ladder() == jump.is_ladder())
            .count()
            < needed
        {
            jumps.push(jump);
        }
    }
    puzzle.with_jumps(jumps)
}

/// Without one jump, and with all others moved along, since a jump often serves only to make the
/// rolls line up with the rest.
pub fn slid(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> + '_ {
    let count = if puzzle.jumps.len() <= FEW_JUMPS {
        puzzle.jumps.len()
    } else {
        0
    };
    let steps = (1..DIE as isize).flat_map(|step| [-step, step]);
    steps
        .flat_map(move |step| (0..count).map(move |index| (index, step)))
        .filter_map(|(index, step)| {
            let moved = |square: usize| {
                square
                    .checked_add_signed(step)
                    .filter(|new| (1..=puzzle.last()).contains(new))
            };
            let jumps = puzzle.without_jump(puzzle.jumps[index]).jumps.into_iter();
            let jumps = jumps.map(|jump| {
                Some(Jump {
                    from: moved(jump.from)?,
                    to: moved(jump.to)?,
                })
            });
            Some(puzzle.with_jumps(jumps.collect::<Option<_>>()?))
        })
}

/// With one jump cut to a square or two, which shows that the failure does not need it.
pub fn shortened(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> + '_ {
    let count = if puzzle.jumps.len() <= FEW_JUMPS {
        puzzle.jumps.len()
    } else {
        0
    };
    (0..count)
        .flat_map(|index| [(index, 1), (index, 2)])
        .filter_map(|(index, length)| {
            let (mut jumps, Jump { from, to }) = (puzzle.jumps.clone(), puzzle.jumps[index]);
            jumps[index].to = if to > from {
                from + length
            } else {
                from.saturating_sub(length)
            };
            (length < from.abs_diff(to)).then(|| puzzle.with_jumps(jumps))
        })
}

/// Two jumps made into one, from the first's start to the second's end.
pub fn spliced(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> + '_ {
    let count = if (3..=FEW_JUMPS).contains(&puzzle.jumps.len()) {
        puzzle.jumps.len()
    } else {
        0
    };
    let pairs = (0..count).flat_map(move |a| (0..count).map(move |b| (a, b)));
    pairs.filter(|(a, b)| a != b).map(|(first, second)| {
        let mut jumps = puzzle.jumps.clone();
        jumps[first].to = jumps[second].to;
        jumps.remove(second);
        puzzle.with_jumps(jumps)
    })
}

/// Each smaller grid, with squares taken out at one place or another, or cut as it is drawn.
pub fn smaller_grids(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> + '_ {
    let old_side = puzzle.side;
    let old_last = puzzle.last();
    let sides = *puzzle.problem.rules().sides.start()..old_side;
    sides.flat_map(move |side| {
        let last = side * side;
        let removed = old_last - side * side;
        let few_jumps = puzzle
            .jumps
            .iter()
            .filter(move |_| side + 1 == old_side && puzzle.jumps.len() <= FEW_JUMPS);
        let after_an_end = few_jumps
            .flat_map(|jump| [jump.from, jump.to])
            .filter(move |&end| end < last);
        // Squares up to `kept` stay, the next `removed` go, and the rest move down.
        let by_number = [last - 1, 1, last / 2]
            .into_iter()
            .chain(after_an_end)
            .map(move |kept| {
                moved(puzzle, side, |square| match square {
                    _ if square <= kept => Some(square),
                    _ => square.checked_sub(removed).filter(|&square| square > kept),
                })
            });
        let corner = moved(puzzle, side, |square| {
            let mut cells = (0..side).flat_map(|row| (0..side).map(move |column| (row, column)));
            let (row, column) =
                cells.find(|&(row, column)| square_at(old_side, row, column) == square)?;
            Some(square_at(side, row, column))
        });
        by_number.chain([corner])
    })
}

/// A jump goes with its start. One whose end has gone keeps its direction.
fn moved(puzzle: &Puzzle, side: usize, new_square: impl Fn(usize) -> Option<usize>) -> Puzzle {
    let jumps = puzzle.jumps.iter().filter_map(|jump| {
        let from = new_square(jump.from)
            .filter(|from| puzzle.problem.rules().starts(side * side).contains(from))?;
        let to = new_square(jump.to).unwrap_or(if jump.is_ladder() { side * side - 1 } else { 1 });
        Some(Jump { from, to })
    });
    Puzzle::new(puzzle.problem, side, jumps.collect())
}
