//! What each pass and each kind of edit has cost and won in one search. The benchmark adds these up.

use super::candidate::Candidate;
use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

/// The cost and the wins of each part of a search.
#[derive(Default)]
pub struct Tally {
    /// A row is found by the sort of its part, a pass or a kind, and by that part's name.
    rows: BTreeMap<(&'static str, String), Row>,
}

#[derive(Default)]
struct Row {
    candidates: usize,
    time: Duration,
    wins: usize,
}

impl Tally {
    fn of_pass(&mut self, pass: &str) -> &mut Row {
        self.rows.entry(("pass", pass.into())).or_default()
    }

    fn of_kind(&mut self, kind: impl fmt::Debug) -> &mut Row {
        self.rows.entry(("kind", format!("{kind:?}"))).or_default()
    }

    /// A candidate counts for the kind of its latest edit.
    pub(super) fn add_try(&mut self, pass: &str, candidate: &Candidate, time: Duration) {
        self.of_pass(pass).candidates += 1;
        if let Some(edit) = candidate.edits.last() {
            let row = self.of_kind(edit.kind);
            row.candidates += 1;
            row.time += time;
        }
    }

    pub(super) fn add_time(&mut self, pass: &str, time: Duration) {
        self.of_pass(pass).time += time;
    }

    pub(super) fn add_win(&mut self, pass: &str, repair: &Candidate) {
        self.of_pass(pass).wins += 1;
        for edit in &repair.edits {
            self.of_kind(edit.kind).wins += 1;
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ((sort, name), row) in &self.rows {
            let seconds = row.time.as_secs_f64();
            writeln!(
                f,
                "{sort}\t{name}\t{}\t{}\t{seconds:.3}",
                row.wins, row.candidates
            )?;
        }
        Ok(())
    }
}
