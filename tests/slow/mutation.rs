//! Changes one token at a time in right programs, and holds `stress` to what it then says.
//!
//! `mutants.js` gives a second opinion: it runs a mutant that passes on a hundred times as many
//! boards.

use crate::common::{
    assert_fits_a_terminal, can_run, in_parallel, ladders, mutants, stdout, testdata, text_report,
    Mutant, Report, Scratch, PROGRAMS,
};
use assert_cmd::Command;

const FLAGS: [&str; 6] = ["--seed", "1", "--jobs", "1", "--time-limit", "0.5"];

/// Every mutant takes minutes, so without `ALL_MUTANTS` one in this many is taken.
const USUAL_STRIDE: usize = 28;

#[derive(Default)]
struct Finding {
    change: String,
    verdict: String,
    mistakes: Vec<String>,
    has_twin: bool,
    passes_samples: bool,
}

/// The paths of files for the second opinions.
struct Boards {
    many: String,
    their_answers: String,
    _scratch: Scratch,
}

impl Boards {
    fn of(problem: &str) -> Boards {
        let scratch = Scratch::new();
        let generated = |seed, count| {
            stdout(&mut ladders(&[
                "gen", problem, "--seed", seed, "--count", count,
            ]))
        };
        let many = scratch.write("many", generated("2", "100000"));
        Boards {
            their_answers: scratch.write("answers", stdout(&mut ladders(&[&many]))),
            many,
            _scratch: scratch,
        }
    }
}

fn script(name: &str, args: &[&str]) -> String {
    stdout(
        Command::new("node")
            .arg(testdata("../tests/slow").join(name))
            .args(args),
    )
}

fn examine(mutant: &Mutant, boards: &Boards) -> Finding {
    let scratch = Scratch::new();
    let file = scratch.write("mutant.js", &mutant.text);
    let report = Report::from(ladders(&["stress", &file, "--json"]).args(FLAGS));
    let mut finding = Finding {
        change: mutant.name.clone(),
        verdict: report.field("verdict"),
        passes_samples: report.field("cases").parse::<u32>().unwrap() > 2,
        ..Finding::default()
    };
    if finding.verdict == "AC" {
        let misses = script("mutants.js", &[&file, &boards.many, &boards.their_answers]);
        assert_eq!(
            misses, "0 of 100000\n",
            "{} passes the default run",
            mutant.name
        );
    }
    if finding.verdict != "WA" {
        return finding;
    }
    finding.mistakes = report.list("mistakes");
    finding.has_twin = report.field("twin") != "null";
    if finding.mistakes.is_empty() {
        let text = text_report(
            ladders(&["stress", "mutant.js"])
                .args(FLAGS)
                .current_dir(&scratch.0),
            1,
        );
        assert_fits_a_terminal(&text);
        assert!(!text.contains("The method is wrong"), "{}", mutant.name);
    }
    if finding.has_twin {
        let twin = scratch.write("twin.in", report.inside("twin").field("input"));
        ladders(&["run", &file, &twin]).assert().success();
    }
    finding
}

#[test]
fn one_token_slips_are_caught_and_all_that_is_said_of_them_is_true() {
    if !can_run("mutant.js") {
        return;
    }
    let stride = if std::env::var_os("ALL_MUTANTS").is_some() {
        1
    } else {
        USUAL_STRIDE
    };
    let mut findings = Vec::new();
    for path in PROGRAMS {
        let boards = Boards::of(path.split('/').next().unwrap());
        let chosen = Vec::from_iter(mutants(path).into_iter().step_by(stride));
        findings.extend(in_parallel(&chosen, |mutant| examine(mutant, &boards)));
    }
    let true_names = std::fs::read_to_string(testdata("diagnosis/mutant-names.txt")).unwrap();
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
    assert!(wrong * stride > 50 && 2 * named >= wrong);
    assert!(twins + 1 >= subtle);
}
