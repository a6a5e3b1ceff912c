//! A result as text, JSON or SVG. Nothing here prints, or runs a solution.

pub mod asides;
mod board;
mod causes;
mod changes;
mod diagnosis;
#[cfg(test)]
mod edit_tests;
mod edits;
pub mod errors;
pub mod explain;
mod failure;
pub mod gathered;
mod invocation;
pub mod json;
mod locale;
mod mistakes;
pub mod notes;
mod page;
pub mod patch;
mod paths;
pub mod progress;
mod reasons;
pub mod repair;
mod rows;
pub mod rules;
mod skills;
mod style;
pub mod table;
pub mod text;

pub use invocation::{Invocation, REPEATED_FLAGS};
pub use locale::Locale;
pub use style::Style;
