//! Cuts folded text into tokens.

use super::error::{flaw, Flaw};
use crate::support::text::quoted;

/// What sort of token it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A whole number; one that is too long saturates.
    Number(i64),
    /// Starts like a number and is none: `9o`, `61.5`, `4-61`.
    Malformed,
    /// Also brackets that belong to a name, as in `int[2][]` and `to_vec()`.
    Word,
    Open(u8),
    Close(u8),
    Comma,
    /// `;` or `/`, which may end a row.
    Break,
    /// `:` or `=`, which may end a label.
    Colon,
    Symbol(u8),
    Comment,
    UnclosedComment,
    Newline,
    End,
}

/// One piece of pasted text.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub at: usize,
    pub text: &'a [u8],
    /// Whether a string starts or ends just before it.
    pub follows_quote: bool,
}

impl Token<'_> {
    pub fn quoted(&self) -> String {
        const MORE_THAN_IS_SHOWN: usize = 200;
        let start = &self.text[..self.text.len().min(MORE_THAN_IS_SHOWN)];
        quoted(&String::from_utf8_lossy(start))
    }

    pub fn not_a_number<T>(&self) -> Result<T, Flaw> {
        match self.kind {
            Kind::UnclosedComment => flaw(self.at, "the comment \"/*\" is never closed"),
            _ => flaw(self.at, format!("{} is not a whole number", self.quoted())),
        }
    }
}

/// A copy of a lexer is a bookmark, which is how the reader looks ahead.
#[derive(Clone, Copy)]
pub(super) struct Lexer<'a> {
    pub text: &'a [u8],
    pub at: usize,
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

/// How many bytes at the front of `bytes` pass `test`.
fn span(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    bytes
        .iter()
        .position(|&byte| !test(byte))
        .unwrap_or(bytes.len())
}

impl<'a> Lexer<'a> {
    pub fn next(&mut self) -> Token<'a> {
        let follows_quote = self.skip_spacing();
        let at = self.at;
        let rest = &self.text[self.at..];
        let comment = || {
            (
                Kind::Comment,
                span(rest, |byte| !matches!(byte, b'\r' | b'\n')),
            )
        };
        let (kind, length) = match rest {
            [] => (Kind::End, 0),
            [b'0'..=b'9', ..] | [b'-' | b'+', b'0'..=b'9', ..] => number(rest),
            [b',', ..] => (Kind::Comma, 1),
            [b'\r', b'\n', ..] | [b'\\', b'n', ..] => (Kind::Newline, 2),
            [b'\r' | b'\n', ..] => (Kind::Newline, 1),
            [b'#', after @ ..] if self.is_number_sign(after, follows_quote) => {
                (Kind::Symbol(b'#'), 1)
            }
            // The slashes of a web address start no comment.
            [b':', b'/', b'/', ..] => (Kind::Word, 3),
            [b'#', ..] | [b'/', b'/', ..] => comment(),
            [b'/', b'*', body @ ..] => match body.windows(2).position(|pair| pair == b"*/") {
                Some(length) => (Kind::Comment, length + 4),
                None => (Kind::UnclosedComment, rest.len()),
            },
            [b';' | b'/', ..] => (Kind::Break, 1),
            [b':' | b'=', ..] => (Kind::Colon, 1),
            [bracket @ (b'[' | b'{' | b'('), ..] => match self.brackets_of_a_name() {
                Some(length) => (Kind::Word, length),
                None => (Kind::Open(*bracket), 1),
            },
            [b']', ..] => (Kind::Close(b'['), 1),
            [b'}', ..] => (Kind::Close(b'{'), 1),
            [b')', ..] => (Kind::Close(b'('), 1),
            [byte, ..] if is_word_byte(*byte) => {
                numpy_number(rest).unwrap_or((Kind::Word, span(rest, is_word_byte)))
            }
            [byte, ..] => (Kind::Symbol(*byte), 1),
        };
        self.at += length;
        Token {
            kind,
            at,
            text: &rest[..length],
            follows_quote,
        }
    }

    /// The next token that is neither a line end nor a comment.
    pub fn next_across_lines(&mut self) -> Token<'a> {
        loop {
            let token = self.next();
            if !matches!(token.kind, Kind::Newline | Kind::Comment) {
                return token;
            }
        }
    }

    /// Quotes, table bars, arrows and Markdown's backslashes only keep things apart.
    /// Returns whether there was a quote.
    fn skip_spacing(&mut self) -> bool {
        let mut has_quote = false;
        loop {
            has_quote |= matches!(self.text[self.at..], [b'"' | b'\'' | b'`', ..]);
            self.at += match self.text[self.at..] {
                [b' ' | b'\t' | 0x0B | 0x0C | 0x1A, ..] => 1,
                [b'"' | b'\'' | b'`' | b'|' | b'>', ..] => 1,
                [b'-', b'>', ..] | [b'\\', b'r' | b't', ..] => 2,
                [b'\\', b'n', ..] => return has_quote,
                [b'\\', ..] => 1,
                _ => return has_quote,
            };
        }
    }

    /// Tells `Case #1`, `Case # 1:` and the marks of Rust's `r#"..."#` from a comment.
    fn is_number_sign(&self, after: &[u8], follows_quote: bool) -> bool {
        let before = &self.text[..self.at];
        let opens_raw_string = before.ends_with(b"r") && after.starts_with(b"\"");
        let code_follows = matches!(after, [b')' | b';' | b',' | b'.', ..]);
        let closes_raw_string = follows_quote && before.ends_with(b"\"") && code_follows;
        numbers_a_case(before, after) || opens_raw_string || closes_raw_string
    }

    /// The length of `[]`, `[2]`, `[n]` or `()` here, if it touches a name or more of its kind.
    fn brackets_of_a_name(&self) -> Option<usize> {
        let after_name = matches!(self.text[..self.at], [.., byte] if is_word_byte(byte));
        let rest = &self.text[self.at..];
        if rest.starts_with(b"()") && after_name {
            return Some(2);
        }
        let inside = span(rest.strip_prefix(b"[")?, is_word_byte);
        let following = rest[1 + inside..].strip_prefix(b"]")?;
        let touches = after_name
            || self.text[..self.at].ends_with(b"]")
            || matches!(*following, [byte, ..] if byte == b'[' || byte.is_ascii_alphabetic());
        touches.then_some(inside + 2)
    }
}

