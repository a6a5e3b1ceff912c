//! What a search for a repair is given.

use super::edits::Symptom;
use crate::judge::{Failure, Quota, SourceFile, StartTimes, Verdict};
use crate::problems::Problem;
use crate::process::{Confinement, Limits};
use crate::source::Method;
use crate::stress::Series;
use crate::support::pool::Cancel;
use std::time::Duration;

/// A failing file, and the terms of the search.
pub struct Task<'a> {
    pub file: &'a SourceFile,
    pub failure: &'a Failure,
    /// The line of a crash, or of a fault that only the checked build has found.
    pub faulty_line: Option<usize>,
    /// The cases that a repair must pass.
    pub series: &'a Series,
    pub limits: Limits,
    pub starts: StartTimes,
    pub confinement: Confinement,
    pub jobs: usize,
    pub budget: Duration,
    /// Ends the search before the budget does.
    pub cancel: Cancel<'a>,
}

impl Task<'_> {
    pub(super) fn problem(&self) -> Problem {
        self.failure.puzzle.problem
    }

    /// Whether the judge answers all boards in one process.
    pub(super) fn shares_a_process(&self) -> bool {
        self.problem() == Problem::LeetCode
    }

    pub(super) fn method(&self) -> Method {
        Method::of(&self.file.source, &self.file.language.syntax)
    }

    pub(super) fn limits_for(&self, quota: Quota) -> Limits {
        quota.limits(self.limits, self.starts)
    }

    pub(super) fn may_have_a_fault_of_memory(&self) -> bool {
        self.failure.outcome.verdict == Verdict::RuntimeError || self.faulty_line.is_some()
    }

    pub(super) fn symptom(&self) -> Symptom {
        match self.failure.outcome.verdict {
            _ if self.failure.needs_earlier_boards() => Symptom::KeptState,
            Verdict::TimeLimit | Verdict::MemoryLimit => Symptom::Slow,
            _ if self.may_have_a_fault_of_memory() => Symptom::Crash {
                line: self.faulty_line,
            },
            _ => Symptom::WrongAnswer,
        }
    }
}
