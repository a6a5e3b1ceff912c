//! Holds the edits to the repairs in `testdata/repair/expected.txt`, and to their ranks. No compiler
//! is needed for that.

use super::{edits_of, Edit, Kind, Symptom};
use crate::judge::SourceFile;
use crate::problems::Problem;
use crate::source::{diff, Source};
use crate::support::scratch::files_under;
use std::fs;
use std::path::{Path, PathBuf};

const START_OF_A_PROGRAM: &str = "\n== ";
const START_OF_AN_EDIT: &str = "\nrank ";

fn testdata(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("testdata/repair")
        .join(path)
}

fn symptom_named(words: &str) -> Symptom {
    match words {
        "wrong answer" => Symptom::WrongAnswer,
        "slow" => Symptom::Slow,
        "kept state" => Symptom::KeptState,
        _ => Symptom::Crash {
            line: words["crash on line ".len()..].parse().unwrap(),
        },
    }
}

fn ranked_edits(file: &SourceFile, source: &Source, symptom: Symptom) -> Vec<Edit> {
    let problem = if (file.language.is_for_leetcode)(source) {
        Problem::LeetCode
    } else {
        Problem::Boj
    };
    edits_of(source, &file.language.syntax, problem, symptom).unwrap()
}

/// Each changed line, after a line break, its sign and its number.
fn changed_lines(edit: &Edit, source: &Source) -> String {
    let lines = diff::lines(&source.text, &edit.changes);
    let mut listed = String::new();
    for (number, line) in diff::numbered(&lines).filter(|(_, line)| line.is_changed()) {
        let start = if line.is_added() {
            format!("+{number:<3}")
        } else {
            format!("-{number:<3}")
        };
        listed += format!("\n{start} {}", line.text()).trim_end();
    }
    listed
}

/// The entry of one program, with the ranks that its edits have today.
fn with_todays_ranks(entry: &str) -> String {
    let mut parts = entry.trim_end().split(START_OF_AN_EDIT);
    let heading = parts.next().unwrap();
    let (name, symptom) = heading.split_once(": ").unwrap();
    let file = SourceFile::read(&testdata("regression").join(name)).unwrap();
    let mut source = file.source.clone();
    let mut today = format!("{START_OF_A_PROGRAM}{heading}");
    for expected in parts {
        let lines = &expected[expected.find('\n').unwrap()..];
        let edits = ranked_edits(&file, &source, symptom_named(symptom));
        let is_expected = |edit: &Edit| changed_lines(edit, &source) == lines;
        let Some(index) = edits.iter().position(is_expected) else {
            panic!("no edit of {name} makes this change:{lines}");
        };
        let edit = &edits[index];
        today += &format!("{START_OF_AN_EDIT}{}, {:?}{lines}", index + 1, edit.kind);
        source = file.source_of(edit.applied_to(&source.text));
    }
    today + "\n"
}

#[test]
fn each_regression_program_has_its_repair_among_its_edits_at_the_stored_rank() {
    let stored = fs::read_to_string(testdata("expected.txt")).unwrap();
    let mut parts = stored.split(START_OF_A_PROGRAM);
    let introduction = parts.next().unwrap().to_string();
    let entries: Vec<String> = parts.map(with_todays_ranks).collect();
    assert_eq!(entries.len(), files_under(&testdata("regression")).len());
    let today = introduction + &entries.concat();
    if today != stored {
        let copy = std::env::temp_dir().join("ladders-expected.txt");
        fs::write(&copy, today).unwrap();
        panic!("Ranks have moved. If that is as it should be, take {copy:?} for expected.txt.");
    }
}

#[test]
fn each_kind_of_edit_repairs_a_regression_program() {
    let stored = fs::read_to_string(testdata("expected.txt")).unwrap();
    let mut unused = Kind::ALL.to_vec();
    unused.retain(|kind| !stored.contains(&format!(", {kind:?}\n")));
    assert_eq!(unused, []);
}
