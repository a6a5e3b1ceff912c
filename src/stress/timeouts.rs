//! Turns a board that is slow under a short limit into a small one that fails the real limit.
//!
//! Shrinking alone would end at a board that only just fails the short limit. So the models of
//! searches that blow up must rate each candidate as badly as the board that it comes from.

use super::series::Series;
use super::shrink::{shrink, Tried};
use super::smaller::size;
use crate::judge::{Executor, Outcome};
use crate::mistakes::{queue_sizes, HUGE_QUEUE};
use crate::problems::Puzzle;
use crate::support::error::Result;
use std::cmp::Reverse;
use std::time::Instant;

/// A search that queues this many squares may be why a board was slow.
const SUSPICIOUS_QUEUE: f64 = 3e4;
const MOST_WORSE_BOARDS: usize = 3;
/// The part of the real time limit to spend here.
const BUDGET_DIVISOR: u32 = 6;

/// Boards to confirm in place of `slow`, the best first. Screening has failed each of them.
pub fn worse_and_smaller(
    executor: &mut Executor,
    slow: &Puzzle,
    series: &Series,
) -> Result<Vec<Puzzle>> {
    let deadline = Instant::now() + executor.limits().cpu / BUDGET_DIVISOR;
    let is_suspected = queue_sizes(slow).map(|size| size >= SUSPICIOUS_QUEUE);
    let suspected = |board: &Puzzle| {
        let sizes = queue_sizes(board).into_iter().zip(is_suspected);
        sizes.filter_map(|(size, is_suspected)| is_suspected.then_some(size))
    };
    let huge_queues = |board: &Puzzle| suspected(board).filter(|&size| size >= HUGE_QUEUE).count();
    let is_slow = |outcome: &Outcome| outcome.verdict.is_exhaustion();
    let mut first_slow =
        |boards: &[Puzzle]| Ok(executor.screen(boards, is_slow)?.iter().position(is_slow));

    let to_beat = huge_queues(slow);
    let mut worse: Vec<Puzzle> = series
        .built_in()
        .filter(|board| huge_queues(board) > to_beat)
        .cloned()
        .collect();
    worse.sort_by_cached_key(|board| (Reverse(huge_queues(board)), size(board)));
    worse.truncate(MOST_WORSE_BOARDS);
    let start = first_slow(&worse)?.map_or(slow, |index| &worse[index]);

    let least: Vec<f64> = suspected(start).collect();
    let is_as_bad = |board: &Puzzle| {
        Instant::now() > deadline
            || suspected(board)
                .zip(&least)
                .all(|(size, &least)| size >= least)
    };
    let smallest = shrink(start, &[], is_as_bad, |boards| {
        if Instant::now() > deadline {
            Ok(Tried::OutOfBudget)
        } else {
            first_slow(boards).map(|index| index.map_or(Tried::AllPass, Tried::Fails))
        }
    })?;
    let mut boards = vec![smallest, start.clone()];
    boards.dedup();
    boards.retain(|board| board != slow);
    Ok(boards)
}
