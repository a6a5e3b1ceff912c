//! What a search for a repair is given.

use super::candidate::{Candidate, Effort};
use super::edits::{edits_of, Edit, Symptom};
use crate::judge::{Failure, SourceFile, StartTimes};
use crate::languages::Risk;
use crate::problems::Problem;
use crate::process::Limits;
use crate::source::{Source, Unreadable};
use crate::stress::Series;
use crate::support::pool::Cancel;
use crate::support::text::fingerprint;
use std::time::Duration;

/// A failing file, and what the user asks of the search.
#[derive(Clone)]
pub struct Task<'a> {
    pub file: &'a SourceFile,
    pub failure: &'a Failure,
    /// The line of a crash, or of a fault that only the checked build has found.
    pub faulty_line: Option<usize>,
    pub has_a_queue: bool,
    /// The cases that a repair must pass.
    pub series: &'a Series,
    pub limits: Limits,
    pub starts: StartTimes,
    /// Why edited copies must not run on this system, if they must not.
    pub risk: Option<Risk>,
    pub jobs: usize,
    pub chosen_budget: Option<Duration>,
    /// Ends the search before the budget does.
    pub cancel: Cancel<'a>,
}

impl Task<'_> {
    pub(super) fn original(&self) -> &str {
        &self.file.source.text
    }

    pub(super) fn fingerprint_of(&self, candidate: &Candidate) -> u64 {
        fingerprint(&candidate.text(self.original()))
    }

    /// Candidates with the same key get the same result.
    pub(super) fn key_of(&self, candidate: &Candidate) -> (u64, Effort) {
        (self.fingerprint_of(candidate), candidate.effort)
    }

    pub(super) fn problem(&self) -> Problem {
        self.failure.puzzle.problem
    }

    pub(super) fn has_timed_out(&self) -> bool {
        self.failure.outcome.verdict.is_exhaustion()
    }

    pub(super) fn budget(&self) -> Duration {
        self.chosen_budget.unwrap_or(self.file.language.budget)
    }

    pub(super) fn symptom(&self) -> Symptom {
        if self.failure.needs_earlier_boards() {
            Symptom::KeptState
        } else if self.has_timed_out() {
            Symptom::Slow
        } else if let Some(line) = self.faulty_line {
            Symptom::Crash { line }
        } else {
            Symptom::WrongAnswer
        }
    }

    /// The ranked edits of the file, or of a candidate's text.
    pub(super) fn edits_of(
        &self,
        source: &Source,
        symptom: Symptom,
    ) -> Result<Vec<Edit>, Unreadable> {
        edits_of(source, &self.file.language.syntax, self.problem(), symptom)
    }
}
