//! Measures of `fix`, for the tests and the benchmark.

use super::{extension, in_parallel, mutants, Mutant, Report, Scratch, PROGRAMS};

#[derive(Debug, Default)]
pub struct SlipRepairs {
    pub failing: usize,
    pub repaired: usize,
    pub on_their_line: usize,
}

/// Runs `fix` on one in every `stride` of the mutants.
pub fn fix_slips(stride: usize) -> SlipRepairs {
    let chosen: Vec<Mutant> = PROGRAMS
        .into_iter()
        .flat_map(mutants)
        .step_by(stride)
        .collect();
    let results = in_parallel(&chosen, |mutant| {
        let scratch = Scratch::new();
        let file = scratch.write("mutant.js", &mutant.text);
        let flags = [
            "--seed",
            "1",
            "--jobs",
            "1",
            "--time-limit",
            "1",
            "--budget",
            "120",
        ];
        (
            mutant.line,
            Report::of("fix", &[&[&*file], &flags[..]].concat()),
        )
    });
    let mut repairs = SlipRepairs::default();
    for (line, report) in results.iter().filter(|(_, report)| report.code == 1) {
        repairs.failing += 1;
        if report.field("repair") != "null" {
            repairs.repaired += 1;
            repairs.on_their_line +=
                usize::from(report.inside("repair").field("line") == line.to_string());
        }
    }
    repairs
}

/// Whether the repair of `file` in this report passes `count` boards that it has not met.
pub fn is_true_repair(file: &str, report: &Report, count: &str) -> bool {
    let scratch = Scratch::new();
    let repaired = scratch.write(
        &format!("repaired.{}", extension(file)),
        report.field("source"),
    );
    let again = Report::of("stress", &[&repaired, "--seed", "77", "--count", count]);
    again.code == 0 && !again.stderr.contains("by luck")
}
