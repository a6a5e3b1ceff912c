//! Looks for small edits of a solution's source with which every case passes.
//!
//! `edits/` makes ranked edits, and runs nothing. `passes.rs` lists the passes, each of which
//! proposes candidates, and `search.rs` takes them in order. `screening.rs` tries candidates
//! quickly. One that survives must get past `fitted.rs` and `verify.rs`. All building and running
//! goes through a `Workbench`.

mod agreement;
mod boards;
mod candidate;
mod edits;
mod fitted;
mod jobs;
mod leads;
mod passes;
mod probes;
mod remembered;
mod result;
mod screening;
mod search;
mod shown;
mod tally;
mod task;
#[cfg(test)]
mod tests;
mod verify;
mod workbench;

pub use edits::Kind;
pub use remembered::Remembered;
pub use result::{Attempt, Ending, Inability};
pub use search::search;
pub use shown::{Evidence, Repair, ShownEdit};
pub use task::Task;
pub use workbench::RealTools;
