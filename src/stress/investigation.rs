//! Runs a failing solution on other boards, and keeps what each run shows.

use super::budget::Budget;
use super::evidence::Evidence;
use super::shrink::Tried;
use crate::judge::{Executor, Failure, Outcome, Verdict};
use crate::mistakes::{queue_sizes, QueueSizes};
use crate::problems::Puzzle;
use crate::support::error::Result;

/// How many boards are handed to the executor at once.
const BATCH: usize = 64;
/// A queue that stays smaller than this cannot be why a board was slow.
const NOTABLE_QUEUE: f64 = 1e4;
/// A board is like a slow one if its queues are at most this many times smaller.
const SIMILAR_QUEUE_RATIO: f64 = 10.0;

/// The runs of a failing solution on other boards, and what they have shown.
pub struct Investigation<'a, 'b> {
    pub executor: &'a mut Executor<'b>,
    verdict: Verdict,
    pub evidence: Evidence,
    /// Other boards that fail as the counterexample does.
    pub failing: Vec<Puzzle>,
    /// How each board that timed out is rated by the models of slow searches.
    timeouts: Vec<QueueSizes>,
    pub has_passed: bool,
    /// The first board on which a solution with another verdict has crashed.
    pub crashing: Option<Puzzle>,
}

impl<'a, 'b> Investigation<'a, 'b> {
    pub fn new(executor: &'a mut Executor<'b>, failure: &Failure) -> Investigation<'a, 'b> {
        Investigation {
            executor,
            verdict: failure.outcome.verdict,
            evidence: Evidence::new(failure.puzzle.problem),
            failing: Vec::new(),
            timeouts: Vec::new(),
            has_passed: false,
            crashing: None,
        }
    }

    pub fn observe(&mut self, board: &Puzzle, outcome: &Outcome) {
        if let (Verdict::WrongAnswer, Some(output)) = (self.verdict, outcome.answer()) {
            self.evidence.observe(board, &output);
        }
        self.has_passed |= outcome.passed();
    }

    pub fn has_met_a_slow_board(&self) -> bool {
        !self.timeouts.is_empty()
    }

    pub fn budget_for_evidence(&self) -> Budget {
        Budget::for_evidence(self.timeouts.len())
    }

    /// Runs the boards up to the first that times out, or that gets the verdict `wanted`.
    fn run(
        &mut self,
        boards: &[Puzzle],
        wanted: Option<Verdict>,
        budget: &mut Budget,
    ) -> Result<Vec<Outcome>> {
        let is_last =
            |outcome: &Outcome| outcome.verdict.is_exhaustion() || Some(outcome.verdict) == wanted;
        let batch = &boards[..boards.len().min(BATCH)];
        let outcomes = self.executor.screen(batch, is_last)?;
        for (board, outcome) in batch.iter().zip(&outcomes) {
            self.observe(board, outcome);
            if outcome.verdict == self.verdict {
                self.failing.push(board.clone());
            } else if outcome.verdict.is_exhaustion() {
                self.timeouts.push(queue_sizes(board));
            } else if outcome.verdict == Verdict::RuntimeError {
                self.crashing.get_or_insert_with(|| board.clone());
            }
        }
        budget.spend(&outcomes);
        Ok(outcomes)
    }

    /// Looks for the first board that gets the verdict `wanted`.
    pub fn first_with(
        &mut self,
        wanted: Verdict,
        boards: &[Puzzle],
        budget: &mut Budget,
    ) -> Result<Tried> {
        let mut done = 0;
        while done < boards.len() {
            if budget.is_spent() {
                return Ok(Tried::OutOfBudget);
            }
            let outcomes = self.run(&boards[done..], Some(wanted), budget)?;
            done += outcomes.len();
            if outcomes.last().is_some_and(|last| last.verdict == wanted) {
                return Ok(Tried::Found(done - 1));
            }
        }
        Ok(Tried::NotFound)
    }

    /// Runs each board, except for those that are likely to time out: a timeout is costly, and
    /// tells nothing.
    pub fn run_all(&mut self, mut waiting: Vec<Puzzle>, budget: &mut Budget) -> Result<()> {
        loop {
            waiting.retain(|board| !self.may_time_out(board));
            let is_not_worth_the_wait =
                self.has_met_a_slow_board() && !self.evidence.may_name_a_mistake();
            if waiting.is_empty() || budget.is_spent() || is_not_worth_the_wait {
                return Ok(());
            }
            let outcomes = self.run(&waiting, None, budget)?;
            waiting.drain(..outcomes.len());
        }
    }

    fn may_time_out(&self, board: &Puzzle) -> bool {
        if !self.has_met_a_slow_board() {
            return false;
        }
        if self.evidence.is_uncharted(board) {
            return true;
        }
        let sizes = queue_sizes(board);
        self.timeouts
            .iter()
            .any(|slow| is_about_as_bad(sizes, *slow))
    }
}

fn is_about_as_bad(sizes: QueueSizes, slow: QueueSizes) -> bool {
    let queue_explains_it = slow.iter().any(|&size| size > NOTABLE_QUEUE);
    let mut pairs = sizes.into_iter().zip(slow);
    queue_explains_it && pairs.all(|(size, slow)| size * SIMILAR_QUEUE_RATIO >= slow)
}
