//! Builds a solution, runs it under limits, and gives a verdict on one board.

mod batch;
mod blame;
mod build;
pub mod cache;
pub mod cases;
mod checked;
mod confirm;
mod copies;
mod edited;
mod executor;
mod failure;
mod host;
mod in_order;
mod kept_state;
mod limits;
mod note;
mod opened_files;
mod own_name;
mod prepare;
mod process_runner;
mod progress;
mod reply;
mod runner;
#[cfg(test)]
pub mod scripted;
mod solution;
mod submission;
#[cfg(test)]
mod tests;
mod tool_check;
mod verdict;
mod workplace;

pub use batch::InBatches;
pub use blame::check_blame;
pub use checked::CheckedBuild;
pub use copies::{Copies, WhyOneByOne};
pub use edited::OneByOne;
pub use executor::{Executor, Warmth};
pub use failure::{Confirmation, Failure, SuspectedFailure};
pub use kept_state::there_and_back;
pub use limits::{Quota, StartTimes};
pub use note::Note;
pub use prepare::{prepare, Prepared};
pub use process_runner::ProcessRunner;
pub use progress::{Activity, Progress, Show};
pub use runner::{AnyRunner, Runner};
pub use solution::Solution;
pub use submission::{Program, Settings, SourceFile, Submission};
pub use verdict::{Outcome, Verdict};
