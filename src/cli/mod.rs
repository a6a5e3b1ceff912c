//! Arguments and printing.

mod args;
mod commands;
mod crash;
mod explain;
mod generate;
mod json;
mod report;
mod save;
mod session;
mod solve;
mod stress;
mod terminal;
mod test;

use crate::support::error::Error;
use std::process::ExitCode;

/// What a command that ran to its end has found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Success,
    Rejected,
}

/// Runs the `ladders` command on this process's arguments.
pub fn run() -> ExitCode {
    ExitCode::from(match args::dispatch(std::env::args_os().skip(1).collect()) {
        Ok(Status::Success) | Err(Error::ClosedPipe) => 0,
        Ok(Status::Rejected) => 1,
        Err(Error::Interrupted(signal)) => 128 + signal,
        Err(Error::Message(message)) => {
            terminal::tell("error", &message);
            2
        }
    })
}
