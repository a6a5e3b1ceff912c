//! One edit, as numbered lines.

use super::style::{Colour, Style};
use crate::repair::ShownEdit;
use crate::source::diff::{DiffLine, Hunk};
use crate::source::readable;
use crate::support::text::{cut, visible_lines};

/// Lines shown on each side of a change.
const CONTEXT: usize = 1;
const LONGEST_LINE: usize = 200;

pub fn drawn(step: &ShownEdit, style: Style) -> String {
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
