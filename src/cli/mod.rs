//! Arguments in, a report out. `commands.rs` is the table of commands.

mod args;
mod commands;
mod dispatch;
mod explain;
mod generate;
mod input;
mod judge;
mod save;
mod solve;
mod suggest;
mod terminal;

use std::process::ExitCode;

/// Runs the `ladders` command on this process's arguments.
pub fn run() -> ExitCode {
    let outcome = dispatch::dispatch(std::env::args_os().skip(1).collect());
    ExitCode::from(outcome.unwrap_or_else(|error| {
        terminal::error(&error);
        error.exit_code()
    }))
}
