//! An attempt at repair in words, with the edit as numbered lines.

use super::style::{Colour, Style};
use crate::repair::{Action, Attempt, Repair, Step};
use crate::source::diff::{first_changed, DiffLine, Hunk};
use crate::source::{readable, Lines, Unreadable};
use crate::support::text::{count, cut, visible, visible_lines, wrap};

/// Lines shown on each side of a change.
const CONTEXT: usize = 1;
const LONGEST_LINE: usize = 200;
/// Longer code is not quoted in the sentence.
const LONGEST_QUOTE: usize = 30;

pub fn attempt(attempt: &Attempt, style: Style) -> String {
    match attempt {
        Attempt::Repaired(repair) => repaired(repair, style),
        _ => wrap(&why_no_repair(attempt), "") + "\n",
    }
}

/// Empty if there is one.
pub fn why_no_repair(attempt: &Attempt) -> String {
    match *attempt {
        Attempt::Repaired(_) => String::new(),
        Attempt::NoRepair {
            tried,
            was_cut_short: false,
        } => format!(
            "No repair: {} tried, and none makes every case pass.",
            edits_were(tried)
        ),
        Attempt::NoRepair {
            tried,
            was_cut_short: true,
        } => format!(
            "No repair yet: the time ran out after {}. A larger --budget tries more.",
            count(tried, "small edit")
        ),
        Attempt::Unsafe(ref risk) => format!(
            "No edit was tried: with {} on line {}, an edited copy could change your files, and \
             this system cannot prevent that. Take it out, and run fix again.",
            visible(&risk.word),
            risk.line
        ),
        Attempt::Unreadable(Unreadable::TooLong) => {
            "No edit was tried: the file is too long. Take out the code that it does not use."
                .into()
        }
        Attempt::Unreadable(Unreadable::Unclear { line }) => format!(
            "No edit was tried: ladders cannot follow the brackets, strings or indentation of \
             this file from line {line} on."
        ),
    }
}

fn edits_were(number: usize) -> String {
    let verb = if number == 1 { "was" } else { "were" };
    format!("{} {verb}", count(number, "small edit"))
}

fn repaired(repair: &Repair, style: Style) -> String {
    let cases = repair.cases;
    let mut text = String::new();
    if let [only] = &repair.steps[..] {
        let sentence = format!(
            "With this edit, all {cases} cases pass. {}:",
            in_words(only)
        );
        text += &format!("{}\n\n{}", wrap(&sentence, ""), drawn(only, style));
    } else {
        let edits = if repair.steps.len() == 2 {
            "two"
        } else {
            "three"
        };
        text += &format!("With these {edits} edits, all {cases} cases pass.\n\n");
        for (number, step) in (1..).zip(&repair.steps) {
            text += &wrap(&format!("{number}. {}:", in_words(step)), "   ");
            text += &format!("\n{}", drawn(step, style));
        }
    }
    text + "\nYour file is unchanged. Passing is evidence, not proof.\n"
}

fn drawn(step: &Step, style: Style) -> String {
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

fn in_words(step: &Step) -> String {
    match &step.action {
        Action::Replace { line, old, new } if old.len().max(new.len()) <= LONGEST_QUOTE => {
            let old = visible(&readable(old));
            if new.is_empty() {
                format!("On line {line}, `{old}` is deleted")
            } else {
                format!(
                    "On line {line}, `{old}` becomes `{}`",
                    visible(&readable(new))
                )
            }
        }
        Action::Delete(lines) => lines_with_verb(lines, "is deleted", "are deleted"),
        Action::MoveAbove { moved, line } => format!(
            "{} above line {line}",
            lines_with_verb(moved, "moves", "move")
        ),
        Action::MoveBelow { moved, line } => format!(
            "{} below line {line}",
            lines_with_verb(moved, "moves", "move")
        ),
        Action::Replace { .. } | Action::Several(_) | Action::Other => what_changes(step),
    }
}

fn lines_with_verb(lines: &Lines, singular: &str, plural: &str) -> String {
    if lines.start() == lines.end() {
        format!("Line {} {singular}", lines.start())
    } else {
        format!("Lines {} to {} {plural}", lines.start(), lines.end())
    }
}

/// For an edit that has no better description than its lines.
fn what_changes(repair: &Step) -> String {
    let first = first_changed(&repair.lines);
    let added = repair.lines.iter().filter(|line| line.is_added()).count();
    let removed = repair.lines.iter().filter(|line| line.is_changed()).count() - added;
    let has_one_place = Hunk::all(&repair.lines, 0).len() == 1;
    if removed == 0 {
        let lines = if added == 1 {
            "One line is".into()
        } else {
            format!("{added} lines are")
        };
        if has_one_place && first > 1 {
            format!("{lines} added below line {}", first - 1)
        } else {
            format!("{lines} added")
        }
    } else if has_one_place {
        lines_with_verb(&(first..=first + removed - 1), "changes", "change")
    } else {
        format!("The code changes from line {first} on")
    }
}
