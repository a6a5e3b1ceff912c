//! Adds up what a running program has used, from one look to the next.

use super::limits::{Limits, Usage};
use crate::support::error::{fail, Result};
use std::time::{Duration, Instant};

/// A longer gap between two looks means that we were suspended, which is nobody's time.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// The machine is too busy if a program waits for a core this many times as long as it may run.
const PATIENCE: u32 = 10;

/// What a running program has used so far.
pub struct Meter {
    pub cpu: Duration,
    pub peak_bytes: u64,
    pub last_look: Instant,
    asleep: Duration,
    awake: Duration,
    /// The CPU time that belongs to earlier cases, once that is known.
    cpu_before: Option<Duration>,
}

impl Meter {
    pub fn for_new_process() -> Meter {
        Meter {
            cpu_before: Some(Duration::ZERO),
            ..Meter::from_first_look()
        }
    }

    /// For a warm process, whose earlier cases are not this one's time.
    pub fn from_first_look() -> Meter {
        Meter {
            cpu: Duration::ZERO,
            peak_bytes: 0,
            last_look: Instant::now(),
            asleep: Duration::ZERO,
            awake: Duration::ZERO,
            cpu_before: None,
        }
    }

    pub fn record(&mut self, usage: Usage) {
        let gap = self.last_look.elapsed().min(LONGEST_GAP);
        self.last_look = Instant::now();
        if usage.wants_to_run {
            self.awake += gap;
        } else {
            self.asleep += gap;
        }
        let cpu_before = *self.cpu_before.get_or_insert(usage.cpu);
        self.cpu = usage.cpu.saturating_sub(cpu_before);
        self.peak_bytes = self.peak_bytes.max(usage.resident_bytes);
    }

    pub fn has_used_more_than(&self, limits: Limits) -> bool {
        self.cpu > limits.cpu || self.peak_bytes > limits.memory_bytes
    }

    pub fn has_slept_too_long(&self, limits: Limits) -> bool {
        self.cpu + self.asleep > limits.with_sleep()
    }

    /// Fails if the machine is too busy to let the program run.
    pub fn check_it_gets_a_core(&self, limits: Limits) -> Result<()> {
        if self.awake <= self.cpu + limits.with_sleep() * PATIENCE {
            return Ok(());
        }
        let cpu = self.cpu.as_secs_f64();
        let awake = self.awake.as_secs();
        fail(format!(
            "this machine is too busy to judge: in {awake} s the program got only {cpu:.2} s of \
             a core"
        ))
    }
}
