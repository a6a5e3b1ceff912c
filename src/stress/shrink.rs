//! Makes a failing board smaller, step by step. Every board that it tries is legal.

use crate::generate::Generator;
use crate::problems::{Jump, Problem, Puzzle};
use crate::solver::numbering::square_at;
use crate::support::error::Result;
use std::collections::HashSet;

pub enum Trial {
    Fails,
    Passes,
    OutOfBudget,
}

/// A board this small needs no further search: up to 4 jumps on BOJ, or a side of 4.
const SMALL: usize = 4;
const FRESH_BOARDS: usize = 80;
/// With more jumps than this, nobody reads them one by one, and fine steps cost too many runs.
const FEW_JUMPS: usize = 8;

/// Returns the failing boards that it passed through, each smaller than the one before.
/// Without a generator, runs are taken to be dear, and only the steps that gain most are tried.
pub fn shrink(
    start: &Puzzle,
    generator: Option<&Generator>,
    try_board: impl FnMut(&Puzzle) -> Result<Trial>,
) -> Result<Vec<Puzzle>> {
    let tried = HashSet::from([start.clone()]);
    let mut shrinker =
        Shrinker { best: start.clone(), trail: Vec::new(), tried, try_board, is_spent: false };
    if let Some(generator) = generator.filter(|_| start.problem == Problem::LeetCode) {
        // A mistake's smallest grid often has another shape altogether.
        shrinker.take_first(small_boards(generator, start))?;
    }
    loop {
        shrinker.drop_jumps()?;
        let best = shrinker.best.clone();
        let is_smaller = shrinker.take_first(smaller_grids(&best))?
            || generator.is_some()
                && (shrinker.take_first(spliced(&best))? || shrinker.shorten_jumps()?);
        if !is_smaller {
            return Ok(shrinker.trail);
        }
    }
}

struct Shrinker<F> {
    best: Puzzle,
    trail: Vec<Puzzle>,
    tried: HashSet<Puzzle>,
    try_board: F,
    is_spent: bool,
}

impl<F: FnMut(&Puzzle) -> Result<Trial>> Shrinker<F> {
    /// Moves to the first candidate that fails, and says whether there was one.
    fn take_first(&mut self, candidates: impl IntoIterator<Item = Puzzle>) -> Result<bool> {
        for candidate in candidates {
            if self.is_spent {
                break;
            }
            if candidate.is_legal() && self.tried.insert(candidate.clone()) {
                match (self.try_board)(&candidate)? {
                    Trial::Fails => {
                        self.trail.push(candidate.clone());
                        self.best = candidate;
                        return Ok(true);
                    }
                    Trial::Passes => {}
                    Trial::OutOfBudget => self.is_spent = true,
                }
            }
        }
        Ok(false)
    }

    /// Drops all jumps, then halves, quarters and so on, and single ones until none can go.
    fn drop_jumps(&mut self) -> Result<()> {
        let mut size = self.best.jumps.len().max(1);
        loop {
            let (mut start, before) = (0, self.best.jumps.len());
            while start < self.best.jumps.len() {
                if !self.take_first([without(&self.best, start, size)])? {
                    start += size;
                }
            }
            if size == 1 && self.best.jumps.len() == before {
                return Ok(());
            }
            size = size.div_ceil(2);
        }
    }

    /// A jump that the failure does not need ends up one square long, and is seen to be idle.
    fn shorten_jumps(&mut self) -> Result<bool> {
        let (mut any, count) = (false, self.best.jumps.len());
        for index in (0..count).filter(|_| count <= FEW_JUMPS) {
            let (best, Jump { from, to }) = (self.best.clone(), self.best.jumps[index]);
            let ends =
                [1, 2].map(
                    |length| if to > from { from + length } else { from.saturating_sub(length) },
                );
            let shorter = ends.into_iter().filter(|end| end.abs_diff(from) < to.abs_diff(from));
            any |= self.take_first(shorter.map(|to| {
                let mut jumps = best.jumps.clone();
                jumps[index].to = to;
                best.with_jumps(jumps)
            }))?;
        }
        Ok(any)
    }
}

