//! Runs a program under limits. `watch` has the one loop, and each system's folder has a `Child`.

mod background;
mod capture;
mod command_line;
mod confinement;
mod limits;
mod meter;
mod watch;

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;

pub use background::in_background;
pub use capture::{Capture, Keep};
pub use command_line::CommandLine;
pub use confinement::{bytes_in, Confinement, Fence, MOST_FOLDER_BYTES};
pub use limits::Limits;
pub use system::{
    describe_exit, die_of_any_signal, enable_colour, inherited_limits, small_stack_bytes,
    user_reads_korean, Supervisor,
};
pub use watch::{check_interrupt, Ending, Process, Run};
