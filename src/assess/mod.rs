//! From a solution to one value that holds all that was found: `test`, `stress` and `run`.

mod assessment;
mod discover;
mod group;
mod last_failure;
mod modes;
mod one;
mod plan;

pub use assessment::{Assessment, Counterexample, Row};
pub use discover::discover;
pub use group::assess_all;
pub use last_failure::has_last_failure;
pub use one::assess;
pub use plan::{Mode, Plan};
