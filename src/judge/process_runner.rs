//! Runs boards in real processes.

use super::reply::{capture_for, outcome_of};
use super::runner::Runner;
use super::solution::Solution;
use super::submission::Submission;
use super::verdict::{Outcome, Verdict};
use super::workplace::Workplace;
use crate::problems::Puzzle;
use crate::process::{Capture, CommandLine, Ending, Keep, Limits, Process, Run};
use crate::support::error::Result;
use crate::support::pool::{Cancel, NO_CANCEL};

/// A warm process is replaced after this many cases, so that a leak in it stays small.
const MOST_WARM_CASES: usize = 5000;
/// Looking at the folder costs as much as a quick case.
const CASES_BETWEEN_LOOKS: usize = 16;

/// Runs one solution in real processes, in a folder of its own.
pub struct ProcessRunner<'a> {
    submission: &'a Submission,
    cold_command: CommandLine,
    warm_command: Option<CommandLine>,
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
        let command = &self.cold_command;
        let mut process = match self.submission.file {
            Some(_) => self.workplace.start_cold(command, limits)?,
            None => self.workplace.start_users_command(command, limits)?,
        };
        let run = process.watch(limits, self.capture(), cancel)?;
        self.outcome(run, puzzle, limits)
    }

    /// Runs cold if the solution cannot be kept warm.
    fn warm(&mut self, puzzle: &Puzzle, limits: Limits, mut cancel: Cancel) -> Result<Outcome> {
        let Some(warm_command) = &self.warm_command else {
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
        if self.submission.has_driver() {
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
    pub fn new(solution: &Solution<'a>, keep: Keep) -> Result<ProcessRunner<'a>> {
        Ok(ProcessRunner {
            submission: solution.submission,
            cold_command: solution.cold.clone(),
            warm_command: solution.warm.clone(),
            keep,
            warm: None,
            history: Vec::new(),
            workplace: Workplace::new()?,
        })
    }

    /// Whether the latest run has left this file in its folder.
    pub(super) fn has_written(&self, name: &str) -> bool {
        self.workplace.has_file(name)
    }

    /// A driver's folder is not tidied between boards, so a log in it grows.
    fn is_worn_out(&self) -> bool {
        let cases = self.history.len();
        let is_time_to_look = cases.is_power_of_two() || cases % CASES_BETWEEN_LOOKS == 0;
        cases >= MOST_WARM_CASES || (is_time_to_look && self.workplace.is_filling_up())
    }

    fn capture(&self) -> Capture {
        capture_for(self.submission, self.keep)
    }

    fn outcome(&self, mut run: Run, puzzle: &Puzzle, given: Limits) -> Result<Outcome> {
        // The kernel may have ended it first, for the size of one file.
        let has_crashed = matches!(run.ending, Ending::Exited(status) if !status.success());
        if has_crashed && self.workplace.is_overfull() {
            run.ending = Ending::FilledItsFolder;
        }
        let mut outcome = outcome_of(run, self.submission, puzzle, given)?;
        let has_ended_well = matches!(outcome.ending, Ending::Exited(status) if status.success());
        let has_no_answer = outcome.verdict == Verdict::WrongAnswer || has_ended_well;
        if has_no_answer && outcome.output.is_empty() {
            outcome.answer_file = self.workplace.file_with_an_answer();
        }
        Ok(outcome)
    }
}
