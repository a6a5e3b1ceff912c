//! Verdicts and failures in words.

use super::crash::end_of_stderr;
use super::terminal::{paint, Colour};
use crate::judge::{Failure, Outcome, Solution, Verdict};
use crate::mistakes::{Mistake, USUAL_CAUSE_OF_EXHAUSTION};
use crate::process::{Ending, HAS_FULL_SUPPORT};
use crate::report::explain::{self, Explanation};
use crate::support::text::{cut, visible, visible_lines, wrap};
use std::process::ExitStatus;

fn painted(text: &str, verdict: Verdict) -> String {
    paint(text, if verdict == Verdict::Accepted { Colour::Green } else { Colour::Red })
}

pub fn verdict(verdict: Verdict) -> String {
    format!("{}: {}", painted(verdict.code(), verdict), verdict.meaning())
}

pub fn setting(solution: &Solution) -> String {
    let (seconds, megabytes) =
        (solution.limits.cpu.as_secs_f64(), solution.limits.memory_bytes >> 20);
    format!(
        "{}, {}, limits {seconds} s and {megabytes} MB",
        solution.problem.title(),
        solution.language()
    )
}

fn usage(outcome: &Outcome) -> (String, String) {
    let memory = format!("{:.1} MB", outcome.peak_bytes as f64 / f64::from(1 << 20));
    (
        format!("{} ms", outcome.cpu.as_millis()),
        if HAS_FULL_SUPPORT { memory } else { "? MB".into() },
    )
}

pub fn case_line(name: &str, width: usize, outcome: &Outcome) -> String {
    let (code, (time, memory)) = (format!("{:<3}", outcome.verdict.code()), usage(outcome));
    format!("{} {name:<width$} {time:>8} {memory:>10}\n", painted(&code, outcome.verdict))
}

pub fn compile_error(message: &str) -> String {
    let mut lines: Vec<String> = message.lines().take(41).map(|line| cut(line, 300)).collect();
    if let Some(line) = lines.get_mut(40) {
        *line = "...".into();
    }
    format!("{}\n\n{}\n", verdict(Verdict::CompileError), visible_lines(&lines.join("\n")))
}

pub fn failure(
    solution: &Solution,
    Failure { puzzle, outcome }: &Failure,
    input_shown: usize,
) -> String {
    let input = cut(puzzle.to_string().trim_end(), input_shown);
    let mut text = format!(
        "Input:\n{input}\n\nExpected: {}\nOutput:   {}\n",
        puzzle.answer(),
        output(&outcome.output)
    );
    text += &explain::brief(&Explanation::of(puzzle));
    let (time, memory) = usage(outcome);
    match (outcome.verdict, outcome.ending) {
        (Verdict::RuntimeError, Ending::Exited(status)) => {
            text += &format!("\nIt ended with {}.\n", ending(status, solution));
            let stderr = end_of_stderr(&solution.stderr_of(outcome));
            text.extend(stderr.iter().map(|line| format!("  {}\n", visible_lines(line))));
        }
        _ if outcome.was_waiting(solution.limits) => {
            text += &format!(
                "\nIt was stopped by the wall clock after using {time}: it waits or sleeps.\n"
            );
        }
        (verdict, _) if verdict.is_exhaustion() => {
            text += &format!(
                "\n{}\n",
                wrap(&format!("It had used {time} and {memory}. {USUAL_CAUSE_OF_EXHAUSTION}"), "")
            );
        }
        (Verdict::OutputLimit, _) => text += "\nIt wrote more than 1 MiB.\n",
        (Verdict::PresentationError, _) => {
            text += "\nThe number is right, but white space comes before it.\n"
        }
        _ => {}
    }
    text
}

/// Quoted and cut short, with invisible characters and invalid bytes spelled out.
fn output(bytes: &[u8]) -> String {
    const SHOWN: usize = 50;
    let shown = match std::str::from_utf8(bytes) {
        Ok("") => return "nothing".into(),
        Ok(text) => visible(&cut(text, SHOWN)),
        Err(_) => cut(&bytes[..bytes.len().min(SHOWN + 1)].escape_ascii().to_string(), SHOWN),
    };
    format!("\"{shown}\"")
}

fn ending(status: ExitStatus, solution: &Solution) -> String {
    match status.code() {
        Some(0) if solution.has_driver() => "exit code 0, before it had returned an answer".into(),
        Some(code) => format!("exit code {code}"),
        None => status.to_string().replace("signal: ", "signal "),
    }
}

pub fn diagnosis(Failure { puzzle, outcome }: &Failure, mistake: Option<&Mistake>) -> String {
    if let Some(Mistake { name, cause, fix, .. }) = mistake {
        return format!(
            "{}\n{}\n",
            wrap(&format!("Your solution behaves like {name}. {cause}"), ""),
            wrap(&format!("Fix: {fix}"), "")
        );
    }
    let known = match (outcome.number(), puzzle.answer()) {
        (None, _) => "The output is not one whole number, and the judge compares it as text.",
        (Some(-1), _) => "The answer is too high: it finds no route, and has missed the one above.",
        (Some(got), right) if got < right || right == -1 => {
            "The answer is too low: it makes a move that the rules forbid, or miscounts."
        }
        _ => "The answer is too high: it has missed the route above, or miscounts.",
    };
    wrap(&format!("No known mistake fits. {known}"), "") + "\n"
}
