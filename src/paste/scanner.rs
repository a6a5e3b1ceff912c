//! Walks the lines and passes on what a board is made of.

use super::error::{fault, Fault};
use super::lexer::{Kind, Lexer, Token};
use super::line::{announces_answer, classify, skip_remark, Line, MAX_DEPTH};
use super::literal;

#[derive(Clone, Copy)]
pub(super) enum Item<'a> {
    Number(i64, Token<'a>),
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

    pub fn next(&mut self) -> Result<Item<'a>, Fault> {
        loop {
            match self.next_in_any_line()? {
                Item::AmongWords(_) => {}
                item => return Ok(item),
            }
        }
    }

    pub fn next_in_any_line(&mut self) -> Result<Item<'a>, Fault> {
        if self.line.is_none() && self.lexer.at == self.lexer.text.len() {
            if self.depth > 0 && self.lexer.text[self.outermost] == b'[' {
                return fault(self.outermost, "the bracket \"[\" is never closed");
            }
            return Ok(Item::End);
        }
        loop {
            let line = *self
                .line
                .get_or_insert_with(|| classify(self.lexer, self.depth > 0));
            let token = self.lexer.next();
            let is_data = matches!(line, Line::Data(start) if token.at >= start);
            // After the string that holds the data, the code goes on.
            let is_code = matches!(
                token.kind,
                Kind::Word | Kind::Symbol(_) | Kind::Close(b'(') | Kind::Colon
            );
            if is_data && token.follows_quote && is_code && !self.is_guessing {
                self.lexer.at = token.at;
                *self = self.among_words();
                return Ok(Item::LineEnd);
            }
            match token.kind {
                Kind::Newline | Kind::End => {
                    (self.line, self.commas_since_number) = (None, 0);
                    return Ok(match line {
                        Line::Data(_) => Item::LineEnd,
                        Line::Words { has_number } => Item::Gap {
                            at: token.at,
                            has_number,
                        },
                        Line::AnswerLabel { answered } => Item::AnswerLabel { answered },
                    });
                }
                Kind::UnclosedComment => return token.not_a_number(),
                Kind::Symbol(0) => return fault(token.at, "a NUL byte: this is not a text file"),
                Kind::Open(_) if !is_data && literal::starts_grid(token, self.lexer) => {
                    self.check_depth(token, 2)?;
                    return Ok(Item::Grid(token));
                }
                Kind::Open(_) if is_data && skip_remark(&mut self.lexer) => {}
                Kind::Open(_) => {
                    if matches!(line, Line::Words { .. }) {
                        literal::refuse_lone_row(token, self.lexer)?;
                    }
                    self.check_depth(token, 1)?;
                    if self.depth == 0 {
                        self.outermost = token.at;
                    }
                    self.depth += 1;
                }
                Kind::Close(b'[') if self.depth == 0 => {
                    return fault(token.at, "the bracket \"]\" closes nothing");
                }
                Kind::Close(_) => {
                    self.depth = self.depth.saturating_sub(1);
                    if is_data {
                        return Ok(Item::Break);
                    }
                }
                _ if is_data => {
                    if let Some(item) = self.data_item(token)? {
                        return Ok(item);
                    }
                }
                Kind::Number(_) if !matches!(line, Line::Data(_)) => {
                    return Ok(Item::AmongWords(token))
                }
                _ => {}
            }
        }
    }

    fn check_depth(&self, bracket: Token<'_>, more: usize) -> Result<(), Fault> {
        if self.depth + more > MAX_DEPTH {
            return fault(
                bracket.at,
                format!("brackets are nested more than {MAX_DEPTH} deep"),
            );
        }
        Ok(())
    }

    fn data_item(&mut self, token: Token<'a>) -> Result<Option<Item<'a>>, Fault> {
        match token.kind {
            Kind::Number(_) if self.commas_since_number > 1 => fault(
                token.at,
                format!("an empty cell comes before {}", token.quoted()),
            ),
            Kind::Number(value) => {
                self.commas_since_number = 0;
                Ok(Some(Item::Number(value, token)))
            }
            Kind::Comma => {
                self.commas_since_number += 1;
                Ok(None)
            }
            Kind::Break => Ok(Some(Item::Break)),
            Kind::Colon | Kind::Comment => Ok(None),
            // Markdown's bold.
            Kind::Symbol(b'*') if self.is_doubled(token) => Ok(None),
            Kind::Word if !self.is_guessing && announces_answer(token.text) == Some(true) => {
                let rest = classify(
                    Lexer {
                        at: token.at,
                        ..self.lexer
                    },
                    true,
                );
                self.line = Some(rest);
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
