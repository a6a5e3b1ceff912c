//! The tokens with their lines and their matching brackets.

use super::syntax::Syntax;
use super::text::Source;
use super::tokens::TokenKind;
use super::tree::{Tokens, Unreadable, MOST_DEPTH};

/// No list of types has more tokens than this.
const LONGEST_TYPE_LIST: usize = 40;
const SYMBOLS_IN_TYPES: [&str; 11] = [",", "::", ".", "[", "]", "(", ")", "?", "*", "&", ";"];

/// A source's tokens, with their lines and their matching brackets.
pub struct Brackets<'a> {
    pub source: &'a Source,
    /// For a bracket, the index of the one that matches it. For any other token, its own.
    partners: Vec<usize>,
    /// Whether a token is a `<` or `>` around types, or stands between two such.
    in_types: Vec<bool>,
    /// The offset at which each line starts.
    line_starts: Vec<usize>,
}

impl<'a> Brackets<'a> {
    pub fn of(source: &'a Source, syntax: &Syntax) -> Result<Brackets<'a>, Unreadable> {
        let after_breaks = source.text.match_indices('\n').map(|(at, _)| at + 1);
        let mut brackets = Brackets {
            source,
            partners: (0..source.tokens.len()).collect(),
            in_types: vec![false; source.tokens.len()],
            line_starts: [0].into_iter().chain(after_breaks).collect(),
        };
        brackets.check_line_ends()?;
        brackets.match_all()?;
        if syntax.has_generics {
            brackets.find_types();
        }
        Ok(brackets)
    }

    /// Lines that end in a carriage return alone would be numbered wrongly.
    fn check_line_ends(&self) -> Result<(), Unreadable> {
        let text = &self.source.text;
        let mut returns = text.match_indices('\r');
        match returns.find(|(at, _)| !text[*at..].trim_start_matches('\r').starts_with('\n')) {
            Some((at, _)) => Err(Unreadable::Unclear {
                line: self.line_at(at),
            }),
            None => Ok(()),
        }
    }

    fn match_all(&mut self) -> Result<(), Unreadable> {
        let mut open = Vec::new();
        for index in 0..self.source.tokens.len() {
            let wanted = match self.source.token(index) {
                "(" | "[" | "{" if open.len() < MOST_DEPTH => {
                    open.push(index);
                    continue;
                }
                "(" | "[" | "{" => return Err(self.unclear(index)),
                ")" => "(",
                "]" => "[",
                "}" => "{",
                _ if self.source.is(index, TokenKind::Unclosed) => return Err(self.unclear(index)),
                _ => continue,
            };
            let opener = open
                .pop()
                .filter(|&opener| self.source.token(opener) == wanted);
            let opener = opener.ok_or(self.unclear(index))?;
            self.partners[opener] = index;
            self.partners[index] = opener;
        }
        open.pop()
            .map_or(Ok(()), |opener| Err(self.unclear(opener)))
    }

    fn find_types(&mut self) {
        for index in self.source.find_all("<") {
            if let Some(last) = self.end_of_types(index) {
                self.in_types[index..=last].fill(true);
            }
        }
    }

    /// The `>` that closes this `<`, if only types stand between them.
    fn end_of_types(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        for index in open..self.source.tokens.len().min(open + LONGEST_TYPE_LIST) {
            let token = self.source.token(index);
            match token {
                "<" => depth += 1,
                ">" => depth -= 1,
                ">>" => depth -= 2,
                // The end of a test or a statement, unless it is inside an array's type.
                ")" | "]" if self.partners[index] < open => return None,
                ";" if self.source.token(index + 2) != "]" => return None,
                _ if self.source.is(index, TokenKind::Symbol)
                    && !SYMBOLS_IN_TYPES.contains(&token) =>
                {
                    return None
                }
                _ => {}
            }
            if depth <= 0 {
                return (depth == 0).then_some(index);
            }
        }
        None
    }

    pub fn unclear(&self, token: usize) -> Unreadable {
        Unreadable::Unclear {
            line: self.line_of(token),
        }
    }

    pub fn partner(&self, index: usize) -> usize {
        self.partners.get(index).copied().unwrap_or(index)
    }

    /// The index after this token, or after the whole group if it opens one.
    pub fn after(&self, index: usize) -> usize {
        self.partner(index).max(index) + 1
    }

    /// The tokens that no bracket within `tokens` encloses, and the opening brackets.
    pub fn outermost(&self, tokens: Tokens) -> impl Iterator<Item = usize> + '_ {
        let indices = std::iter::successors(Some(tokens.start), |&index| Some(self.after(index)));
        indices.take_while(move |&index| index < tokens.end)
    }

    pub fn is_in_types(&self, index: usize) -> bool {
        self.in_types.get(index).is_some_and(|&is_in| is_in)
    }

    /// Counted from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    pub fn line_of(&self, token: usize) -> usize {
        let tokens = &self.source.tokens;
        self.line_at(
            tokens
                .get(token)
                .map_or(self.source.text.len(), |token| token.span.start),
        )
    }

    pub fn line_start(&self, offset: usize) -> usize {
        self.line_starts[self.line_at(offset) - 1]
    }

    /// The offset after the line break, or the end of the text.
    pub fn next_line_start(&self, offset: usize) -> usize {
        let next = self.line_starts.get(self.line_at(offset));
        next.copied().unwrap_or(self.source.text.len())
    }

    /// Whether a line break that no backslash cancels comes before the token. True past the end.
    pub fn starts_line(&self, token: usize) -> bool {
        if token == 0 || token >= self.source.tokens.len() {
            return true;
        }
        let gap = self.source.span(token - 1).end..self.source.span(token).start;
        let gap = &self.source.text[gap];
        gap.contains('\n') && !gap.trim_start_matches([' ', '\t']).starts_with('\\')
    }

    /// The white space at the start of the token's line.
    pub fn indent_of(&self, token: usize) -> &'a str {
        let line = &self.source.text[self.line_start(self.source.span(token).start)..];
        let code = line.trim_start_matches([' ', '\t']);
        &line[..line.len() - code.len()]
    }
}