/// Without `size` jumps from `start` on, except that BOJ keeps one of each kind.
fn without(puzzle: &Puzzle, start: usize, size: usize) -> Puzzle {
    let mut jumps = puzzle.jumps.clone();
    let dropped: Vec<Jump> = jumps.drain(start..(start + size).min(jumps.len())).collect();
    for jump in dropped.into_iter().filter(|_| puzzle.problem == Problem::Boj) {
        if !jumps.iter().any(|kept| kept.is_ladder() == jump.is_ladder()) {
            jumps.push(jump);
        }
    }
    puzzle.with_jumps(jumps)
}

/// Two jumps made into one, from the first's start to the second's end.
fn spliced(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> + '_ {
    let count = if (3..=FEW_JUMPS).contains(&puzzle.jumps.len()) { puzzle.jumps.len() } else { 0 };
    let pairs = (0..count).flat_map(move |a| (0..count).map(move |b| (a, b)));
    pairs.filter(|(a, b)| a != b).map(|(first, second)| {
        let mut jumps = puzzle.jumps.clone();
        jumps[first].to = jumps[second].to;
        jumps.remove(second);
        puzzle.with_jumps(jumps)
    })
}

/// Each smaller grid, with squares taken out at one place or another, or cut as it is drawn.
fn smaller_grids(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> + '_ {
    let (old_side, old_last) = (puzzle.side, puzzle.last());
    let sides = *puzzle.problem.rules().sides.start()..old_side;
    sides.flat_map(move |side| {
        let (last, removed) = (side * side, old_last - side * side);
        let few_jumps = puzzle
            .jumps
            .iter()
            .filter(move |_| side + 1 == old_side && puzzle.jumps.len() <= FEW_JUMPS);
        let after_an_end =
            few_jumps.flat_map(|jump| [jump.from, jump.to]).filter(move |&end| end < last);
        // Squares up to `kept` stay, the next `removed` go, and the rest move down.
        let by_number = [last - 1, 1, last / 2].into_iter().chain(after_an_end).map(move |kept| {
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
        let from = new_square(jump.from).filter(|from| (2..side * side).contains(from))?;
        let to = new_square(jump.to).unwrap_or(if jump.is_ladder() { side * side - 1 } else { 1 });
        Some(Jump { from, to })
    });
    Puzzle::new(puzzle.problem, side, jumps.collect())
}

/// Generated grids that are small and smaller than `than`, the smallest first.
fn small_boards(generator: &Generator, than: &Puzzle) -> Vec<Puzzle> {
    let pool = if than.side > SMALL { 0..10 * FRESH_BOARDS } else { 0..0 };
    let small = pool.map(|index| generator.board(index)).filter(|board| board.side <= SMALL);
    let mut boards: Vec<Puzzle> = small.take(FRESH_BOARDS).collect();
    boards.sort_by_key(|board| board.side);
    boards
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mistakes::possible_on;

    #[test]
    fn shrunk_boards_are_legal_minimal_and_mostly_tiny() {
        for problem in Problem::ALL {
            let mut sizes = Vec::new();
            for (mistake, seed) in
                possible_on(problem).flat_map(|m| (0..5).map(move |seed| (m, seed)))
            {
                let (generator, fails) =
                    (Generator::mixed(problem, seed), |b: &Puzzle| mistake.is_exposed_by(b));
                let start = (0..200).map(|index| generator.board(index)).find(fails).unwrap();
                let trail = shrink(&start, Some(&generator), |board| {
                    assert!(board.is_legal(), "{board}");
                    Ok(if fails(board) { Trial::Fails } else { Trial::Passes })
                });
                let end = trail.unwrap().pop().unwrap_or(start);
                assert!(fails(&end));
                for index in 0..end.jumps.len() {
                    let mut jumps = end.jumps.clone();
                    jumps.remove(index);
                    let smaller = end.with_jumps(jumps);
                    assert!(!smaller.is_legal() || !fails(&smaller), "{}: {end}", mistake.name);
                }
                sizes.push(if problem == Problem::Boj { end.jumps.len() } else { end.side });
            }
            let tiny = sizes.iter().filter(|&&size| size <= SMALL).count();
            println!("{problem:?}: {tiny} of {} are tiny: {sizes:?}", sizes.len());
            assert!(2 * tiny > sizes.len(), "{sizes:?}");
        }
    }
}
