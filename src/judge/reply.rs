//! From a process's run, and any reply in it, to an outcome.
//!
//! A LeetCode driver reads one grid of JSON a line. A BOJ warm runner reads a line break, and runs the
//! solution on the file `dev/stdin` in its folder. After whatever the solution prints, each writes a
//! reply to standard output: the byte 1, `ladders`, a text and a line break.
//!
//! | Reply | From a LeetCode driver or host | From a BOJ warm runner or host |
//! |---|---|---|
//! | `=TEXT` | The returned value | The exit status |
//! | `?TEXT` | The error that ended the run | The same |
//! | `!TEXT` | A library that we lack | Why the solution must run cold |

use super::limits;
use super::submission::Submission;
use super::verdict::Outcome;
use crate::problems::Puzzle;
use crate::process::{Capture, Keep, Limits, Run};
use crate::support::error::{Error, Obstacle, Result};

pub fn capture_for(submission: &Submission, keep: Keep) -> Capture {
    let capture = Capture::new(keep);
    if submission.has_driver() {
        capture.with_reply()
    } else {
        capture.with_output_limit()
    }
}

/// `given` are the limits that the run was held to.
pub fn outcome_of(
    mut run: Run,
    submission: &Submission,
    puzzle: &Puzzle,
    given: Limits,
) -> Result<Outcome> {
    let reply = run.capture.reply.take().unwrap_or_default();
    if let Some(error) = reply.strip_prefix('?') {
        run.capture.stderr = error.into();
    }
    let refusal = reply.strip_prefix('!');
    let answer = if submission.has_driver() {
        if let Some(library) = refusal {
            return Err(Error::NoVerdict(Obstacle::MissingLibrary(library.into())));
        }
        let value = reply.strip_prefix('=');
        value.map(|value| format!("{value}\n").into_bytes())
    } else if reply.is_empty() || reply == "=0" {
        Some(run.capture.stdout.clone())
    } else {
        None
    };
    let limits = limits::for_the_verdict(given, submission.limits);
    let out_of_memory = submission.out_of_memory_phrases();
    let mut outcome = Outcome::judge(run, answer, puzzle.answer(), limits, out_of_memory);
    outcome.needs_cold = refusal.map(String::from);
    Ok(outcome)
}
