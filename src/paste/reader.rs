//! Finds each board in an input, and tells which format it is in.

use super::error::{fault, Fault, ParseError};
use super::scanner::{Item, Scanner};
use super::{bare_grid, fold::fold, literal, pairs, MAX_INPUT_BYTES};
use crate::problems::{boj, Puzzle};
use crate::support::encoding::decode;

/// Where the current board starts. Lines are counted on demand, as few callers need them.
pub struct Place<'a> {
    text: &'a [u8],
    at: usize,
    counted_to: usize,
    line: usize,
}

impl Place<'_> {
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
}

/// Calls `on_board` for each board in turn. An error may come after some calls.
pub fn read_each(
    input: Vec<u8>,
    mut on_board: impl FnMut(&Puzzle, &mut Place<'_>),
) -> Result<(), ParseError> {
    if input.len() > MAX_INPUT_BYTES {
        let cause = format!("the input is larger than the limit of {} MiB", MAX_INPUT_BYTES >> 20);
        return Err(ParseError { line: 1, cause });
    }
    let text = fold(decode(input));
    let place = |at| Place { text: &text, at, counted_to: 0, line: 1 };
    let mut current = place(0);
    let outcome = scan(&text, |puzzle, at| {
        current.at = at;
        on_board(puzzle, &mut current);
    });
    outcome.map_err(|Fault { at, cause }| ParseError { line: place(at).line(), cause })
}

fn scan(text: &[u8], mut on_board: impl FnMut(&Puzzle, usize)) -> Result<(), Fault> {
    let mut scanner = Scanner::new(text);
    // Reused, so that a long run of pair lists allocates nothing.
    let mut list = boj::puzzle(Vec::new());
    let (mut boards, mut boards_at_last_label, mut answers_due) = (0, 0, 0);
    loop {
        if scanner.is_between_lines() {
            let at = &mut scanner.lexer.at;
            *at += text[*at..].iter().take_while(|&&byte| byte == b'\n' || byte == b'\r').count();
            if let Some(length) = pairs::read_plain(&text[*at..], &mut list) {
                on_board(&list, *at);
                *at += length;
                (boards, answers_due) = (boards + 1, 0);
                continue;
            }
        }
        match scanner.next()? {
            Item::Break | Item::LineEnd | Item::Gap { .. } => {}
            Item::AnswerLabel { answered } => {
                answers_due = if answered { 0 } else { (boards - boards_at_last_label).max(1) };
                boards_at_last_label = boards;
            }
            Item::Number(..) if answers_due > 0 && line_ends(scanner) => answers_due -= 1,
            Item::Number(_, token) => {
                scanner.lexer.at = token.at;
                let start = scanner;
                match pairs::read(&mut scanner, &mut list) {
                    Ok(()) => on_board(&list, token.at),
                    Err(not_pairs) => {
                        scanner = start;
                        on_board(
                            &bare_grid::read(&mut scanner).unwrap_or(Err(not_pairs))?,
                            token.at,
                        );
                    }
                }
                (boards, answers_due) = (boards + 1, 0);
            }
            Item::Grid(bracket) => {
                on_board(&literal::read(bracket, &mut scanner.lexer)?, bracket.at);
                // In a table of tests, the answer follows its grid inside the same brackets.
                (boards, answers_due) = (boards + 1, usize::from(scanner.depth > 0));
            }
            Item::End if boards > 0 => return Ok(()),
            Item::End => {
                let is_empty = text.iter().all(u8::is_ascii_whitespace);
                let cause = if is_empty { "the input is empty" } else { "no board found" };
                let wanted = "expected \"N M\" and the pairs, or a grid such as [[-1,-1],[-1,3]]";
                return fault(0, format!("{cause}; {wanted}"));
            }
        }
    }
}

fn line_ends(mut scanner: Scanner<'_>) -> bool {
    loop {
        match scanner.next() {
            Ok(Item::Break) => {}
            item => return matches!(item, Ok(Item::LineEnd)),
        }
    }
}
