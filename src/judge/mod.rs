//! Builds a solution, runs it under limits, and gives a verdict on one board.

mod build;
pub mod cache;
pub mod cases;
mod checked;
mod confirm;
mod executor;
mod failure;
mod prepare;
mod runner;
mod solution;
mod state;
mod submission;
mod tool_check;
mod verdict;

pub use checked::CheckedBuild;
pub use confirm::Confirmation;
pub use executor::Executor;
pub use failure::{Failure, SuspectedFailure};
pub use prepare::with_solution;
pub use solution::Solution;
pub use submission::{Program, Settings, Submission};
pub use verdict::{Outcome, Verdict};
