//! Gives boards to one solution, one at a time: cold in a fresh process, or warm in a kept one.

use super::solution::Solution;
use super::verdict::Outcome;
use crate::languages::missing_library;
use crate::problems::Puzzle;
use crate::process::{Capture, CommandLine, Ending, Keep, Limits, Process, Run};
use crate::support::error::{cannot, fail, Result};
use crate::support::pool::{Cancel, NO_CANCEL};
use crate::support::scratch::Scratch;
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

/// A warm process is replaced after this many cases, so that a leak in it stays small.
const MOST_WARM_CASES: usize = 5000;

pub struct Runner<'a> {
    solution: &'a Solution<'a>,
    pub keep: Keep,
    /// Dropped before the folder that it runs in.
    warm: Option<Process>,
    /// The boards that the latest warm process was given, in order.
    history: Vec<Puzzle>,
    /// A real file, as on the judge: a pipe or a socket breaks some ways of reading.
    input: (PathBuf, File),
    scratch: Scratch,
}

impl<'a> Runner<'a> {
    pub fn new(solution: &'a Solution<'a>) -> Result<Runner<'a>> {
        let scratch = Scratch::new()?;
        // Some Node.js programs read the relative path "dev/stdin", which works on BOJ.
        let path = scratch.path().join("dev").join("stdin");
        let file = fs::create_dir(scratch.path().join("dev")).and_then(|()| File::create(&path));
        let file = file.map_err(cannot("write", &path))?;
        let keep = Keep::ForErrors;
        let history = Vec::new();
        Ok(Runner {
            solution,
            keep,
            warm: None,
            history,
            input: (path, file),
            scratch,
        })
    }

    pub fn cold(&mut self, puzzle: &Puzzle, limits: Limits, cancel: Cancel) -> Result<Outcome> {
        self.write_input(puzzle)?;
        let stdin = File::open(&self.input.0).map_err(cannot("read", &self.input.0))?;
        let mut process = Process::cold(self.command(&self.solution.cold), stdin.into(), limits)?;
        let run = process.watch(limits, self.capture(), cancel)?;
        self.outcome(run, puzzle, limits)
    }

    /// Runs cold if the solution cannot be kept warm.
    pub fn warm(&mut self, puzzle: &Puzzle, limits: Limits, cancel: Cancel) -> Result<Outcome> {
        let (mut process, cancel) = match (self.warm.take(), &self.solution.warm) {
            (Some(running), _) => (running, cancel),
            (None, Some(command)) => {
                self.history.clear();
                // A start that is cancelled would only have to be paid for again.
                (Process::warm(self.command(command))?, NO_CANCEL)
            }
            (None, None) => return self.cold(puzzle, limits, cancel),
        };
        if self.solution.submission.has_driver() {
            process.send(&puzzle.to_string());
        } else {
            self.write_input(puzzle)?;
            process.send("\n");
        }
        self.history.push(puzzle.clone());
        let run = process.watch(limits, self.capture().with_reply(), cancel)?;
        if run.ending == Ending::Replied && self.history.len() < MOST_WARM_CASES {
            self.warm = Some(process);
        }
        self.outcome(run, puzzle, limits)
    }

    /// As the judge would: in the same process as the last board if there is a driver.
    pub fn in_order(&mut self, puzzle: &Puzzle, limits: Limits) -> Result<Outcome> {
        if self.solution.submission.has_driver() {
            self.warm(puzzle, limits, NO_CANCEL)
        } else {
            self.cold(puzzle, limits, NO_CANCEL)
        }
    }

    /// The outcome of `puzzle` in a new warm process that has answered `before`.
    /// `None` if it did not live that long.
    pub fn after(
        &mut self,
        before: &[Puzzle],
        puzzle: &Puzzle,
        limits: Limits,
    ) -> Result<Option<Outcome>> {
        self.restart();
        for board in before {
            if self.warm(board, limits, NO_CANCEL)?.ending != Ending::Replied {
                return Ok(None);
            }
        }
        let outcome = self.warm(puzzle, limits, NO_CANCEL);
        self.restart();
        outcome.map(Some)
    }

    /// The boards that came before the latest warm one, in its process.
    pub fn before_latest(&self) -> Vec<Puzzle> {
        self.history
            .split_last()
            .map_or(Vec::new(), |(_, before)| before.to_vec())
    }

    /// Ends the warm process; the next warm case starts another.
    pub fn restart(&mut self) {
        self.warm = None;
    }

    fn capture(&self) -> Capture {
        if self.solution.submission.has_driver() {
            Capture::new(self.keep).with_reply()
        } else {
            Capture::new(self.keep).with_output_limit()
        }
    }

    /// A driver replies "=VALUE" or "!LIBRARY THAT WE LACK". A BOJ warm process replies
    /// "=EXIT STATUS" or "!WHY IT CANNOT RUN THIS SOLUTION".
    fn outcome(&self, mut run: Run, puzzle: &Puzzle, limits: Limits) -> Result<Outcome> {
        let submission = self.solution.submission;
        let reply = run.capture.reply.take();
        let refusal = reply.as_deref().and_then(|reply| reply.strip_prefix('!'));
        let answer = match (submission.has_driver(), reply.as_deref(), refusal) {
            (true, _, Some(library)) => return fail(missing_library(library)),
            (true, reply, None) => reply
                .and_then(|reply| reply.strip_prefix('='))
                .map(|value| format!("{value}\n").into_bytes()),
            (false, None | Some("=0"), _) => Some(run.capture.stdout.clone()),
            (false, Some(_), _) => None,
        };
        // A run may be given more than the real limits, to see by how much it passes them.
        let real = submission.limits;
        let limits = Limits {
            memory_bytes: limits.memory_bytes.min(real.memory_bytes),
            ..limits.at_most(real.cpu)
        };
        let out_of_memory = submission
            .code
            .as_ref()
            .map_or(&[][..], |code| code.0.out_of_memory);
        let outcome = Outcome::judge(run, answer, puzzle.answer(), limits, out_of_memory);
        Ok(Outcome {
            needs_cold: refusal.map(String::from),
            ..outcome
        })
    }

    fn write_input(&mut self, puzzle: &Puzzle) -> Result<()> {
        let (text, (path, file)) = (puzzle.to_string(), &mut self.input);
        // In place, because some file systems flush a file that is emptied and written again.
        let written = file.rewind().and_then(|()| file.write_all(text.as_bytes()));
        written
            .and_then(|()| file.set_len(text.len() as u64))
            .map_err(cannot("write", path))
    }

    fn command(&self, line: &CommandLine) -> Command {
        let mut command = line.command(self.scratch.path());
        // A `-- COMMAND` stays in the user's folder, where its relative paths mean something.
        if self.solution.built.is_some() {
            command.current_dir(self.scratch.path());
        }
        command
    }
}
