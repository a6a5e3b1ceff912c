//! Outcomes and runners for tests, with no process behind them.

use super::runner::Runner;
use super::verdict::{Outcome, Verdict};
use crate::problems::Puzzle;
use crate::process::{Ending, Limits};
use crate::support::error::Result;
use crate::support::pool::Cancel;
use std::process::ExitStatus;
use std::time::Duration;

pub fn outcome(verdict: Verdict) -> Outcome {
    let ending = match verdict {
        Verdict::TimeLimit => Ending::Stopped,
        _ => Ending::Exited(ExitStatus::default()),
    };
    Outcome {
        verdict,
        output: Vec::new(),
        printed: Vec::new(),
        stderr: Vec::new(),
        ending,
        cpu: Duration::ZERO,
        peak_bytes: 0,
        answer_file: None,
        needs_cold: None,
    }
}

pub fn out_of_turns() -> Outcome {
    Outcome {
        stderr: crate::languages::OUT_OF_TURNS.into(),
        ..outcome(Verdict::RuntimeError)
    }
}

/// `None` is a timeout.
pub fn answering(answer: Option<i64>, puzzle: &Puzzle) -> Outcome {
    let Some(answer) = answer else {
        return outcome(Verdict::TimeLimit);
    };
    let verdict = if answer == puzzle.answer() {
        Verdict::Accepted
    } else {
        Verdict::WrongAnswer
    };
    Outcome {
        output: answer.to_string().into(),
        ..outcome(verdict)
    }
}

/// A program that keeps no state, as a function of the board and the limits.
pub struct Scripted<F>(pub F);

impl<F: FnMut(&Puzzle, Limits) -> Outcome + Send> Runner for Scripted<F> {
    fn cold(&mut self, puzzle: &Puzzle, limits: Limits, _: Cancel) -> Result<Outcome> {
        Ok(self.0(puzzle, limits))
    }

    fn warm(&mut self, puzzle: &Puzzle, limits: Limits, cancel: Cancel) -> Result<Outcome> {
        self.cold(puzzle, limits, cancel)
    }

    fn before_latest(&self) -> Vec<Puzzle> {
        Vec::new()
    }

    fn restart(&mut self) {}
}
