//! A second opinion on a repair, for the tests and the benchmark.

use super::{extension, Report, Scratch};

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
