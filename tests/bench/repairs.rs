//! How many files `fix` repairs, and how long that takes.

use crate::common::{
    edited, entries, extension, is_true_repair, ladders, mutants_of, testdata, Random, Report,
    Scratch,
};
use crate::waits::SLOW_SEARCHES;
use crate::{median, medians, seconds};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

pub fn rates() {
    println!("| Programs | Repaired |\n|---|---|");
    let scratch = Scratch::new();
    let in_folder = |folder: &str| entries(&testdata("repair").join(folder));
    for (title, files) in [
        ("Two slips of one token", with_two_slips(&scratch)),
        ("Two or three faults", in_folder("held-out/several-faults")),
        ("Bugs of more than a token", in_folder("held-out/one-bug")),
    ] {
        print_rate(title, &files);
    }
    // Their repairs are known to be right, and `expected.txt` has them.
    let regression = in_folder("regression");
    let repaired = repairs_of(&regression).len();
    let all = regression.len();
    println!("| The regression programs | {repaired} of {all} |\n");
}

/// A repair is false if it fails on boards that it has not met.
fn print_rate(title: &str, files: &[PathBuf]) {
    let repairs = repairs_of(files);
    let is_false = |(file, report): &&(&str, Report)| !is_true_repair(file, report, "5000");
    let falsely = repairs.iter().filter(is_false).count();
    let repaired = repairs.len();
    let all = files.len();
    println!("| {title} | {repaired} of {all}, and {falsely} falsely |");
}

/// Each file that gets a repair, with its report.
fn repairs_of(files: &[PathBuf]) -> Vec<(&str, Report)> {
    let mut repairs = Vec::new();
    for file in files.iter().map(|file| file.to_str().unwrap()) {
        let report = Report::of("fix", &[file, "--seed", "1"]);
        if report.field("repair") == "null" {
            eprintln!("no repair: {file}");
        } else {
            repairs.push((file, report));
        }
    }
    repairs
}

/// Right programs with two slips on different lines, each of which fails by itself too.
fn with_two_slips(scratch: &Scratch) -> Vec<PathBuf> {
    const FOR_EACH_PROGRAM: usize = 10;
    let fails = |text: &str| {
        let file = scratch.write("trial.js", text);
        let flags = [&file, "--seed", "1", "--time-limit", "0.5"];
        Report::of("stress", &flags).code == 1
    };
    let mut random = Random(1);
    let mut files = Vec::new();
    for program in entries(&testdata("repair/held-out/right-programs")) {
        let right = fs::read_to_string(&program).unwrap();
        let slips = mutants_of("", &right);
        let wanted = files.len() + FOR_EACH_PROGRAM;
        while files.len() < wanted {
            let [one, other] = [(); 2].map(|()| &slips[random.below(slips.len())]);
            let mut lines: Vec<&str> = one.text.lines().collect();
            lines[other.line - 1] = other.text.lines().nth(other.line - 1).unwrap();
            let both = lines.join("\n");
            if one.line != other.line && fails(&one.text) && fails(&other.text) && fails(&both) {
                files.push(scratch.write(&format!("{}.js", files.len()), both).into());
            }
        }
    }
    files
}

pub fn waits() {
    let mut bench = Bench {
        scratch: Scratch::new(),
        edits: 0,
    };
    let mut ratios: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    let mut yardsticks = BTreeMap::new();
    let files = entries(&testdata("repair/held-out/one-bug"));
    for file in &files {
        let ending = extension(file.to_str().unwrap());
        let Some((wait, problem)) = bench.wait_for_repair(file, ending) else {
            continue;
        };
        let yardstick = *yardsticks
            .entry((ending, problem.clone()))
            .or_insert_with(|| bench.yardstick(ending, &problem));
        ratios.entry(ending).or_default().push(wait / yardstick);
    }
    println!("| The whole `fix` run | Files | Median ratio |\n|---|---|---|");
    for (ending, ratios) in ratios {
        println!(
            "| .{ending} | {} | {:.1} |",
            ratios.len(),
            median(ratios.clone())
        );
    }
    for (language, path, limit) in SLOW_SEARCHES
        .into_iter()
        .filter(|(name, ..)| *name != "C++")
    {
        let file = testdata(path);
        let [wait] = medians(3, |_| {
            let start = Instant::now();
            let report = Report::of("fix", &[file.to_str().unwrap(), "--seed", "1"]);
            assert_ne!(report.field("repair"), "null", "{path}");
            start.elapsed().as_secs_f64()
        });
        println!(
            "| A timeout in {language}, over its limit | 1 | {:.1} |",
            wait / limit
        );
    }
    println!();
}

