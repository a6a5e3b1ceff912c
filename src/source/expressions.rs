//! Where expressions start and end.

use super::outline::Outline;
use super::tokens::TokenKind;
use super::tree::Tokens;

/// Each with its opposite.
pub const COMPARISONS: [(&str, &str); 8] = [
    ("<", ">="),
    ("<=", ">"),
    (">", "<="),
    (">=", "<"),
    ("==", "!="),
    ("!=", "=="),
    ("===", "!=="),
    ("!==", "==="),
];
const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];
const ARITHMETIC: [&str; 7] = ["+", "-", "*", "/", "//", "%", "**"];
const MEMBER_SYMBOLS: [&str; 4] = [".", "?.", "->", "::"];
/// These end a condition.
const SEPARATORS: [&str; 22] = [
    ",", ";", "?", ":", "{", "=", ":=", "+=", "-=", "=>", "if", "elif", "else", "while", "for",
    "return", "lambda", "assert", "&&", "||", "and", "or",
];
/// Words of any of the languages that never name a variable.
const SHARED_KEYWORDS: &str = "break continue else for if return while";

impl Outline<'_> {
    pub fn is_keyword(&self, index: usize) -> bool {
        self.is_among(index, SHARED_KEYWORDS) || self.is_among(index, self.syntax.keywords)
    }

    /// Whether the token is one of these words, which have spaces between them.
    pub fn is_among(&self, index: usize, words: &str) -> bool {
        words
            .split_whitespace()
            .any(|word| word == self.token(index))
    }

    pub fn is_member(&self, index: usize) -> bool {
        MEMBER_SYMBOLS.contains(&self.source.token_before(index))
    }

    /// Where a name starts with its owner, as in `self.seen` or `Math.max`.
    pub fn start_with_owner(&self, name: usize) -> usize {
        if self.is_member(name) {
            name.saturating_sub(2)
        } else {
            name
        }
    }

    pub fn is_comparison(&self, index: usize) -> bool {
        let is_spelled_so = COMPARISONS
            .iter()
            .any(|(symbol, _)| *symbol == self.token(index));
        is_spelled_so && !self.brackets.is_in_types(index)
    }

    pub fn is_connective(&self, index: usize) -> bool {
        CONNECTIVES.contains(&self.token(index))
    }

    /// Whether a value ends with this token.
    pub fn ends_a_value(&self, index: usize) -> bool {
        match self.token(index) {
            ")" | "]" | "++" | "--" | "!!" => true,
            _ => !self.source.is(index, TokenKind::Symbol) && !self.is_keyword(index),
        }
    }

    /// Whether it is `+`, `*` or the like, between two values.
    pub fn is_arithmetic(&self, index: usize) -> bool {
        let follows_value = index > 0 && self.ends_a_value(index - 1);
        ARITHMETIC.contains(&self.token(index))
            && follows_value
            && self.bounds(index).start < index
            && !self.brackets.is_in_types(index)
    }

    /// The statement or the header that the token is part of.
    fn bounds(&self, index: usize) -> Tokens {
        let Some(statement) = self.statement_of(index) else {
            return index..index + 1;
        };
        let header = &self.blocks[self.block_of(index)].header;
        if header.contains(&index) {
            header.clone()
        } else {
            self.statements[statement].tokens.clone()
        }
    }

    /// The value that starts here, with its members, indices and arguments, as in `a.b[c](d)`.
    pub fn operand_from(&self, start: usize) -> Tokens {
        let limit = self.bounds(start).end;
        let mut end = self.brackets.after(start);
        while end < limit {
            match self.token(end) {
                "[" | "(" => end = self.brackets.after(end),
                symbol if MEMBER_SYMBOLS.contains(&symbol) && self.ends_a_value(end + 1) => {
                    end += 2
                }
                _ => break,
            }
        }
        start..end.min(self.source.tokens.len())
    }

    /// Where the value starts that goes on with this `.` or bracket.
    pub fn start_of_operand(&self, next: usize) -> usize {
        let mut start = next;
        while start > self.bounds(next).start {
            let goes_on =
                matches!(self.token(start), "." | "(" | "[") && self.ends_a_value(start - 1);
            if !goes_on && !self.is_member(start) {
                break;
            }
            start = self.brackets.partner(start - 1).min(start - 1);
        }
        start
    }

    /// The arithmetic that starts here, for as long as `goes_on` holds for its operators.
    pub fn arithmetic_from(&self, start: usize, goes_on: impl Fn(&str) -> bool) -> Tokens {
        let limit = self.bounds(start).end;
        let first = if self.token(start) == "-" && start + 1 < limit {
            start + 1
        } else {
            start
        };
        let mut end = self.operand_from(first).end;
        while end + 1 < limit && self.is_arithmetic(end) && goes_on(self.token(end)) {
            end = self.operand_from(end + 1).end;
        }
        start..end
    }

    /// The condition that starts here, up to the next `&&` or the like.
    pub fn condition_from(&self, start: usize) -> Tokens {
        let limit = self.bounds(start).end;
        let mut end = start;
        while end < limit
            && self.brackets.partner(end) >= end
            && !SEPARATORS.contains(&self.token(end))
        {
            end = self.brackets.after(end);
        }
        start..end
    }

    /// The condition that ends just before this token.
    pub fn condition_before(&self, end: usize) -> Tokens {
        let limit = self.bounds(end).start;
        let mut start = end;
        while start > limit {
            let last = start - 1;
            let partner = self.brackets.partner(last);
            if partner > last || SEPARATORS.contains(&self.token(last)) {
                break;
            }
            start = partner;
        }
        start..end
    }

    /// Whether the tokens are the whole test of an `if` or a `while`.
    pub fn is_a_test(&self, tokens: &Tokens) -> bool {
        self.blocks[self.block_of(tokens.start)].test.as_ref() == Some(tokens)
    }

    /// The parts of each test of an `if` or a `while`, between its `&&` and `||`.
    pub fn conditions(&self) -> Vec<Tokens> {
        let mut conditions = Vec::new();
        for test in self
            .live_blocks()
            .filter_map(|block| self.blocks[block].test.clone())
        {
            let mut start = test.start;
            for index in self.brackets.outermost(test.clone()) {
                if self.is_connective(index) {
                    conditions.push(start..index);
                    start = index + 1;
                }
            }
            conditions.push(start..test.end);
        }
        conditions.retain(|condition| !condition.is_empty());
        conditions
    }

    /// The `=` of a statement that assigns or declares.
    pub fn assignment_in(&self, tokens: Tokens) -> Option<usize> {
        let mut outermost = self.brackets.outermost(tokens);
        outermost.find(|&index| matches!(self.token(index), "=" | ":="))
    }

    pub fn without_semicolon(&self, tokens: Tokens) -> Tokens {
        if !tokens.is_empty() && self.token(tokens.end - 1) == ";" {
            tokens.start..tokens.end - 1
        } else {
            tokens
        }
    }
}
