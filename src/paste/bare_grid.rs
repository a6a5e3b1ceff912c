//! A grid without brackets around it: n rows of n numbers, perhaps after its size.

use super::cells::{Cells, MAX_SIDE};
use super::error::{flaw, Flaw};
use super::scanner::{Item, Number, Scanner};
use crate::problems::Puzzle;

type Row<'a> = Vec<Number<'a>>;

/// What a blank line or a title does to the search for the next row.
#[derive(Clone, Copy, PartialEq)]
enum AtGap {
    Stop,
    GoOn,
}

/// Reads the grid that starts with the scanner's next number. `None` if the rows that would make
/// one hold no -1: they are then a broken pair list, and its error is the one to show.
pub(super) fn read(
    scanner: &mut Scanner<'_>,
    used: &mut Vec<usize>,
) -> Option<Result<Puzzle, Flaw>> {
    let mut reader = Rows {
        scanner,
        has_minus_one: false,
    };
    let grid = reader.grid(used);
    // A -1 on its own is a stray answer.
    let is_one_cell = grid.as_ref().is_ok_and(|grid| grid.side == 1);
    (reader.has_minus_one && !is_one_cell).then_some(grid)
}

struct Rows<'s, 'a> {
    scanner: &'s mut Scanner<'a>,
    has_minus_one: bool,
}

impl<'a> Rows<'_, 'a> {
    fn grid(&mut self, used: &mut Vec<usize>) -> Result<Puzzle, Flaw> {
        let start = self.scanner.lexer.at;
        let mut row = self.next_row(AtGap::Stop)?;
        let size = self.size_in(&row);
        if size.is_some() {
            used.extend(row.iter().map(|number| number.token.at));
            row = self.next_row(AtGap::GoOn)?;
        }
        let cells = self.cells_from(row)?;
        if let Some(size) = size.filter(|size| size.value != cells.side as i64) {
            let given = size.token.quoted();
            let side = cells.side;
            let cause =
                format!("the grid's size is given as {given}, but its rows have {side} cells");
            return flaw(size.token.at, cause);
        }
        cells.finish(start, used)
    }

    /// The size that the first line states, as `6` or as `6 6`.
    fn size_in(&self, first_row: &[Number<'a>]) -> Option<Number<'a>> {
        match *first_row {
            [size] if size.value > 0 => Some(size),
            [size, again] if size.value == again.value => {
                let wider_row_follows = self.peek_row(AtGap::GoOn).len() > 2;
                wider_row_follows.then_some(size)
            }
            _ => None,
        }
    }

    fn cells_from(&mut self, mut row: Row<'a>) -> Result<Cells<'a>, Flaw> {
        let mut cells = Cells::default();
        while let Some(first) = row.first().map(|number| number.token) {
            let follows_dash = self.scanner.lexer.text[..first.at].ends_with(b"- ");
            if follows_dash && first.text == b"1" {
                let cause = "\"- 1\" may be a bullet and 1, or -1; remove the \"-\" or the space";
                return flaw(first.at, cause);
            }
            for number in &row {
                cells.push(number.value, number.token)?;
            }
            cells.end_row(first.at)?;
            // A full grid ends at a gap or at the next one's size; any other row is one too many.
            let is_full = cells.rows == cells.side;
            if is_full && (!self.has_minus_one || self.peek_row(AtGap::Stop).len() < 2) {
                break;
            }
            row = self.next_row(AtGap::GoOn)?;
        }
        Ok(cells)
    }

    fn peek_row(&self, at_gap: AtGap) -> Row<'a> {
        let mut scanner = *self.scanner;
        let mut ahead = Rows {
            scanner: &mut scanner,
            has_minus_one: false,
        };
        ahead.next_row(at_gap).unwrap_or_default()
    }

    /// Empty where the numbers end.
    fn next_row(&mut self, at_gap: AtGap) -> Result<Row<'a>, Flaw> {
        let mut row = Row::new();
        let mut numbers_since_break = 0;
        // One cell past the limit is enough for `Cells` to refuse the row.
        while row.len() <= MAX_SIDE {
            match self.scanner.next()? {
                Item::Number(number) => {
                    self.has_minus_one |= number.value == -1;
                    row.push(number);
                    numbers_since_break += 1;
                }
                // In `1;2;3` the breaks separate cells, and in `1 2; 3 4` they separate rows.
                Item::Break if numbers_since_break < 2 => numbers_since_break = 0,
                Item::LineEnd if row.is_empty() => {}
                Item::Gap {
                    has_number: false, ..
                } if at_gap == AtGap::GoOn => {}
                _ => break,
            }
        }
        Ok(row)
    }
}
