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

use std::process::ExitCode;

/// Runs the `ladders` command on this process's arguments.
pub fn run() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    match dispatch::dispatch(&words) {
        Ok(code) => ExitCode::from(code),
        Err(error) => {
            terminal::error(&error);
            ExitCode::from(error.exit_code())
        }
    }
}
