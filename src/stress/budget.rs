//! How much each stage after a failure may cost.
//!
//! The budgets are counts, so that a result depends on the seed alone. Only a slow solution meets
//! the limit on time.

use crate::judge::Outcome;
use crate::process::Limits;
use std::time::{Duration, Instant};

const MOST_TIME: Duration = Duration::from_secs(20);
const MOST_TIMEOUTS: usize = 12;
const SHRINKING_RUNS: usize = 3000;
/// The part of the real time limit that is spent on shrinking a slow board.
const SLOW_BOARD_DIVISOR: u32 = 6;

/// What one stage after a failure may still spend.
pub struct Budget {
    runs: usize,
    timeouts: usize,
    deadline: Instant,
}

impl Budget {
    fn with_timeouts(timeouts: usize) -> Budget {
        Budget {
            runs: usize::MAX,
            timeouts,
            deadline: Instant::now() + MOST_TIME,
        }
    }

    /// For running boards to see what a solution does on them.
    pub fn for_evidence(timeouts_so_far: usize) -> Budget {
        Budget::with_timeouts(MOST_TIMEOUTS.saturating_sub(timeouts_so_far))
    }

    pub fn for_shrinking() -> Budget {
        Budget {
            runs: SHRINKING_RUNS,
            ..Budget::with_timeouts(MOST_TIMEOUTS / 2)
        }
    }

    pub fn for_twin() -> Budget {
        Budget::with_timeouts(MOST_TIMEOUTS / 4)
    }

    pub fn for_slow_board(real: Limits) -> Budget {
        Budget {
            deadline: Instant::now() + real.cpu / SLOW_BOARD_DIVISOR,
            ..Budget::with_timeouts(usize::MAX)
        }
    }

    pub fn spend(&mut self, outcomes: &[Outcome]) {
        let timeouts = outcomes
            .iter()
            .filter(|outcome| outcome.verdict.is_exhaustion());
        self.timeouts = self.timeouts.saturating_sub(timeouts.count());
        self.runs = self.runs.saturating_sub(outcomes.len());
    }

    pub fn is_spent(&self) -> bool {
        self.runs == 0 || self.timeouts == 0 || Instant::now() > self.deadline
    }
}
