//! The boards on which candidates are screened. Their order is fixed, so that a candidate's result
//! does not depend on which others ran before it.

use super::task::Task;
use crate::judge::cases::built_in;
use crate::judge::{Outcome, Runner};
use crate::problems::{Problem, Puzzle};
use crate::process::Limits;
use crate::support::error::{Error, Result};
use crate::support::pool::Cancel;

/// Verifying runs a thousand more, so these only spare it some candidates that are nearly right.
const GENERATED_BOARDS: usize = 40;

/// What screening has made of a candidate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screened {
    Passed,
    Wrong,
    /// It met a limit on turns, time or memory before it gave any wrong answer.
    Slow {
        passed_the_counterexample: bool,
    },
    DoesNotCompile,
}

/// Each of these lists is answered by one fresh process, in order.
pub struct Boards(Vec<Vec<Puzzle>>);

impl Boards {
    /// The counterexample comes first, since nearly every candidate fails it.
    pub fn new(task: &Task) -> Boards {
        let series = task.series;
        let mut others = series.fixed_boards();
        // These lie past the end of the series, so that verifying brings new ones.
        let indices = series.total()..series.total() + GENERATED_BOARDS;
        others.extend(indices.map(|index| series.board(index)));
        Boards(vec![task.failure.boards(), others])
    }

    /// Adds boards that a survivor has failed when it was verified.
    pub fn add(&mut self, sequence: Vec<Puzzle>) {
        self.0.push(sequence);
    }

    pub fn screen(
        &self,
        runner: &mut dyn Runner,
        limits: Limits,
        cancel: Cancel,
    ) -> Result<Screened> {
        for (index, sequence) in self.0.iter().enumerate() {
            match first_failure(runner, sequence, limits, cancel) {
                Ok(None) => {}
                Ok(Some(outcome)) if outcome.was_slow() => {
                    return Ok(Screened::Slow {
                        passed_the_counterexample: index > 0,
                    });
                }
                // An edit can make a solution do anything, such as ask for a library that we lack.
                Ok(Some(_)) | Err(Error::NoVerdict(_)) => return Ok(Screened::Wrong),
                Err(error) => return Err(error),
            }
        }
        Ok(Screened::Passed)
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
        let outcome = run_board(runner, board, limits, cancel)?;
        if !outcome.passed() {
            return Ok(Some(outcome));
        }
    }
    Ok(None)
}

/// On LeetCode, the board shares a process with those before it.
pub fn run_board(
    runner: &mut dyn Runner,
    board: &Puzzle,
    limits: Limits,
    cancel: Cancel,
) -> Result<Outcome> {
    let shares_a_process = board.problem == Problem::LeetCode;
    runner.as_the_judge_would(board, shares_a_process, limits, cancel)
}
