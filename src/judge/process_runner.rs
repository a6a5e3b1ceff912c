//! Runs boards in real processes.

use super::limits;
use super::runner::Runner;
use super::solution::Solution;
use super::verdict::{Outcome, Verdict};
use super::workplace::Workplace;
use crate::languages::missing_library;
use crate::problems::Puzzle;
use crate::process::{Capture, Ending, Keep, Limits, Process, Run};
use crate::support::error::{fail, Result};
use crate::support::pool::{Cancel, NO_CANCEL};

/// A warm process is replaced after this many cases, so that a leak in it stays small.
const MOST_WARM_CASES: usize = 5000;
/// Looking at the folder costs as much as a quick case.
const CASES_BETWEEN_LOOKS: usize = 16;

/// Runs one solution in real processes, in a folder of its own.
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
        self.workplace.prepare(&puzzle.to_string())?;
        let command = &self.solution.cold;
        let mut process = match self.solution.submission.file {
            Some(_) => self.workplace.start_cold(command, limits)?,
            None => self.workplace.start_users_command(command, limits)?,
        };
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
                self.workplace.prepare("")?;
                self.workplace.start_warm(warm_command)?
            }
        };
        if self.has_driver() {
            process.send(&puzzle.to_string());
        } else {
            self.workplace.prepare(&puzzle.to_string())?;
            process.send("\n");
        }
        self.history.push(puzzle.clone());
        let run = process.watch(limits, self.capture().with_reply(), cancel)?;
        if run.ending == Ending::Replied && !self.is_worn_out() {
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

    /// A driver's folder is not tidied between boards, so a log in it grows.
    fn is_worn_out(&self) -> bool {
        let cases = self.history.len();
        let is_time_to_look = cases.is_power_of_two() || cases % CASES_BETWEEN_LOOKS == 0;
        cases >= MOST_WARM_CASES || (is_time_to_look && self.workplace.is_filling_up())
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
        // The kernel may have ended it first, for the size of one file.
        let has_crashed = matches!(run.ending, Ending::Exited(status) if !status.success());
        if has_crashed && self.workplace.is_overfull() {
            run.ending = Ending::FilledItsFolder;
        }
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
        if outcome.verdict == Verdict::WrongAnswer && outcome.output.is_empty() {
            outcome.answer_file = self.workplace.file_holding(&puzzle.answer().to_string());
        }
        Ok(outcome)
    }
}
