//! A solution's text and its tokens, with ways to find names and entry points in them.

use super::change::{changed, Change};
use super::storage::{carries_other_bytes, Storage};
use super::tokens::{tokenize, Lexicon, Token, TokenKind, C_LIKE};
use crate::support::encoding::SAVE_AS_UTF_8;
use crate::support::error::{fail, Result};
use crate::support::input::read_file;
use crate::support::text::visible_path;
use std::ops::Range;
use std::path::Path;

const MAX_SOURCE_BYTES: usize = 16 << 20;
/// No entry point has more tokens than this among its parameters.
const LONGEST_PARAMETER_LIST: usize = 200;
const LONGEST_FILE_NAME: usize = 200;
const INPUT_FILE_ENDINGS: [&str; 5] = [".txt", ".in", ".inp", ".dat", "/input"];

/// The tokens of each item between a pair of parentheses.
pub type Parameters<'a> = Vec<Vec<&'a str>>;

/// A solution's text, and its tokens.
#[derive(Clone)]
pub struct Source {
    /// What is submitted, without a byte-order mark.
    pub text: String,
    pub tokens: Vec<Token>,
    /// Empty for text that we have made.
    pub storage: Storage,
}

impl Source {
    pub fn read(path: &Path, lexicon: &Lexicon) -> Result<Source> {
        let name = visible_path(path);
        // Reading a pipe or a device could wait for ever.
        if path.exists() && !path.is_file() {
            return fail(format!(
                "{name} is not a regular file, as a solution must be"
            ));
        }
        let bytes = read_file(path, MAX_SOURCE_BYTES)?;
        if bytes.len() > MAX_SOURCE_BYTES {
            return fail(format!(
                "{name} is larger than 16 MiB, the limit for a solution"
            ));
        }
        let (storage, text) = Storage::open(bytes);
        // As in UTF-32, or in UTF-16 without a byte-order mark.
        if text.chars().take(2).any(|character| character == '\0') {
            return fail(format!("{name} cannot be read as text; {SAVE_AS_UTF_8}"));
        }
        Ok(Source {
            storage,
            ..Source::new(text, lexicon)
        })
    }

    pub fn of_unknown_language(path: &Path) -> Result<Source> {
        Source::read(path, &C_LIKE)
    }

    pub fn new(text: String, lexicon: &Lexicon) -> Source {
        let tokens = tokenize(&text, lexicon);
        Source {
            text,
            tokens,
            storage: Storage::default(),
        }
    }

    /// Whether its code, and not only its comments and strings, holds bytes that are not UTF-8.
    pub fn has_unreadable_names(&self) -> bool {
        let mut names = (0..self.tokens.len()).filter(|&index| self.is(index, TokenKind::Name));
        names.any(|index| carries_other_bytes(self.token(index)))
    }

    /// The first character of the code that is neither plain nor a visible letter, with its line.
    /// Such characters come with code that is copied from a web page.
    pub fn stray_character(&self) -> Option<(usize, char)> {
        const HANGUL_FILLER: char = '\u{3164}';
        let is_stray = |character: &char| {
            *character == HANGUL_FILLER || !(character.is_ascii() || character.is_alphanumeric())
        };
        let mut previous_end = 0;
        for (index, token) in self.tokens.iter().enumerate() {
            // What is not white space between two tokens is a comment.
            let gap = &self.text[previous_end..token.span.start];
            let spaces = previous_end + gap.trim_end().len();
            let code = match token.kind {
                TokenKind::Text | TokenKind::Unclosed => spaces..token.span.start,
                _ => spaces..token.span.end,
            };
            let mut characters = self.text[code.clone()].char_indices();
            if let Some((at, stray)) = characters.find(|(_, character)| is_stray(character)) {
                let lines_below = self.text[code.start + at..code.end].matches('\n').count();
                return Some((self.line_of(index) - lines_below, stray));
            }
            previous_end = token.span.end;
        }
        None
    }

    /// Empty past the end.
    pub fn token(&self, index: usize) -> &str {
        self.tokens
            .get(index)
            .map_or("", |token| &self.text[token.span.clone()])
    }

    /// Empty for the first token.
    pub fn token_before(&self, index: usize) -> &str {
        index.checked_sub(1).map_or("", |before| self.token(before))
    }

    pub fn is(&self, index: usize, kind: TokenKind) -> bool {
        self.tokens
            .get(index)
            .is_some_and(|token| token.kind == kind)
    }

    /// The value of a number, in whichever base and with whichever suffix it is written.
    pub fn whole_number_at(&self, index: usize) -> Option<usize> {
        let text = self.token(index).replace(['_', '\''], "").to_lowercase();
        let (digits, base) = match text.get(..2) {
            _ if !self.is(index, TokenKind::Number) => return None,
            Some("0x") => (&text[2..], 16),
            Some("0o") => (&text[2..], 8),
            Some("0b") => (&text[2..], 2),
            _ => (&text[..], 10),
        };
        let digits = digits.split(['u', 'i', 'l', 'n']).next()?;
        let written_as_a_fraction = || {
            digits
                .parse::<f64>()
                .ok()
                .filter(|value| value.fract() == 0.0)
        };
        let value = usize::from_str_radix(digits, base).ok();
        value.or_else(|| Some(written_as_a_fraction()? as usize))
    }

