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
use crate::languages::{Batches, Checks, Numbered, Recipe, Request, RunBy};
use crate::process::{CommandLine, Keep};
use crate::support::error::Result;
use crate::support::pool::{locked, Cancel};
use std::collections::HashMap;
use std::sync::Mutex;

/// Copies that are built many at a time.
pub struct InBatches<'a> {
    solution: &'a Solution<'a>,
    file: &'a SourceFile,
    way: &'static Batches,
    checks: Checks,
    /// Dropped before the builds that it runs.
    host: Host,
    batches: Vec<Batch>,
    /// For each text that has compiled, the index of its batch, and its number.
    built: HashMap<String, (usize, usize)>,
    copies_made: usize,
}

struct Batch {
    command: CommandLine,
    build: Build,
    _shared_host: Option<Build>,
}

impl<'a> InBatches<'a> {
    /// `None` if the language has no batches.
    pub fn of(
        solution: &'a Solution<'a>,
        file: &'a SourceFile,
        checks: Checks,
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
            batches: Vec::new(),
            built: HashMap::new(),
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
            copies.retain(|copy| !copy.is_blamed_by(&message));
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
        let mut batch = Batch {
            command: recipe.cold.inside(&build.folder),
            build,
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
            return Ok(false);
        }
        for copy in copies {
            let place = (self.batches.len(), copy.number);
            self.built.insert(copy.source.text.clone(), place);
        }
        self.batches.push(batch);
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
                .runner(submission, batch.address_of(number), Quota::USUAL, cancel)?;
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

    /// Halves the copies until the one that spoils their batch is alone.
    fn build_in_halves(&mut self, mut copies: Vec<Numbered>, cancel: Cancel) -> Result<()> {
        if copies.len() < 2 || cancel() {
            return Ok(());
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
    fn batch_size(&self) -> usize {
        self.way.size
    }

    fn build(&mut self, texts: &[&str], cancel: Cancel) -> Result<()> {
        let mut copies = Vec::new();
        for &text in texts {
            if !self.built.contains_key(text) {
                copies.push(self.numbered(text));
            }
        }
        let spoiled = self.build_batch(copies, cancel)?;
        // Halving is of no use if even the unedited file cannot stand in a batch.
        if !spoiled.is_empty() && self.batches.is_empty() {
            let unedited = self.numbered(&self.file.source.text);
            self.build_batch(vec![unedited], cancel)?;
        }
        if self.batches.is_empty() {
            return Ok(());
        }
        self.build_in_halves(spoiled, cancel)
    }

    fn runner(
        &mut self,
        text: &str,
        quota: Quota,
        cancel: Cancel,
    ) -> Result<Option<AnyRunner<'_>>> {
        let Some(&(batch, number)) = self.built.get(text) else {
            return Ok(None);
        };
        if matches!(self.way.run_by, RunBy::Arguments) {
            let copy = self.as_a_solution(&self.batches[batch], number, quota);
            return Ok(Some(Box::new(ProcessRunner::new(&copy, Keep::ForErrors)?)));
        }
        let address = self.batches[batch].address_of(number);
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

#[cfg(unix)]
#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::cases::built_in;
    use crate::judge::{prepare, Prepared, Program, Settings, Submission};
    use crate::support::pool::NO_CANCEL;
    use std::path::Path;

    /// A batch that does not work goes unnoticed elsewhere, since `fix` then builds one by one.
    #[test]
    #[ignore = "takes seconds; make test-slow runs it"]
    fn a_right_solution_passes_in_a_batch_in_each_language() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/solutions/boj/AC");
        for ending in "c cpp cs go java js kt py rs ts".split(' ') {
            let program = Program::File(folder.join("bfs").with_extension(ending));
            let submission = Submission::read(&program, Settings::default()).unwrap();
            let Ok(Prepared::Ready(solution, _)) = prepare(&submission, &|_| {}) else {
                let required = std::env::var("REQUIRED_LANGUAGES").unwrap_or_default();
                assert!(required != "all", "{ending} does not build");
                eprintln!("skipped .{ending}: it does not build here");
                continue;
            };
            let file = submission.file.as_ref().unwrap();
            let mut copies = InBatches::of(&solution, file, Checks::Off, NO_CANCEL)
                .unwrap()
                .unwrap();
            let text = &file.source.text;
            copies.build(&[text], NO_CANCEL).unwrap();
            let runner = copies.runner(text, Quota::USUAL, NO_CANCEL).unwrap();
            let sample = &built_in(submission.problem)[0].puzzle;
            let outcome = runner
                .expect(ending)
                .cold(sample, submission.limits, NO_CANCEL);
            assert!(outcome.unwrap().passed(), "{ending}");
        }
    }
}
