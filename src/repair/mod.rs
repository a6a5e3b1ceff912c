//! Looks for a small edit of a solution's source with which every case passes.
//!
//! `code/` reads the source as statements, and `edits/` makes ranked edits of it; both are pure.
//! `search.rs` tries the edits, and `verify.rs` holds one to a whole stress run before it is shown.

mod boards;
mod edits;
mod screening;
mod search;
#[cfg(test)]
mod tests;
mod turns;
mod verify;

pub use edits::Action;
pub use search::{search, Attempt, Repair, Task};
