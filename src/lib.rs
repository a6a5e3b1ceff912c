//! The fewest die rolls in Baekjoon 16928 and LeetCode 909.
//!
//! The library is [`parse`] and [`fewest_rolls`]. Judging and stress testing belong to the
//! `ladders` command.

#![deny(unsafe_code)]

// The layers, in order. Each imports only from those above it.
mod support;

mod solver;

mod problems;

mod paste;

mod generate;

mod mistakes;

mod process;

mod source;

mod languages;

mod judge;

mod stress;

mod repair;

mod assess;

mod report;

mod cli;

#[doc(hidden)]
pub use cli::run;
pub use paste::{parse, ParseError};
pub use solver::board::Board;
pub use solver::search::fewest_rolls;
