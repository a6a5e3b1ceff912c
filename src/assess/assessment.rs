//! All that was found out about one solution. Text and JSON are two renderings of it.

use crate::judge::cases::Case;
use crate::judge::{Failure, Outcome, Verdict};
use crate::languages::Crash;
use crate::problems::{Problem, Puzzle};
use crate::process::Limits;
use crate::stress::{Diagnosis, Origin};
use crate::support::error::Error;
use std::path::PathBuf;

/// A field stays empty if the run ended before it was known.
#[derive(Default)]
pub struct Assessment {
    /// `None` for a command.
    pub file: Option<PathBuf>,
    pub problem: Option<Problem>,
    /// The language's name, and the limits.
    pub setting: Option<(&'static str, Limits)>,
    /// Whether the answer is a returned value, and not the output.
    pub returns_answer: bool,
    pub seed: Option<u64>,
    /// Cases run. For `stress`, up to and including the one that failed.
    pub cases: usize,
    /// For `test` and `run`: how many cases there were to run, and those that ran.
    pub planned: usize,
    pub rows: Vec<Row>,
    pub compile_error: Option<String>,
    /// After Ctrl-C, the smallest that had been confirmed.
    pub counterexample: Option<Counterexample>,
    pub notes: Vec<String>,
    /// Why there is no verdict.
    pub error: Option<Error>,
}

pub struct Row {
    pub case: Case,
    pub outcome: Outcome,
}

pub struct Counterexample {
    pub failure: Failure,
    /// For `stress`: the case that failed first, before shrinking.
    pub origin: Option<(Origin, Puzzle)>,
    pub crash: Crash,
    pub diagnosis: Diagnosis,
    /// A file in the cache that holds `input()`.
    pub copy: Option<PathBuf>,
}

impl Counterexample {
    pub fn of(failure: Failure) -> Counterexample {
        Counterexample {
            failure,
            origin: None,
            crash: Crash::default(),
            diagnosis: Diagnosis::default(),
            copy: None,
        }
    }

    /// `Failure::boards` in the judge's text.
    pub fn input(&self) -> String {
        self.failure
            .boards()
            .iter()
            .map(Puzzle::to_string)
            .collect()
    }
}

impl Assessment {
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.counterexample {
            _ if self.error.is_some() => None,
            _ if self.compile_error.is_some() => Some(Verdict::CompileError),
            Some(counterexample) => Some(counterexample.failure.outcome.verdict),
            None => Some(Verdict::Accepted),
        }
    }

    pub fn exit_code(&self) -> u8 {
        match &self.error {
            Some(error) => error.exit_code(),
            None => u8::from(self.verdict() != Some(Verdict::Accepted)),
        }
    }
}
