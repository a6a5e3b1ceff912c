//! Tells what a line is: numbers to read, or words to pass over.

use super::lexer::{Kind, Lexer, Token};
use super::literal;

pub(super) const MAX_DEPTH: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Line {
    /// The numbers from this offset on are data. What comes before is a label or a bullet.
    Data(usize),
    /// A title, prose or code. A board in it must be whole to be read.
    Words { has_number: bool },
    /// Announces an answer, and holds it if `answered`.
    AnswerLabel { answered: bool },
}

const ANSWER_WORDS: &str =
    "ans answer answers expect expected explanation got out output outputs result results stdout want";
const KOREAN_ANSWER_WORDS: [&str; 4] = ["출력", "답", "결과", "설명"];

/// Whether the last label word in `text` announces an answer; `None` if it has no label word.
pub(super) fn announces_answer(text: &[u8]) -> Option<bool> {
    let words = text.rsplit(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    words.filter(|word| word.len() > 2).find_map(|word| {
        let is = |known: &str| word.eq_ignore_ascii_case(known.as_bytes());
        let has = |known: &str| {
            word.windows(known.len())
                .any(|part| part == known.as_bytes())
        };
        if ANSWER_WORDS.split(' ').any(is) || KOREAN_ANSWER_WORDS.into_iter().any(has) {
            Some(true)
        } else {
            (is("input") || is("stdin") || has("입력")).then_some(false)
        }
    })
}

/// `1번` and `예제1` are words, while `9o` is a slip in a number.
fn is_word(token: Token<'_>) -> bool {
    token.kind == Kind::Word || (token.kind == Kind::Malformed && !token.text.is_ascii())
}

/// After an opening bracket: moves past a remark such as `(snake)`, and says whether there was one.
pub(super) fn skip_remark(lexer: &mut Lexer<'_>) -> bool {
    let mut ahead = *lexer;
    let is_remark = ahead.next().kind == Kind::Word
        && loop {
            match ahead.next().kind {
                Kind::Word | Kind::Comma | Kind::Symbol(_) => {}
                kind => break matches!(kind, Kind::Close(_)),
            }
        };
    if is_remark {
        *lexer = ahead;
    }
    is_remark
}

/// Moves past a bullet, or the number of an item in a list, at the start of a line.
fn skip_list_mark(lexer: &mut Lexer<'_>, is_in_brackets: bool) {
    let mut ahead = *lexer;
    let first = ahead.next();
    let is_mark = match first.kind {
        Kind::Symbol(b'-' | b'*' | b'+') => true,
        Kind::Malformed => first
            .text
            .strip_suffix(b".")
            .is_some_and(|digits| digits.iter().all(u8::is_ascii_digit)),
        Kind::Number(1..) => !is_in_brackets && ahead.next().kind == Kind::Close(b'('),
        _ => false,
    };
    if is_mark
        && ahead
            .text
            .get(ahead.at)
            .map_or(true, u8::is_ascii_whitespace)
    {
        *lexer = ahead;
    }
}

/// Whether a score such as "180 / 215 testcases passed" comes next.
fn is_a_score(mut lexer: Lexer<'_>) -> bool {
    let [passed, slash, all, word] = [(); 4].map(|()| lexer.next());
    matches!(
        (passed.kind, slash.text, all.kind, word.kind),
        (Kind::Number(_), b"/", Kind::Number(_), Kind::Word)
    )
}

/// Looks at the line that starts at the lexer's position.
pub(super) fn classify(mut lexer: Lexer<'_>, is_in_brackets: bool) -> Line {
    skip_list_mark(&mut lexer, is_in_brackets);
    if is_a_score(lexer) {
        return Line::Words { has_number: true };
    }
    let start = lexer.at;
    let mut has_word = false;
    let mut has_number = false;
    let mut is_answer = false;
    // Where the text after the latest label starts, as long as it has been numbers only.
    let mut after_label = None;
    let mut numbers_in_a_row = 0;
    let mut depth = 0usize;
    loop {
        let token = lexer.next();
        let is_in_string = after_label.is_some_and(|(_, is_string)| is_string);
        if token.follows_quote && is_in_string && numbers_in_a_row >= 2 && !is_answer {
            break;
        }
        match token.kind {
            Kind::Newline | Kind::End => break,
            Kind::Open(_) if depth > MAX_DEPTH || literal::starts_grid(token, lexer) => {
                return Line::Words { has_number: false };
            }
            Kind::Open(_) if numbers_in_a_row >= 2 && skip_remark(&mut lexer) => {}
            Kind::Open(_) => depth += 1,
            Kind::Close(_) => depth = depth.saturating_sub(1),
            Kind::Colon if has_word => {
                (after_label, numbers_in_a_row) = (Some((lexer.at, false)), 0)
            }
            // A Markdown heading looks like a comment.
            Kind::Comment if !has_word && !has_number && token.text.starts_with(b"#") => {
                is_answer = announces_answer(token.text) == Some(true);
            }
            _ if is_word(token) => {
                let announces = announces_answer(token.text);
                if announces == Some(true) && !is_answer && numbers_in_a_row >= 2 {
                    break;
                }
                is_answer = announces.unwrap_or(is_answer);
                (has_word, after_label, numbers_in_a_row) = (true, None, 0);
                has_number |= token.text.iter().any(u8::is_ascii_digit);
            }
            Kind::Number(_) | Kind::Malformed => {
                // Code before a string is a label too.
                if token.follows_quote
                    && has_word
                    && !is_answer
                    && (numbers_in_a_row == 0 || after_label.is_none())
                {
                    (after_label, numbers_in_a_row) = (Some((token.at, true)), 0);
                }
                has_number = true;
                numbers_in_a_row += 1;
                if !has_word && (numbers_in_a_row == 2 || token.kind == Kind::Number(-1)) {
                    return Line::Data(start);
                }
            }
            _ => {}
        }
    }
    match after_label {
        _ if is_answer => Line::AnswerLabel {
            answered: after_label.is_some() && numbers_in_a_row > 0,
        },
        _ if has_number && !has_word => Line::Data(start),
        Some((data, _)) if numbers_in_a_row >= 2 => Line::Data(data),
        _ => Line::Words { has_number },
    }
}
