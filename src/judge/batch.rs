//! Builds many edited copies at once, in the way that their language offers.

use super::build::{build, build_throwaway, Build};
use super::copies::Copies;
use super::host::{Address, Host};
use super::limits::{self, Quota};
use super::process_runner::ProcessRunner;
use super::runner::AnyRunner;
use super::solution::Solution;
use super::submission::SourceFile;
use super::tool_check::exits_well;
use crate::languages::{copies_blamed_by, Batches, Checks, Numbered, Recipe, Request, RunBy};
use crate::process::{bytes_in, CommandLine, Confinement, Keep};
use crate::support::error::Result;
use crate::support::pool::{locked, stop_if, Cancel};
use crate::support::text::fingerprint;
use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Mutex;

/// All jobs together keep this much of their earlier batches, in case a copy is run again.
const MOST_BYTES_KEPT: u64 = 128 << 20;
/// A language's batch size is for a file of up to this many tokens, and this many bytes.
const USUAL_TOKENS: usize = 800;
const USUAL_BYTES: usize = 8 << 10;

/// Copies that are built many at a time.
pub struct InBatches<'a> {
    solution: &'a Solution<'a>,
    file: &'a SourceFile,
    way: &'static Batches,
    checks: Checks,
    /// Dropped before the builds that it runs.
    host: Host,
    /// The oldest first.
    batches: VecDeque<Batch>,
    /// The fingerprints of the texts that do not compile.
    refused: HashSet<u64>,
    /// This job's share of the disk.
    most_bytes: u64,
    copies_made: usize,
}

struct Batch {
    command: CommandLine,
    build: Build,
    bytes: u64,
    /// The number of each copy, by the fingerprint of its text.
    numbers: HashMap<u64, usize>,
    _shared_host: Option<Build>,
}

impl<'a> InBatches<'a> {
    /// `None` if the language has no batches.
    pub fn of(
        solution: &'a Solution<'a>,
        file: &'a SourceFile,
        checks: Checks,
        jobs: usize,
        cancel: Cancel,
    ) -> Result<Option<InBatches<'a>>> {
        let Some(way) = &file.language.batches else {
            return Ok(None);
        };
        let mut copies = InBatches {
            solution,
            file,
            way,
            checks,
            host: Host::new()?,
            batches: VecDeque::new(),
            refused: HashSet::new(),
            most_bytes: MOST_BYTES_KEPT / jobs as u64,
            copies_made: 0,
        };
        copies.precompile(cancel)?;
        Ok(Some(copies))
    }

    fn precompile(&mut self, cancel: Cancel) -> Result<()> {
        let unedited = self.numbered(&self.file.source.text);
        let recipe = (self.way.recipe)(&self.request(), &[unedited], self.checks)?;
        if let Some(header) = &recipe.precompiled {
            build_once(header, cancel)?;
        }
        Ok(())
    }

    fn request(&self) -> Request<'a> {
        Request {
            fills_variables: self.checks == Checks::On,
            ..self.solution.request(&self.file.source)
        }
    }

    fn numbered(&mut self, text: &str) -> Numbered {
        self.copies_made += 1;
        Numbered {
            number: self.copies_made,
            source: self.file.source_of(text.into()),
            may_share: true,
        }
    }

    /// Leaves out the copies that the compiler refuses. If the batch fails for a reason that names
    /// no copy, it returns those that were left in it.
    fn build_batch(&mut self, mut copies: Vec<Numbered>, cancel: Cancel) -> Result<Vec<Numbered>> {
        while !copies.is_empty() {
            let recipe = (self.way.recipe)(&self.request(), &copies, self.checks)?;
            let message = match build_throwaway(&recipe, cancel)? {
                Ok(build) => {
                    let can_run = self.add_batch(&recipe, build, &copies, cancel)?;
                    return Ok(if can_run { Vec::new() } else { copies });
                }
                Err(message) => message,
            };
            let copies_before = copies.len();
            let blamed = copies_blamed_by(&message);
            copies.retain(|copy| !blamed.contains(&copy.number));
            if copies.len() == copies_before {
                break;
            }
        }
        Ok(copies)
    }

    /// Says whether the batch can be run. An edited global of one copy can keep it from starting.
    fn add_batch(
        &mut self,
        recipe: &Recipe,
        build: Build,
        copies: &[Numbered],
        cancel: Cancel,
    ) -> Result<bool> {
        // An edit can switch on the inclusion of another header.
        if self
            .file
            .risk_in_headers(&build, Confinement::here())
            .is_some()
        {
            return Ok(false);
        }
        let mut batch = Batch {
            command: recipe.cold.inside(&build.folder),
            bytes: bytes_in(&build.folder),
            build,
            numbers: copies
                .iter()
                .map(|copy| (fingerprint(&copy.source.text), copy.number))
                .collect(),
            _shared_host: None,
        };
        if let RunBy::SharedHost(recipe_of_host) = self.way.run_by {
            let recipe = recipe_of_host(&self.request())?;
            let Some(host) = build_once(&recipe, cancel)? else {
                return Ok(false);
            };
            batch.command = recipe.cold.inside(&host.folder);
            batch._shared_host = Some(host);
        } else if !self.starts(&batch, copies[0].number, cancel)? {
            stop_if(cancel)?;
            return Ok(false);
        }
        self.batches.push_back(batch);
        Ok(true)
    }

    fn starts(&mut self, batch: &Batch, number: usize, cancel: Cancel) -> Result<bool> {
        let submission = self.solution.submission;
        if matches!(self.way.run_by, RunBy::Arguments) {
            return exits_well(
                &batch.command,
                limits::for_starting_a_host(submission.limits),
            );
        }
        let runner =
            self.host
                .runner(submission, batch.address_of(number), Quota::LEAST, cancel)?;
        Ok(runner.is_some())
    }

    /// For a batch that is run by arguments.
    fn as_a_solution(&self, batch: &Batch, number: usize, quota: Quota) -> Solution<'a> {
        let submission = self.solution.submission;
        let largest_side = submission.problem.rules().sides.end();
        let turns = quota.turns_for(largest_side.pow(2));
        let command = batch.command.with([number.to_string(), turns.to_string()]);
        Solution {
            warm: submission.has_driver().then(|| command.clone()),
            ..Solution::of_command(submission, command)
        }
    }

    /// The batch that holds the text, and its number there.
    fn find(&self, text: &str) -> Option<(&Batch, usize)> {
        let wanted = fingerprint(text);
        let mut batches = self.batches.iter();
        batches.find_map(|batch| Some((batch, *batch.numbers.get(&wanted)?)))
    }

    /// The latest batch stays, since it shows that this file can stand in a batch.
    fn drop_old_batches(&mut self) {
        let bytes =
            |batches: &VecDeque<Batch>| batches.iter().map(|batch| batch.bytes).sum::<u64>();
        while self.batches.len() > 1 && bytes(&self.batches) > self.most_bytes {
            self.batches.pop_front();
        }
    }

    /// Halves the copies until the one that spoils their batch is alone. Sharing code may be what
    /// spoils it, so they no longer do.
    fn build_in_halves(&mut self, mut copies: Vec<Numbered>, cancel: Cancel) -> Result<()> {
        if copies.len() < 2 {
            return Ok(());
        }
        for copy in &mut copies {
            copy.may_share = false;
        }
        let second_half = copies.split_off(copies.len() / 2);
        for half in [copies, second_half] {
            let spoiled = self.build_batch(half, cancel)?;
            self.build_in_halves(spoiled, cancel)?;
        }
        Ok(())
    }
}

