//! Collects a grid row by row, whatever its spelling, and checks its shape and values.

use super::error::{flaw, Flaw};
use super::lexer::Token;
use crate::problems::{leetcode, Puzzle};
use crate::support::text::count;

pub(super) const MAX_SIDE: usize = 2000;

/// The cells of a grid, as far as they have been read.
#[derive(Default)]
pub(super) struct Cells<'a> {
    /// Top row first; 0 stands for -1.
    values: Vec<u32>,
    /// Where each stands in the text.
    offsets: Vec<usize>,
    /// The length of the first row, once that has ended.
    pub side: usize,
    pub rows: usize,
    /// Its range is known only when the side is.
    largest: Option<(i64, Token<'a>)>,
}

impl<'a> Cells<'a> {
    pub fn row_length(&self) -> usize {
        self.values.len() - self.rows * self.side
    }

    pub fn push(&mut self, value: i64, token: Token<'a>) -> Result<(), Flaw> {
        if value < 1 && value != -1 {
            let cause = "is out of range: a cell holds -1 or a square, and squares start at 1";
            return flaw(token.at, format!("the value {} {cause}", token.quoted()));
        }
        if self.row_length() == MAX_SIDE {
            let cause = format!("a row has more than {MAX_SIDE} cells");
            return flaw(
                token.at,
                format!("{cause}; the limit is {MAX_SIDE} x {MAX_SIDE}"),
            );
        }
        if self.largest.map_or(true, |(largest, _)| value > largest) {
            self.largest = Some((value, token));
        }
        self.offsets.push(token.at);
        self.values.push(u32::try_from(value).unwrap_or(0));
        Ok(())
    }

    pub fn end_row(&mut self, at: usize) -> Result<(), Flaw> {
        let row = self.rows + 1;
        let length = self.row_length();
        if length == 0 {
            return flaw(at, format!("row {row} is empty"));
        }
        if row == 1 {
            self.side = length;
        }
        let side = self.side;
        if length != side {
            let size = if length < side { "short" } else { "long" };
            let cells = count(length, "cell");
            return flaw(
                at,
                format!("row {row} is too {size}: {cells}, where row 1 has {side}"),
            );
        }
        if row > side {
            let cells = count(side, "cell");
            let cause = format!("the grid is not square: rows of {cells}, and this is row {row}");
            return flaw(at, cause);
        }
        self.rows = row;
        Ok(())
    }

    /// `used` gets the offset of each cell.
    pub fn finish(mut self, at: usize, used: &mut Vec<usize>) -> Result<Puzzle, Flaw> {
        let side = self.side;
        let cells = count(self.side, "cell");
        if self.rows == 1 && side > 1 {
            return flaw(
                at,
                format!("a flat list of {cells} is not a grid; give n rows of n cells"),
            );
        } else if self.rows != side {
            return flaw(
                at,
                format!("the grid is not square: {} rows of {cells}", self.rows),
            );
        }
        let last = side * side;
        if let Some((_, token)) = self.largest.filter(|&(value, _)| value > last as i64) {
            let range = format!("a {side} x {side} grid has squares 1 to {last}");
            return flaw(
                token.at,
                format!("the value {} is too large: {range}", token.quoted()),
            );
        }
        used.append(&mut self.offsets);
        let cells = self
            .values
            .iter()
            .map(|&value| (value > 0).then_some(value as usize));
        Ok(leetcode::from_cells(side, cells))
    }
}
