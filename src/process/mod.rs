//! Runs one program under limits. Each platform gives the same `Process` and the same `Run`.

mod capture;
#[cfg(unix)]
mod sys;
#[cfg(unix)]
mod usage;

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod platform;

pub use capture::Capture;
pub use platform::{check_interrupt, Process, Supervisor};

use std::process::ExitStatus;
use std::time::Duration;

/// Whether this platform measures CPU time and memory, and can keep a runner warm.
pub const HAS_FULL_SUPPORT: bool = cfg!(unix);

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_bytes: u64,
}

impl Limits {
    /// The backstop for a program that waits, with room for a busy machine.
    pub fn wall(&self) -> Duration {
        self.cpu.mul_f64(1.2) + Duration::from_secs(1)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    /// A warm runner has replied, and waits for the next case.
    Replied,
    /// We ended it: it passed a limit, or its result was no longer wanted.
    Stopped,
}

pub struct Run {
    pub ending: Ending,
    pub capture: Capture,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

/// Asked now and then while a process runs; `true` ends it.
pub type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);
pub const NEVER: Cancel<'static> = &|| false;
