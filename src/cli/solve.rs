//! Solving and `validate`. Scripts read what they print, so it is always English.

use super::args::Args;
use super::input::{Input, Legality};
use super::terminal;
use crate::languages::language_of;
use crate::problems::Puzzle;
use crate::report::{rules, Locale};
use crate::support::error::{Error, Result};
use crate::support::text::{count, visible_path};
use std::fmt::Write;
use std::path::Path;

pub fn solve(args: &Args) -> Result<u8> {
    let mut answers = String::new();
    let mut legality = Legality::default();
    let read = Input::read(args.operand())?.each_board(|puzzle, place| {
        let answer = puzzle.answer();
        legality.check(puzzle, answer, place);
        add_line(&mut answers, answer);
    });
    if let Some(path) = args
        .operand()
        .map(Path::new)
        .filter(|path| language_of(path).is_ok())
    {
        let name = visible_path(path);
        terminal::note(&format!(
            "this looks for boards in {name}. To judge it as a solution: ladders stress {name}"
        ));
    }
    read?;
    terminal::print(&answers)?;
    legality.tell();
    Ok(0)
}

/// Formatting would be a twentieth of the time for a long input, and most answers are one digit.
fn add_line(text: &mut String, answer: i64) {
    match u8::try_from(answer) {
        Ok(digit @ 0..=9) => text.extend([char::from(b'0' + digit), '\n']),
        _ => writeln!(text, "{answer}").expect("a string has room"),
    }
}

pub fn validate(args: &Args) -> Result<u8> {
    let input = Input::read(args.operand())?;
    let mut layout = Layout {
        unmatched: &input.bytes,
        odd_line: None,
    };
    let mut boards = 0;
    let mut illegal = 0;
    let printed = input.clone().print_each(|puzzle, place| {
        let broken = puzzle.violations(puzzle.answer());
        boards += 1;
        illegal += usize::from(!broken.is_empty());
        layout.check(puzzle, place.line());
        let board = format!(
            "board {boards} (line {}, {})",
            place.line(),
            puzzle.problem.title()
        );
        broken
            .iter()
            .map(|&violation| {
                format!(
                    "{board}: {}\n",
                    rules::violation(violation, Locale::English)
                )
            })
            .collect()
    });
    if !matches!(printed, Err(Error::ClosedPipe)) {
        printed?;
    }
    let summary = match illegal {
        0 => format!("legal: {}\n", count(boards, "board")),
        _ => format!("illegal: {illegal} of {}\n", count(boards, "board")),
    };
    terminal::print_to_whoever_reads(&summary)?;
    layout.tell();
    Ok(u8::from(illegal > 0))
}

/// Follows a text for as long as it is in the judge's own layout.
struct Layout<'a> {
    unmatched: &'a [u8],
    /// The line of the first board that is written in another way.
    odd_line: Option<usize>,
}

impl Layout<'_> {
    fn check(&mut self, puzzle: &Puzzle, line: usize) {
        let board = puzzle.to_string();
        match self.unmatched.strip_prefix(board.trim_end().as_bytes()) {
            Some(rest @ ([] | [b'\n', ..])) => {
                let line_breaks = rest.iter().take_while(|&&byte| byte == b'\n').count();
                self.unmatched = &rest[line_breaks..];
            }
            _ => self.odd_line = self.odd_line.or(Some(line)),
        }
    }

    fn tell(&self) {
        let place = match self.odd_line {
            Some(line) => format!("at the board on line {line}"),
            None if self.unmatched.is_empty() => return,
            None => "after the last board".into(),
        };
        terminal::note(&format!(
            "the text is not in the judge's own layout {place}, so a solution may fail to read it"
        ));
    }
}
