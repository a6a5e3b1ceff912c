//! What a judge would say about one run.

use crate::process::{Ending, Limits, Run};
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
        ["CE", "OLE", "MLE", "TLE", "RE", "WA", "PE", "AC"][self as usize]
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Verdict::CompileError => "compile error",
            Verdict::OutputLimit => "output limit exceeded",
            Verdict::MemoryLimit => "memory limit exceeded",
            Verdict::TimeLimit => "time limit exceeded",
            Verdict::RuntimeError => "runtime error",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::PresentationError => "presentation error",
            Verdict::Accepted => "accepted",
        }
    }

    /// TLE or MLE. A search that blows up gets whichever limit it happens to meet first.
    pub fn is_exhaustion(self) -> bool {
        matches!(self, Verdict::MemoryLimit | Verdict::TimeLimit)
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    /// What was judged: standard output, or the value that a LeetCode solution returned.
    pub output: Vec<u8>,
    pub stderr: Vec<u8>,
    pub ending: Ending,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

/// How runtimes report an allocation too large even to try, which resident size cannot show.
const OUT_OF_MEMORY: [&str; 7] = [
    "std::bad_alloc",
    "\nMemoryError",
    "java.lang.OutOfMemoryError",
    "JavaScript heap out of memory",
    "Fatal JavaScript invalid size error",
    "memory allocation of ",
    "AddressSanitizer: out of memory",
];

impl Outcome {
    /// `answer` is `None` if a driver's process ended without one, or a warm case failed.
    pub(super) fn judge(
        run: Run,
        answer: Option<Vec<u8>>,
        expected: i64,
        limits: Limits,
    ) -> Outcome {
        let Run { ending, capture, cpu, peak_bytes } = run;
        let crashed =
            answer.is_none() || matches!(ending, Ending::Exited(status) if !status.success());
        let is_out_of_memory = || {
            let stderr = String::from_utf8_lossy(&capture.stderr);
            OUT_OF_MEMORY.iter().any(|phrase| stderr.contains(phrase))
        };
        let output = answer.unwrap_or_default();
        let verdict = if capture.is_over_limit() {
            Verdict::OutputLimit
        } else if peak_bytes > limits.memory_bytes || (crashed && is_out_of_memory()) {
            Verdict::MemoryLimit
        } else if cpu > limits.cpu || ending == Ending::Stopped {
            Verdict::TimeLimit
        } else if crashed {
            Verdict::RuntimeError
        } else {
            compare(&output, expected)
        };
        Outcome { verdict, output, stderr: capture.stderr, ending, cpu, peak_bytes }
    }

    /// Whether it was the wall clock, and not its CPU time, that made this a TLE.
    pub fn was_waiting(&self, limits: Limits) -> bool {
        self.verdict == Verdict::TimeLimit && self.cpu <= limits.cpu
    }

    /// The output, if it is one whole number written as the judge would write it.
    pub fn number(&self) -> Option<i64> {
        let text = std::str::from_utf8(&self.output).ok()?.trim();
        text.parse().ok().filter(|number: &i64| number.to_string() == text)
    }
}

fn compare(output: &[u8], expected: i64) -> Verdict {
    let is_space = |c: char| c.is_ascii_whitespace();
    let (text, expected) = (String::from_utf8_lossy(output), expected.to_string());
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
    for output in [&b"4.0"[..], b"04", b"+4", b"", b"4\n4", b"4\xff", b"4\0", b"4\xc2\xa0"] {
        assert_eq!(compare(output, 4), Verdict::WrongAnswer, "{output:?}");
    }
}
