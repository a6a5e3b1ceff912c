//! One edit, as numbered lines.

use super::style::{Colour, Style};
use crate::repair::ShownEdit;
use crate::source::diff::{self, DiffLine};
use crate::source::readable;
use crate::support::text::{cut, visible_lines};

/// Lines shown on each side of a change.
const CONTEXT: usize = 1;
const LONGEST_LINE: usize = 200;

/// One line of a drawing.
struct Row<'a> {
    /// In the user's file. A new line has none.
    number: Option<usize>,
    line: &'a DiffLine,
    /// An earlier edit's new line is drawn as one that is there already.
    is_of_this_edit: bool,
}

/// Draws the edit on the text that the `earlier` ones have left.
pub fn drawn(edit: &ShownEdit, earlier: &[ShownEdit], style: Style) -> String {
    let rows = rows_of(edit, earlier);
    let is_shown = |&index: &usize| {
        let near = &rows[index.saturating_sub(CONTEXT)..rows.len().min(index + CONTEXT + 1)];
        near.iter().any(|row| row.is_of_this_edit)
    };
    let shown: Vec<usize> = (0..rows.len()).filter(is_shown).collect();
    let highest_number = shown.iter().filter_map(|&index| rows[index].number).max();
    let digits = highest_number.unwrap_or(0).to_string().len();
    let mut text = String::new();
    for (place, &index) in shown.iter().enumerate() {
        if place > 0 && shown[place - 1] + 1 < index {
            text += &format!("  {:>digits$}\n", ":");
        }
        text += &format!("  {}\n", rows[index].drawn(digits, style));
    }
    text
}

fn rows_of<'a>(edit: &'a ShownEdit, earlier: &'a [ShownEdit]) -> Vec<Row<'a>> {
    let mut earlier_changes: Vec<(usize, &DiffLine)> = Vec::new();
    for other in earlier {
        earlier_changes.extend(diff::numbered(&other.lines).filter(|(_, line)| line.is_changed()));
    }
    let mut rows = Vec::new();
    let mut reached = 0;
    for (number, line) in diff::numbered(&edit.lines) {
        let mut here = earlier_changes.iter().filter(|(at, _)| *at == number);
        if number > reached {
            let added = here.clone().filter(|(_, earlier)| earlier.is_added());
            rows.extend(added.map(|&(_, line)| Row {
                number: None,
                line,
                is_of_this_edit: false,
            }));
            reached = number;
        }
        if line.is_changed() || !here.any(|(_, earlier)| earlier.is_removed()) {
            rows.push(Row {
                number: (!line.is_added()).then_some(number),
                line,
                is_of_this_edit: line.is_changed(),
            });
        }
    }
    rows
}

impl Row<'_> {
    fn drawn(&self, digits: usize, style: Style) -> String {
        let number = self
            .number
            .map_or(String::new(), |number| number.to_string());
        let with_sign = |sign: char| {
            let row = format!("{number:>digits$} {sign} {}", shown(self.line.text()));
            row.trim_end().to_string()
        };
        match self.line {
            DiffLine::Removed(_) => style.paint(&with_sign('-'), Colour::Red),
            DiffLine::Added(_) if self.is_of_this_edit => {
                style.paint(&with_sign('+'), Colour::Green)
            }
            _ => with_sign(' '),
        }
    }
}

fn shown(code: &str) -> String {
    let code = code.trim_start_matches('\u{FEFF}').trim_end();
    visible_lines(&cut(&readable(code), LONGEST_LINE))
}
