//! The fewest die rolls in Baekjoon 16928 and LeetCode 909.
//!
//! The library is [`parse`] and [`fewest_rolls`]. Judging and stress testing belong to the
//! `ladders` command.

#![deny(unsafe_code)]

mod board;
mod bundle;
mod cli;
mod encoding;
mod error;
mod explain;
mod format;
mod generate;
mod input;
mod judge;
mod mistakes;
mod puzzle;
mod route;
mod rules;
mod search;
mod stress;
mod text;
mod winding;

pub use board::Board;
#[doc(hidden)]
pub use cli::run;
pub use format::{parse, ParseError};
pub use search::fewest_rolls;
