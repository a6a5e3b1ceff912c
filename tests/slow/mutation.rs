//! Changes one token at a time in right programs, and holds `stress` to what it then says.
//!
//! `mutants.js` runs a mutant that passes on a hundred times as many boards, as a second opinion.

use crate::common::{
    can_run, in_parallel, ladders, mutants, stdout, testdata, Mutant, Report, Scratch, PROGRAMS,
};
use assert_cmd::Command;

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
        findings.extend(in_parallel(
            &mutants(path),
            |Mutant {
                 name: change, text, ..
             }| {
                let scratch = Scratch::new();
                let file = scratch.write("mutant.js", text);
                let report = Report::of(
                    "stress",
                    &[&file, "--seed", "1", "--jobs", "1", "--time-limit", "0.5"],
                );
                let verdict = report.field("verdict");
                if verdict == "AC" {
                    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/slow/mutants.js");
                    let misses =
                        stdout(Command::new("node").args([script, &file, &boards, &answers]));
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
            },
        ));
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
