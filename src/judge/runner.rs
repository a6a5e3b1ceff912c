//! Gives boards to one solution, one at a time: cold in a fresh process, or warm in a kept one.

use super::solution::{missing_library, Solution};
use super::Outcome;
use crate::languages::tool::Words;
use crate::problems::Puzzle;
use crate::process::{Cancel, Capture, Ending, Limits, Process, Run};
use crate::support::error::{cannot, Result};
use crate::support::scratch::Scratch;
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Stdio;

/// A warm process is replaced after this many cases, so that a leak in it stays small.
const WARM_LIFE: usize = 5000;

pub struct Runner<'a> {
    solution: &'a Solution,
    /// The warm process and the cases that it has run. Dropped before the folder that it runs in.
    warm: Option<(Process, usize)>,
    /// A real file, as on the judge: a pipe or a socket breaks some ways of reading.
    input: (PathBuf, File),
    scratch: Scratch,
}

pub enum WarmResult {
    Judged(Outcome),
    /// The runner says why it cannot stand in for a fresh process.
    Unfaithful(String),
}

impl<'a> Runner<'a> {
    pub fn new(solution: &'a Solution) -> Result<Runner<'a>> {
        let scratch = Scratch::new()?;
        // Some Node.js programs read the relative path "dev/stdin", which works on BOJ.
        let path = scratch.path().join("dev").join("stdin");
        let file = fs::create_dir(scratch.path().join("dev")).and_then(|()| File::create(&path));
        let file = file.map_err(cannot("write", &path))?;
        Ok(Runner { solution, warm: None, input: (path, file), scratch })
    }

    pub fn cold(&mut self, puzzle: &Puzzle, limits: Limits, cancel: Cancel<'_>) -> Result<Outcome> {
        self.write_input(puzzle)?;
        let stdin = File::open(&self.input.0).map_err(cannot("read", &self.input.0))?;
        let has_driver = self.solution.has_driver();
        let mut process = self.spawn(&self.solution.cold, stdin.into(), true)?;
        let run = process.watch(limits, Capture::new(!has_driver, has_driver), cancel)?;
        let answer =
            if has_driver { returned_value(&run)? } else { Some(run.capture.stdout.clone()) };
        Ok(Outcome::judge(run, answer, puzzle.answer(), limits))
    }

    /// Runs cold if the solution has no warm runner.
    pub fn warm(
        &mut self,
        puzzle: &Puzzle,
        limits: Limits,
        cancel: Cancel<'_>,
    ) -> Result<WarmResult> {
        let (mut process, served) = match (self.warm.take(), &self.solution.warm) {
            (Some(running), _) => running,
            (None, Some(words)) => (self.spawn(words, Stdio::piped(), false)?, 0),
            (None, None) => return self.cold(puzzle, limits, cancel).map(WarmResult::Judged),
        };
        let has_driver = self.solution.has_driver();
        if has_driver {
            process.send(&puzzle.to_string());
        } else {
            self.write_input(puzzle)?;
            process.send("\n");
        }
        let run = process.watch(limits, Capture::new(!has_driver, true), cancel)?;
        if run.ending == Ending::Replied && served + 1 < WARM_LIFE {
            self.warm = Some((process, served + 1));
        }
        let answer = match run.capture.reply.as_deref() {
            _ if has_driver => returned_value(&run)?,
            Some("=0") => Some(run.capture.stdout.clone()),
            Some(reply) if reply.starts_with('!') => {
                return Ok(WarmResult::Unfaithful(reply[1..].into()))
            }
            _ => None,
        };
        Ok(WarmResult::Judged(Outcome::judge(run, answer, puzzle.answer(), limits)))
    }

    /// Ends the warm process; the next warm case starts another.
    pub fn restart(&mut self) {
        self.warm = None;
    }

    fn write_input(&mut self, puzzle: &Puzzle) -> Result<()> {
        let (text, (path, file)) = (puzzle.to_string(), &mut self.input);
        // In place, because some file systems flush a file that is emptied and written again.
        let written = file.rewind().and_then(|()| file.write_all(text.as_bytes()));
        written.and_then(|()| file.set_len(text.len() as u64)).map_err(cannot("write", path))
    }

    fn spawn(&self, words: &Words, stdin: Stdio, is_cold: bool) -> Result<Process> {
        let mut command = words.command(self.scratch.path());
        // A `-- COMMAND` stays in the user's folder, where its relative paths mean something.
        if self.solution.built.is_some() {
            // Naming the lines of a crash is slow, and only a cold run's report is shown.
            let sanitizer =
                format!("detect_leaks=0:quarantine_size_mb=16:symbolize={}", u8::from(is_cold));
            command.current_dir(self.scratch.path()).env("ASAN_OPTIONS", sanitizer);
        }
        Process::spawn(&mut command, stdin, self.scratch.path())
            .map_err(cannot("run", words.program()))
    }
}

/// A driver replies "=VALUE", or "!LIBRARY" if the solution needs one that we lack.
fn returned_value(run: &Run) -> Result<Option<Vec<u8>>> {
    let Some(reply) = &run.capture.reply else { return Ok(None) };
    match reply.strip_prefix('!') {
        Some(library) => Err(missing_library(library)),
        None => Ok(reply.strip_prefix('=').map(|value| format!("{value}\n").into_bytes())),
    }
}
