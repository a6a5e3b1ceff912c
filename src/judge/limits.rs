//! Every limit that a run is held to, worked out from the real ones.

use crate::process::Limits;
use std::time::Duration;

/// Screening allows this part of the real time, beside the time that a start takes.
const SCREENING_DIVISOR: u32 = 30;
const LEAST_SCREENING_TIME: Duration = Duration::from_millis(30);
/// What a start is taken to cost until a right answer has been seen.
const LONGEST_ASSUMED_START: Duration = Duration::from_millis(150);
/// A run that takes longer than this is slow through more than its start.
const LONGEST_BELIEVABLE_START: Duration = Duration::from_millis(600);
/// Checks are slow, and a solution near its limit must not make the wait long.
const TIME_WITH_CHECKS: Duration = Duration::from_secs(3);
const TIME_TO_START_A_HOST: Duration = Duration::from_secs(10);
const MEMORY_FOR_CHECKS: u64 = 256 << 20;

/// What fresh processes have shown of the CPU time that a start takes.
#[derive(Clone, Copy, Default)]
pub struct StartTimes {
    /// The most that a right answer has needed.
    pub slowest_pass: Option<Duration>,
    /// The least that any run within the limits has needed, right or wrong.
    pub quickest_run: Option<Duration>,
}

impl StartTimes {
    fn allowance(self, real: Limits) -> Duration {
        let assumed = (real.cpu / 10).min(LONGEST_ASSUMED_START);
        let seen = self.quickest_run.unwrap_or_default();
        let without_a_pass = seen.clamp(assumed, LONGEST_BELIEVABLE_START);
        self.slowest_pass.unwrap_or(without_a_pass)
    }

    /// An edit may be slow on boards that it passes, so it must not inherit that allowance.
    pub fn for_edits(self) -> StartTimes {
        StartTimes {
            slowest_pass: None,
            ..self
        }
    }
}

/// A right solution needs a tiny part of the real time, and one that blows up shows it early.
pub fn for_screening(real: Limits, starts: StartTimes) -> Limits {
    let start = starts.allowance(real);
    let share = (real.cpu / SCREENING_DIVISOR).max(LEAST_SCREENING_TIME);
    real.at_most(share + 2 * start)
}

/// A fresh process may need more memory than a warm one.
pub fn for_warm_screening(screening: Limits) -> Limits {
    Limits {
        memory_bytes: screening.memory_bytes / 4 * 3,
        ..screening
    }
}

/// Past the real limits, so that a board that fails these fails on the user's next run too.
pub fn with_margin(real: Limits) -> Limits {
    Limits {
        cpu: real.cpu.mul_f64(1.3),
        memory_bytes: real.memory_bytes / 10 * 11,
    }
}

/// A run that was given a margin is still judged by the real limits.
pub fn for_the_verdict(given: Limits, real: Limits) -> Limits {
    Limits {
        cpu: given.cpu.min(real.cpu),
        memory_bytes: given.memory_bytes.min(real.memory_bytes),
    }
}

pub fn for_checked_build(real: Limits) -> Limits {
    Limits {
        cpu: TIME_WITH_CHECKS,
        memory_bytes: 2 * real.memory_bytes + MEMORY_FOR_CHECKS,
    }
}

/// It may have to compile, and is one process for many copies.
pub fn for_starting_a_host(real: Limits) -> Limits {
    Limits {
        cpu: TIME_TO_START_A_HOST,
        memory_bytes: real.memory_bytes + MEMORY_FOR_CHECKS,
    }
}

/// The host itself takes memory too.
pub fn for_a_copy(given: Limits) -> Limits {
    for_starting_a_host(given).at_most(given.cpu)
}

/// How much work an edited copy may do. Hangs would be most of the cost of trying edits. Counting
/// the turns of loops ends them sooner than a clock does, and at the same point on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Quota(u32);

impl Quota {
    /// Enough for a search that takes up each square once.
    pub const LEAST: Quota = Quota(1);
    /// The most that fits into the time of screening.
    const WITHIN_SCREENING: Quota = Quota(8);

    pub const fn times(self, factor: u32) -> Quota {
        Quota(self.0 * factor)
    }

    pub(super) fn turns_for(self, squares: usize) -> u64 {
        /// For reading the input and filling tables.
        const BASE_TURNS: u64 = 1250;
        let pairs_of_squares = (squares as u64).pow(2) / 2;
        u64::from(self.0) * (BASE_TURNS + pairs_of_squares)
    }

    /// A small quota gets the time of screening, and a larger one more in proportion.
    pub fn limits(self, real: Limits, starts: StartTimes) -> Limits {
        let factor = self.0.div_ceil(Quota::WITHIN_SCREENING.0);
        real.at_most(for_screening(real, starts).cpu * factor)
    }
}
