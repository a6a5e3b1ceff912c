//! Builds many edited copies of a solution at once, and runs them in one host process.
//! `languages/batch.rs` has the protocol. A host only screens; it gives no verdict.

use super::build::{build, build_throwaway, with_shared_folder, Build};
use super::limits;
use super::solution::Solution;
use super::workplace::Workplace;
use crate::languages::{file_of_copy, Checks, Numbered, Recipe, ANSWER_PREFIX};
use crate::problems::Puzzle;
use crate::process::{Capture, CommandLine, Ending, Keep, Limits, Process};
use crate::support::error::Result;
use crate::support::pool::{locked, Cancel};
use std::sync::Mutex;

/// One process that runs the copies of a batch.
pub struct Host {
    /// Dropped before the folders that it uses.
    process: Option<Process>,
    /// The copy that the process has made ready.
    ready: Option<usize>,
    command: CommandLine,
    /// The copies that the compiler has not refused.
    numbers: Vec<usize>,
    real_limits: Limits,
    limits_of_a_copy: Limits,
    has_driver: bool,
    workplace: Workplace,
    _builds: Vec<Build>,
}

impl Host {
    /// Copies that do not compile are left out. `None` if the language has no batches, or if this
    /// one fails for a reason that names no copy.
    pub fn build(
        solution: &Solution,
        mut copies: Vec<Numbered>,
        checks: Checks,
        cancel: Cancel,
    ) -> Result<Option<Host>> {
        let submission = solution.submission;
        let Some(file) = &submission.file else {
            return Ok(None);
        };
        let Some(batches) = &file.language.batches else {
            return Ok(None);
        };
        let request = solution.request(&file.source);
        loop {
            let recipe = (batches.recipe)(&request, &copies, checks)?;
            let shared = shared_part(&recipe, cancel)?;
            let message = match build_throwaway(&recipe, cancel)? {
                Ok(batch) => {
                    let command =
                        with_shared_folder(&recipe.cold, shared.as_ref()).inside(&batch.folder);
                    let builds = shared.into_iter().chain([batch]).collect();
                    return Host::started(solution, command, builds, &copies, cancel);
                }
                Err(message) => message,
            };
            let copies_before = copies.len();
            copies.retain(|copy| !blames(&message, copy.number));
            if copies.len() == copies_before || copies.is_empty() {
                return Ok(None);
            }
        }
    }

    fn started(
        solution: &Solution,
        command: CommandLine,
        builds: Vec<Build>,
        copies: &[Numbered],
        cancel: Cancel,
    ) -> Result<Option<Host>> {
        let real_limits = solution.submission.limits;
        let mut host = Host {
            process: None,
            ready: None,
            command,
            numbers: copies.iter().map(|copy| copy.number).collect(),
            real_limits,
            limits_of_a_copy: limits::for_a_copy(real_limits, solution.known_starts),
            has_driver: solution.submission.has_driver(),
            workplace: Workplace::new()?,
            _builds: builds,
        };
        // An edited global of one copy can keep the whole host from starting.
        host.make_ready(copies[0].number, cancel)?;
        Ok(host.process.is_some().then_some(host))
    }

    /// Says whether the copy compiles.
    pub fn make_ready(&mut self, copy: usize, cancel: Cancel) -> Result<bool> {
        if self.ready != Some(copy) && self.numbers.contains(&copy) {
            let limits = limits::for_starting_a_host(self.real_limits);
            let output = self.request(copy, 0, limits, cancel)?;
            self.ready = output.map(|_| copy);
        }
        Ok(self.ready == Some(copy))
    }

    /// A fresh copy's answer to each board: to the one board on BOJ. `None` if it does not end
    /// normally, within that many turns of its loops.
    pub fn answers(
        &mut self,
        copy: usize,
        boards: &[Puzzle],
        turns: u64,
        cancel: Cancel,
    ) -> Result<Option<Vec<String>>> {
        if !self.make_ready(copy, cancel)? {
            return Ok(None);
        }
        self.workplace.prepare(&Puzzle::text_of(boards))?;
        let limits = self.limits_of_a_copy;
        let Some(output) = self.request(copy, turns, limits, cancel)? else {
            return Ok(None);
        };
        if !self.has_driver {
            return Ok(Some(vec![output.trim_end().into()]));
        }
        let marked = output.split(ANSWER_PREFIX).skip(1);
        let answers = marked.filter_map(|text| text.lines().next());
        Ok(Some(answers.map(String::from).collect()))
    }

    /// What was printed, if the reply is one of success.
    fn request(
        &mut self,
        copy: usize,
        turns: u64,
        limits: Limits,
        cancel: Cancel,
    ) -> Result<Option<String>> {
        let mut process = match self.process.take() {
            Some(running) => running,
            None => self.start()?,
        };
        process.send(&format!("{copy} {turns}\n"));
        let capture = Capture::new(Keep::ForErrors)
            .with_output_limit()
            .with_reply();
        let run = process.watch(limits, capture, cancel)?;
        if run.ending == Ending::Replied {
            self.process = Some(process);
        } else {
            self.ready = None;
        }
        let has_succeeded = run.capture.reply.as_deref() == Some("=0");
        Ok(has_succeeded.then(|| String::from_utf8_lossy(&run.capture.stdout).into_owned()))
    }

    fn start(&self) -> Result<Process> {
        self.workplace.start_warm(&self.command)
    }
}

/// It holds none of the user's code, so it is cached. One thread builds it for all.
fn shared_part(recipe: &Recipe, cancel: Cancel) -> Result<Option<Build>> {
    static BUILDING: Mutex<()> = Mutex::new(());
    let Some(shared) = &recipe.precompiled else {
        return Ok(None);
    };
    let _only_builder = locked(&BUILDING);
    Ok(build(shared, cancel)?.ok())
}

/// A note may name a copy that is not at fault.
fn blames(message: &str, copy: usize) -> bool {
    let place = file_of_copy(copy) + ":";
    let mut lines = message.lines();
    lines.any(|line| line.starts_with(&place) && !line.contains(" note: "))
}
