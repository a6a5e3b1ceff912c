//! The throwaway folder in which a solution runs, with its input.

use crate::support::error::{cannot, Result};
use crate::support::scratch::Scratch;
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};

pub struct Workplace {
    /// A real file, as on the judge: a pipe or a socket breaks some ways of reading.
    input: File,
    input_path: PathBuf,
    scratch: Scratch,
}

impl Workplace {
    pub fn new() -> Result<Workplace> {
        let scratch = Scratch::new()?;
        // Some Node.js programs read the relative path "dev/stdin", which works on BOJ.
        let devices = scratch.path().join("dev");
        fs::create_dir(&devices).map_err(cannot("write", &devices))?;
        let input_path = devices.join("stdin");
        let input = File::create(&input_path).map_err(cannot("write", &input_path))?;
        Ok(Workplace {
            input,
            input_path,
            scratch,
        })
    }

    pub fn folder(&self) -> &Path {
        self.scratch.path()
    }

    /// Writes in place, because some file systems flush a file that is emptied and written again.
    pub fn write_input(&mut self, text: &str) -> Result<()> {
        let failure = cannot("write", &self.input_path);
        self.input.rewind().map_err(&failure)?;
        self.input.write_all(text.as_bytes()).map_err(&failure)?;
        self.input.set_len(text.len() as u64).map_err(&failure)
    }

    pub fn open_input(&self) -> Result<File> {
        File::open(&self.input_path).map_err(cannot("read", &self.input_path))
    }
}
