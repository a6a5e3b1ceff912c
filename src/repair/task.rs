//! What a search for a repair is given.

use super::candidate::Candidate;
use super::edits::{edits_of, Edit, Symptom};
use crate::judge::{Failure, Quota, SourceFile, StartTimes, Verdict};
use crate::languages::Risk;
use crate::problems::Problem;
use crate::process::Limits;
use crate::source::{Source, Unreadable};
use crate::stress::Series;
use crate::support::pool::Cancel;
use crate::support::text::fingerprint;
use std::time::Duration;

/// A build for each candidate takes about a second, and most repairs are among the first few hundred.
const BUDGET_ONE_BY_ONE: Duration = Duration::from_secs(120);

/// A failing file, and the terms of the search.
#[derive(Clone)]
pub struct Task<'a> {
    pub file: &'a SourceFile,
    pub failure: &'a Failure,
    /// The line of a crash, or of a fault that only the checked build has found.
    pub faulty_line: Option<usize>,
    /// A right search with a queue takes up each square about once, so it needs few loop turns.
    pub has_a_queue: bool,
    /// The cases that a repair must pass.
    pub series: &'a Series,
    pub limits: Limits,
    pub starts: StartTimes,
    /// Why edited copies must not run on this system, if they must not.
    pub risk: Option<Risk>,
    pub jobs: usize,
    /// What the user has asked for, if anything.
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

    pub(super) fn problem(&self) -> Problem {
        self.failure.puzzle.problem
    }

    /// Whether the judge answers all boards in one process.
    pub(super) fn shares_a_process(&self) -> bool {
        self.problem() == Problem::LeetCode
    }

    pub(super) fn has_timed_out(&self) -> bool {
        self.failure.outcome.verdict.is_exhaustion()
    }

    pub(super) fn budget(&self) -> Duration {
        self.chosen_budget.unwrap_or(self.file.language.budget)
    }

    /// Copies that cannot share a build get more time.
    pub(super) fn budget_one_by_one(&self) -> Duration {
        if self.chosen_budget.is_some() {
            return self.budget();
        }
        self.budget().max(BUDGET_ONE_BY_ONE)
    }

    pub(super) fn limits_for(&self, quota: Quota) -> Limits {
        quota.limits(self.limits, self.starts)
    }

    pub(super) fn may_have_a_fault_of_memory(&self) -> bool {
        self.failure.outcome.verdict == Verdict::RuntimeError || self.faulty_line.is_some()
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

    /// Nearly every edit of a file that times out is slow too, so none gets patience at first.
    pub(super) fn extended(&self, candidate: &Candidate, edit: Edit) -> Candidate {
        let mut longer = candidate.with(edit);
        longer.is_patient &= !self.has_timed_out();
        longer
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
