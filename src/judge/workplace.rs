//! The throwaway folder in which a solution runs, with its input. Every solution is started here,
//! and so is fenced in.

use crate::process::{bytes_in, CommandLine, Fence, Limits, Process, MOST_FOLDER_BYTES};
use crate::support::error::{cannot, Result};
use crate::support::input::read_file;
use crate::support::scratch::{files_under, Scratch};
use crate::support::text::whole_number;
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;

/// Some Node.js programs read this relative path, which works on BOJ.
pub const INPUT_FILE: &str = "dev/stdin";
const LONGEST_ANSWER_FILE: usize = 100;

/// A run folder.
pub struct Workplace {
    /// A real file, as on the judge: a pipe or a socket breaks some ways of reading.
    input: File,
    input_path: PathBuf,
    fence: Fence,
    scratch: Scratch,
}

impl Workplace {
    pub fn new() -> Result<Workplace> {
        let scratch = Scratch::new()?;
        let input_path = scratch.path().join(INPUT_FILE);
        Ok(Workplace {
            input: create(&input_path)?,
            input_path,
            fence: Fence::around(scratch.path())?,
            scratch,
        })
    }

    fn folder(&self) -> &Path {
        self.scratch.path()
    }

    /// Leaves nothing in the folder but this input.
    pub fn prepare(&mut self, input: &str) -> Result<()> {
        self.tidy()?;
        // In place, because some file systems flush a file that is emptied and written again.
        let failure = cannot("write", &self.input_path);
        self.input.rewind().map_err(&failure)?;
        self.input.write_all(input.as_bytes()).map_err(&failure)?;
        self.input.set_len(input.len() as u64).map_err(&failure)
    }

    /// Undoes what a solution has done to the folder.
    fn tidy(&mut self) -> Result<()> {
        if files_under(self.folder()) == [self.input_path.as_path()] {
            return Ok(());
        }
        for entry in fs::read_dir(self.folder()).into_iter().flatten().flatten() {
            // Windows may keep a file that is still open. Its size is watched all the same.
            let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
        self.input = create(&self.input_path)?;
        Ok(())
    }

    /// Whether a process that goes on writing should make way for a new one.
    pub fn is_filling_up(&self) -> bool {
        bytes_in(self.folder()) > MOST_FOLDER_BYTES / 8
    }

    pub fn is_overfull(&self) -> bool {
        bytes_in(self.folder()) > MOST_FOLDER_BYTES
    }

    pub fn has_file(&self, name: &str) -> bool {
        self.folder().join(name).is_file()
    }

    /// The name of a file that the solution has written, and that holds just one number.
    pub fn file_with_an_answer(&self) -> Option<String> {
        let holds_a_number = |file: &PathBuf| {
            let is_its_own = file.is_file() && *file != self.input_path;
            let bytes = is_its_own.then(|| read_file(file, LONGEST_ANSWER_FILE));
            let number_in = |bytes: &[u8]| whole_number(&String::from_utf8_lossy(bytes));
            matches!(bytes, Some(Ok(bytes)) if number_in(&bytes).is_some())
        };
        let file = files_under(self.folder())
            .into_iter()
            .find(holds_a_number)?;
        Some(file.file_name()?.to_string_lossy().into())
    }

    fn stdin(&self) -> Result<Stdio> {
        let file = File::open(&self.input_path).map_err(cannot("read", &self.input_path))?;
        Ok(file.into())
    }

    pub fn start_cold(&self, line: &CommandLine, limits: Limits) -> Result<Process> {
        let command = self.fence.command(line);
        Process::cold(command, self.stdin()?, limits, Some(&self.fence))
    }

    pub fn start_warm(&self, line: &CommandLine) -> Result<Process> {
        Process::warm(self.fence.command(line), &self.fence)
    }

    /// A `-- COMMAND` is the user's own. It keeps their rights, and their folder, where its
    /// relative paths mean something.
    pub fn start_users_command(&self, line: &CommandLine, limits: Limits) -> Result<Process> {
        Process::cold(line.command(self.folder()), self.stdin()?, limits, None)
    }
}

fn create(path: &Path) -> Result<File> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(cannot("write", folder))?;
    File::create(path).map_err(cannot("write", path))
}
