//! Finds each board in a text, and tells which format it is in.

use super::error::Flaw;
use super::leftovers::Leftovers;
use super::lexer::{Lexer, Token};
use super::other_judges::{refuse_geeksforgeeks, refuse_hackerrank};
use super::scanner::{Item, Scanner};
use super::{bare_grid, literal, pairs};
use crate::problems::{boj, Puzzle};

/// Calls `on_board` with each board and its offset. `None` if there is no board.
pub(super) fn find_boards(
    text: &[u8],
    on_board: impl FnMut(&Puzzle, usize),
) -> Result<Option<Leftovers>, Flaw> {
    let mut finder = Finder {
        text,
        scanner: Scanner::new(text),
        on_board,
        leftovers: Leftovers::default(),
        pair_list: boj::puzzle(Vec::new()),
        used: Vec::new(),
        boards: 0,
        boards_at_last_label: 0,
        answers_due: 0,
    };
    finder.read_to_end()?;
    Ok((finder.boards > 0).then_some(finder.leftovers))
}

struct Finder<'a, OnBoard> {
    text: &'a [u8],
    scanner: Scanner<'a>,
    on_board: OnBoard,
    leftovers: Leftovers,
    /// Reused, so that a long run of pair lists allocates nothing.
    pair_list: Puzzle,
    /// The offsets of the numbers that the current step has used.
    used: Vec<usize>,
    boards: usize,
    boards_at_last_label: usize,
    /// How many of the next lone numbers are answers.
    answers_due: usize,
}

impl<'a, OnBoard: FnMut(&Puzzle, usize)> Finder<'a, OnBoard> {
    fn read_to_end(&mut self) -> Result<(), Flaw> {
        loop {
            if self.scanner.is_between_lines() {
                self.read_plain_lists();
                refuse_geeksforgeeks(self.scanner.lexer)?;
            }
            match self.scanner.next_in_any_line()? {
                Item::Break | Item::LineEnd | Item::Gap { .. } => {}
                Item::AnswerLabel { answered: true } => self.expect_answers(0),
                Item::AnswerLabel { answered: false } => {
                    let unanswered = self.boards - self.boards_at_last_label;
                    self.expect_answers(unanswered.max(1));
                }
                Item::Number(number) if self.is_answer(number.token) => {
                    self.answers_due = self.answers_due.saturating_sub(1);
                    self.used.push(number.token.at);
                }
                Item::Number(number) => self.read_numbers(number.token)?,
                Item::AmongWords(first) => self.read_among_words(first),
                Item::Grid(bracket) => self.read_literal(bracket)?,
                Item::End => break,
            }
            if !self.used.is_empty() {
                self.leftovers
                    .check_to(self.text, self.scanner.lexer.at, &self.used);
                self.used.clear();
            }
        }
        self.leftovers.check_to(self.text, self.text.len(), &[]);
        Ok(())
    }

    /// The fast path: reads on for as long as boards are in BOJ's own layout.
    fn read_plain_lists(&mut self) {
        let mut at = self.scanner.lexer.at;
        loop {
            while matches!(self.text.get(at), Some(b'\n' | b'\r')) {
                at += 1;
            }
            let Some(length) = pairs::read_plain(&self.text[at..], &mut self.pair_list) else {
                break;
            };
            (self.on_board)(&self.pair_list, at);
            self.leftovers.check_to(self.text, at, &[]);
            at += length;
            self.leftovers.skip_to(at);
            self.boards += 1;
            self.answers_due = 0;
        }
        self.scanner.lexer.at = at;
    }

    fn expect_answers(&mut self, count: usize) {
        self.answers_due = count;
        self.boards_at_last_label = self.boards;
    }

    fn is_answer(&self, number: Token<'_>) -> bool {
        let is_announced =
            self.answers_due > 0 || (self.boards > 0 && follows_arrow(self.text, number));
        is_announced && line_ends(self.scanner)
    }

    /// Reads a pair list, or else a grid without brackets.
    fn read_numbers(&mut self, first: Token<'a>) -> Result<(), Flaw> {
        self.scanner.lexer.at = first.at;
        refuse_hackerrank(self.scanner)?;
        let start = self.scanner;
        match pairs::read(&mut self.scanner, &mut self.pair_list, &mut self.used) {
            Ok(()) => (self.on_board)(&self.pair_list, first.at),
            Err(not_pairs) => {
                self.used.clear();
                if is_short_string_in_code(start.lexer) {
                    self.scanner = start.among_words();
                    return Ok(());
                }
                self.scanner = start;
                let grid = bare_grid::read(&mut self.scanner, &mut self.used);
                let grid = grid.unwrap_or(Err(not_pairs))?;
                (self.on_board)(&grid, first.at);
            }
        }
        self.count_board();
        Ok(())
    }

    fn read_among_words(&mut self, first: Token<'a>) {
        let mut ahead = self.scanner.reading_from(first);
        if !pairs::read_if_certain(&mut ahead, &mut self.pair_list, &mut self.used) {
            self.used.clear();
            return;
        }
        (self.on_board)(&self.pair_list, first.at);
        self.scanner = ahead.among_words();
        self.boards += 1;
        self.answers_due = 0;
    }

    fn read_literal(&mut self, bracket: Token<'a>) -> Result<(), Flaw> {
        let grid = literal::read(bracket, &mut self.scanner.lexer, &mut self.used)?;
        (self.on_board)(&grid, bracket.at);
        self.count_board();
        Ok(())
    }

    fn count_board(&mut self) {
        self.boards += 1;
        // In a table of tests, the answer follows its board inside the same brackets.
        self.answers_due = if self.scanner.depth > 0 { 1 } else { 0 };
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
    let before_quote = before.iter().rfind(|&&byte| byte != b' ');
    let is_in_code = before_quote.is_some_and(|byte| !b":=\r\n".contains(byte));
    lexer.next();
    let second = lexer.next();
    let third = lexer.next();
    is_in_code && !second.follows_quote && third.follows_quote
}

fn line_ends(mut scanner: Scanner<'_>) -> bool {
    loop {
        match scanner.next() {
            Ok(Item::Break) => {}
            item => return matches!(item, Ok(Item::LineEnd)),
        }
    }
}