    pub fn span(&self, index: usize) -> Range<usize> {
        self.tokens[index].span.clone()
    }

    /// Whether the tokens of `phrase`, which has spaces between them, start at this index.
    pub fn has_at(&self, index: usize, phrase: &str) -> bool {
        let mut words = phrase.split(' ').enumerate();
        words.all(|(offset, word)| self.token(index.saturating_add(offset)) == word)
    }

    /// Whether the tokens of `phrase` end just before this index.
    pub fn has_before(&self, index: usize, phrase: &str) -> bool {
        let start = index.checked_sub(phrase.split(' ').count());
        start.is_some_and(|start| self.has_at(start, phrase))
    }

    /// Each index at which `phrase` starts.
    pub fn find_all<'a>(&'a self, phrase: &'a str) -> impl Iterator<Item = usize> + 'a {
        (0..self.tokens.len()).filter(move |&index| self.has_at(index, phrase))
    }

    pub fn find(&self, phrase: &str) -> Option<usize> {
        self.find_all(phrase).next()
    }

    pub fn has(&self, phrase: &str) -> bool {
        self.find(phrase).is_some()
    }

    pub fn has_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.has(phrase))
    }

    /// Each index at which one of the phrases starts.
    pub fn find_each<'a>(&'a self, phrases: &'a [&str]) -> impl Iterator<Item = usize> + 'a {
        phrases.iter().flat_map(|phrase| self.find_all(phrase))
    }

    /// Counted from 1.
    pub fn line_of(&self, token: usize) -> usize {
        let start = self
            .tokens
            .get(token)
            .map_or(self.text.len(), |token| token.span.start);
        1 + self.text[..start].matches('\n').count()
    }

    pub fn has_a_loop(&self) -> bool {
        self.has_any(&[
            "for", "foreach", "forEach", "while", "loop", "repeat", "goto",
        ])
    }

    /// The index of the bracket that closes the one at `open`.
    pub fn closing(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        for index in open..self.tokens.len() {
            match self.token(index) {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" if depth <= 1 => return Some(index),
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
        }
        None
    }

    /// One list for each place where `name` is followed by parentheses.
    pub fn parameter_lists(&self, name: &str) -> Vec<Parameters<'_>> {
        let opening = format!("{name} (");
        let places = self.find_all(&opening);
        places
            .map(|index| self.parameters_from(index + 2))
            .collect()
    }

    pub fn parameters_from(&self, first: usize) -> Parameters<'_> {
        let mut items = Vec::new();
        let mut item = Vec::new();
        let mut depth = 0;
        for index in first..first + LONGEST_PARAMETER_LIST {
            let token = self.token(index);
            match token {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" if depth == 0 => break,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
            if token == "," && depth == 0 {
                items.push(std::mem::take(&mut item));
            } else {
                item.push(token);
            }
        }
        items.push(item);
        items.retain(|item| !item.is_empty());
        items
    }

    /// Whether `name` somewhere takes one argument, not counting those that have a default.
    pub fn has_function_of_one(&self, name: &str) -> bool {
        let needed = |list: &Parameters| list.iter().filter(|item| !item.contains(&"=")).count();
        self.parameter_lists(name)
            .iter()
            .any(|list| needed(list) == 1)
    }

    /// What the first string on the token's line holds, from that token on.
    pub fn first_string_after(&self, token: usize) -> Option<&str> {
        let string = (token..self.tokens.len()).find(|&index| self.is(index, TokenKind::Text))?;
        let is_on_its_line = self.line_of(string) == self.line_of(token);
        self.token(string)
            .split('"')
            .nth(1)
            .filter(|_| is_on_its_line)
    }

    /// What the token holds between its quotes, if it is a string.
    fn string_at(&self, token: usize) -> Option<&str> {
        let is_a_string = self.is(token, TokenKind::Text);
        let content = self.token(token).split(['"', '\'', '`']).nth(1);
        content.filter(|_| is_a_string)
    }

    /// The strings that look like the name of an input file.
    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        let strings = (0..self.tokens.len()).filter_map(|token| self.string_at(token));
        strings.filter(|text| {
            let ends_as_one = INPUT_FILE_ENDINGS.iter().any(|end| text.ends_with(end));
            (ends_as_one || *text == "input") && text.len() < LONGEST_FILE_NAME
        })
    }

    /// The text, with `new` in each string that holds just `old`.
    pub fn with_string_replaced(&self, old: &str, new: &str) -> String {
        let strings = (0..self.tokens.len()).filter(|&token| self.string_at(token) == Some(old));
        let change = |token: usize| Change {
            span: self.span(token),
            text: self.token(token).replacen(old, new, 1),
        };
        changed(&self.text, &Vec::from_iter(strings.map(change)))
    }
}

#[test]
fn a_message_that_ends_in_the_word_input_is_no_file_name() {
    let text = r#"f("invalid input", "input", "../input", "a b.txt");"#;
    let source = Source::new(text.into(), &C_LIKE);
    let names = Vec::from_iter(source.file_names());
    assert_eq!(names, ["input", "../input", "a b.txt"]);
}