/// Times whole searches that find nothing, on the short wrong methods in C and C++.
pub fn vain_searches() {
    const MOST_LINES: usize = 25;
    let mut bench = Bench {
        scratch: Scratch::new(),
        edits: 0,
    };
    let mut waits: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    let files = entries(&testdata("diagnosis/wrong-methods"));
    for file in &files {
        let ending = extension(file.to_str().unwrap());
        let text = fs::read_to_string(file).unwrap();
        if !["c", "cpp"].contains(&ending) || text.lines().count() > MOST_LINES {
            continue;
        }
        let copy = bench.fresh_copy(&text, ending);
        // The first run precompiles the headers.
        Report::of("fix", &[&copy, "--seed", "1", "--budget", "0"]);
        let copy = bench.fresh_copy(&text, ending);
        let start = Instant::now();
        let report = Report::of("fix", &[&copy, "--seed", "1", "--budget", "280"]);
        if report.field("repair") == "null" {
            waits
                .entry(ending)
                .or_default()
                .push(start.elapsed().as_secs_f64());
        }
    }
    let one_compile = bench.yardstick("cpp", "boj");
    println!("| A whole search that finds nothing | Files | Median, over one g++ |\n|---|---|---|");
    for (ending, waits) in waits {
        let files = waits.len();
        println!(
            "| .{ending} | {files} | {:.1} |",
            median(waits) / one_compile
        );
    }
    println!();
}

struct Bench {
    scratch: Scratch,
    edits: usize,
}

impl Bench {
    /// A copy that differs from all before it, as a file does after an edit.
    fn fresh_copy(&mut self, text: &str, ending: &str) -> String {
        self.edits += 1;
        let comment = if ending == "py" { "#" } else { "//" };
        let mark = format!("{comment} {} {}\n", std::process::id(), self.edits);
        self.scratch
            .write(&format!("my.{ending}"), text.to_string() + &mark)
    }

    /// The seconds and the problem, for a file of a kind that is measured and gets a repair.
    fn wait_for_repair(&mut self, file: &Path, ending: &str) -> Option<(f64, String)> {
        let verdicts: &[&str] = match ending {
            "cpp" => &["WA", "TLE", "MLE"],
            "py" | "java" | "js" => &["WA"],
            _ => return None,
        };
        let copy = self.fresh_copy(&fs::read_to_string(file).unwrap(), ending);
        let start = Instant::now();
        let report = Report::of("fix", &[&copy, "--seed", "1"]);
        let wait = start.elapsed().as_secs_f64();
        let is_measured = verdicts.contains(&&*report.field("verdict"));
        (is_measured && report.field("repair") != "null").then(|| (wait, report.field("problem")))
    }

    /// For C++, g++ alone. For the others, a passing `stress` run on the same problem.
    fn yardstick(&mut self, ending: &str, problem: &str) -> f64 {
        let [time] = medians(3, |_| {
            if ending == "cpp" {
                let file = self.fresh_copy(&edited("boj/AC/compact.cpp", &[]), ending);
                let program = self.scratch.path("program");
                return seconds(
                    Command::new("g++").args(["-O2", "-static", &file, "-o", &program]),
                    0,
                );
            }
            let file = self.fresh_copy(
                &edited(&format!("{problem}/AC/compact.{ending}"), &[]),
                ending,
            );
            let start = Instant::now();
            ladders(&["stress", &file, "--seed", "1"])
                .assert()
                .success();
            start.elapsed().as_secs_f64()
        });
        time
    }
}
