//! Builds a solution, runs it under limits, and gives a verdict.

mod cache;
pub mod cases;
pub mod confirm;
mod hints;
mod runner;
mod solution;
mod verdict;

pub use crate::process::Limits;
pub use runner::{Runner, WarmResult};
pub use solution::{Settings, Solution, SolutionFile};
pub use verdict::{Outcome, Verdict};

use crate::problems::Puzzle;
use crate::support::error::Result;
use cases::Case;
use confirm::Repeat;

/// A legal board, and what a fresh process under the real limits did with it.
pub struct Failure {
    pub puzzle: Puzzle,
    pub outcome: Outcome,
}

/// Runs the cases cold, and returns the first failure of the verdict that takes precedence.
/// Stops at a case that meets a limit, since each further one would cost seconds.
pub fn test(
    solution: &Solution,
    cases: &[Case],
    mut on_case: impl FnMut(&Case, &Outcome) -> Result<()>,
) -> Result<Option<Failure>> {
    let mut runner = Runner::new(solution)?;
    let mut worst: Option<Failure> = None;
    for case in cases {
        let mut outcome = runner.cold(&case.puzzle, solution.limits, crate::process::NEVER)?;
        let to_beat = worst.as_ref().map_or(Verdict::Accepted, |worst| worst.outcome.verdict);
        if outcome.verdict != Verdict::Accepted {
            let repeats = if outcome.verdict < to_beat { confirm::THOROUGHLY } else { 1 };
            let (Repeat::Failed(again) | Repeat::Passed(again)) = confirm::repeat(
                &mut runner,
                &case.puzzle,
                solution.limits,
                outcome.verdict,
                repeats,
            )?;
            outcome = again;
        }
        on_case(case, &outcome)?;
        let verdict = outcome.verdict;
        if verdict < to_beat {
            worst = Some(Failure { puzzle: case.puzzle.clone(), outcome });
        }
        if verdict <= Verdict::TimeLimit {
            break;
        }
    }
    Ok(worst)
}
