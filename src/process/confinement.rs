//! Keeps a solution's writes inside one folder, and that folder small. It guards against
//! accidents, not attackers.

use super::command_line::CommandLine;
use super::system::WriteGuard;
use crate::support::error::{cannot, Result};
use crate::support::scratch::files_under;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A program is ended once its folder holds more than this.
pub const MOST_FOLDER_BYTES: u64 = 32 << 20;
/// What a file costs the disk even if it is empty.
const BYTES_OF_AN_ENTRY: u64 = 4096;

/// What this system can promise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Confinement {
    /// No file outside the run folder can be made, written or removed.
    Full,
    /// It offers nothing, or too little.
    Lacking,
}

impl Confinement {
    pub fn here() -> Confinement {
        if WriteGuard::stops_every_write() {
            Confinement::Full
        } else {
            Confinement::Lacking
        }
    }
}

/// The one folder in which a program may write, as far as the system can see to that.
pub struct Fence {
    pub(super) folder: PathBuf,
    pub(super) guard: WriteGuard,
}

impl Fence {
    pub fn around(folder: &Path) -> Result<Fence> {
        let guard = WriteGuard::allowing(folder).map_err(cannot("confine writes to", folder))?;
        Ok(Fence {
            folder: folder.into(),
            guard,
        })
    }

    /// To be started with this fence.
    pub fn command(&self, line: &CommandLine) -> Command {
        let mut command = self.guard.wrapped(line).command(&self.folder);
        command.current_dir(&self.folder);
        command
    }
}

pub fn bytes_in(folder: &Path) -> u64 {
    let size = |file: &PathBuf| file.symlink_metadata().map_or(0, |found| found.len());
    let files = files_under(folder);
    files
        .iter()
        .map(|file| size(file) + BYTES_OF_AN_ENTRY)
        .sum()
}
