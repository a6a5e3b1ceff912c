//! From what people paste to boards. `docs/formats.md` states the rules.
//!
//! **Text that could be a board, or part of one, is read, refused, or named in a note.** Bytes are
//! folded to plain characters (`fold`) and cut into tokens (`lexer`). `line` and `scanner` pick out
//! the data, and `finder` has `pairs`, `bare_grid` or `literal` build each board. Those may pass
//! over anything, because `leftovers` then looks at every number that they did not use.

mod bare_grid;
mod cells;
mod error;
mod finder;
mod fold;
mod leftovers;
mod lexer;
mod line;
mod literal;
mod other_judges;
mod pairs;
mod reader;
mod scanner;

pub use error::{unreadable, ParseError};
pub use reader::{read_each, Place, UnreadLines, MAX_INPUT_BYTES};

use crate::problems::Puzzle;
use crate::solver::board::Board;

/// Reads every board in `input`: BOJ pair lists and LeetCode grids, as people paste them.
///
/// A board that a judge would never give is accepted if its meaning is clear. Titles, prose, code
/// and comments around the boards are passed over.
///
/// # Errors
/// If any part of the input is broken or ambiguous, or there is no board, or the input passes
/// 256 MiB, a grid 2,000 × 2,000 or its brackets a depth of 64.
///
/// ```
/// let boards = ladders::parse(b"Input: board = [[-1,-1],[-1,3]]\nOutput: 1").unwrap();
/// assert_eq!(boards[0].last(), 4);
/// assert_eq!(ladders::parse(b"1 1\n4 61\n63 2o").unwrap_err().line(), 3);
/// ```
pub fn parse(input: &[u8]) -> Result<Vec<Board>, ParseError> {
    let mut boards = Vec::new();
    let at_most_one_too_many = &input[..input.len().min(MAX_INPUT_BYTES + 1)];
    read_each(at_most_one_too_many.to_vec(), |puzzle, _| {
        boards.push(puzzle.board())
    })?;
    Ok(boards)
}

/// The boards, and the lines that were passed over although they could hold one.
pub fn read_all(input: Vec<u8>) -> Result<(Vec<Puzzle>, UnreadLines), ParseError> {
    let mut puzzles = Vec::new();
    let unread = read_each(input, |puzzle, _| puzzles.push(puzzle.clone()))?;
    Ok((puzzles, unread))
}
