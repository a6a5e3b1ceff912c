//! Linux and macOS.

mod calls;
mod child;
mod groups;
mod spawning;
mod usage;

#[cfg_attr(target_os = "linux", path = "landlock.rs")]
#[cfg_attr(not(target_os = "linux"), path = "sandbox_exec.rs")]
mod guard;

pub use calls::{inherited_limits, small_stack_bytes};
pub use child::Child;
pub use groups::{handle_signals, Supervisor};
pub use guard::WriteGuard;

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

/// Whether the terminal shows colours.
pub fn enable_colour() -> bool {
    true
}
