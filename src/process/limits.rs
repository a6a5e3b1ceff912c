//! What a program may use, and what it has used.

use std::process::ExitStatus;
use std::time::Duration;

/// The CPU time and the memory that a run may use.
#[derive(Clone, Copy, Hash)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_bytes: u64,
}

impl Limits {
    pub const fn new(seconds: u64, megabytes: u64) -> Limits {
        Limits {
            cpu: Duration::from_secs(seconds),
            memory_bytes: megabytes << 20,
        }
    }

    pub fn megabytes(&self) -> u64 {
        self.memory_bytes >> 20
    }

    /// The limit on CPU time plus time asleep. Time spent waiting for a core never counts.
    pub fn with_sleep(&self) -> Duration {
        self.cpu.mul_f64(1.2) + Duration::from_secs(1)
    }

    /// The same memory, and at most this much CPU time.
    pub fn at_most(self, cpu: Duration) -> Limits {
        Limits {
            cpu: self.cpu.min(cpu),
            ..self
        }
    }
}

/// A program and its children, at one moment.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub resident_bytes: u64,
    pub cpu: Duration,
    /// Whether any of its threads runs, or would if a core or the disk were free.
    pub wants_to_run: bool,
}

/// How a program ended, with the system's totals.
pub struct Exit {
    pub status: ExitStatus,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

/// What the kernel holds a program to, should we be unable to.
#[derive(Clone, Copy, Default)]
pub struct Backstop {
    pub cpu: Option<Duration>,
    /// The size of any one file that it writes. Windows has no such limit.
    #[cfg_attr(windows, allow(dead_code))]
    pub file_bytes: Option<u64>,
}
