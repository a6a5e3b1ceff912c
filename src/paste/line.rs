//! Tells what a line is: numbers to read, or words to pass over.

use super::lexer::{Kind, Lexer, Token};
use super::literal;

pub(super) const MAX_DEPTH: usize = 64;

/// One line of pasted text, and what it is taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Line {
    /// The numbers from this offset on are data. What comes before is a label or a bullet.
    Data(usize),
    /// A title, prose or code. A board in it must be whole to be read.
    Words { has_number: bool },
    /// Announces an answer, and holds it if `answered`.
    AnswerLabel { answered: bool },
}

impl Line {
    pub fn has_data_at(self, at: usize) -> bool {
        matches!(self, Line::Data(start) if at >= start)
    }
}

const ANSWER_WORDS: &str =
    "ans answer answers expect expected explanation got out output outputs result results stdout want";
const KOREAN_ANSWER_WORDS: [&str; 4] = ["출력", "답", "결과", "설명"];

/// What a word such as "Input" or "Output" says will follow.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    Input,
    Answer,
}

/// The last label among the words of `text`.
fn label_in(text: &[u8]) -> Option<Label> {
    let words = text.rsplit(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    words.filter(|word| word.len() > 2).find_map(label_of)
}

fn label_of(word: &[u8]) -> Option<Label> {
    let is = |known: &str| word.eq_ignore_ascii_case(known.as_bytes());
    let has = |known: &str| {
        word.windows(known.len())
            .any(|part| part == known.as_bytes())
    };
    if ANSWER_WORDS.split(' ').any(is) || KOREAN_ANSWER_WORDS.into_iter().any(has) {
        Some(Label::Answer)
    } else if is("input") || is("stdin") || has("입력") {
        Some(Label::Input)
    } else {
        None
    }
}

pub(super) fn announces_answer(text: &[u8]) -> bool {
    label_in(text) == Some(Label::Answer)
}

/// `1번` and `예제1` are words, while `9o` is a slip in a number.
fn is_word(token: Token<'_>) -> bool {
    token.kind == Kind::Word || (token.kind == Kind::Malformed && !token.text.is_ascii())
}

/// After an opening bracket: the position past a remark such as `(snake)`, if this is one.
pub(super) fn after_remark(mut lexer: Lexer<'_>) -> Option<Lexer<'_>> {
    if lexer.next().kind != Kind::Word {
        return None;
    }
    loop {
        match lexer.next().kind {
            Kind::Word | Kind::Comma | Kind::Symbol(_) => {}
            Kind::Close(_) => return Some(lexer),
            _ => return None,
        }
    }
}

/// Moves past a bullet, or the number of an item in a list, at the start of a line.
fn skip_list_mark(lexer: &mut Lexer<'_>, open_brackets: usize) {
    let mut ahead = *lexer;
    let first = ahead.next();
    let is_mark = match first.kind {
        Kind::Symbol(b'-' | b'*' | b'+') => true,
        Kind::Malformed => first
            .text
            .strip_suffix(b".")
            .is_some_and(|digits| digits.iter().all(u8::is_ascii_digit)),
        Kind::Number(1..) => open_brackets == 0 && ahead.next().kind == Kind::Close(b'('),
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
    matches!(lexer.next().kind, Kind::Number(_))
        && lexer.next().text == b"/"
        && matches!(lexer.next().kind, Kind::Number(_))
        && lexer.next().kind == Kind::Word
}

/// Whether the line holds only a title such as `[1]` or `(2):`.
fn is_a_numbered_title(mut lexer: Lexer<'_>) -> bool {
    let is_in_brackets = matches!(lexer.next().kind, Kind::Open(_))
        && matches!(lexer.next().kind, Kind::Number(0..))
        && matches!(lexer.next().kind, Kind::Close(_));
    if !is_in_brackets {
        return false;
    }
    loop {
        match lexer.next().kind {
            Kind::Colon | Kind::Comment => {}
            kind => return kind == Kind::Newline,
        }
    }
}

/// Looks at the line that starts at the lexer's position.
pub(super) fn classify(mut lexer: Lexer<'_>, open_brackets: usize) -> Line {
    if open_brackets == 0 && is_a_numbered_title(lexer) {
        return Line::Words { has_number: true };
    }
    skip_list_mark(&mut lexer, open_brackets);
    classify_rest(lexer)
}

/// Looks at a line from the lexer's position on.
pub(super) fn classify_rest(mut lexer: Lexer<'_>) -> Line {
    if is_a_score(lexer) {
        return Line::Words { has_number: true };
    }
    let mut so_far = LineSoFar {
        start: lexer.at,
        ..LineSoFar::default()
    };
    loop {
        let token = lexer.next();
        if let Some(line) = so_far.take(token, &mut lexer) {
            return line;
        }
    }
}

/// What the tokens of a line have shown, from its start.
#[derive(Default)]
struct LineSoFar {
    start: usize,
    has_word: bool,
    has_number: bool,
    is_answer: bool,
    /// Where the text after the latest label starts, as long as it has been numbers only.
    after_label: Option<usize>,
    /// Whether that text is a string, with code for its label.
    is_in_string: bool,
    numbers_in_a_row: usize,
    depth: usize,
}

impl LineSoFar {
    /// Returns what the line is, as soon as that is certain.
    fn take<'a>(&mut self, token: Token<'a>, lexer: &mut Lexer<'a>) -> Option<Line> {
        let ends_string = token.follows_quote && self.is_in_string;
        if ends_string && self.has_a_pair() && !self.is_answer {
            return Some(self.as_a_whole());
        }
        match token.kind {
            Kind::Newline | Kind::End => return Some(self.as_a_whole()),
            Kind::Open(_) => return self.take_bracket(token, lexer),
            Kind::Close(_) => self.depth = self.depth.saturating_sub(1),
            Kind::Colon if self.has_word => self.start_numbers_at(Some(lexer.at)),
            // A Markdown heading looks like a comment.
            Kind::Comment if !self.has_word && !self.has_number && token.text.starts_with(b"#") => {
                self.is_answer = announces_answer(token.text);
            }
            _ if is_word(token) => return self.take_word(token),
            Kind::Number(_) | Kind::Malformed => return self.take_number(token),
            _ => {}
        }
        None
    }

    fn take_bracket<'a>(&mut self, bracket: Token<'a>, lexer: &mut Lexer<'a>) -> Option<Line> {
        if self.depth > MAX_DEPTH || literal::starts_grid(bracket, *lexer) {
            return Some(Line::Words { has_number: false });
        }
        match after_remark(*lexer) {
            Some(after) if self.has_a_pair() => *lexer = after,
            _ => self.depth += 1,
        }
        None
    }

    fn take_word(&mut self, word: Token<'_>) -> Option<Line> {
        match label_in(word.text) {
            // The board ends where its answer begins.
            Some(Label::Answer) if !self.is_answer && self.has_a_pair() => {
                return Some(self.as_a_whole())
            }
            Some(label) => self.is_answer = label == Label::Answer,
            None => {}
        }
        self.has_word = true;
        self.has_number |= word.text.iter().any(u8::is_ascii_digit);
        self.start_numbers_at(None);
        None
    }

    fn take_number(&mut self, number: Token<'_>) -> Option<Line> {
        let is_after_code = self.has_word && !self.is_answer;
        let continues_data = self.numbers_in_a_row > 0 && self.after_label.is_some();
        if number.follows_quote && is_after_code && !continues_data {
            self.start_numbers_at(Some(number.at));
            self.is_in_string = true;
        }
        self.has_number = true;
        self.numbers_in_a_row += 1;
        let starts_a_board = self.has_a_pair() || number.kind == Kind::Number(-1);
        (starts_a_board && !self.has_word).then_some(Line::Data(self.start))
    }

    fn start_numbers_at(&mut self, after_label: Option<usize>) {
        self.after_label = after_label;
        self.is_in_string = false;
        self.numbers_in_a_row = 0;
    }

    fn has_a_pair(&self) -> bool {
        self.numbers_in_a_row >= 2
    }

    fn as_a_whole(&self) -> Line {
        if self.is_answer {
            let answered = self.after_label.is_some() && self.numbers_in_a_row > 0;
            return Line::AnswerLabel { answered };
        }
        if self.has_number && !self.has_word {
            return Line::Data(self.start);
        }
        match self.after_label {
            Some(data) if self.has_a_pair() => Line::Data(data),
            _ => Line::Words {
                has_number: self.has_number,
            },
        }
    }
}
