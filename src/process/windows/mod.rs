//! Windows.

mod calls;
mod child;
mod guard;

pub use calls::{enable_colour, user_reads_korean};
pub use child::Child;
pub use guard::WriteGuard;

use std::process::ExitStatus;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

/// Threads pass on what a process writes, which can take a moment.
pub const OUTPUT_DELAY: Duration = Duration::from_millis(200);

/// Readies this process to run solutions.
pub struct Supervisor(());

impl Supervisor {
    pub fn start() -> Supervisor {
        calls::catch_ctrl_c_and_hide_crash_dialogs();
        Supervisor(())
    }
}

/// Returns SIGINT's number after Ctrl-C, so that the exit code is the same on every system.
pub fn handle_signals() -> Option<u8> {
    calls::IS_INTERRUPTED.load(Relaxed).then_some(2)
}

/// Here the exit code alone tells of Ctrl-C.
pub fn die_of_any_signal() {}

/// Windows has no `ulimit`.
pub fn inherited_limits() -> String {
    String::new()
}

/// Here each program brings its own size of stack.
pub fn small_stack_bytes() -> Option<u64> {
    None
}

pub fn describe_exit(status: ExitStatus) -> String {
    match status.code().unwrap_or(0) as u32 {
        0xC000_0005 => "an access violation".into(),
        0xC000_001D => "an illegal instruction".into(),
        0xC000_0094 => "a division by zero".into(),
        0xC000_00FD => "a stack overflow".into(),
        0xC000_0135 => "a missing DLL".into(),
        0xC000_0374 => "a corrupted heap".into(),
        0xC000_0409 => "an abort".into(),
        code @ 0x8000_0000..=0xEFFF_FFFF => format!("exception {code:#X}"),
        code => format!("exit code {}", code as i32),
    }
}
