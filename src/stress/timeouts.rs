//! Turns a board that is slow under a short limit into a small one that fails the real limit.
//!
//! Shrinking alone would end at a board that only just fails the short limit. So the models of
//! searches that blow up must rate each candidate as badly as the board that it comes from.

use super::budget::Budget;
use super::series::Series;
use super::shrink::{shrink, Tried};
use super::smaller::size;
use crate::judge::{Executor, Outcome};
use crate::mistakes::{queue_sizes, HUGE_QUEUE};
use crate::problems::Puzzle;
use crate::support::error::Result;
use std::cmp::Reverse;

/// A search that queues this many squares may be why a board was slow.
const SUSPICIOUS_QUEUE: f64 = 3e4;
const MOST_WORSE_BOARDS: usize = 3;

/// Boards to confirm in place of `slow`, the best first. Screening has failed each of them.
pub fn worse_and_smaller(
    executor: &mut Executor,
    slow: &Puzzle,
    series: &Series,
) -> Result<Vec<Puzzle>> {
    let budget = Budget::for_slow_board(executor.real_limits());
    let models = FittingModels::of(slow);
    let worse = models.worse_built_in_boards(slow, series);
    let start = match first_slow(executor, &worse)? {
        Tried::Found(index) => &worse[index],
        _ => slow,
    };
    let least = models.sizes(start);
    // Rating is slow too, so a spent budget lets the next board through, which ends the search.
    let is_as_bad = |board: &Puzzle| {
        budget.is_spent()
            || models
                .sizes(board)
                .iter()
                .zip(&least)
                .all(|(size, least)| size >= least)
    };
    let try_boards = |boards: &[Puzzle]| {
        if budget.is_spent() {
            return Ok(Tried::OutOfBudget);
        }
        first_slow(executor, boards)
    };
    let smallest = shrink(start, &[], is_as_bad, try_boards)?;
    let mut boards = vec![smallest, start.clone()];
    boards.dedup();
    boards.retain(|board| board != slow);
    Ok(boards)
}

fn first_slow(executor: &mut Executor, boards: &[Puzzle]) -> Result<Tried> {
    let is_slow = |outcome: &Outcome| outcome.verdict.is_exhaustion();
    let outcomes = executor.screen(boards, is_slow)?;
    Ok(outcomes
        .iter()
        .position(is_slow)
        .map_or(Tried::NotFound, Tried::Found))
}

/// The models of slow searches that could explain why a board was slow, by their index.
struct FittingModels(Vec<usize>);

impl FittingModels {
    fn of(slow: &Puzzle) -> FittingModels {
        let sizes = queue_sizes(slow);
        let models = (0..sizes.len()).filter(|&model| sizes[model] >= SUSPICIOUS_QUEUE);
        FittingModels(models.collect())
    }

    fn sizes(&self, board: &Puzzle) -> Vec<f64> {
        let sizes = queue_sizes(board);
        self.0.iter().map(|&model| sizes[model]).collect()
    }

    fn huge_queues(&self, board: &Puzzle) -> usize {
        self.sizes(board)
            .into_iter()
            .filter(|&size| size >= HUGE_QUEUE)
            .count()
    }

    fn worse_built_in_boards(&self, slow: &Puzzle, series: &Series) -> Vec<Puzzle> {
        let to_beat = self.huge_queues(slow);
        let mut worse: Vec<Puzzle> = series.built_in().cloned().collect();
        worse.retain(|board| self.huge_queues(board) > to_beat);
        worse.sort_by_cached_key(|board| (Reverse(self.huge_queues(board)), size(board)));
        worse.truncate(MOST_WORSE_BOARDS);
        worse
    }
}
