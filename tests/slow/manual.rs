//! The reports in the README and the docs are real. A comment above each names its files.

use crate::common::{can_run, entries, ladders, testdata, Scratch};
use std::fs;

/// Leaves out what varies: the cache's path, and a timeout's board and times.
fn steady(report: &str) -> Vec<&str> {
    let is_timeout = report.contains("time limit exceeded");
    let lines = report
        .lines()
        .filter(|line| !is_timeout || line.contains("seed"));
    lines
        .filter(|line| !line.contains("boards/") && !line.contains("boards\\"))
        .collect()
}

#[test]
fn the_manual_shows_real_output() {
    let pages = entries(&testdata("../docs"))
        .into_iter()
        .chain([testdata("../README.md")]);
    let text: String = pages
        .map(|page| fs::read_to_string(page).unwrap())
        .collect();
    let text = text.replace('\r', "");
    let examples: Vec<&str> = text.split("<!-- ").skip(1).collect();
    assert!(!examples.is_empty() && examples.len() == text.matches("```text\n$ ").count());
    for example in examples.into_iter().filter(|_| can_run("my.py")) {
        let (files, rest) = example.split_once(" -->\n```text\n$ ").unwrap();
        let (variable, rest) = rest.split_once("ladders ").unwrap();
        let (command, shown) = rest.split("```").next().unwrap().split_once('\n').unwrap();
        let scratch = Scratch::new();
        for (name, path) in files.split(' ').map(|file| file.split_once('=').unwrap()) {
            let text = fs::read_to_string(testdata(path)).unwrap();
            scratch.write(name, text.replace("  # crashes here", ""));
        }
        let mut run = ladders(&Vec::from_iter(command.split(' ')));
        if let Some(locale) = variable.trim().strip_prefix("LANG=") {
            run.env_remove("LC_ALL")
                .env_remove("LC_MESSAGES")
                .env("LANG", locale);
        }
        let printed = String::from_utf8(run.current_dir(&scratch.0).output().unwrap().stdout);
        assert_eq!(steady(&printed.unwrap()), steady(shown));
    }
}
