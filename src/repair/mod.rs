//! Looks for small edits of a solution's source with which every case passes.
//!
//! `edits/` makes ranked edits, and runs nothing. `passes.rs` turns them into candidates, and
//! `search.rs` takes the passes in order, at the cost that `policy.rs` allows. `screening.rs` tries
//! candidates quickly. One that survives must get past `rivals.rs`, `fitted.rs` and `verify.rs`. All
//! building and running goes through a `Workbench`.

mod baseline;
mod boards;
mod candidate;
mod edits;
mod fitted;
mod jobs;
#[cfg(test)]
mod pass_tests;
mod passes;
mod policy;
mod probes;
#[cfg(test)]
pub mod random_for_tests;
mod remembered;
mod result;
mod rivals;
mod screening;
mod search;
mod shown;
#[cfg(all(test, unix))]
mod switch_tests;
mod task;
#[cfg(test)]
mod tests;
mod verify;
mod workbench;

pub use edits::Kind;
pub use remembered::Remembered;
pub use result::{Attempt, Inability, SearchEnd};
pub use search::search;
pub use shown::{Repair, ShownEdit, Witness};
pub use task::Task;
pub use workbench::RealTools;
