//! Makes a failing board smaller, step by step. Every board that it tries is legal.

use super::quicker::quicker;
use super::smaller::{shortened, size, slid, smaller_grids, spliced, without};
use crate::problems::Puzzle;
use crate::solver::board::DIE;
use crate::support::error::Result;
use std::collections::HashSet;

/// How many candidates are handed over at once, to be run on all cores.
const BATCH: usize = 32;
/// Shrinking starts again from this many other failing boards, since it can get stuck.
const MOST_RESTARTS: usize = 4;

/// The result of running some boards.
pub enum Tried {
    /// The index of the first board that has the wanted verdict.
    Found(usize),
    NotFound,
    OutOfBudget,
}

/// Whether no board could be much easier to read.
pub fn is_tiny(puzzle: &Puzzle) -> bool {
    const SMALL_SIDE: usize = 4;
    const FEW_ROLLS: usize = 4;
    let rules = puzzle.problem.rules();
    let fewest_jumps = 2 * rules.jumps_of_a_kind.start();
    puzzle.side <= SMALL_SIDE.max(*rules.sides.start())
        && puzzle.jumps.len() <= fewest_jumps.max(1)
        && size(puzzle).rolls <= FEW_ROLLS
}

/// The smallest failing board that it finds from `start`, or from `others`, which fail too.
/// Only boards that are `worth_trying` go to `try_boards`.
pub fn shrink(
    start: &Puzzle,
    others: &[Puzzle],
    worth_trying: impl Fn(&Puzzle) -> bool,
    try_boards: impl FnMut(&[Puzzle]) -> Result<Tried>,
) -> Result<Puzzle> {
    let mut shrinker = Shrinker {
        best: start.clone(),
        tried: HashSet::new(),
        worth_trying,
        try_boards,
        is_spent: false,
    };
    let starts = in_order_of_promise(start, others);
    let mut smallest = starts
        .iter()
        .copied()
        .min_by_key(|board| size(board))
        .unwrap_or(start)
        .clone();
    for start in starts {
        shrinker.descend(start)?;
        if is_tiny(&shrinker.best) {
            return Ok(shrinker.best);
        }
        if size(&shrinker.best) < size(&smallest) || *start == smallest {
            smallest = shrinker.best.clone();
        }
    }
    Ok(smallest)
}

/// The given board goes first, unless the budget would be better spent on a far smaller one.
fn in_order_of_promise<'a>(given: &'a Puzzle, others: &'a [Puzzle]) -> Vec<&'a Puzzle> {
    let mut starts: Vec<&Puzzle> = others.iter().collect();
    starts.sort_by_cached_key(|board| size(board));
    starts.truncate(MOST_RESTARTS);
    let is_large = starts
        .first()
        .is_some_and(|other| size(given).parts > 2 * size(other).parts);
    starts.insert(if is_large { 1 } else { 0 }, given);
    starts
}

struct Shrinker<W, T> {
    best: Puzzle,
    /// The boards that have passed, or that an earlier descent went through.
    tried: HashSet<Puzzle>,
    worth_trying: W,
    try_boards: T,
    is_spent: bool,
}

impl<W: Fn(&Puzzle) -> bool, T: FnMut(&[Puzzle]) -> Result<Tried>> Shrinker<W, T> {
    fn descend(&mut self, start: &Puzzle) -> Result<()> {
        self.best = start.clone();
        self.tried.insert(start.clone());
        loop {
            self.drop_jumps()?;
            let best = self.best.clone();
            let candidates = smaller_grids(&best)
                .chain(spliced(&best))
                .chain(slid(&best))
                .chain(quicker(&best))
                .chain(shortened(&best));
            if self.take_first(candidates)?.is_none() {
                return Ok(());
            }
        }
    }

