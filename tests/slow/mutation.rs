//! Changes one token at a time in right programs, and holds `stress` to what it then says.
//!
//! `mutants.js` runs a mutant that passes on a hundred times as many boards, as a second opinion.

use crate::common::{
    can_run, in_parallel, ladders, solution_text, stdout, testdata, Report, Scratch,
};
use assert_cmd::Command;

/// Right programs in different styles. They are JavaScript, which runs 100,000 boards in a second.
const PROGRAMS: [&str; 4] = [
    "boj/AC/bfs.js",
    "boj/AC/levels.js",
    "leetcode/AC/bfs.js",
    "leetcode/AC/coordinates.js",
];

const SWAPS: [(&str, &[&str]); 15] = [
    ("<", &["<="]),
    ("<=", &["<"]),
    (">", &[">="]),
    (">=", &[">"]),
    ("===", &["!=="]),
    ("!==", &["===", ">"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("&&", &["||"]),
    ("!", &[""]),
    ("min", &["max"]),
    ("shift", &["pop"]),
    ("push", &["unshift"]),
    ("true", &["false"]),
    ("continue", &["break"]),
];

fn tokens(text: &str) -> Vec<&str> {
    let kind = |c: char| match c {
        _ if c.is_alphanumeric() => 1,
        _ if "<>=!&|+-".contains(c) => 2,
        _ => 0,
    };
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length = rest.find(|c| kind(c) != kind(first)).unwrap_or(rest.len());
        tokens.push(&rest[..length]);
        rest = &rest[length..];
    }
    tokens
}

/// Each mutant, with its change in words.
fn mutants(path: &str) -> Vec<(String, String)> {
    let text = solution_text(path);
    let mut mutants = Vec::new();
    let tokens = tokens(&text);
    for (index, token) in tokens.iter().enumerate() {
        let swaps = SWAPS
            .iter()
            .filter(|(old, _)| old == token)
            .flat_map(|(_, new)| new.iter());
        let near = token
            .parse::<u32>()
            .into_iter()
            .flat_map(|n| [n.checked_sub(1), Some(n + 1)]);
        for new in swaps
            .map(|new| new.to_string())
            .chain(near.flatten().map(|n| n.to_string()))
        {
            let before = tokens[..index].concat();
            let after = tokens[index + 1..].concat();
            let line = before.split('\n').count();
            let column = before.len() - before.rfind('\n').unwrap_or(0);
            let change = format!("{path}:{line}:{column} {token} to {new}");
            mutants.push((change, before + &new + &after));
        }
    }
    mutants
}

struct Finding {
    change: String,
    verdict: String,
    mistakes: Vec<String>,
    has_twin: bool,
    passes_samples: bool,
}

#[test]
fn one_token_slips_are_caught_and_most_are_named_or_get_a_twin() {
    if !can_run("mutant.js") {
        return;
    }
    let mut findings = Vec::new();
    for path in PROGRAMS {
        let problem = path.split('/').next().unwrap();
        let scratch = Scratch::new();
        let mut generate = ladders(&["gen", problem, "--seed", "2", "--count", "100000"]);
        let boards = scratch.write("boards", stdout(&mut generate));
        let answers = scratch.write("answers", stdout(&mut ladders(&[&boards])));
        findings.extend(in_parallel(&mutants(path), |(change, text)| {
            let scratch = Scratch::new();
            let file = scratch.write("mutant.js", text);
            let report = Report::of(
                "stress",
                &[&file, "--seed", "1", "--jobs", "1", "--time-limit", "0.5"],
            );
            let verdict = report.field("verdict");
            if verdict == "AC" {
                let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/slow/mutants.js");
                let misses = stdout(Command::new("node").args([script, &file, &boards, &answers]));
                assert_eq!(misses, "0 of 100000\n", "{change} passes the default run");
            }
            let is_wrong = verdict == "WA";
            Finding {
                change: change.clone(),
                mistakes: if is_wrong {
                    report.list("mistakes")
                } else {
                    Vec::new()
                },
                has_twin: is_wrong && report.field("twin") != "null",
                passes_samples: report.field("cases").parse::<u32>().unwrap() > 2,
                verdict,
            }
        }));
    }
    let true_names = std::fs::read_to_string(testdata("mutant-names.txt")).unwrap();
    let named = findings
        .iter()
        .filter(|finding| !finding.mistakes.is_empty());
    let mut unlisted: Vec<String> = named
        .map(|finding| format!("{}: {}", finding.change, finding.mistakes.join(" ")))
        .collect();
    unlisted.retain(|line| !true_names.lines().any(|listed| listed == line));
    unlisted.sort();
    let count = |is_it: fn(&Finding) -> bool| findings.iter().filter(|f| is_it(f)).count();
    let wrong = count(|f| f.verdict == "WA");
    let named = count(|f| !f.mistakes.is_empty());
    let subtle = count(|f| f.verdict == "WA" && f.mistakes.is_empty() && f.passes_samples);
    let twins = count(|f| f.has_twin && f.mistakes.is_empty() && f.passes_samples);
    let all = findings.len();
    let passed = count(|f| f.verdict == "AC");
    println!("{all} mutants, {passed} right, {named} of {wrong} named, {twins} of {subtle} twins");
    assert!(
        unlisted.is_empty(),
        "false, or not yet listed as true:\n{}",
        unlisted.join("\n")
    );
    assert_eq!(count(|f| f.verdict == "null"), 0);
    assert!(wrong > 50 && 10 * named >= 6 * wrong && 5 * twins >= 4 * subtle);
}
