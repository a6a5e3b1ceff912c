//! Runs boards in real processes.

use super::limits;
use super::runner::Runner;
use super::solution::Solution;
use super::verdict::Outcome;
use super::workplace::Workplace;
use crate::languages::missing_library;
use crate::problems::Puzzle;
use crate::process::{Capture, CommandLine, Ending, Keep, Limits, Process, Run};
use crate::support::error::{fail, Result};
use crate::support::pool::{Cancel, NO_CANCEL};
use std::process::Command;

/// A warm process is replaced after this many cases, so that a leak in it stays small.
const MOST_WARM_CASES: usize = 5000;

pub struct ProcessRunner<'a> {
    solution: &'a Solution<'a>,
    keep: Keep,
    /// Dropped before the folder that it runs in.
    warm: Option<Process>,
    /// The boards that the latest warm process was given, in order.
    history: Vec<Puzzle>,
    workplace: Workplace,
}

impl Runner for ProcessRunner<'_> {
    fn cold(&mut self, puzzle: &Puzzle, limits: Limits, cancel: Cancel) -> Result<Outcome> {
        self.workplace.write_input(&puzzle.to_string())?;
        let stdin = self.workplace.open_input()?;
        let mut process = Process::cold(self.command(&self.solution.cold), stdin.into(), limits)?;
        let run = process.watch(limits, self.capture(), cancel)?;
        self.outcome(run, puzzle, limits)
    }

    /// Runs cold if the solution cannot be kept warm.
    fn warm(&mut self, puzzle: &Puzzle, limits: Limits, mut cancel: Cancel) -> Result<Outcome> {
        let Some(warm_command) = &self.solution.warm else {
            return self.cold(puzzle, limits, cancel);
        };
        let mut process = match self.warm.take() {
            Some(running) => running,
            None => {
                self.history.clear();
                // A start that is cancelled would only have to be paid for again.
                cancel = NO_CANCEL;
                Process::warm(self.command(warm_command))?
            }
        };
        if self.has_driver() {
            process.send(&puzzle.to_string());
        } else {
            self.workplace.write_input(&puzzle.to_string())?;
            process.send("\n");
        }
        self.history.push(puzzle.clone());
        let run = process.watch(limits, self.capture().with_reply(), cancel)?;
        if run.ending == Ending::Replied && self.history.len() < MOST_WARM_CASES {
            self.warm = Some(process);
        }
        self.outcome(run, puzzle, limits)
    }

    fn before_latest(&self) -> Vec<Puzzle> {
        let count = self.history.len().saturating_sub(1);
        self.history[..count].to_vec()
    }

    fn restart(&mut self) {
        self.warm = None;
    }
}

impl<'a> ProcessRunner<'a> {
    pub fn new(solution: &'a Solution<'a>, keep: Keep) -> Result<ProcessRunner<'a>> {
        Ok(ProcessRunner {
            solution,
            keep,
            warm: None,
            history: Vec::new(),
            workplace: Workplace::new()?,
        })
    }

    fn has_driver(&self) -> bool {
        self.solution.submission.has_driver()
    }

    fn capture(&self) -> Capture {
        let capture = Capture::new(self.keep);
        if self.has_driver() {
            capture.with_reply()
        } else {
            capture.with_output_limit()
        }
    }

    /// A driver replies "=VALUE" or "!LIBRARY THAT WE LACK". A BOJ warm process replies
    /// "=EXIT STATUS" or "!WHY IT CANNOT RUN THIS SOLUTION".
    fn outcome(&self, mut run: Run, puzzle: &Puzzle, given: Limits) -> Result<Outcome> {
        let reply = run.capture.reply.take().unwrap_or_default();
        let refusal = reply.strip_prefix('!');
        let answer = if self.has_driver() {
            if let Some(library) = refusal {
                return fail(missing_library(library));
            }
            reply
                .strip_prefix('=')
                .map(|value| format!("{value}\n").into_bytes())
        } else if reply.is_empty() || reply == "=0" {
            Some(run.capture.stdout.clone())
        } else {
            None
        };
        let submission = self.solution.submission;
        let limits = limits::for_the_verdict(given, submission.limits);
        let out_of_memory = submission.out_of_memory_phrases();
        let mut outcome = Outcome::judge(run, answer, puzzle.answer(), limits, out_of_memory);
        outcome.needs_cold = refusal.map(String::from);
        Ok(outcome)
    }

    fn command(&self, line: &CommandLine) -> Command {
        let mut command = line.command(self.workplace.folder());
        // A `-- COMMAND` stays in the user's folder, where its relative paths mean something.
        if self.solution.submission.code.is_some() {
            command.current_dir(self.workplace.folder());
        }
        command
    }
}
