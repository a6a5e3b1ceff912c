//! A board in its judge's own clean text.

use crate::puzzle::{Problem, Puzzle};
use crate::winding::square_at;
use std::fmt;

/// Pairs one a line for BOJ, one line of JSON for a grid. Both end with a line break.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.problem == Problem::Boj {
            let (ladders, snakes) = self.listed();
            writeln!(f, "{} {}", ladders.len(), snakes.len())?;
            return self.jumps.iter().try_for_each(|jump| writeln!(f, "{} {}", jump.from, jump.to));
        }
        let ends = self.jump_ends();
        for row in 0..self.side {
            for column in 0..self.side {
                f.write_str(match (row, column) {
                    (0, 0) => "[[",
                    (_, 0) => "],[",
                    _ => ",",
                })?;
                match ends[square_at(self.side, row, column)] {
                    Some(to) => write!(f, "{to}")?,
                    None => f.write_str("-1")?,
                }
            }
        }
        f.write_str("]]\n")
    }
}