    /// Drops all jumps, then halves and quarters, then runs of six down to one, until none can go.
    fn drop_jumps(&mut self) -> Result<()> {
        let mut count = self.best.jumps.len().max(1);
        loop {
            let jumps_before = self.best.jumps.len();
            self.drop_runs_of(count)?;
            if count == 1 && self.best.jumps.len() == jumps_before {
                return Ok(());
            }
            count = if count > DIE {
                count.div_ceil(2).max(DIE)
            } else {
                (count - 1).max(1)
            };
        }
    }

    /// Goes through the list once, and drops each run of `count` jumps that can go.
    fn drop_runs_of(&mut self, count: usize) -> Result<()> {
        let mut start = 0;
        loop {
            let best = self.best.clone();
            let starts = (start..best.jumps.len()).step_by(count);
            match self.take_first(starts.map(|start| without(&best, start, count)))? {
                Some(index) => start += index * count,
                None => return Ok(()),
            }
        }
    }

    /// Moves to the first candidate that fails, and returns its index.
    fn take_first(&mut self, candidates: impl Iterator<Item = Puzzle>) -> Result<Option<usize>> {
        let mut candidates = candidates.enumerate();
        while !self.is_spent {
            let is_new = |board: &Puzzle| {
                !self.tried.contains(board) && board.is_legal() && (self.worth_trying)(board)
            };
            let batch = candidates
                .by_ref()
                .filter(|(_, board)| is_new(board))
                .take(BATCH);
            let (indices, boards): (Vec<usize>, Vec<Puzzle>) = batch.unzip();
            if boards.is_empty() {
                break;
            }
            match (self.try_boards)(&boards)? {
                Tried::Found(index) => {
                    self.best = boards[index].clone();
                    self.tried.extend(boards.into_iter().take(index + 1));
                    return Ok(Some(indices[index]));
                }
                Tried::NotFound => self.tried.extend(boards),
                Tried::OutOfBudget => self.is_spent = true,
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Generator;
    use crate::mistakes::{Hypothesis, Prediction};
    use crate::problems::Problem;

    fn fails(hypothesis: &Hypothesis, board: &Puzzle) -> bool {
        let right = Prediction::Number(board.answer());
        hypothesis
            .predict(board)
            .is_some_and(|given| given != right)
    }

    /// `None` if no generated board exposes the hypothesis.
    fn shrunk(hypothesis: &Hypothesis, generator: Generator) -> Option<Puzzle> {
        let mut generated = (0..300).map(|index| generator.board(index));
        let start = generated.find(|board| fails(hypothesis, board))?;
        let try_boards = |boards: &[Puzzle]| {
            assert!(boards.iter().all(Puzzle::is_legal));
            let failing = boards.iter().position(|board| fails(hypothesis, board));
            Ok(failing.map_or(Tried::NotFound, Tried::Found))
        };
        Some(shrink(&start, &[], |_| true, try_boards).unwrap())
    }

    fn assert_needs_every_jump(hypothesis: &Hypothesis, board: &Puzzle) {
        let name = hypothesis.mistakes[0].name;
        assert!(fails(hypothesis, board));
        for &jump in &board.jumps {
            let smaller = board.without_jump(jump);
            assert!(
                !smaller.is_legal() || !fails(hypothesis, &smaller),
                "{name}: {board}"
            );
        }
    }

    #[test]
    fn shrunk_boards_are_legal_minimal_and_mostly_tiny() {
        for problem in Problem::ALL {
            let mut sizes = Vec::new();
            for hypothesis in Hypothesis::singles(problem) {
                let generators = (0..2).map(|seed| Generator::mixed(problem, seed));
                for board in generators.filter_map(|generator| shrunk(&hypothesis, generator)) {
                    assert_needs_every_jump(&hypothesis, &board);
                    sizes.push(match problem {
                        Problem::Boj => board.jumps.len(),
                        Problem::LeetCode => board.side,
                    });
                }
            }
            let tiny = sizes.iter().filter(|&&size| size <= 4).count();
            assert!(sizes.len() > 40 && 2 * tiny > sizes.len(), "{sizes:?}");
        }
    }
}
