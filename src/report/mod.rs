//! A result as text, JSON or SVG. Nothing here prints, or runs a solution.

mod board;
mod diagnosis;
pub mod explain;
mod failure;
mod invocation;
pub mod json;
pub mod notes;
pub mod patch;
mod paths;
pub mod repair;
mod rows;
mod screen;
mod style;
pub mod table;
pub mod text;

pub use invocation::{Invocation, REPEATED_FLAGS};
pub use style::Style;
