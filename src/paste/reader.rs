//! Finds each board in an input, and tells which format it is in.

use super::error::{Fault, ParseError};
use super::fold::{fold, without_comment_marks};
use super::leftovers::Leftovers;
use super::lexer::{Lexer, Token};
use super::other_judges::{refuse_geeksforgeeks, refuse_hackerrank};
use super::scanner::{Item, Scanner};
use super::{bare_grid, literal, pairs};
use crate::problems::{boj, Puzzle};
use crate::support::encoding::decode;

pub const MAX_INPUT_BYTES: usize = 256 << 20;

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
/// Returns a note if text was passed over that could be a board.
pub fn read_each(
    input: Vec<u8>,
    mut on_board: impl FnMut(&Puzzle, &mut Place<'_>),
) -> Result<Option<String>, ParseError> {
    if input.len() > MAX_INPUT_BYTES {
        let cause = format!(
            "the input is larger than the limit of {} MiB",
            MAX_INPUT_BYTES >> 20
        );
        return Err(ParseError { line: 1, cause });
    }
    let mut text = fold(decode(input));
    let is_empty = text.iter().all(u8::is_ascii_whitespace);
    for is_second_look in [false, true] {
        let mut place = Place::new(&text);
        let found = scan(&text, |puzzle, at| {
            place.at = at;
            on_board(puzzle, &mut place);
        });
        match found {
            Ok(Some(leftovers)) => return Ok(note(&text, &leftovers)),
            Err(Fault { at, cause }) => {
                return Err(ParseError {
                    line: Place::new(&text).line_at(at),
                    cause,
                })
            }
            // The board may be commented out.
            Ok(None) if !is_second_look => without_comment_marks(&mut text),
            Ok(None) => {}
        }
    }
    let cause = if is_empty {
        "the input is empty"
    } else {
        "no board found"
    };
    let wanted = "expected \"N M\" and the pairs, or a grid such as [[-1,-1],[-1,3]]";
    Err(ParseError {
        line: 1,
        cause: format!("{cause}; {wanted}"),
    })
}

/// Names every line, with neighbours as a range.
fn note(text: &[u8], leftovers: &Leftovers) -> Option<String> {
    let mut place = Place::new(text);
    let mut ranges = Vec::<(usize, usize)>::new();
    for line in leftovers.places.iter().map(|&at| place.line_at(at)) {
        match ranges.last_mut() {
            Some((_, last)) if line <= *last + 1 => *last = line,
            _ => ranges.push((line, line)),
        }
    }
    let named = |&(first, last): &(usize, usize)| {
        if first == last {
            format!("line {first}")
        } else {
            format!("line {first} to line {last}")
        }
    };
    let lines: Vec<String> = ranges.iter().map(named).collect();
    (!lines.is_empty()).then(|| {
        format!(
            "{}: numbers there were not read as a board",
            lines.join(", ")
        )
    })
}

/// `None` if there is no board.
fn scan(text: &[u8], mut on_board: impl FnMut(&Puzzle, usize)) -> Result<Option<Leftovers>, Fault> {
    let mut scanner = Scanner::new(text);
    let mut leftovers = Leftovers::default();
    // Reused, so that a long run of pair lists allocates nothing.
    let mut list = boj::puzzle(Vec::new());
    let mut used = Vec::new();
    let mut boards = 0;
    let mut boards_at_last_label = 0;
    let mut answers_due = 0;
    loop {
        if scanner.is_between_lines() {
            let at = &mut scanner.lexer.at;
            *at += text[*at..]
                .iter()
                .take_while(|&&byte| byte == b'\n' || byte == b'\r')
                .count();
            if let Some(length) = pairs::read_plain(&text[*at..], &mut list) {
                on_board(&list, *at);
                leftovers.check_to(text, *at, &[]);
                *at += length;
                leftovers.skip_to(*at);
                (boards, answers_due) = (boards + 1, 0);
                continue;
            }
            refuse_geeksforgeeks(scanner.lexer)?;
        }
        used.clear();
        match scanner.next_in_any_line()? {
            Item::Break | Item::LineEnd | Item::Gap { .. } => {}
            Item::AnswerLabel { answered } => {
                answers_due = if answered {
                    0
                } else {
                    (boards - boards_at_last_label).max(1)
                };
                boards_at_last_label = boards;
            }
            Item::Number(_, token)
                if (answers_due > 0 || boards > 0 && follows_arrow(text, token))
                    && line_ends(scanner) =>
            {
                answers_due = answers_due.max(1) - 1;
                used.push(token.at);
            }
            Item::Number(_, token) => {
                scanner.lexer.at = token.at;
                refuse_hackerrank(scanner)?;
                let start = scanner;
                match pairs::read(&mut scanner, &mut list, &mut used) {
                    Ok(()) => on_board(&list, token.at),
                    Err(_) if is_short_string_in_code(start.lexer) => {
                        scanner = start.among_words();
                        continue;
                    }
                    Err(not_pairs) => {
                        scanner = start;
                        used.clear();
                        on_board(
                            &bare_grid::read(&mut scanner, &mut used).unwrap_or(Err(not_pairs))?,
                            token.at,
                        );
                    }
                }
                // In a table of tests, the answer follows its board inside the same brackets.
                (boards, answers_due) = (boards + 1, usize::from(scanner.depth > 0));
            }
            Item::AmongWords(token) => {
                let mut ahead = scanner.reading_from(token);
                if pairs::read_if_certain(&mut ahead, &mut list, &mut used) {
                    on_board(&list, token.at);
                    scanner = ahead.among_words();
                    (boards, answers_due) = (boards + 1, 0);
                } else {
                    used.clear();
                }
            }
            Item::Grid(bracket) => {
                on_board(
                    &literal::read(bracket, &mut scanner.lexer, &mut used)?,
                    bracket.at,
                );
                (boards, answers_due) = (boards + 1, usize::from(scanner.depth > 0));
            }
            Item::End => {
                leftovers.check_to(text, text.len(), &[]);
                return Ok((boards > 0).then_some(leftovers));
            }
        }
        if !used.is_empty() {
            leftovers.check_to(text, scanner.lexer.at, &used);
        }
    }
}

/// `-> 4`, `=> 4`, or `> 4` after more on its line, which is what "→" is folded to.
fn follows_arrow(text: &[u8], number: Token<'_>) -> bool {
    let mut before = text[..number.at].iter().rev().filter(|&&byte| byte != b' ');
    before.next() == Some(&b'>') && before.next().is_some_and(|byte| !b"\r\n>".contains(byte))
}

/// Whether a string such as the one in `f("1 2")` comes next. It need be no part of a board.
fn is_short_string_in_code(mut lexer: Lexer<'_>) -> bool {
    let Some((b'"' | b'\'', before)) = lexer.text[..lexer.at].split_last() else {
        return false;
    };
    let is_in_code = before
        .iter()
        .rfind(|&&byte| byte != b' ')
        .is_some_and(|byte| !b":=\r\n".contains(byte));
    let [_, second, after] = [(); 3].map(|()| lexer.next());
    is_in_code && !second.follows_quote && after.follows_quote
}

fn line_ends(mut scanner: Scanner<'_>) -> bool {
    loop {
        match scanner.next() {
            Ok(Item::Break) => {}
            item => return matches!(item, Ok(Item::LineEnd)),
        }
    }
}
