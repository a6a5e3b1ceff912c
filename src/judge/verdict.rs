//! What a judge would say about one run.

use crate::languages::{says, OUT_OF_TURNS};
use crate::process::{Ending, Limits, Run};
use crate::support::text::whole_number;
use std::time::Duration;

/// In order of precedence: a run that earns several gets the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    CompileError,
    OutputLimit,
    MemoryLimit,
    TimeLimit,
    RuntimeError,
    WrongAnswer,
    PresentationError,
    Accepted,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::CompileError => "CE",
            Verdict::OutputLimit => "OLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::TimeLimit => "TLE",
            Verdict::RuntimeError => "RE",
            Verdict::WrongAnswer => "WA",
            Verdict::PresentationError => "PE",
            Verdict::Accepted => "AC",
        }
    }

    /// TLE or MLE. A search that blows up gets whichever limit it happens to meet first.
    pub fn is_exhaustion(self) -> bool {
        matches!(self, Verdict::MemoryLimit | Verdict::TimeLimit)
    }

    /// Whether the program ran to its end, so that its output is an answer.
    pub fn ended_normally(self) -> bool {
        matches!(
            self,
            Verdict::WrongAnswer | Verdict::PresentationError | Verdict::Accepted
        )
    }

    pub fn is_over_a_limit(self) -> bool {
        self.is_exhaustion() || self == Verdict::OutputLimit
    }
}

/// What one run did with one board, and its verdict.
#[derive(Clone)]
pub struct Outcome {
    pub verdict: Verdict,
    /// What was judged: standard output, or the value that a LeetCode solution returned.
    pub output: Vec<u8>,
    /// Standard output.
    pub printed: Vec<u8>,
    pub stderr: Vec<u8>,
    pub ending: Ending,
    pub cpu: Duration,
    pub peak_bytes: u64,
    /// For a run that has failed: a file in its folder that holds just one number.
    pub(super) answer_file: Option<String>,
    /// From a warm process: why it cannot stand in for a fresh one.
    pub needs_cold: Option<String>,
}

impl Outcome {
    /// `answer` is `None` if a driver's process ended without one, or a warm case failed.
    pub(super) fn judge(
        run: Run,
        answer: Option<Vec<u8>>,
        expected: i64,
        limits: Limits,
        out_of_memory: &[&str],
    ) -> Outcome {
        let Run {
            ending,
            capture,
            cpu,
            peak_bytes,
        } = run;
        let crashed =
            answer.is_none() || matches!(ending, Ending::Exited(status) if !status.success());
        let is_out_of_memory = || says(&String::from_utf8_lossy(&capture.stderr), out_of_memory);
        let output = answer.unwrap_or_default();
        let verdict = if capture.is_over_limit() || ending == Ending::FilledItsFolder {
            Verdict::OutputLimit
        } else if peak_bytes > limits.memory_bytes || (crashed && is_out_of_memory()) {
            Verdict::MemoryLimit
        } else if cpu > limits.cpu || matches!(ending, Ending::Stopped | Ending::Slept) {
            Verdict::TimeLimit
        } else if crashed {
            Verdict::RuntimeError
        } else {
            compare(&output, expected)
        };
        Outcome {
            verdict,
            output,
            printed: capture.stdout,
            stderr: capture.stderr,
            ending,
            cpu,
            peak_bytes,
            answer_file: None,
            needs_cold: None,
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether it met a limit on time, on memory or, in a batch, on the turns of its loops.
    pub fn was_slow(&self) -> bool {
        self.verdict.is_exhaustion() || self.ran_out_of_turns()
    }

    pub fn ran_out_of_turns(&self) -> bool {
        self.stderr.ends_with(OUT_OF_TURNS.as_bytes())
    }

    /// Whether it went over a limit, but ended by itself before the margin was used up.
    pub fn is_narrow(&self, real: Limits) -> bool {
        matches!(self.ending, Ending::Exited(_))
            && (self.cpu > real.cpu || self.peak_bytes > real.memory_bytes)
    }

    /// The output, if it is one whole number written as the judge would write it.
    pub fn number(&self) -> Option<i64> {
        whole_number(&String::from_utf8_lossy(&self.output))
    }

    /// The output as text, if the run ended normally.
    pub fn answer(&self) -> Option<String> {
        let text = || String::from_utf8_lossy(&self.output).trim().to_string();
        self.verdict.ended_normally().then(text)
    }
}

fn compare(output: &[u8], expected: i64) -> Verdict {
    let is_space = |c: char| c.is_ascii_whitespace();
    let text = String::from_utf8_lossy(output);
    let expected = expected.to_string();
    match text.trim_end_matches(is_space) {
        text if text == expected => Verdict::Accepted,
        text if text.trim_start_matches(is_space) == expected => Verdict::PresentationError,
        _ => Verdict::WrongAnswer,
    }
}

#[test]
fn output_is_compared_as_text() {
    for output in [&b"4"[..], b"4\n", b"4 \r\n\n"] {
        assert_eq!(compare(output, 4), Verdict::Accepted);
    }
    assert_eq!(compare(b"\n4\n", 4), Verdict::PresentationError);
    for output in [
        &b"4.0"[..],
        b"04",
        b"+4",
        b"",
        b"4\n4",
        b"4\xff",
        b"4\0",
        b"4\xc2\xa0",
    ] {
        assert_eq!(compare(output, 4), Verdict::WrongAnswer, "{output:?}");
    }
}
