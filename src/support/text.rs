//! Showing other people's text safely, and small helpers for wording.

use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::path::Path;

/// The width of the terminal that everything is laid out for.
pub const COLUMNS: usize = 80;

/// Levenshtein's distance, one row of the table at a time.
pub fn edit_distance(one: &str, other: &str) -> usize {
    let mut above: Vec<usize> = (0..=other.len()).collect();
    for (done, byte) in one.bytes().enumerate() {
        let mut row = vec![done + 1];
        for (column, other_byte) in other.bytes().enumerate() {
            let replaced = above[column] + usize::from(byte != other_byte);
            let inserted = row[column] + 1;
            let deleted = above[column + 1] + 1;
            row.push(replaced.min(inserted).min(deleted));
        }
        above = row;
    }
    above[other.len()]
}

/// A number that stands for the text, where keeping the text itself would take too much memory.
pub fn fingerprint(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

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
    let lines = text
        .lines()
        .map(|line| visible(&line.replace('\t', "    ")));
    lines.collect::<Vec<_>>().join("\n")
}

/// For reading, not for copying: the odd space that BaekjoonHub writes is shown as a plain one.
pub fn visible_path(path: &Path) -> String {
    visible(&composed(&path.to_string_lossy()).replace('\u{2005}', " "))
}

/// macOS stores a Hangul syllable in a file name as its two or three letters. This joins them.
pub fn composed(text: &str) -> String {
    let mut joined = String::new();
    for letter in text.chars() {
        match joined
            .chars()
            .next_back()
            .and_then(|before| syllable(before, letter))
        {
            Some(syllable) => {
                joined.pop();
                joined.push(syllable);
            }
            None => joined.push(letter),
        }
    }
    joined
}

/// Unicode numbers the syllables by first consonant, then vowel, then last consonant or none.
fn syllable(before: char, letter: char) -> Option<char> {
    const VOWELS: u32 = 21;
    const ENDINGS: u32 = 28;
    let after = |first: char, character: char| u32::from(character) - u32::from(first);
    let number = match (before, letter) {
        ('\u{1100}'..='\u{1112}', '\u{1161}'..='\u{1175}') => {
            (after('\u{1100}', before) * VOWELS + after('\u{1161}', letter)) * ENDINGS
        }
        ('가'..='힣', '\u{11A8}'..='\u{11C2}') if after('가', before) % ENDINGS == 0 => {
            after('가', before) + 1 + after('\u{11A8}', letter)
        }
        _ => return None,
    };
    char::from_u32(u32::from('가') + number)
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
    let ending = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// The text as a number, if it is one whole number written as a judge would write it.
pub fn whole_number(text: &str) -> Option<i64> {
    let text = text.trim();
    let number: i64 = text.parse().ok()?;
    (number.to_string() == text).then_some(number)
}

/// The text before the last number in a text, and that number if it is whole.
pub fn last_number(text: &str) -> Option<(&str, i64)> {
    let is_digit = |character: char| character.is_ascii_digit();
    let up_to_its_end = text.trim_end_matches(|character| !is_digit(character));
    let mut before = up_to_its_end.trim_end_matches(is_digit);
    // A row of dashes is no sign.
    if before.ends_with('-') && !before.ends_with("--") {
        before = &before[..before.len() - 1];
    }
    let is_fraction = before
        .strip_suffix('.')
        .is_some_and(|rest| rest.ends_with(is_digit));
    if is_fraction {
        return None;
    }
    let number = whole_number(&up_to_its_end[before.len()..])?;
    Some((before, number))
}

/// The columns that a terminal gives the text. Hangul and other East Asian letters take two.
pub fn width(text: &str) -> usize {
    let columns = |character: char| match u32::from(character) {
        // Accents, and the later parts of a decomposed Hangul syllable.
        0x300..=0x36F | 0x1160..=0x11FF => 0,
        0x1100..=0x115F | 0x2E80..=0xA4CF | 0xAC00..=0xD7A3 | 0xF900..=0xFAFF => 2,
        0xFF01..=0xFF60 | 0x1F300..=0x1FAFF | 0x20000..=0x3FFFF => 2,
        _ => 1,
    };
    text.chars().map(columns).sum()
}

/// The longest start of the text that takes at most this many columns.
pub fn head(text: &str, columns: usize) -> &str {
    let mut shortened = text.chars();
    while width(shortened.as_str()) > columns {
        shortened.next_back();
    }
    shortened.as_str()
}

/// The longest end of the text that takes at most this many columns.
pub fn tail(text: &str, columns: usize) -> &str {
    let mut shortened = text.chars();
    while width(shortened.as_str()) > columns {
        shortened.next();
    }
    shortened.as_str()
}

/// Adds spaces up to this many columns.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Breaks at spaces into lines of at most `COLUMNS`. Lines after the first get `indent`.
pub fn wrap(text: &str, indent: &str) -> String {
    let mut wrapped = String::new();
    let mut column = 0;
    for (index, word) in unbroken_parts(text).enumerate() {
        let width = width(word);
        if index > 0 && column + 1 + width > COLUMNS {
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

/// The words of a text. Code between backquotes counts as one, so that it can be copied.
fn unbroken_parts(text: &str) -> impl Iterator<Item = &str> {
    let are_paired = text.matches('`').count() % 2 == 0;
    let mut is_in_code = false;
    text.split(move |character| {
        if character == '`' && are_paired {
            is_in_code = !is_in_code;
        }
        character == ' ' && !is_in_code
    })
}

/// A JSON string, quotation marks included.
pub fn json_string(text: &str) -> String {
    let mut json = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => json.extend(['\\', character]),
            '\n' => json.push_str("\\n"),
            _ if character.is_control() => {
                json.push_str(&format!("\\u{:04x}", u32::from(character)))
            }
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
    fn quoted_code_stays_on_one_line() {
        let start = "x".repeat(COLUMNS - 4);
        let wrapped = |end: &str| wrap(&format!("{start} {end}"), "");
        assert_eq!(wrapped("`a + b` c"), format!("{start}\n`a + b` c"));
        assert_eq!(wrapped("`a + b' c"), format!("{start} `a\n+ b' c"));
    }

    #[test]
    fn json_strings_escape_quotes_and_controls() {
        assert_eq!(json_string("a\"\\\n\u{1}뱀"), r#""a\"\\\n\u0001뱀""#);
    }
}
