//! Walks the lines and passes on what a board is made of.

use super::error::{flaw, Flaw};
use super::lexer::{Kind, Lexer, Token};
use super::line::{after_remark, announces_answer, classify, classify_rest, Line, MAX_DEPTH};
use super::literal;

/// A number that is data, and where it stands.
#[derive(Clone, Copy)]
pub(super) struct Number<'a> {
    pub value: i64,
    pub token: Token<'a>,
}

/// The next piece of data in the text.
#[derive(Clone, Copy)]
pub(super) enum Item<'a> {
    Number(Number<'a>),
    /// A number in a line of words. Only `next_in_any_line` gives these.
    AmongWords(Token<'a>),
    /// A `;`, `/` or closing bracket among numbers.
    Break,
    /// The end of a line of numbers.
    LineEnd,
    /// A line without data: blank, a comment or a title.
    Gap {
        at: usize,
        has_number: bool,
    },
    AnswerLabel {
        answered: bool,
    },
    /// The opening bracket of a grid, to be read with `literal::read`.
    Grid(Token<'a>),
    End,
}

/// Picks the data out of pasted text.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    pub lexer: Lexer<'a>,
    /// What the current line is; `None` between lines.
    line: Option<Line>,
    commas_since_number: usize,
    /// Whether a word among the data is an error at once, so that a failed guess costs little.
    is_guessing: bool,
    /// Brackets that are open around the current position, and the outermost of them.
    pub depth: usize,
    outermost: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a [u8]) -> Scanner<'a> {
        let lexer = Lexer { text, at: 0 };
        Scanner {
            lexer,
            line: None,
            commas_since_number: 0,
            is_guessing: false,
            depth: 0,
            outermost: 0,
        }
    }

    pub fn is_between_lines(&self) -> bool {
        self.line.is_none()
    }

    /// A copy that takes the current line for data from this token on.
    pub fn reading_from(&self, token: Token<'_>) -> Scanner<'a> {
        let lexer = Lexer {
            at: token.at,
            ..self.lexer
        };
        Scanner {
            lexer,
            line: Some(Line::Data(token.at)),
            commas_since_number: 0,
            is_guessing: true,
            ..*self
        }
    }

    /// A copy that takes the rest of the current line for words.
    pub fn among_words(&self) -> Scanner<'a> {
        Scanner {
            line: Some(Line::Words { has_number: false }),
            is_guessing: false,
            ..*self
        }
    }

    pub fn next(&mut self) -> Result<Item<'a>, Flaw> {
        loop {
            match self.next_in_any_line()? {
                Item::AmongWords(_) => {}
                item => return Ok(item),
            }
        }
    }

    pub fn next_in_any_line(&mut self) -> Result<Item<'a>, Flaw> {
        if self.is_between_lines() && self.lexer.at == self.lexer.text.len() {
            return self.end_of_text();
        }
        let line = self
            .line
            .unwrap_or_else(|| classify(self.lexer, self.depth));
        self.line = Some(line);
        loop {
            let token = self.lexer.next();
            if let Some(item) = self.item(line, token)? {
                return Ok(item);
            }
        }
    }

    fn end_of_text(&self) -> Result<Item<'a>, Flaw> {
        if self.depth > 0 && self.lexer.text[self.outermost] == b'[' {
            return flaw(self.outermost, "the bracket \"[\" is never closed");
        }
        Ok(Item::End)
    }

    /// `None` for a token that is passed over.
    fn item(&mut self, line: Line, token: Token<'a>) -> Result<Option<Item<'a>>, Flaw> {
        let is_data = line.has_data_at(token.at);
        if is_data && !self.is_guessing && is_code_after_a_string(token) {
            self.lexer.at = token.at;
            *self = self.among_words();
            return Ok(Some(Item::LineEnd));
        }
        match token.kind {
            Kind::Newline | Kind::End => Ok(Some(self.end_line(line, token.at))),
            Kind::UnclosedComment => token.not_a_number(),
            Kind::Symbol(0) => flaw(token.at, "a NUL byte: this is not a text file"),
            Kind::Open(_) => self.open_bracket(line, token),
            Kind::Close(b'[') if self.depth == 0 => {
                flaw(token.at, "the bracket \"]\" closes nothing")
            }
            Kind::Close(_) => {
                self.depth = self.depth.saturating_sub(1);
                Ok(is_data.then_some(Item::Break))
            }
            _ if is_data => self.data_item(token),
            Kind::Number(_) if !matches!(line, Line::Data(_)) => Ok(Some(Item::AmongWords(token))),
            _ => Ok(None),
        }
    }

    fn end_line(&mut self, line: Line, at: usize) -> Item<'a> {
        self.line = None;
        self.commas_since_number = 0;
        match line {
            Line::Data(_) => Item::LineEnd,
            Line::Words { has_number } => Item::Gap { at, has_number },
            Line::AnswerLabel { answered } => Item::AnswerLabel { answered },
        }
    }

    fn open_bracket(&mut self, line: Line, bracket: Token<'a>) -> Result<Option<Item<'a>>, Flaw> {
        const DEPTH_OF_A_GRID: usize = 2;
        if line.has_data_at(bracket.at) {
            if let Some(after) = after_remark(self.lexer) {
                self.lexer = after;
                return Ok(None);
            }
        } else if literal::starts_grid(bracket, self.lexer) {
            self.check_depth(bracket, DEPTH_OF_A_GRID)?;
            return Ok(Some(Item::Grid(bracket)));
        }
        if matches!(line, Line::Words { .. }) {
            literal::refuse_lone_row(bracket, self.lexer)?;
        }
        self.check_depth(bracket, 1)?;
        if self.depth == 0 {
            self.outermost = bracket.at;
        }
        self.depth += 1;
        Ok(None)
    }

    fn check_depth(&self, bracket: Token<'_>, more: usize) -> Result<(), Flaw> {
        if self.depth + more > MAX_DEPTH {
            return flaw(
                bracket.at,
                format!("brackets are nested more than {MAX_DEPTH} deep"),
            );
        }
        Ok(())
    }

    fn data_item(&mut self, token: Token<'a>) -> Result<Option<Item<'a>>, Flaw> {
        match token.kind {
            Kind::Number(_) if self.commas_since_number > 1 => flaw(
                token.at,
                format!("an empty cell comes before {}", token.quoted()),
            ),
            Kind::Number(value) => {
                self.commas_since_number = 0;
                Ok(Some(Item::Number(Number { value, token })))
            }
            Kind::Comma => {
                self.commas_since_number += 1;
                Ok(None)
            }
            Kind::Break => Ok(Some(Item::Break)),
            Kind::Colon | Kind::Comment => Ok(None),
            // Markdown's bold.
            Kind::Symbol(b'*') if self.is_doubled(token) => Ok(None),
            Kind::Word if !self.is_guessing && announces_answer(token.text) => {
                let from_label = Lexer {
                    at: token.at,
                    ..self.lexer
                };
                self.line = Some(classify_rest(from_label));
                Ok(Some(Item::LineEnd))
            }
            _ => token.not_a_number(),
        }
    }

    /// Tells `**` at the edge of a word from a power such as `2**3`.
    fn is_doubled(&self, star: Token<'_>) -> bool {
        let (before, after) = self.lexer.text.split_at(star.at);
        match (before, after) {
            ([.., b'0'..=b'9'], [_, b'*', b'0'..=b'9', ..]) => false,
            _ => before.ends_with(b"*") || after.starts_with(b"**"),
        }
    }
}

/// After the string that holds the data, the code goes on.
fn is_code_after_a_string(token: Token<'_>) -> bool {
    let is_code = matches!(
        token.kind,
        Kind::Word | Kind::Symbol(_) | Kind::Close(b'(') | Kind::Colon
    );
    is_code && token.follows_quote
}
