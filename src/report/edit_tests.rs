//! The drawn edits, the patch, the JSON's source and the bytes of `--apply` all give the file that
//! was verified.

use super::edits::drawn;
use super::patch::patch;
use super::{Locale, Style};
use crate::judge::SourceFile;
use crate::languages::LANGUAGES;
use crate::repair::random_for_tests::random_repairs;
use crate::repair::Repair;
use crate::support::scratch::files_under;
use crate::support::text::visible_lines;
use std::path::Path;

const REPAIRS_OF_A_FILE: usize = 120;
/// The margin and the column of numbers, in a drawing that has only new lines.
const LEAST_WIDTH: usize = 3;
const PLAIN: Style = Style {
    has_colour: false,
    locale: Locale::English,
};

/// A line's number in the user's file, unless it is new, and its code.
type Line = (Option<usize>, String);

/// Does what a reader does with one drawing: finds its old lines, and types its new ones.
fn follow(drawing: &str, file: &mut Vec<Line>) {
    let rows: Vec<&str> = drawing.lines().collect();
    let number_width = |row: &&str| row.len() - row.trim_start().len() + digits_at_start(row);
    let numbered_rows = rows.iter().filter(|row| digits_at_start(row) > 0);
    let width = numbered_rows.map(number_width).min().unwrap_or(LEAST_WIDTH);
    // Random edits can undo each other, and then nothing is drawn.
    if rows.is_empty() {
        return;
    }
    for part in rows.split(|row| row.trim() == ":") {
        let (mut old, mut new) = (Vec::new(), Vec::new());
        for row in part {
            let row = format!("{row:0$}", width + 3);
            let line: Line = (row[..width].trim().parse().ok(), row[width + 3..].into());
            let sign = &row[width + 1..width + 2];
            old.extend((sign != "+").then(|| line.clone()));
            new.extend((sign != "-").then_some(line));
        }
        let start = file.windows(old.len()).position(|lines| lines == old);
        let start = start.unwrap_or_else(|| panic!("the file lacks these lines:\n{drawing}"));
        file.splice(start..start + old.len(), new);
    }
}

/// A terminal shows a tab as spaces.
fn as_shown(code: &str) -> String {
    visible_lines(code.trim_end())
}

fn digits_at_start(row: &str) -> usize {
    let digits = row.trim_start().chars().take_while(char::is_ascii_digit);
    digits.count()
}

fn by_following_the_drawings(repair: &Repair, old: &str) -> Vec<String> {
    let numbered = |(code, number): (&str, usize)| (Some(number), as_shown(code));
    let mut file: Vec<Line> = old.lines().zip(1..).map(numbered).collect();
    for (index, edit) in repair.edits.iter().enumerate() {
        follow(&drawn(edit, &repair.edits[..index], PLAIN), &mut file);
    }
    file.into_iter().map(|(_, code)| code).collect()
}

fn by_applying(patch: &str, old: &str) -> String {
    let old: Vec<&str> = old.split_inclusive('\n').collect();
    let mut new = String::new();
    let mut next = 0;
    for row in patch.split_inclusive('\n').skip(2) {
        let (sign, code) = row.split_at(1);
        if let Some(ranges) = row.strip_prefix("@@ -") {
            let first: usize = ranges.split(',').next().unwrap().parse().unwrap();
            new += &old[next..first - 1].concat();
            next = first - 1;
            continue;
        }
        if sign != "+" {
            assert_eq!(old[next], code);
            next += 1;
        }
        if sign != "-" {
            new += code;
        }
    }
    new + &old[next..].concat()
}

#[test]
fn in_each_language_what_is_drawn_is_what_is_written() {
    let solutions = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/solutions/boj/AC");
    let mut paths = files_under(&solutions);
    paths.sort();
    for (language, seed) in LANGUAGES.iter().zip(1..) {
        let mut files = paths.iter().map(|path| SourceFile::read(path).unwrap());
        let file = files
            .find(|file| file.language.name == language.name)
            .unwrap();
        let old = &file.source.text;
        for (repair, verified) in random_repairs(&file, REPAIRS_OF_A_FILE, seed) {
            let lines = Vec::from_iter(verified.lines().map(as_shown));
            assert_eq!(by_following_the_drawings(&repair, old), lines);
            assert_eq!(by_applying(&patch(&repair, Path::new("my")), old), verified);
            assert_eq!(repair.source(), verified);
            assert_eq!(repair.new_bytes(), verified.as_bytes());
            assert_eq!(repair.old_bytes(), old.as_bytes());
        }
    }
}
