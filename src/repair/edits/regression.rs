//! Holds the edits to the repairs in `testdata/repair/expected.txt`, and to their ranks. No compiler
//! is needed for that.

use super::{edits_of, Edit, Symptom};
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

/// Each changed line, after a line break and its number.
fn changed_lines(edit: &Edit, source: &Source) -> String {
    let lines = diff::lines(&source.text, &edit.changes);
    let mut listed = String::new();
    for (number, line) in diff::numbered(&lines).filter(|(_, line)| line.is_changed()) {
        let sign = if line.is_added() { '+' } else { '-' };
        listed += format!("\n{number:>3} {sign} {}", line.text()).trim_end();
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

// GENERATOR
#[test]
fn generate_expected() {
    let Ok(folder) = std::env::var("GOALS") else {
        return;
    };
    let mut out = String::from("The repair of each program under regression/. Each edit is made on the text that the earlier ones\nleft, and its rank is its place among the edits of that text.\n");
    fn distance(a: &Source, b: &Source) -> usize {
        let t = |s: &Source| -> Vec<String> {
            (0..s.tokens.len())
                .map(|i| s.token(i).to_string())
                .collect()
        };
        let (a, b) = (t(a), t(b));
        let p = a.iter().zip(&b).take_while(|(x, y)| x == y).count();
        let (a, b) = (&a[p..], &b[p..]);
        let s = a
            .iter()
            .rev()
            .zip(b.iter().rev())
            .take_while(|(x, y)| x == y)
            .count();
        let (a, b) = (&a[..a.len() - s], &b[..b.len() - s]);
        let mut row = vec![0usize; b.len() + 1];
        for x in a {
            let mut diag = 0;
            for (j, y) in b.iter().enumerate() {
                let up = row[j + 1];
                row[j + 1] = if x == y { diag + 1 } else { up.max(row[j]) };
                diag = up;
            }
        }
        a.len() + b.len() - 2 * row[b.len()]
    }
    let mut paths = files_under(&testdata("regression"));
    paths.sort();
    for path in paths {
        let name = path.file_name().unwrap().to_str().unwrap();
        let Ok(goal) = fs::read_to_string(format!("{folder}/{name}")) else {
            println!("NO GOAL {name}");
            continue;
        };
        let symptom = fs::read_to_string(format!("{folder}/{name}.symptom")).unwrap();
        let file = SourceFile::read(&path).unwrap();
        let goal = file.source_of(goal);
        fn solve(
            file: &SourceFile,
            source: &Source,
            goal: &Source,
            symptom: Symptom,
            depth: usize,
        ) -> Option<String> {
            let edits = ranked_edits(file, source, symptom);
            if let Some(edit) = edits
                .iter()
                .find(|e| e.applied_to(&source.text) == goal.text)
            {
                return Some(format!("\nrank 0{}", changed_lines(edit, source)));
            }
            if depth == 0 {
                return None;
            }
            let mut scored: Vec<(usize, &Edit)> = edits
                .iter()
                .map(|e| {
                    (
                        distance(&file.source_of(e.applied_to(&source.text)), goal),
                        e,
                    )
                })
                .collect();
            scored.sort_by_key(|x| x.0);
            for (_, edit) in scored.into_iter().take(if depth == 1 { 30 } else { 4 }) {
                if let Some(rest) = solve(
                    file,
                    &file.source_of(edit.applied_to(&source.text)),
                    goal,
                    symptom,
                    depth - 1,
                ) {
                    return Some(format!("\nrank 0{}{rest}", changed_lines(edit, source)));
                }
            }
            None
        }
        let s = symptom_named(&symptom);
        match solve(&file, &file.source, &goal, s, 1)
            .or_else(|| solve(&file, &file.source, &goal, s, 2))
        {
            Some(steps) => out += &with_todays_ranks(&format!("{name}: {symptom}{steps}")),
            None => println!("UNSOLVED {name}"),
        }
    }
    fs::write(testdata("expected.txt"), out).unwrap();
}
