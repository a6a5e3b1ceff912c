//! From an input's bytes to its boards, each with its line.

use super::error::{Flaw, ParseError};
use super::finder::find_boards;
use super::fold::{fold, without_comment_marks};
use crate::problems::Puzzle;
use crate::support::encoding::{decode, SAVE_AS_UTF_8};
use std::ops::RangeInclusive;

pub const MAX_INPUT_BYTES: usize = 256 << 20;

/// The lines whose numbers could be a board, and were not read as one. Neighbours share a range.
pub type UnreadLines = Vec<RangeInclusive<usize>>;

/// Where the current board starts. Lines are counted on demand, as few callers need them.
pub struct Place<'a> {
    text: &'a [u8],
    at: usize,
    counted_to: usize,
    line: usize,
}

impl Place<'_> {
    fn new(text: &[u8]) -> Place<'_> {
        Place {
            text,
            at: 0,
            counted_to: 0,
            line: 1,
        }
    }

    pub fn line(&mut self) -> usize {
        let ends_line = |&at: &usize| match self.text[at..] {
            [b'\r', b'\n', ..] => false,
            [byte, ..] => byte == b'\n' || byte == b'\r',
            [] => false,
        };
        self.line += (self.counted_to..self.at).filter(ends_line).count();
        self.counted_to = self.at;
        self.line
    }

    fn line_at(&mut self, at: usize) -> usize {
        self.at = at;
        self.line()
    }
}

/// Calls `on_board` for each board in turn. An error may come after some calls.
pub fn read_each(
    input: Vec<u8>,
    on_board: impl FnMut(&Puzzle, &mut Place<'_>),
) -> Result<UnreadLines, ParseError> {
    if input.len() > MAX_INPUT_BYTES {
        let mebibytes = MAX_INPUT_BYTES >> 20;
        let cause = format!("the input is larger than the limit of {mebibytes} MiB");
        return Err(ParseError { line: 1, cause });
    }
    let text = decode(input);
    let has_other_encoding = text.contains('\0') || text.contains(char::REPLACEMENT_CHARACTER);
    read_folded(fold(text), on_board).map_err(|mut error| {
        if has_other_encoding {
            error.cause += &format!("; the input is not UTF-8 text, so {SAVE_AS_UTF_8}");
        }
        error
    })
}

fn read_folded(
    mut text: Vec<u8>,
    mut on_board: impl FnMut(&Puzzle, &mut Place<'_>),
) -> Result<UnreadLines, ParseError> {
    if text.iter().all(u8::is_ascii_whitespace) {
        return Err(no_board("the input is empty"));
    }
    if let Some(unread) = read_text(&text, &mut on_board)? {
        return Ok(unread);
    }
    // The board may be commented out.
    without_comment_marks(&mut text);
    read_text(&text, &mut on_board)?.ok_or_else(|| no_board("no board found"))
}

fn no_board(cause: &str) -> ParseError {
    let wanted = "expected \"N M\" and the pairs, or a grid such as [[-1,-1],[-1,3]]";
    let cause = format!("{cause}; {wanted}");
    ParseError { line: 1, cause }
}

/// `None` if there is no board.
fn read_text(
    text: &[u8],
    on_board: &mut impl FnMut(&Puzzle, &mut Place<'_>),
) -> Result<Option<UnreadLines>, ParseError> {
    let mut place = Place::new(text);
    let found = find_boards(text, |puzzle, at| {
        place.at = at;
        on_board(puzzle, &mut place);
    });
    match found {
        Ok(leftovers) => Ok(leftovers.map(|leftovers| lines_of(text, &leftovers.places))),
        Err(Flaw { at, cause }) => {
            let line = Place::new(text).line_at(at);
            Err(ParseError { line, cause })
        }
    }
}

fn lines_of(text: &[u8], offsets: &[usize]) -> UnreadLines {
    let mut place = Place::new(text);
    let mut ranges = UnreadLines::new();
    for &at in offsets {
        let line = place.line_at(at);
        match ranges.last_mut() {
            Some(range) if line <= range.end() + 1 => *range = *range.start()..=line,
            _ => ranges.push(line..=line),
        }
    }
    ranges
}
