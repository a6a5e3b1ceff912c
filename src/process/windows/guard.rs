//! Writes are not confined on Windows. A token of low integrity would serve, but Wine cannot test
//! one.

use crate::process::command_line::CommandLine;
use std::io;
use std::path::Path;

/// Refuses nothing.
pub struct WriteGuard;

impl WriteGuard {
    pub fn stops_every_write() -> bool {
        false
    }

    pub fn allowing(_folder: &Path) -> io::Result<WriteGuard> {
        Ok(WriteGuard)
    }

    pub fn wrapped(&self, line: &CommandLine) -> CommandLine {
        line.clone()
    }
}
