//! A grid without brackets around it: n rows of n numbers, perhaps after its size.

use super::cells::{Cells, MAX_SIDE};
use super::error::{fault, Fault};
use super::lexer::Token;
use super::scanner::{Item, Scanner};
use crate::problems::Puzzle;

type Row<'a> = Vec<(i64, Token<'a>)>;

/// Reads the grid that starts with the scanner's next number. `None` if the rows that would make
/// one hold no -1: they are then a broken pair list, and its error is the one to show.
pub(super) fn read(
    scanner: &mut Scanner<'_>,
    used: &mut Vec<usize>,
) -> Option<Result<Puzzle, Fault>> {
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
    fn grid(&mut self, used: &mut Vec<usize>) -> Result<Puzzle, Fault> {
        let start = self.scanner.lexer.at;
        let mut row = self.next_row(false)?;
        let size = match row[..] {
            [(size, token)] if size > 0 => Some((size, token)),
            [(size, token), (again, _)] if size == again && self.peek_row(true).len() > 2 => {
                Some((size, token))
            }
            _ => None,
        };
        if size.is_some() {
            used.extend(row.iter().map(|(_, token)| token.at));
            row = self.next_row(true)?;
        }
        let mut cells = Cells::default();
        while let Some(&(_, first)) = row.first() {
            if self.scanner.lexer.text[..first.at].ends_with(b"- ") && first.text == b"1" {
                return fault(
                    first.at,
                    "\"- 1\" may be a bullet and 1, or -1; remove the \"-\" or the space",
                );
            }
            for &(value, token) in &row {
                cells.push(value, token)?;
            }
            cells.end_row(first.at)?;
            // A full grid ends at a gap or at the next one's size; any other row is one too many.
            let is_full = cells.rows == cells.side;
            if is_full && (!self.has_minus_one || self.peek_row(false).len() < 2) {
                break;
            }
            row = self.next_row(true)?;
        }
        if let Some((_, token)) = size.filter(|&(size, _)| size != cells.side as i64) {
            let rows = format!("its rows have {} cells", cells.side);
            return fault(
                token.at,
                format!("the grid's size is given as {}, but {rows}", token.quoted()),
            );
        }
        cells.finish(start, used)
    }

    fn peek_row(&self, past_gaps: bool) -> Row<'a> {
        let mut ahead = Rows {
            scanner: &mut self.scanner.clone(),
            has_minus_one: false,
        };
        ahead.next_row(past_gaps).unwrap_or_default()
    }

    /// Empty where the numbers end.
    fn next_row(&mut self, past_gaps: bool) -> Result<Row<'a>, Fault> {
        let mut row = Row::new();
        let mut since_break = 0;
        // One cell past the limit is enough for `Cells` to refuse the row.
        while row.len() <= MAX_SIDE {
            match self.scanner.next()? {
                Item::Number(value, token) => {
                    self.has_minus_one |= value == -1;
                    row.push((value, token));
                    since_break += 1;
                }
                // In `1;2;3` the breaks part cells, and in `1 2; 3 4` they part rows.
                Item::Break if since_break < 2 => since_break = 0,
                Item::LineEnd if row.is_empty() => {}
                Item::Gap {
                    has_number: false, ..
                } if past_gaps => {}
                _ => break,
            }
        }
        Ok(row)
    }
}
