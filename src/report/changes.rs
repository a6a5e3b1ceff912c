//! Says in one clause what an edit changes, going by the lines that it takes out and puts in.

use super::locale::{say, Locale};
use crate::repair::ShownEdit;
use crate::source::diff::{self, Hunk};
use crate::source::{readable, Lexicon, Source};
use crate::support::text::visible;
use std::ops::Range;

/// Longer code is not quoted.
const LONGEST_QUOTE: usize = 30;

pub fn in_words(edit: &ShownEdit, lexicon: &Lexicon, locale: Locale) -> String {
    let removed = diff::removed(&edit.lines);
    let added = diff::added(&edit.lines);
    let places = Hunk::all(&edit.lines, 0).len();
    let code_of = |lines: &[(usize, &str)]| {
        Vec::from_iter(lines.iter().map(|(_, text)| text.trim().to_string()))
    };
    let (Some(&(first, old)), Some(&(last, _))) = (removed.first(), removed.last()) else {
        return match added.len() {
            1 => say!(locale, "one line is added", "한 줄을 추가합니다"),
            count => say!(locale, "{count} lines are added", "{count}줄을 추가합니다"),
        };
    };
    let is_one_run = last - first + 1 == removed.len();
    let lines = |singular, plural| {
        if first == last {
            say!(locale, "this line {singular}", "이 줄")
        } else if is_one_run {
            say!(
                locale,
                "lines {first} to {last} {plural}",
                "{first}~{last}번째 줄"
            )
        } else {
            say!(locale, "these lines {plural}", "다음 줄")
        }
    };
    let Some(&(below, new)) = added.first() else {
        let lines = lines("is deleted", "are deleted");
        return say!(locale, "{lines}", "{lines}을 지웁니다");
    };
    if code_of(&removed) == code_of(&added) && places == 1 {
        return say!(locale, "only the indent changes", "들여쓰기만 바꿉니다");
    }
    if code_of(&removed) == code_of(&added) && is_one_run {
        let above = below - 1;
        return match (below < first, first == last) {
            (true, true) => say!(
                locale,
                "line {first} moves up to here",
                "{first}번째 줄을 여기로 옮깁니다"
            ),
            (true, false) => say!(
                locale,
                "lines {first} to {last} move up to here",
                "{first}~{last}번째 줄을 여기로 옮깁니다"
            ),
            (false, _) => {
                let lines = lines("moves", "move");
                say!(
                    locale,
                    "{lines} below line {above}",
                    "{lines}을 {above}번째 줄 아래로 옮깁니다"
                )
            }
        };
    }
    let is_one_line = removed.len() == 1 && added.len() == 1 && places == 1;
    match differing_code(old, new, lexicon).filter(|_| is_one_line) {
        Some([old, new]) if new.is_empty() => {
            say!(locale, "`{old}` is deleted", "`{old}` 부분을 지웁니다")
        }
        Some([old, new]) => say!(locale, "`{old}` becomes `{new}`", "`{old}` → `{new}`"),
        None => {
            let lines = lines("changes", "change");
            say!(locale, "{lines}", "{lines}을 고칩니다")
        }
    }
}

/// The tokens in which two lines differ, as they were and as they are. `None` if they are too long.
fn differing_code(old: &str, new: &str, lexicon: &Lexicon) -> Option<[String; 2]> {
    let old = Source::new(old.into(), lexicon);
    let new = Source::new(new.into(), lexicon);
    let mut old_part = 0..old.tokens.len();
    let mut new_part = 0..new.tokens.len();
    let can_shrink = |old: &Range<usize>, new: &Range<usize>| !old.is_empty() && !new.is_empty();
    while can_shrink(&old_part, &new_part)
        && old.token(old_part.end - 1) == new.token(new_part.end - 1)
    {
        old_part.end -= 1;
        new_part.end -= 1;
    }
    while can_shrink(&old_part, &new_part) && old.token(old_part.start) == new.token(new_part.start)
    {
        old_part.start += 1;
        new_part.start += 1;
    }
    // Code that is only added is quoted with the token that it belongs to.
    if old_part.is_empty() && !new_part.is_empty() {
        let last = new.token(new_part.end - 1);
        let is_complete = last.ends_with(|end: char| end.is_alphanumeric() || ")]".contains(end));
        let has_a_token_after = old_part.end < old.tokens.len();
        if has_a_token_after && (!is_complete || last == "not" || old_part.start == 0) {
            old_part.end += 1;
            new_part.end += 1;
        } else {
            old_part.start = old_part.start.checked_sub(1)?;
            new_part.start -= 1;
        }
    }
    let quotes = [quoted(&old, old_part)?, quoted(&new, new_part)?];
    (!quotes[0].is_empty()).then_some(quotes)
}

/// `None` if the code is too long, or cuts a pair of brackets in two.
fn quoted(line: &Source, tokens: Range<usize>) -> Option<String> {
    if tokens.is_empty() {
        return Some(String::new());
    }
    let code = &line.text[line.span(tokens.start).start..line.span(tokens.end - 1).end];
    let is_balanced = code.matches(['(', '[']).count() == code.matches([')', ']']).count();
    let first_bracket = code.matches(['(', '[', ')', ']']).next();
    let closes_first = matches!(first_bracket, Some(")" | "]"));
    (is_balanced && !closes_first && code.len() <= LONGEST_QUOTE).then(|| visible(&readable(code)))
}
