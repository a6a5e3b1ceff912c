//! Runs the copies of a batch in a host process. `languages/batch.rs` has the protocol.

use super::limits::{self, Quota};
use super::reply::{capture_for, outcome_of};
use super::runner::Runner;
use super::submission::Submission;
use super::verdict::Outcome;
use super::workplace::Workplace;
use crate::problems::Puzzle;
use crate::process::{CommandLine, Ending, Keep, Limits, Process, Run};
use crate::support::error::Result;
use crate::support::pool::Cancel;
use std::path::PathBuf;

/// A runtime keeps much of what it has compiled, so a host is replaced after this much source.
const MOST_SOURCE_BYTES: usize = 8 << 20;

/// Where a copy is found, and what runs it.
pub struct Address {
    pub host: CommandLine,
    pub folder: PathBuf,
    pub number: usize,
}

/// A host's process, which is kept from one copy to the next, and its run folder.
pub struct Host {
    /// With the command that started it. Dropped before the folder that it runs in.
    running: Option<(Process, CommandLine)>,
    /// Of all the copies that this process has been asked for.
    source_bytes: usize,
    workplace: Workplace,
}

/// Runs one copy in a host. To this runner, a fresh process is a fresh start of the copy.
pub struct HostRunner<'a> {
    host: &'a mut Host,
    submission: &'a Submission,
    address: Address,
    quota: Quota,
    /// The boards that the copy has had since it was made ready. `None` if it is not ready.
    history: Option<Vec<Puzzle>>,
}

impl Host {
    pub fn new() -> Result<Host> {
        Ok(Host {
            running: None,
            source_bytes: 0,
            workplace: Workplace::new()?,
        })
    }

    /// `None` if the copy does not compile, or its host does not start.
    pub fn runner<'a>(
        &'a mut self,
        submission: &'a Submission,
        address: Address,
        quota: Quota,
        cancel: Cancel,
    ) -> Result<Option<HostRunner<'a>>> {
        self.source_bytes += submission
            .file
            .as_ref()
            .map_or(0, |file| file.source.text.len());
        if self.source_bytes > MOST_SOURCE_BYTES {
            self.running = None;
            self.source_bytes = 0;
        }
        let mut runner = HostRunner {
            host: self,
            submission,
            address,
            quota,
            history: None,
        };
        runner.make_ready(cancel)?;
        Ok(runner.history.is_some().then_some(runner))
    }
}

impl HostRunner<'_> {
    /// Returns the run, which says why if that has failed.
    fn make_ready(&mut self, cancel: Cancel) -> Result<Run> {
        let limits = limits::for_starting_a_host(self.submission.limits);
        let run = self.request(0, limits, cancel)?;
        let is_ready = run.capture.reply.as_deref() == Some("=0");
        self.history = is_ready.then(Vec::new);
        Ok(run)
    }

    fn request(&mut self, turns: u64, limits: Limits, cancel: Cancel) -> Result<Run> {
        let Address {
            host,
            folder,
            number,
        } = &self.address;
        let mut process = match self.host.running.take() {
            Some((process, command)) if command.words == host.words => process,
            _ => self.host.workplace.start_warm(host)?,
        };
        process.send(&format!("{number} {turns} {}\n", folder.display()));
        let capture = capture_for(self.submission, Keep::ForErrors).with_reply();
        let run = process.watch(limits, capture, cancel)?;
        if run.ending == Ending::Replied {
            self.host.running = Some((process, host.clone()));
        } else {
            self.history = None;
        }
        Ok(run)
    }
}

impl Runner for HostRunner<'_> {
    fn cold(&mut self, puzzle: &Puzzle, limits: Limits, cancel: Cancel) -> Result<Outcome> {
        self.restart();
        self.warm(puzzle, limits, cancel)
    }

    fn warm(&mut self, puzzle: &Puzzle, limits: Limits, cancel: Cancel) -> Result<Outcome> {
        let limits = limits::for_a_copy(limits);
        if self.history.is_none() {
            let run = self.make_ready(cancel)?;
            if self.history.is_none() {
                return outcome_of(run, self.submission, puzzle, limits);
            }
        }
        if let Some(history) = &mut self.history {
            history.push(puzzle.clone());
        }
        self.host.workplace.prepare(&puzzle.to_string())?;
        let run = self.request(self.quota.turns_for(puzzle.last()), limits, cancel)?;
        outcome_of(run, self.submission, puzzle, limits)
    }

    fn before_latest(&self) -> Vec<Puzzle> {
        let history = self.history.as_deref().unwrap_or_default();
        history[..history.len().saturating_sub(1)].to_vec()
    }

    /// On BOJ every run starts afresh anyway.
    fn restart(&mut self) {
        match &mut self.history {
            Some(history) if self.submission.has_driver() && !history.is_empty() => {
                self.history = None
            }
            Some(history) => history.clear(),
            None => {}
        }
    }
}
