//! Boards from FILE or standard input, and the notes that they deserve.

use super::terminal;
use crate::paste::{read_each, unreadable, Place, MAX_INPUT_BYTES};
use crate::problems::{Puzzle, Violation};
use crate::report::{asides, rules};
use crate::support::error::{cannot, Result};
use crate::support::input::{read_file, read_stream};
use crate::support::text::visible_path;
use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::Path;

/// The bytes of FILE or of standard input.
#[derive(Clone)]
pub struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn read(operand: Option<&OsStr>) -> Result<Input> {
        if let Some(path) = operand.filter(|&path| path != "-").map(Path::new) {
            return Ok(Input {
                name: visible_path(path),
                bytes: read_file(path, MAX_INPUT_BYTES)?,
            });
        }
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) {
                "Ctrl-Z and Enter"
            } else {
                "Ctrl-D"
            };
            let wanted = "paste a BOJ pair list or a LeetCode grid";
            terminal::tell(
                "waiting",
                &format!("{wanted}, then press {end} (or see --help)"),
            );
        }
        let name = "standard input";
        let bytes = read_stream(io::stdin().lock(), MAX_INPUT_BYTES, 4096);
        Ok(Input {
            name: name.into(),
            bytes: bytes.map_err(cannot("read", Path::new(name)))?,
        })
    }

    /// Tells of any text that was passed over and could be a board.
    pub fn each_board(self, on_board: impl FnMut(&Puzzle, &mut Place<'_>)) -> Result<()> {
        let unread = read_each(self.bytes, on_board).map_err(unreadable(&self.name))?;
        if !unread.is_empty() {
            terminal::note(&asides::unread_lines(
                &self.name,
                &unread,
                terminal::locale(),
            ));
        }
        Ok(())
    }

    /// For long output: prints `show`'s text for each board, but only once all are known to be
    /// readable, and without holding all of it. Stops calling `show` when printing fails.
    pub fn print_each(self, mut show: impl FnMut(&Puzzle, &mut Place<'_>) -> String) -> Result<()> {
        const MOST_PENDING_BYTES: usize = 1 << 16;
        read_each(self.bytes.clone(), |_, _| {}).map_err(unreadable(&self.name))?;
        let mut pending = String::new();
        let mut printed = Ok(());
        self.each_board(|puzzle, place| {
            if printed.is_ok() {
                pending += &show(puzzle, place);
            }
            if pending.len() > MOST_PENDING_BYTES {
                printed = terminal::print(&pending);
                pending.clear();
            }
        })?;
        printed?;
        terminal::print(&pending)
    }
}

/// Gathers the one note about boards that no judge would give.
#[derive(Default)]
pub struct Legality {
    boards: usize,
    illegal: usize,
    /// The line of the first such board, and the rule that it breaks.
    first: Option<(usize, Violation)>,
}

impl Legality {
    pub fn check(&mut self, puzzle: &Puzzle, answer: i64, place: &mut Place<'_>) {
        self.boards += 1;
        if let Some(&violation) = puzzle.violations(answer).first() {
            self.illegal += 1;
            self.first.get_or_insert_with(|| (place.line(), violation));
        }
    }

    pub fn tell(&self) {
        if let Some((line, violation)) = self.first {
            let locale = terminal::locale();
            let rule = rules::violation(violation, locale);
            terminal::note(&asides::illegal_boards(
                self.illegal,
                self.boards,
                line,
                &rule,
                locale,
            ));
        }
    }
}
