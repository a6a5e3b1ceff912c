//! The probes are a few small boards that tell the known mistakes apart. What a candidate does on
//! them shows how far it is from right.

use super::boards::run_board;
use super::task::Task;
use crate::judge::{Outcome, Runner};
use crate::mistakes::{Hypothesis, Prediction};
use crate::problems::Puzzle;
use crate::process::Limits;
use crate::support::error::{Error, Result};
use crate::support::pool::Cancel;
use crate::support::text::{cut, last_number, whole_number};
use std::collections::HashSet;

const PROBES: usize = 16;
/// Larger boards cost more and tell no more.
const LARGEST_SIDE: usize = 10;
/// A candidate is given up once this many more probes have got no number than have got one.
const MOST_FAILURES_AHEAD: usize = 3;
/// It is also given up if it replies the same to this many probes from the start.
const MOST_EQUAL_REPLIES: usize = 6;
const LONGEST_TEXT_KEPT: usize = 200;

/// What a candidate does with one board.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Reply {
    /// The end of what it printed or returned.
    Output(String),
    Slow,
    /// It has crashed, and this is the start of its error.
    Crash(String),
}

/// A reply to each probe, up to where the candidate was given up.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Behaviour(Vec<Reply>);

/// How promising a behaviour is. The fields count in this order.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    /// It is right wherever it answers, or wrong exactly as one known mistake is.
    has_one_fault_left: bool,
    /// Answers that are right, or all off by the same 1, with or without text around them.
    right_answers: usize,
    /// Outputs that are one number and nothing else.
    clean_outputs: usize,
}

/// The boards, and what each known mistake answers on them.
pub struct Probes {
    boards: Vec<Puzzle>,
    answers: Vec<i64>,
    predictions: Vec<(Hypothesis, Vec<Option<Prediction>>)>,
}

impl Probes {
    /// Begins with the counterexample, and then adds whichever board tells the most mistakes apart.
    pub fn choose(task: &Task) -> Probes {
        let hypotheses = Hypothesis::singles(task.problem());
        let examples = hypotheses
            .iter()
            .filter_map(|one| one.mistakes[0].example_board());
        let mut pool: Vec<Puzzle> = examples.chain(task.series.fixed_boards()).collect();
        pool.retain(|board| board.problem == task.problem() && board.side <= LARGEST_SIDE);
        let predictions_on = |board: &Puzzle| -> Vec<Option<Prediction>> {
            hypotheses.iter().map(|one| one.predict(board)).collect()
        };
        let mut unchosen: Vec<_> = pool
            .iter()
            .map(|board| (board, predictions_on(board)))
            .collect();
        let mut boards = vec![task.failure.puzzle.clone()];
        // For each hypothesis, what it predicts on the boards so far.
        let mut rows: Vec<Vec<_>> = predictions_on(&boards[0])
            .into_iter()
            .map(|one| vec![one])
            .collect();
        while boards.len() < PROBES {
            unchosen.retain(|(board, _)| !boards.contains(board));
            let worth = |(_, column): &&(&Puzzle, Vec<Option<Prediction>>)| {
                let told_apart: HashSet<_> = rows.iter().zip(column).collect();
                (told_apart.len(), HashSet::<_>::from_iter(column).len())
            };
            let Some((board, column)) = unchosen.iter().rev().max_by_key(worth) else {
                break;
            };
            boards.push((*board).clone());
            for (row, &prediction) in rows.iter_mut().zip(column) {
                row.push(prediction);
            }
        }
        Probes {
            answers: boards.iter().map(Puzzle::answer).collect(),
            predictions: hypotheses.iter().cloned().zip(rows).collect(),
            boards,
        }
    }

    pub fn behaviour(
        &self,
        runner: &mut dyn Runner,
        limits: Limits,
        cancel: Cancel,
    ) -> Result<Behaviour> {
        let mut replies = Vec::new();
        for board in &self.boards {
            runner.restart();
            match run_board(runner, board, limits, cancel) {
                Ok(outcome) => replies.push(Reply::of(&outcome)),
                Err(Error::NoVerdict(_)) => break,
                Err(error) => return Err(error),
            }
            let numbers = replies.iter().filter_map(Reply::number).count();
            let failures = replies.len() - numbers;
            let is_constant = replies.len() == MOST_EQUAL_REPLIES
                && replies.iter().all(|reply| *reply == replies[0]);
            if is_constant || failures >= numbers + MOST_FAILURES_AHEAD {
                break;
            }
        }
        Ok(Behaviour(replies))
    }

    pub fn standing(&self, Behaviour(replies): &Behaviour) -> Standing {
        let outputs: Vec<&str> = replies.iter().filter_map(Reply::output).collect();
        let is_clean = |output: &&&str| whole_number(output).is_some();
        let clean_outputs = outputs.iter().filter(is_clean).count();
        // A constant is right on some boards, and that is no progress.
        if outputs.iter().all(|output| *output == outputs[0]) {
            return Standing {
                clean_outputs,
                ..Standing::default()
            };
        }
        let right_with = |offset: i64| {
            let is_right = |&(reply, &answer): &(&Reply, &i64)| {
                reply.number() == Some(if answer < 0 { answer } else { answer + offset })
            };
            replies.iter().zip(&self.answers).filter(is_right).count()
        };
        let answers_enough = 2 * outputs.len() >= self.boards.len();
        let is_right_where_it_answers = right_with(0) == outputs.len();
        Standing {
            has_one_fault_left: answers_enough
                && (is_right_where_it_answers || self.fits_one_mistake(replies)),
            right_answers: right_with(0).max(right_with(1)).max(right_with(-1)),
            clean_outputs,
        }
    }

    fn fits_one_mistake(&self, replies: &[Reply]) -> bool {
        self.predictions.iter().any(|(hypothesis, predictions)| {
            let fits = |(reply, prediction): (&Reply, &Option<Prediction>)| {
                let predicted = (*prediction)?;
                Some(
                    reply
                        .output()
                        .is_some_and(|output| hypothesis.fits(predicted, output)),
                )
            };
            let fitting: Vec<bool> = replies.iter().zip(predictions).filter_map(fits).collect();
            2 * fitting.len() >= self.boards.len() && !fitting.contains(&false)
        })
    }
}

impl Behaviour {
    pub fn hangs(&self) -> bool {
        self.0.contains(&Reply::Slow)
    }

    pub fn has_a_number(&self) -> bool {
        self.0.iter().any(|reply| reply.number().is_some())
    }
}

impl Reply {
    fn of(outcome: &Outcome) -> Reply {
        match outcome.answer() {
            Some(text) => {
                let start = text.char_indices().nth_back(LONGEST_TEXT_KEPT);
                Reply::Output(text[start.map_or(0, |(at, _)| at)..].into())
            }
            None if outcome.was_slow() => Reply::Slow,
            None => Reply::Crash(cut(
                &String::from_utf8_lossy(&outcome.stderr),
                LONGEST_TEXT_KEPT,
            )),
        }
    }

    fn output(&self) -> Option<&str> {
        match self {
            Reply::Output(text) => Some(text),
            Reply::Slow | Reply::Crash(_) => None,
        }
    }

    fn number(&self) -> Option<i64> {
        let (_text_before, number) = last_number(self.output()?)?;
        Some(number)
    }
}
