//! One edit, as a sentence and as numbered lines.

use super::locale::{say, Locale};
use super::style::{Colour, Style};
use crate::repair::{Action, Step};
use crate::source::diff::{first_changed, DiffLine, Hunk};
use crate::source::{readable, Lines};
use crate::support::text::{cut, visible, visible_lines};

/// Lines shown on each side of a change.
const CONTEXT: usize = 1;
const LONGEST_LINE: usize = 200;
/// Longer code is not quoted in the sentence.
const LONGEST_QUOTE: usize = 30;

pub fn drawn(step: &Step, style: Style) -> String {
    let hunks = Hunk::all(&step.lines, CONTEXT);
    let last_line = hunks
        .last()
        .map_or(0, |hunk| hunk.first_line + hunk.lines.len());
    let digits = last_line.to_string().len();
    let drawn: Vec<String> = hunks
        .iter()
        .map(|hunk| numbered(hunk, digits, style))
        .collect();
    let gap = format!("  {:>digits$}\n", ":");
    drawn.join(&gap)
}

fn numbered(hunk: &Hunk, digits: usize, style: Style) -> String {
    let mut text = String::new();
    let mut number = hunk.first_line;
    for line in &hunk.lines {
        let row = match line {
            DiffLine::Kept(code) => format!("{number:>digits$}   {}", shown(code)),
            DiffLine::Removed(code) => {
                style.paint(&format!("{number:>digits$} - {}", shown(code)), Colour::Red)
            }
            DiffLine::Added(code) => {
                style.paint(&format!("{:digits$} + {}", "", shown(code)), Colour::Green)
            }
        };
        text += &format!("  {}\n", row.trim_end());
        number += usize::from(!line.is_added());
    }
    text
}

fn shown(code: &str) -> String {
    let code = code.trim_start_matches('\u{FEFF}').trim_end();
    visible_lines(&cut(&readable(code), LONGEST_LINE))
}

pub fn in_words(step: &Step, locale: Locale) -> String {
    match &step.action {
        Action::Replace { line, old, new } if old.len().max(new.len()) <= LONGEST_QUOTE => {
            let [old, new] = [old, new].map(|code| visible(&readable(code)));
            if new.is_empty() {
                say!(
                    locale,
                    "On line {line}, `{old}` is deleted",
                    "{line}번째 줄에서 `{old}` 부분을 지웁니다"
                )
            } else {
                say!(
                    locale,
                    "On line {line}, `{old}` becomes `{new}`",
                    "{line}번째 줄에서 `{old}` 대신 `{new}` 코드를 씁니다"
                )
            }
        }
        Action::Delete(lines) => {
            let subject = subject(lines, "is deleted", "are deleted", locale);
            say!(locale, "{subject}", "{subject}을 지웁니다")
        }
        Action::MoveAbove { moved, line } => {
            let subject = subject(moved, "moves", "move", locale);
            say!(
                locale,
                "{subject} above line {line}",
                "{subject}을 {line}번째 줄 위로 옮깁니다"
            )
        }
        Action::MoveBelow { moved, line } => {
            let subject = subject(moved, "moves", "move", locale);
            say!(
                locale,
                "{subject} below line {line}",
                "{subject}을 {line}번째 줄 아래로 옮깁니다"
            )
        }
        Action::Replace { .. } | Action::Several(_) | Action::Other => what_changes(step, locale),
    }
}

/// In English the verb comes with the lines, as it must agree with them.
fn subject(lines: &Lines, singular: &str, plural: &str, locale: Locale) -> String {
    let (first, last) = (lines.start(), lines.end());
    if first == last {
        say!(locale, "Line {first} {singular}", "{first}번째 줄")
    } else {
        say!(
            locale,
            "Lines {first} to {last} {plural}",
            "{first}~{last}번째 줄"
        )
    }
}

/// For an edit that has no better description than its lines.
fn what_changes(step: &Step, locale: Locale) -> String {
    let first = first_changed(&step.lines);
    let added = step.lines.iter().filter(|line| line.is_added()).count();
    let removed = step.lines.iter().filter(|line| line.is_changed()).count() - added;
    let has_one_place = Hunk::all(&step.lines, 0).len() == 1;
    let addition = match added {
        1 => say!(locale, "One line is added", "한 줄을 추가합니다"),
        _ => say!(locale, "{added} lines are added", "{added}줄을 추가합니다"),
    };
    let above = first - 1;
    if removed == 0 && has_one_place && above > 0 {
        say!(
            locale,
            "{addition} below line {above}",
            "{above}번째 줄 아래에 {addition}"
        )
    } else if removed == 0 {
        addition
    } else if has_one_place {
        let subject = subject(&(first..=above + removed), "changes", "change", locale);
        say!(locale, "{subject}", "{subject}을 고칩니다")
    } else {
        let hunks = Hunk::all(&step.lines, 0);
        let starts = Vec::from_iter(hunks.iter().map(|hunk| hunk.first_line.to_string()));
        let starts = starts.join(", ");
        say!(
            locale,
            "The code changes at lines {starts}",
            "{starts}번째 줄을 함께 고칩니다"
        )
    }
}