/// For the text on either side of a `#`: `Case #1`, or `Case # 1:`.
fn numbers_a_case(before: &[u8], after: &[u8]) -> bool {
    let word_end = before.strip_suffix(b" ").unwrap_or(before).last();
    let follows_word = word_end.is_some_and(|&byte| is_word_byte(byte) && !byte.is_ascii_digit());
    let number_follows = match after.strip_prefix(b" ") {
        None => leading_digits(after) > 0,
        Some(spaced) => {
            let digits = leading_digits(spaced);
            digits > 0 && matches!(spaced[digits..], [b':' | b'.' | b')', ..])
        }
    };
    follows_word && number_follows
}

fn leading_digits(bytes: &[u8]) -> usize {
    span(bytes, |byte| byte.is_ascii_digit())
}

/// `np.int64(-1)`, as NumPy 2 prints a number.
fn numpy_number(bytes: &[u8]) -> Option<(Kind, usize)> {
    const TYPES: [&[u8]; 3] = [b"int", b"uint", b"float"];
    let name = bytes
        .strip_prefix(b"np.")
        .or(bytes.strip_prefix(b"numpy."))?;
    let bits = TYPES.into_iter().find_map(|kind| name.strip_prefix(kind))?;
    let value = bits[leading_digits(bits)..].strip_prefix(b"(")?;
    if !matches!(value, [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..]) {
        return None;
    }
    let (kind, length) = number(value);
    let rest = value[length..].strip_prefix(b")")?;
    Some((kind, bytes.len() - rest.len()))
}

/// The kind and the length of the number at the front of `bytes`.
fn number(bytes: &[u8]) -> (Kind, usize) {
    let digits_start = if bytes[0].is_ascii_digit() { 0 } else { 1 };
    let digits_end = digits_start + leading_digits(&bytes[digits_start..]);
    let suffix = suffix_of_a_number(&bytes[digits_end..]);
    let length = digits_end + suffix.len();
    // Spreadsheets and typed languages write whole numbers these ways.
    if !matches!(
        suffix,
        b"" | b".0" | b".00" | b"i32" | b"_i32" | b"i64" | b"_i64"
    ) {
        return (Kind::Malformed, length);
    }
    let mut size: i64 = 0;
    for digit in &bytes[digits_start..digits_end] {
        let digit = i64::from(digit - b'0');
        size = size.saturating_mul(10).saturating_add(digit);
    }
    let value = if bytes[0] == b'-' { -size } else { size };
    (Kind::Number(value), length)
}

/// What clings to the digits. The `-` of an arrow does not.
fn suffix_of_a_number(after_digits: &[u8]) -> &[u8] {
    let clings = |byte: u8| is_word_byte(byte) || matches!(byte, b'.' | b'-');
    let (suffix, rest) = after_digits.split_at(span(after_digits, clings));
    if rest.starts_with(b">") {
        return suffix.strip_suffix(b"-").unwrap_or(suffix);
    }
    suffix
}
