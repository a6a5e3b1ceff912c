//! The boards on which candidates are screened. Their order is fixed, so that a candidate's result
//! does not depend on which others ran before it.

use super::task::Task;
use crate::judge::cases::built_in;
use crate::judge::{Outcome, Runner};
use crate::problems::{Problem, Puzzle};
use crate::process::Limits;
use crate::support::error::Result;
use crate::support::pool::Cancel;

/// Verifying runs a thousand more, so these only spare it some candidates that are nearly right.
const GENERATED_BOARDS: usize = 40;

/// The boards of screening.
pub struct Boards {
    /// Each of these lists is answered by one fresh process, in order.
    sequences: Vec<Vec<Puzzle>>,
    /// Whether a repair must be so, as a right search with a queue is.
    is_quick_on_the_counterexample: bool,
}

/// A run that is no pass.
pub struct Miss {
    /// Whether more loop turns could make it a pass.
    pub may_only_be_slow: bool,
}

impl Boards {
    /// The counterexample comes first, since nearly every candidate fails it.
    pub fn new(task: &Task) -> Boards {
        let series = task.series;
        let mut others = series.fixed_boards();
        // These lie past the end of the series, so that verifying brings new ones.
        let indices = series.total()..series.total() + GENERATED_BOARDS;
        others.extend(indices.map(|index| series.board(index)));
        Boards {
            sequences: vec![task.failure.boards(), others],
            is_quick_on_the_counterexample: task.has_a_queue,
        }
    }

    /// Adds boards that a survivor has failed when it was verified.
    pub fn add(&mut self, sequence: Vec<Puzzle>) {
        self.sequences.push(sequence);
    }

    /// Returns `None` if the runner passes every board.
    pub fn first_miss(
        &self,
        runner: &mut dyn Runner,
        limits: Limits,
        cancel: Cancel,
    ) -> Result<Option<Miss>> {
        for (index, sequence) in self.sequences.iter().enumerate() {
            if let Some(outcome) = first_failure(runner, sequence, limits, cancel)? {
                let hangs = index == 0 && self.is_quick_on_the_counterexample;
                let may_only_be_slow = outcome.ran_out_of_turns() && !hangs;
                return Ok(Some(Miss { may_only_be_slow }));
            }
        }
        Ok(None)
    }
}

/// The first official sample.
pub fn sample(problem: Problem) -> Puzzle {
    built_in(problem).swap_remove(0).puzzle
}

/// Runs the boards from a fresh start, and returns the first outcome that is no pass.
pub fn first_failure(
    runner: &mut dyn Runner,
    boards: &[Puzzle],
    limits: Limits,
    cancel: Cancel,
) -> Result<Option<Outcome>> {
    runner.restart();
    for board in boards {
        let shares_a_process = board.problem == Problem::LeetCode;
        let outcome = runner.as_the_judge_would(board, shares_a_process, limits, cancel)?;
        if !outcome.passed() {
            return Ok(Some(outcome));
        }
    }
    Ok(None)
}
