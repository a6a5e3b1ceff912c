//! All that the search may cost. It follows from the runs of the unedited program.

use super::baseline::Baseline;
use super::candidate::{Candidate, Effort};
use super::edits::Property;
use super::task::Task;
use crate::judge::Quota;
use std::time::{Duration, Instant};

/// A right method that is slow, such as a sweep for each square, needs up to this many times the
/// quota of the unedited file.
const PATIENCE: u32 = 32;
/// A search with a queue that needs more than this is most likely slow by a fault.
const LIKELY_ENOUGH_FOR_A_QUEUE: Quota = Quota::LEAST.times(16);
/// A build for each candidate takes about a second, and most repairs are among the first few hundred.
const BUDGET_ONE_BY_ONE: Duration = Duration::from_secs(120);
/// Verifying a patient candidate may take this many times as long as the search.
const BUDGETS_FOR_A_SLOW_RUN: u32 = 4;

/// How many candidates a pass may try, and how many slow ones it may try again with patience.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub candidates: usize,
    pub retries: usize,
}

pub const SINGLE_EDITS: Allowance = Allowance {
    candidates: 4000,
    retries: 200,
};
pub const SECOND_EDITS: Allowance = Allowance {
    candidates: 4000,
    retries: 30,
};
pub const PAIRS_OF_SLIPS: Allowance = Allowance {
    candidates: 6000,
    ..SECOND_EDITS
};
pub const THIRD_EDITS: Allowance = Allowance {
    candidates: 2000,
    ..SECOND_EDITS
};
/// Of a pass's candidates that are no repair, the first this many run on the probes.
const MOST_PROBED: usize = 600;
/// Each of these needs a build again, and a fresh process for each probe.
const MOST_PROBED_ONE_BY_ONE: usize = 40;

/// The terms of one search.
#[derive(Clone, Copy)]
pub struct Policy<'a> {
    task: &'a Task<'a>,
    /// What a candidate without patience gets.
    quota: Quota,
    /// What the unedited file needs.
    needed: Quota,
    pub most_probed: usize,
    budget: Duration,
    deadline: Instant,
}

impl<'a> Policy<'a> {
    pub fn of(task: &'a Task, baseline: &Baseline, started: Instant) -> Policy<'a> {
        let (needed, budget) = match (baseline, task.chosen_budget) {
            (Ok(quota), _) => (*quota, task.budget()),
            (Err(_), Some(chosen)) => (Quota::LEAST, chosen),
            (Err(_), None) => (Quota::LEAST, task.budget().max(BUDGET_ONE_BY_ONE)),
        };
        let seems_slow_by_a_fault = task.has_a_queue && needed > LIKELY_ENOUGH_FOR_A_QUEUE;
        Policy {
            task,
            quota: if seems_slow_by_a_fault {
                Quota::LEAST
            } else {
                needed
            },
            needed,
            most_probed: match baseline {
                Ok(_) => MOST_PROBED,
                Err(_) => MOST_PROBED_ONE_BY_ONE,
            },
            budget,
            deadline: started + budget,
        }
    }

    pub fn quota_for(&self, effort: Effort) -> Quota {
        match effort {
            Effort::Usual => self.quota,
            Effort::Patient => self.quota.times(PATIENCE),
        }
    }

    /// Gives candidates all that the unedited file needs. Says whether that is more than before.
    pub fn raise_the_quota(&mut self) -> bool {
        let is_more = self.needed > self.quota;
        self.quota = self.needed;
        is_more
    }

    /// A right search with a queue is seldom slow on the counterexample, so those that are come last.
    pub fn puts_off_a_retry(&self, passed_the_counterexample: bool) -> bool {
        self.task.has_a_queue && !passed_the_counterexample
    }

    /// `None` means that verifying runs to its end.
    pub fn time_to_verify(&self, effort: Effort) -> Option<Duration> {
        (effort == Effort::Patient).then(|| self.budget * BUDGETS_FOR_A_SLOW_RUN)
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    /// Whether the budget is spent, or the search is no longer wanted.
    pub fn is_over(&self) -> bool {
        self.time_left().is_zero() || (self.task.cancel)()
    }
}

/// A heavy edit gets patience at once, unless the file times out: nearly all its edits are slow.
pub fn first_effort(candidate: &Candidate, task: &Task) -> Effort {
    let mut kinds = candidate.edits.iter().map(|edit| edit.kind);
    if kinds.any(|kind| kind.has(Property::Heavy)) {
        candidate.effort.max(effort_unless_time_is_the_fault(task))
    } else {
        candidate.effort
    }
}

pub fn effort_unless_time_is_the_fault(task: &Task) -> Effort {
    if task.has_timed_out() {
        Effort::Usual
    } else {
        Effort::Patient
    }
}
