//! Showing other people's text safely, and small helpers for wording.

use std::fmt::Write;
use std::path::Path;

/// Escapes whatever a terminal would hide or obey, line ends included.
pub fn visible(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        match character {
            '"' | '\'' | '\\' => shown.push(character),
            // Decomposed Hangul, as macOS writes file names, is printable too.
            _ if character.is_alphanumeric() => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}

/// As `visible`, but line breaks and tabs stay what they are.
pub fn visible_lines(text: &str) -> String {
    let lines = text.lines().map(|line| visible(&line.replace('\t', "    ")));
    lines.collect::<Vec<_>>().join("\n")
}

pub fn visible_path(path: &Path) -> String {
    visible(&path.to_string_lossy())
}

/// At most `most` characters, and "..." if there were more.
pub fn cut(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_string(),
    }
}

/// A short, escaped excerpt in quotation marks.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", visible(&cut(text, 40)))
}

/// "1 roll", "2 rolls".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Breaks at spaces into lines of at most 80 columns. Lines after the first get `indent`.
pub fn wrap(text: &str, indent: &str) -> String {
    let (mut wrapped, mut column) = (String::new(), 0);
    for (index, word) in text.split(' ').enumerate() {
        let width = word.chars().count();
        if index > 0 && column + 1 + width > 80 {
            wrapped.extend(["\n", indent]);
            column = indent.len();
        } else if index > 0 {
            wrapped.push(' ');
            column += 1;
        }
        wrapped.push_str(word);
        column += width;
    }
    wrapped
}

/// A JSON string, quotation marks included.
pub fn json_string(text: &str) -> String {
    let mut json = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => json.extend(['\\', character]),
            '\n' => json.push_str("\\n"),
            _ if character.is_control() => drop(write!(json, "\\u{:04x}", u32::from(character))),
            _ => json.push(character),
        }
    }
    json + "\""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn invisible_characters_are_spelled_out() {
        assert_eq!(
            visible("4\r\n\u{1b}[2J\u{feff}\u{202e}뱀"),
            r"4\r\n\u{1b}[2J\u{feff}\u{202e}뱀"
        );
    }

    #[test]
    fn json_strings_escape_quotes_and_controls() {
        assert_eq!(json_string("a\"\\\n\u{1}뱀"), r#""a\"\\\n\u0001뱀""#);
    }
}
