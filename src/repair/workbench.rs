//! All that a search needs of compilers and processes. Tests put a script in its place.

use super::candidate::Effort;
use super::task::Task;
use super::verify::{self, Verification};
use crate::judge::{AnyRunner, Copies, InBatches, OneByOne, ProcessRunner, Solution};
use crate::languages::Checks;
use crate::process::Keep;
use crate::support::error::Result;
use crate::support::pool::Cancel;
use std::time::Duration;

/// How edited copies are built for screening.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Building {
    InBatches(Checks),
    OneByOne,
}

/// Builds and runs one solution, with edits and without.
pub trait Workbench: Sync {
    /// Returns the copies for one job, or `None` if the language cannot be built in that way.
    fn copies(&self, building: Building, cancel: Cancel) -> Result<Option<Box<dyn Copies + '_>>>;

    /// Runs the real build of the user's file.
    fn unedited(&self) -> Result<AnyRunner<'_>>;

    fn verify(&self, text: &str, effort: Effort, time: Option<Duration>) -> Result<Verification>;
}

/// The workbench of this machine's compilers.
pub struct RealTools<'a> {
    pub solution: &'a Solution<'a>,
    pub task: &'a Task<'a>,
}

impl Workbench for RealTools<'_> {
    fn copies(&self, building: Building, cancel: Cancel) -> Result<Option<Box<dyn Copies + '_>>> {
        let Building::InBatches(checks) = building else {
            return Ok(Some(Box::new(OneByOne::of(self.solution))));
        };
        let batches = InBatches::of(
            self.solution,
            self.task.file,
            checks,
            self.task.jobs,
            cancel,
        )?;
        Ok(batches.map(|batches| Box::new(batches) as Box<dyn Copies>))
    }

    fn unedited(&self) -> Result<AnyRunner<'_>> {
        Ok(Box::new(ProcessRunner::new(
            self.solution,
            Keep::ForErrors,
        )?))
    }

    fn verify(&self, text: &str, effort: Effort, time: Option<Duration>) -> Result<Verification> {
        verify::verify(self.solution, self.task, text, effort, time)
    }
}
