//! Looks for small edits of a solution's source with which every case passes.
//!
//! `edits/` makes ranked edits, and is pure. `search.rs` turns them into candidates, `screening.rs`
//! tries those quickly, and `verify.rs` holds one to a whole stress run before it is shown. All
//! building and running goes through a `Workbench`.

mod agreement;
mod boards;
mod candidate;
mod edits;
mod result;
mod screening;
mod search;
mod sieve;
mod task;
#[cfg(test)]
mod tests;
mod verify;
mod workbench;

pub use edits::Action;
pub use result::{Attempt, Repair};
pub use search::search;
pub use task::Task;
pub use workbench::RealTools;
