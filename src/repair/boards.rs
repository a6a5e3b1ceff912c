//! The boards on which edits are screened. Nearly every edit fails the first that it meets, so
//! whichever rejected one last goes first.

use super::task::Task;
use crate::judge::cases::built_in;
use crate::judge::{Outcome, Runner};
use crate::problems::{Problem, Puzzle};
use crate::process::Limits;
use crate::support::error::Result;
use crate::support::pool::{locked, Cancel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

const GENERATED_BOARDS: usize = 300;
/// Where one process answers many boards, it gets this many generated ones at a time.
const BOARDS_IN_A_PROCESS: usize = 20;
/// After the fixed boards, screening ends at this time, and leaves the rest to the whole run.
const TIME_FOR_GENERATED: Duration = Duration::from_millis(40);

/// What one fresh process answers, in order.
type Sequence = Arc<[Puzzle]>;

/// The boards of screening, in the order in which they are tried.
pub struct Boards {
    /// The fixed boards, and any others that have rejected an edit.
    telling: Mutex<Vec<Sequence>>,
    generated: Vec<Sequence>,
    seeks_a_timeout: bool,
}

impl Boards {
    pub fn new(task: &Task) -> Boards {
        let Task {
            failure, series, ..
        } = task;
        let shares_a_process = task.shares_a_process();
        let mut telling: Vec<Sequence> = vec![failure.boards().into()];
        let fixed = series.fixed_boards();
        telling.extend(fixed.chunks(1).map(Sequence::from));
        if shares_a_process {
            telling.push(fixed.into());
        }
        // Past the end of the series, so that the whole run brings new ones.
        let indices = series.total()..series.total() + GENERATED_BOARDS;
        let generated: Vec<Puzzle> = indices.map(|index| series.board(index)).collect();
        let at_a_time = if shares_a_process {
            BOARDS_IN_A_PROCESS
        } else {
            1
        };
        Boards {
            telling: Mutex::new(telling),
            seeks_a_timeout: failure.outcome.was_slow(),
            generated: generated.chunks(at_a_time).map(Sequence::from).collect(),
        }
    }

    /// The boards that have rejected an edit most lately, and then the other fixed ones.
    pub fn most_telling(&self) -> Vec<Puzzle> {
        let telling = locked(&self.telling);
        let alone = telling.iter().filter(|sequence| sequence.len() == 1);
        alone.map(|sequence| sequence[0].clone()).collect()
    }

    pub fn put_first(&self, sequence: &[Puzzle]) {
        if sequence.is_empty() {
            return;
        }
        let mut telling = locked(&self.telling);
        telling.retain(|other| **other != *sequence);
        telling.insert(0, sequence.into());
    }

    /// The first outcome that is no pass, among the boards that there is time for.
    pub fn first_failure(
        &self,
        runner: &mut dyn Runner,
        limits: Limits,
        cancel: Cancel,
    ) -> Result<Option<Outcome>> {
        let telling = locked(&self.telling).clone();
        let mut deadline = None;
        let is_in_time = |_: &&Sequence| {
            Instant::now() < *deadline.get_or_insert_with(|| Instant::now() + TIME_FOR_GENERATED)
        };
        for sequence in telling
            .iter()
            .chain(self.generated.iter().take_while(is_in_time))
        {
            if let Some(outcome) = first_failure(runner, sequence, limits, cancel)? {
                // A board on which hangs show is a costly one to begin with.
                if !outcome.was_slow() || self.seeks_a_timeout {
                    self.put_first(sequence);
                }
                return Ok(Some(outcome));
            }
        }
        Ok(None)
    }
}

/// The first official one.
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
