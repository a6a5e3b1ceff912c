//! A solution's text, and a rough reading of it: enough to find names and entry points.

use crate::support::encoding::decode;
use crate::support::error::{fail, Result};
use crate::support::input::read_file;
use crate::support::text::visible_path;
use std::path::Path;

const MAX_SOURCE_BYTES: usize = 16 << 20;

pub struct Source {
    pub raw: Vec<u8>,
    /// As UTF-8 without a byte-order mark, which every compiler takes.
    pub text: String,
    /// Each name and each mark of punctuation outside comments and strings, with its offset.
    pub tokens: Vec<(usize, String)>,
}

impl Source {
    pub fn read(path: &Path, line_comment: &str) -> Result<Source> {
        let raw = read_file(path, MAX_SOURCE_BYTES)?;
        if raw.len() > MAX_SOURCE_BYTES {
            return fail(format!(
                "{} is larger than 16 MiB, the limit for a solution",
                visible_path(path)
            ));
        }
        Ok(Source::new(raw, line_comment))
    }

    pub fn new(raw: Vec<u8>, line_comment: &str) -> Source {
        let text = decode(raw.clone());
        let mut tokens = Vec::new();
        let mut at = 0;
        while let Some(first) = text[at..].chars().next() {
            let rest = &text[at..];
            let is_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
            let length = skipped_length(rest, line_comment).unwrap_or_else(|| {
                let length = rest
                    .find(|c| !is_name(c))
                    .unwrap_or(rest.len())
                    .max(first.len_utf8());
                if !first.is_whitespace() {
                    tokens.push((at, rest[..length].to_string()));
                }
                length
            });
            at += length;
        }
        Source { raw, text, tokens }
    }

    pub fn token(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |(_, token)| token)
    }

    /// Whether the tokens of `phrase`, which has spaces between them, occur in a row.
    pub fn has(&self, phrase: &str) -> bool {
        (0..self.tokens.len()).any(|index| self.has_at(index, phrase))
    }

    /// The index of the token at which `phrase` first occurs.
    pub fn find(&self, phrase: &str) -> Option<usize> {
        (0..self.tokens.len()).find(|&index| self.has_at(index, phrase))
    }

    pub fn span(&self, index: usize) -> std::ops::Range<usize> {
        let (start, token) = &self.tokens[index];
        *start..start + token.len()
    }

    /// For each place where `name` is followed by parentheses, the tokens of each item in them.
    pub fn parameter_lists(&self, name: &str) -> Vec<Vec<Vec<&str>>> {
        let list_at = |index: usize| {
            let mut items = vec![Vec::new()];
            let mut depth = 0;
            for token in (index + 2..index + 200).map(|at| self.token(at)) {
                depth +=
                    i32::from(matches!(token, "(" | "[")) - i32::from(matches!(token, ")" | "]"));
                match (token, depth, items.last_mut()) {
                    (_, -1, _) => break,
                    (",", 0, _) | (_, _, None) => items.push(Vec::new()),
                    (_, _, Some(item)) => item.push(token),
                }
            }
            items.retain(|item| !item.is_empty());
            items
        };
        let opening = format!("{name} (");
        (0..self.tokens.len())
            .filter(|&index| self.has_at(index, &opening))
            .map(list_at)
            .collect()
    }

    /// Whether `name` somewhere takes one argument, not counting those that have a default.
    pub fn has_function_of_one(&self, name: &str) -> bool {
        let needed =
            |list: &Vec<Vec<&str>>| list.iter().filter(|item| !item.contains(&"=")).count();
        self.parameter_lists(name)
            .iter()
            .any(|list| needed(list) == 1)
    }

    pub fn has_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.has(phrase))
    }

    /// The first string that looks like the name of an input file.
    pub fn opened_file(&self) -> Option<&str> {
        let code = self
            .text
            .lines()
            .filter(|line| !line.trim_start().starts_with(['/', '#']));
        let mut strings = code.flat_map(|line| line.split(['"', '\'', '`']).skip(1));
        strings.find(|text| text.len() < 200 && (text.ends_with(".txt") || text.ends_with(".in")))
    }

    pub fn has_at(&self, index: usize, phrase: &str) -> bool {
        phrase
            .split(' ')
            .enumerate()
            .all(|(offset, word)| self.token(index + offset) == word)
    }
}

/// The length of the comment or string at the front of `rest`.
fn skipped_length(rest: &str, line_comment: &str) -> Option<usize> {
    let line_end = || rest.find(['\n', '\r']).unwrap_or(rest.len());
    if rest.starts_with(line_comment) {
        return Some(line_end());
    }
    for (open, close) in [
        ("/*", "*/"),
        ("\"\"\"", "\"\"\""),
        ("'''", "'''"),
        ("`", "`"),
    ] {
        if let Some(body) = rest.strip_prefix(open) {
            return Some(
                body.find(close)
                    .map_or(rest.len(), |end| open.len() + end + close.len()),
            );
        }
    }
    // A quote that its line does not close is no string: Rust's lifetimes, C++'s 1'000.
    let quote = rest
        .bytes()
        .next()
        .filter(|byte| matches!(byte, b'"' | b'\''))?;
    let mut bytes = rest.bytes().enumerate().skip(1);
    loop {
        match bytes.next()? {
            (_, b'\\') => drop(bytes.next()),
            (_, b'\n') => return None,
            (end, byte) if byte == quote => return Some(end + 1),
            _ => {}
        }
    }
}

#[test]
fn comments_and_strings_hold_no_tokens() {
    let text = "/* class A */ class 뱀 { // class B\n s = \"class \\\" C\"; fn f<'a>() }";
    let source = Source::new(text.into(), "//");
    assert!(source.has("class 뱀 { s = ; fn f < ' a > ( ) }"));
    assert_eq!(
        source
            .tokens
            .iter()
            .filter(|(_, token)| token == "class")
            .count(),
        1
    );
}
