//! The one tokenizer, for every language. It takes any text, and imports nothing of this crate,
//! so that the mutation test can share it.

use std::ops::Range;

/// From here on, a character stands for a byte that is not UTF-8. It may be part of a name.
pub const FIRST_CARRIED_BYTE: char = '\u{10FF00}';
/// Symbols of several characters that all the languages read alike, the longest first.
const SYMBOLS: &[&str] = &[
    "<<=", ">>=", "...", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=",
    "%=", "&=", "|=", "^=", "<<", ">>", "->", "=>", "::",
];

/// What sort of token it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    /// Keywords too.
    Name,
    Number,
    /// An operator or other punctuation.
    Symbol,
    /// A string, a character or a regular expression, whole.
    Text,
    /// The start of a string or a comment that never ends.
    Unclosed,
}

/// A name, a number, a symbol or a string, by its place in the text.
#[derive(Clone, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Range<usize>,
}

/// How a language spells its comments, strings and symbols.
pub struct Lexicon {
    pub line_comment: &'static str,
    pub has_block_comments: bool,
    /// The one with the longest opening first.
    pub quotes: &'static [Quote],
    /// Beside the common ones, the longest first.
    pub own_symbols: &'static [&'static str],
    pub has_regular_expressions: bool,
    pub has_lifetimes: bool,
    /// Such as `#if`.
    pub has_directives: bool,
    pub raw_strings: Option<RawStrings>,
}

/// How a raw string's opening says what closes it.
#[derive(Clone, Copy)]
pub enum RawStrings {
    Tagged,
    Hashed,
}

/// One way to open and close a string.
pub struct Quote {
    pub open: &'static str,
    pub close: &'static str,
    pub has_escapes: bool,
    pub spans_lines: bool,
}

impl Quote {
    pub const DOUBLE: Quote = Quote::on_one_line("\"");
    pub const SINGLE: Quote = Quote::on_one_line("'");

    const fn on_one_line(quote: &'static str) -> Quote {
        Quote {
            spans_lines: false,
            ..Quote::long(quote)
        }
    }

    pub const fn long(quote: &'static str) -> Quote {
        Quote {
            has_escapes: true,
            ..Quote::raw(quote, quote)
        }
    }

    pub const fn raw(open: &'static str, close: &'static str) -> Quote {
        Quote {
            open,
            close,
            has_escapes: false,
            spans_lines: true,
        }
    }

    /// The length of the string that `text` opens. `None` if it is never closed.
    fn length(&self, text: &str) -> Option<usize> {
        let bytes = text.as_bytes();
        let mut at = self.open.len();
        while !bytes.get(at..)?.starts_with(self.close.as_bytes()) {
            at += match bytes[at..] {
                [b'\\', b'\r', b'\n', ..] if self.has_escapes => 3,
                [b'\\', ..] if self.has_escapes => 2,
                [b'\n', ..] if !self.spans_lines => return None,
                // The code in a template may hold strings of its own.
                [b'$', b'{', ..] if self.open == "`" => hole_length(&bytes[at..]).unwrap_or(1),
                _ => 1,
            };
        }
        Some(at + self.close.len())
    }
}

pub const C_LIKE: Lexicon = Lexicon {
    line_comment: "//",
    has_block_comments: true,
    quotes: &[Quote::DOUBLE, Quote::SINGLE],
    own_symbols: &[],
    has_regular_expressions: false,
    has_lifetimes: false,
    has_directives: false,
    raw_strings: None,
};

/// Every token, in order. White space and comments lie between them.
pub fn tokenize(text: &str, lexicon: &Lexicon) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut at = 0;
    while at < text.len() {
        let rest = &text[at..];
        if let Some(length) = gap_length(rest, lexicon) {
            at += length;
            continue;
        }
        let may_be_pattern = lexicon.has_regular_expressions && expects_value(text, tokens.last());
        let (kind, length) = match may_be_pattern.then(|| pattern_length(rest)).flatten() {
            Some(length) => (TokenKind::Text, length),
            None => first_token(rest, lexicon),
        };
        tokens.push(Token {
            kind,
            span: at..at + length,
        });
        at += length;
    }
    tokens
}

/// The length of the white space or the comment at the front of `text`.
fn gap_length(text: &str, lexicon: &Lexicon) -> Option<usize> {
    if text.starts_with(char::is_whitespace) {
        return Some(text.len() - text.trim_start().len());
    }
    if text.starts_with(lexicon.line_comment) || text.starts_with("#!/") {
        return Some(text.find(['\n', '\r']).unwrap_or(text.len()));
    }
    // A backslash joins two lines.
    if text.starts_with("\\\n") || text.starts_with("\\\r") {
        return Some(1);
    }
    if lexicon.has_block_comments && text.starts_with("/*") {
        return Quote::raw("/*", "*/").length(text);
    }
    switched_off_length(text).filter(|_| lexicon.has_directives)
}

/// What stands under `#if 0` may be prose. This is its length, with the directive that ends it.
fn switched_off_length(text: &str) -> Option<usize> {
    fn directive(line: &str) -> Option<Vec<&str>> {
        Some(
            line.trim_start()
                .strip_prefix('#')?
                .split_whitespace()
                .collect(),
        )
    }
    if !text.starts_with('#')
        || !matches!(
            directive(text.lines().next()?)?[..],
            ["if", "0" | "false", ..]
        )
    {
        return None;
    }
    let mut depth = 0;
    let mut length = 0;
    for line in text.split_inclusive('\n') {
        length += line.len();
        match directive(line).unwrap_or_default().first() {
            Some(&("if" | "ifdef" | "ifndef")) => depth += 1,
            Some(&("endif" | "else" | "elif")) if depth == 1 => return Some(length),
            Some(&"endif") => depth -= 1,
            _ => {}
        }
    }
    None
}

