//! Arguments in, a report out. `commands.rs` is the table of commands.

mod apply;
mod args;
mod bundle;
mod commands;
mod dispatch;
mod explain;
mod fix;
mod generate;
mod group;
mod input;
mod judge;
mod judging;
mod options;
mod save;
mod solve;
mod suggest;
mod terminal;

use crate::process::die_of_any_signal;
use std::process::ExitCode;

/// Runs the `ladders` command on this process's arguments.
pub fn run() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let code = dispatch::dispatch(&words).unwrap_or_else(|error| {
        terminal::error(&error);
        error.exit_code()
    });
    die_of_any_signal();
    ExitCode::from(code)
}
