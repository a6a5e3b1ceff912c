//! A way to build and run edited copies of a solution. Its runs only screen, and give no verdict.

use super::limits::Quota;
use super::runner::AnyRunner;
use crate::support::error::Result;
use crate::support::pool::Cancel;

/// The edited copies that one job builds and runs. A copy is known by its text.
pub trait Copies: Send {
    /// How many texts `build` should be given at once.
    fn batch_size(&self) -> usize;

    /// Builds ahead, where that is quicker than one at a time.
    fn build(&mut self, texts: &[&str], cancel: Cancel) -> Result<()>;

    /// `None` if the text does not compile. It has been given to `build`.
    fn runner(&mut self, text: &str, quota: Quota, cancel: Cancel)
        -> Result<Option<AnyRunner<'_>>>;
}

/// Why the copies of a file cannot share a build.
#[derive(Clone, Debug, PartialEq)]
pub enum WhyOneByOne {
    NoBatchesOnThisSystem,
    /// The file uses something that a host does not offer. The host has said what.
    Unsupported(String),
    ActsOtherwiseInABatch,
}