/// A raw string whose closing repeats a part of its opening: C++'s `R"tag(...)tag"`, or Rust's
/// `r##"..."##`.
fn raw_string_length(text: &str, lexicon: &Lexicon) -> Option<usize> {
    const LONGEST_TAG: usize = 16;
    let (opening, closing) = match lexicon.raw_strings? {
        RawStrings::Tagged => {
            let rest = ["R\"", "LR\"", "uR\"", "UR\"", "u8R\""]
                .iter()
                .find_map(|start| text.strip_prefix(start))?;
            let tag = &rest[..rest.find('(').filter(|&length| length <= LONGEST_TAG)?];
            (text.len() - rest.len() + tag.len(), format!("){tag}\""))
        }
        RawStrings::Hashed => {
            let rest = text.strip_prefix("br").or(text.strip_prefix('r'))?;
            let content = rest.trim_start_matches('#').strip_prefix('"')?;
            let hashes = &rest[..rest.len() - content.len() - 1];
            (text.len() - content.len(), format!("\"{hashes}"))
        }
    };
    Some(opening + text[opening..].find(&closing)? + closing.len())
}

fn first_token(text: &str, lexicon: &Lexicon) -> (TokenKind, usize) {
    if lexicon.has_block_comments && text.starts_with("/*") {
        return (TokenKind::Unclosed, text.len());
    }
    if let Some(length) = lifetime_length(text).filter(|_| lexicon.has_lifetimes) {
        return (TokenKind::Text, length);
    }
    if let Some(length) = raw_string_length(text, lexicon) {
        return (TokenKind::Text, length);
    }
    if let Some(token) = string_token(text, lexicon) {
        return token;
    }
    if text.starts_with(|first: char| first.is_ascii_digit()) {
        return (TokenKind::Number, number_length(text));
    }
    let name = name_length(text);
    if name > 0 {
        return (TokenKind::Name, name);
    }
    let mut symbols = lexicon.own_symbols.iter().chain(SYMBOLS);
    let long_symbol = symbols
        .find(|symbol| text.starts_with(**symbol))
        .map(|symbol| symbol.len());
    let one_character = text.chars().next().map_or(1, char::len_utf8);
    (TokenKind::Symbol, long_symbol.unwrap_or(one_character))
}

/// A string, with any letter that stands before it, as in `f"{x}"`.
fn string_token(text: &str, lexicon: &Lexicon) -> Option<(TokenKind, usize)> {
    let opening = |at: usize| {
        lexicon
            .quotes
            .iter()
            .find(|quote| text[at..].starts_with(quote.open))
    };
    let has_prefix = opening(0).is_none() && text.starts_with(['b', 'f', 'r', 'u', 'L']);
    let start = if has_prefix { 1 } else { 0 };
    let quote = opening(start)?;
    Some(match quote.length(&text[start..]) {
        Some(length) => (TokenKind::Text, start + length),
        None if quote.spans_lines => (TokenKind::Unclosed, text.len()),
        None => (TokenKind::Unclosed, text.find('\n').unwrap_or(text.len())),
    })
}

fn name_length(text: &str) -> usize {
    let ends_name = |character: char| {
        !character.is_alphanumeric() && !"_$".contains(character) && character < FIRST_CARRIED_BYTE
    };
    text.find(ends_name).unwrap_or(text.len())
}

/// With any fraction, separators and type: `1.5`, `1'000`, `1e9`, `6usize`.
fn number_length(text: &str) -> usize {
    let mut length = name_length(text);
    while let [b'.' | b'\'', b'0'..=b'9', ..] = text.as_bytes()[length..] {
        length += 1 + name_length(&text[length + 1..]);
    }
    length
}

/// `'a`, but not the character `'a'`.
fn lifetime_length(text: &str) -> Option<usize> {
    let rest = text.strip_prefix('\'')?;
    let name = name_length(rest);
    (name > 0 && !rest[name..].starts_with('\'')).then_some(1 + name)
}

/// The length of `${...}`.
fn hole_length(text: &[u8]) -> Option<usize> {
    const LONGEST: usize = 1000;
    let mut depth = 0;
    for (at, byte) in text.iter().enumerate().take(LONGEST) {
        match byte {
            b'{' => depth += 1,
            b'}' if depth == 1 => return Some(at + 1),
            b'}' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// Whether a value must come after this token, so that a `/` there cannot divide.
fn expects_value(text: &str, previous: Option<&Token>) -> bool {
    let Some(previous) = previous else {
        return true;
    };
    match &text[previous.span.clone()] {
        ")" | "]" | "}" | "++" | "--" => false,
        spelling => previous.kind == TokenKind::Symbol || spelling == "return",
    }
}

/// The length of a regular expression such as `/[/ ]+/g`.
fn pattern_length(text: &str) -> Option<usize> {
    const LONGEST: usize = 1000;
    if text.starts_with("/*") {
        return None;
    }
    let mut is_in_class = false;
    let mut bytes = text.strip_prefix('/')?.bytes().enumerate().take(LONGEST);
    loop {
        match bytes.next()? {
            (_, b'\n') => return None,
            (_, b'\\') => {
                bytes.next();
            }
            (_, b'[') => is_in_class = true,
            (_, b']') => is_in_class = false,
            (at, b'/') if !is_in_class => {
                let end = at + "//".len();
                return Some(end + name_length(&text[end..]));
            }
            _ => {}
        }
    }
}
