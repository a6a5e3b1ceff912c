//! Linux and macOS.

mod calls;
mod child;
mod groups;
mod spawning;
mod usage;

#[cfg(target_os = "linux")]
mod landlock;
#[cfg(not(target_os = "linux"))]
mod sandbox_exec;

pub use calls::{die_of_any_signal, inherited_limits, small_stack_bytes};
pub use child::Child;
pub use groups::{handle_signals, Supervisor};
#[cfg(target_os = "linux")]
pub use landlock::WriteGuard;
#[cfg(not(target_os = "linux"))]
pub use sandbox_exec::WriteGuard;

use std::process::ExitStatus;
use std::time::Duration;

/// What a process has written can be read at once.
pub const OUTPUT_DELAY: Duration = Duration::ZERO;

pub fn describe_exit(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => format!("exit code {code}"),
        None => status.to_string().replace("signal: ", "signal "),
    }
}

/// Here only the environment tells.
pub fn user_reads_korean() -> bool {
    false
}

/// Whether the terminal shows colours.
pub fn enable_colour() -> bool {
    true
}
