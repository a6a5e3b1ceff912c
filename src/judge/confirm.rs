//! No failure is reported until it has been repeated in a fresh process.

use super::{Limits, Outcome, Runner, Verdict};
use crate::problems::Puzzle;
use crate::process::NEVER;
use crate::support::error::{Error, Result};
use std::time::{Duration, Instant};

/// One repeat of a coin toss proves little, so a quick failure that decides the verdict gets more.
pub const THOROUGHLY: usize = 8;
const TIME_FOR_REPEATS: Duration = Duration::from_millis(150);

pub enum Repeat {
    Failed(Outcome),
    /// The first failure was a limit, met on a busy machine.
    Passed(Outcome),
}

/// Runs a board again on which a fresh process got `first`.
///
/// # Errors
/// If a wrong answer or a crash comes and goes: that is no verdict.
pub fn repeat(
    runner: &mut Runner<'_>,
    puzzle: &Puzzle,
    limits: Limits,
    first: Verdict,
    most_repeats: usize,
) -> Result<Repeat> {
    let (start, mut previous) = (Instant::now(), first);
    for repeats in 1.. {
        let outcome = runner.cold(puzzle, limits, NEVER)?;
        match outcome.verdict {
            Verdict::Accepted if previous.is_exhaustion() && repeats == 1 => {
                return Ok(Repeat::Passed(outcome))
            }
            Verdict::Accepted => break,
            // A limit hid this failure the first time, so it has yet to be repeated.
            verdict if repeats == 1 && previous.is_exhaustion() && !verdict.is_exhaustion() => {}
            verdict
                if verdict.is_exhaustion()
                    || repeats >= most_repeats
                    || start.elapsed() > TIME_FOR_REPEATS =>
            {
                return Ok(Repeat::Failed(outcome));
            }
            _ => {}
        }
        previous = outcome.verdict;
    }
    Err(unsteady(puzzle, previous))
}

pub fn unsteady(puzzle: &Puzzle, failure: Verdict) -> Error {
    Error::Message(format!(
        "the solution is unsteady: on the input below it got {} in one run and AC in another.\n\
         Look for uninitialised memory, randomness, or a dependence on hash order.\n{}",
        failure.code(),
        puzzle.to_string().trim_end()
    ))
}
