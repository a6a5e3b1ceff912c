//! The cases of `test` and `run`, one after another.

use super::board::in_short;
use super::failure::{add_answers, megabytes, milliseconds};
use super::locale::Locale;
use super::page::{Need, Page};
use super::style::Style;
use crate::assess::{Assessment, Row};
use crate::support::text::{padded, visible_lines, width, COLUMNS};

/// For `test`: a line a case, with its verdict, time and memory.
pub fn case_lines(rows: &[Row], style: Style) -> String {
    let name_width = rows
        .iter()
        .map(|row| width(&row.case.name))
        .max()
        .unwrap_or(0);
    let mut lines = String::new();
    for Row { case, outcome } in rows {
        let verdict = style.code(outcome.verdict);
        let name = padded(&case.name, name_width);
        let time = milliseconds(outcome);
        let memory = megabytes(outcome);
        lines += &format!("{verdict} {name} {time:>8} {memory:>10}\n");
    }
    lines
}

/// For `run`: all that the solution printed on one board, and then both answers.
pub fn printed(Row { case, outcome }: &Row, assessment: &Assessment, locale: Locale) -> String {
    let heading = format!("== {}: ", case.name);
    let board = in_short(
        &case.puzzle,
        COLUMNS.saturating_sub(width(&heading)),
        locale,
    );
    let mut text = format!("{heading}{board}\n");
    text += &stream(
        locale.pick("standard output", "표준 출력"),
        &outcome.printed,
    );
    text += &stream(locale.pick("standard error", "표준 에러"), &outcome.stderr);
    let mut answers = Page::default();
    answers.add(Need::Always, "--");
    add_answers(&mut answers, &case.puzzle, outcome, assessment, locale);
    text + &answers.fitted() + "\n"
}

fn stream(name: &str, bytes: &[u8]) -> String {
    if bytes.is_empty() {
        return String::new();
    }
    format!(
        "-- {name}\n{}\n",
        visible_lines(&String::from_utf8_lossy(bytes))
    )
}