impl Batch {
    fn address_of(&self, number: usize) -> Address {
        Address {
            host: self.command.clone(),
            folder: self.build.folder.clone(),
            number,
        }
    }
}

impl Copies for InBatches<'_> {
    /// A long file gets smaller batches, which keeps the compiler's memory and the disk in bounds.
    fn batch_size(&self) -> usize {
        let source = &self.file.source;
        let by_tokens = self.way.size * USUAL_TOKENS / source.tokens.len().max(USUAL_TOKENS);
        let by_bytes = self.way.size * USUAL_BYTES / source.text.len().max(USUAL_BYTES);
        by_tokens.min(by_bytes).max(1)
    }

    fn build(&mut self, texts: &[&str], cancel: Cancel) -> Result<()> {
        self.drop_old_batches();
        let mut copies = Vec::new();
        for &text in texts {
            if self.find(text).is_none() && !self.refused.contains(&fingerprint(text)) {
                copies.push(self.numbered(text));
            }
        }
        let spoiled = self.build_batch(copies, cancel)?;
        // Halving is of no use if even the unedited file cannot stand in a batch.
        if !spoiled.is_empty() && self.batches.is_empty() {
            let unedited = self.numbered(&self.file.source.text);
            self.build_batch(vec![unedited], cancel)?;
        }
        if !self.batches.is_empty() {
            self.build_in_halves(spoiled, cancel)?;
        }
        for &text in texts {
            if self.find(text).is_none() {
                self.refused.insert(fingerprint(text));
            }
        }
        Ok(())
    }

    fn runner(
        &mut self,
        text: &str,
        quota: Quota,
        cancel: Cancel,
    ) -> Result<Option<AnyRunner<'_>>> {
        let Some((batch, number)) = self.find(text) else {
            return Ok(None);
        };
        if matches!(self.way.run_by, RunBy::Arguments) {
            let copy = self.as_a_solution(batch, number, quota);
            return Ok(Some(Box::new(ProcessRunner::new(&copy, Keep::ForErrors)?)));
        }
        let address = batch.address_of(number);
        let runner = self
            .host
            .runner(self.solution.submission, address, quota, cancel)?;
        Ok(runner.map(|runner| Box::new(runner) as AnyRunner))
    }
}

/// For a part that holds none of the user's code, and so is cached. One thread builds it for all.
fn build_once(recipe: &Recipe, cancel: Cancel) -> Result<Option<Build>> {
    static BUILDING: Mutex<()> = Mutex::new(());
    let _only_builder = locked(&BUILDING);
    Ok(build(recipe, cancel)?.ok())
}
