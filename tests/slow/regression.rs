//! Runs `fix` on every regression program, and holds each to its repair in `expected.txt`.

use crate::common::{bug, can_run, in_parallel, testdata, Report};
use std::fs;

/// Makes one edit of the list. Its lines have a sign, a number of three columns, a space and code.
fn with_edit(text: &str, edit: &str) -> String {
    let changed_lines = || {
        edit.lines().skip(1).map(|line| {
            let number: usize = line[1..line.len().min(4)].trim().parse().unwrap();
            (&line[..1], number, line.get(5..).unwrap_or_default())
        })
    };
    let mut edited = String::new();
    for (number, old) in (1..).zip(text.lines().chain([""])) {
        let mut here = changed_lines().filter(|&(_, at, _)| at == number);
        for (_, _, code) in here.clone().filter(|&(sign, ..)| sign == "+") {
            edited += &format!("{code}\n");
        }
        if !here.any(|(sign, ..)| sign == "-") {
            edited += &format!("{old}\n");
        }
    }
    edited
}

fn code_lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}

/// Returns what `fix` has given, unless that is the repair of this entry.
fn surprise_in(entry: &str) -> Option<String> {
    let mut parts = entry.trim_end().split("\nrank ");
    let (name, _symptom) = parts.next().unwrap().split_once(": ").unwrap();
    let file = bug(name);
    if !can_run(&file) {
        return None;
    }
    let unedited = fs::read_to_string(&file).unwrap();
    let expected = parts.fold(unedited, |text, edit| with_edit(&text, edit));
    // The budget is large, so that no result hangs on the machine's speed.
    let limits = ["--time-limit", "1", "--budget", "280"];
    let flags = ["--seed", "7", "--count", "100", "--jobs", "1"];
    let report = Report::of("fix", &[&[&*file], &limits[..], &flags].concat());
    if report.field("repair") == "null" {
        return Some(format!("{name} has no repair"));
    }
    let is_expected = code_lines(&report.field("source")) == code_lines(&expected);
    (!is_expected).then(|| report.field("diff"))
}

#[test]
fn every_regression_program_gets_its_expected_repair() {
    let list = fs::read_to_string(testdata("repair/expected.txt")).unwrap();
    let entries: Vec<&str> = list.split("\n== ").skip(1).collect();
    let surprises = in_parallel(&entries, |entry| surprise_in(entry));
    let surprises: Vec<String> = surprises.into_iter().flatten().collect();
    assert!(surprises.is_empty(), "{}", surprises.join("\n"));
}
