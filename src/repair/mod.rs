//! Looks for small edits of a solution's source with which every case passes.
//!
//! `edits/` makes ranked edits, and is pure. `search.rs` turns them into candidates. In each of
//! its `rounds.rs`, `screening.rs` tries those quickly, and `verify.rs` holds one to a whole stress run.
//! For a chain, `survey.rs` finds the candidates that make progress, and `frontier.rs` orders them.
//! `pairs.rs` is for slips that hide each other. All building and running goes through a `Workbench`.

mod agreement;
mod boards;
mod candidate;
mod edits;
mod frontier;
mod pairs;
mod probes;
mod result;
mod rounds;
mod screening;
mod search;
mod sieve;
mod survey;
mod task;
#[cfg(test)]
mod tests;
mod verify;
mod workbench;

pub use edits::Action;
pub use result::{Attempt, Repair, Step};
pub use search::search;
pub use task::Task;
pub use workbench::RealTools;
