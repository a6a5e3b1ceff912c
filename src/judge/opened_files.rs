//! Whether a solution fails because it uses a file in place of standard input or output. The source
//! only suggests the names. A run decides, since the code with a name in it may never be reached.

use super::cases::built_in;
use super::executor::Executor;
use super::failure::Failure;
use super::process_runner::ProcessRunner;
use super::runner::Runner;
use super::solution::Solution;
use super::submission::SourceFile;
use super::verdict::Outcome;
use super::workplace::INPUT_FILE;
use crate::languages::{says, Advice, Risk};
use crate::process::{Confinement, Keep};
use crate::support::error::Result;
use crate::support::pool::NO_CANCEL;
use std::path::Path;

const MISSING_FILE_PHRASES: [&str; 4] = [
    "such file",
    "NoSuchFile",
    "FileNotFound",
    "cannot find the file",
];

/// How the runtimes report a write that confinement has refused.
const REFUSAL_PHRASES: [&str; 7] = [
    "ermission denied",
    "PermissionDenied",
    "AccessDenied",
    "UnauthorizedAccess",
    "peration not permitted",
    "cross-device link",
    "EACCES",
];

/// Trying a name costs a build.
const MOST_NAMES_TRIED: usize = 3;
const FILE_IN_THE_RUN_FOLDER: &str = "ladders-output";

/// A confirmed failure, and the solution that has it.
pub(super) struct FailedRun<'a> {
    pub solution: &'a Solution<'a>,
    pub file: &'a SourceFile,
    pub failure: &'a Failure,
}

/// What a copy has done on the failing board, with another name in place of one of its files.
struct Trial<'a> {
    outcome: Outcome,
    runner: ProcessRunner<'a>,
}

impl<'a> FailedRun<'a> {
    /// What the failed run has shown by itself.
    pub fn evident_misuse(&self) -> Option<Advice> {
        let outcome = &self.failure.outcome;
        match outcome.answer_file.clone() {
            Some(name) if self.is_returned() => return Some(Advice::AnswersThroughFile(name)),
            Some(name) => return Some(Advice::PrintsToFile(name)),
            None => {}
        }
        let errors = String::from_utf8_lossy(&outcome.stderr);
        let printed = String::from_utf8_lossy(&outcome.printed);
        let was_refused = says(&errors, &REFUSAL_PHRASES) || says(&printed, &REFUSAL_PHRASES);
        let source = &self.file.source;
        if was_refused && Risk::first_in(source, &self.file.language.effects).is_some() {
            return Some(Advice::WritesOutsideItsFolder);
        }
        // A program may tell of the missing file, and then read standard input.
        if outcome.verdict.ended_normally() {
            return None;
        }
        let missing = source
            .file_names()
            .find(|name| says_it_is_missing(&errors, name))?;
        Some(Advice::OpensFile(missing.into()))
    }

    /// Some ways to open a file, such as `freopen`, fail in silence.
    pub fn silent_misuse(&self, executor: &mut Executor) -> Result<Vec<Advice>> {
        // A board that is passed in, and an answer that is returned, travel through no file.
        if self.is_returned() {
            return Ok(Vec::new());
        }
        if self.writes_outside_its_folder()? {
            return Ok(vec![Advice::WritesOutsideItsFolder]);
        }
        let names = Vec::from_iter(self.file.source.file_names().take(MOST_NAMES_TRIED));
        if names.is_empty() || self.depends_on_its_input(executor)? {
            return Ok(Vec::new());
        }
        for name in names {
            let Some(Trial { outcome, .. }) = self.trial_with(name, INPUT_FILE)? else {
                continue;
            };
            if outcome.passed() || outcome.answer_file.is_some() {
                let mut advice = vec![Advice::OpensFile(name.into())];
                advice.extend(outcome.answer_file.map(Advice::PrintsToFile));
                return Ok(advice);
            }
        }
        Ok(Vec::new())
    }

    fn is_returned(&self) -> bool {
        self.solution.submission.has_driver()
    }

    fn writes_outside_its_folder(&self) -> Result<bool> {
        let Some(path) = (self.file.language.effects.silent_output)(&self.file.source) else {
            return Ok(false);
        };
        let leads_outside = path.contains("..") || Path::new(path).has_root();
        let would_be_refused = leads_outside && Confinement::here() == Confinement::Full;
        if !would_be_refused || !self.failure.outcome.printed.is_empty() {
            return Ok(false);
        }
        let trial = self.trial_with(path, FILE_IN_THE_RUN_FOLDER)?;
        Ok(trial.is_some_and(|trial| trial.runner.has_written(FILE_IN_THE_RUN_FOLDER)))
    }

    /// Many files name `input.txt` only for runs at home. One more run spares them a build.
    fn depends_on_its_input(&self, executor: &mut Executor) -> Result<bool> {
        let failed = &self.failure.puzzle;
        let mut boards = built_in(failed.problem).into_iter().map(|case| case.puzzle);
        let Some(other) = boards.find(|board| board.answer() != failed.answer()) else {
            return Ok(false);
        };
        Ok(executor.screen_cold(&other)?.number() != self.failure.outcome.number())
    }

    /// `None` if that copy does not compile, or must not run on this system.
    fn trial_with(&self, old_name: &str, new_name: &str) -> Result<Option<Trial<'a>>> {
        let text = self.file.source.with_string_replaced(old_name, new_name);
        let Some(copy) = self.solution.edited(text, NO_CANCEL)? else {
            return Ok(None);
        };
        let mut runner = ProcessRunner::new(&copy, Keep::ForErrors)?;
        let outcome = runner.cold(&self.failure.puzzle, copy.submission.limits, NO_CANCEL)?;
        Ok(Some(Trial { outcome, runner }))
    }
}

/// A runtime may write the folders of the path in its own way, so only the last part is compared.
fn says_it_is_missing(errors: &str, path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    errors
        .lines()
        .any(|line| line.contains(name) && says(line, &MISSING_FILE_PHRASES))
}
