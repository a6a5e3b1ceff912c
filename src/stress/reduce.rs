//! Spends a budget on shrinking: candidates are screened cheaply, and the result is confirmed.

use super::hunt::{check_warm_agrees, DISAGREES};
use super::pool::Pool;
use super::shrink::{shrink, Trial};
use crate::generate::Generator;
use crate::judge::confirm::{repeat, unsteady, Repeat, THOROUGHLY};
use crate::judge::{Failure, Limits, Verdict};
use crate::problems::Puzzle;
use crate::support::error::Result;
use std::time::{Duration, Instant};

const RUN_BUDGET: usize = 600;
/// What a candidate that hangs takes out of that budget.
const COST_OF_A_TIMEOUT: usize = 40;
/// With clean-up and printing, the whole run stays within 30 seconds.
const TIME_BUDGET: Duration = Duration::from_secs(27);

/// A board that was run, and the number that the solution gave, if it gave one.
pub type Observation = (Puzzle, Option<i64>);

/// A candidate that takes far longer than the failure did is failing in another way.
pub fn screening_limits(real: Limits, failure: &Failure) -> Limits {
    Limits { cpu: (real.cpu / 5 + failure.outcome.cpu * 4).min(real.cpu), ..real }
}

/// For every verdict but TLE and MLE. The budget is runs, so the result depends on the seed alone.
pub fn within_runs(
    pool: &mut Pool<'_>,
    generator: &Generator,
    best: &mut Failure,
) -> Result<Vec<Observation>> {
    check_warm_agrees(pool, best)?;
    let (real, verdict) = (pool.solution.limits, best.outcome.verdict);
    let limits = screening_limits(real, best);
    let (mut seen, mut spent) = (Vec::new(), 0);
    let trail = shrink(&best.puzzle, Some(generator), |board| {
        if spent >= RUN_BUDGET {
            return Ok(Trial::OutOfBudget);
        }
        let outcome = pool.screen(board, limits)?;
        spent += if outcome.verdict.is_exhaustion() { COST_OF_A_TIMEOUT } else { 1 };
        seen.push((board.clone(), outcome.number()));
        Ok(if outcome.verdict == verdict { Trial::Fails } else { Trial::Passes })
    })?;
    let Some(puzzle) = trail.into_iter().next_back() else { return Ok(seen) };
    let first = pool.cold(&puzzle, real)?.verdict;
    if first != verdict && pool.is_warm {
        pool.go_cold(DISAGREES);
        return within_runs(pool, generator, best);
    } else if first == Verdict::Accepted {
        return Err(unsteady(&puzzle, verdict));
    }
    match repeat(pool.runner(), &puzzle, real, first, THOROUGHLY)? {
        Repeat::Failed(outcome) if outcome.verdict == verdict => {
            *best = Failure { puzzle, outcome }
        }
        _ => {}
    }
    Ok(seen)
}

/// For TLE and MLE. A board that fails a short limit may pass the real one, so the smallest that
/// holds is found by bisection, and the next round screens under a longer limit.
pub fn within_time(pool: &mut Pool<'_>, best: &mut Failure, found_at: Instant) -> Result<()> {
    let (real, started) = (pool.solution.limits, pool.plan.started);
    // After a long search the 30 seconds are gone anyway, and a small board is still wanted.
    let deadline = TIME_BUDGET
        + if found_at - started < TIME_BUDGET * 3 / 4 {
            Duration::ZERO
        } else {
            found_at - started
        };
    let has_time = |needed: Duration| started.elapsed() + needed < deadline;
    // Past the real limits by a margin, so that the board fails for the user too.
    let beyond = Limits { cpu: real.cpu.mul_f64(1.4), memory_bytes: real.memory_bytes / 10 * 11 };
    let waits = best.outcome.was_waiting(real);
    let confirmation = if waits { beyond.wall() } else { beyond.cpu.mul_f64(1.2) };
    for divisor in [12, 3, 1] {
        let limits = Limits { cpu: real.cpu / divisor, ..real };
        let trail =
            shrink(&best.puzzle, None, |board| match has_time(limits.wall() + confirmation) {
                true if pool.cold(board, limits)?.verdict.is_exhaustion() => Ok(Trial::Fails),
                true => Ok(Trial::Passes),
                false => Ok(Trial::OutOfBudget),
            })?;
        // The boards before `low` hold, and those from `high` on do not. The last is likeliest.
        let (mut low, mut high) = (0, trail.len());
        while low < high && has_time(confirmation) {
            let index = if high == trail.len() { high - 1 } else { (low + high) / 2 };
            let outcome = pool.cold(&trail[index], beyond)?;
            if outcome.verdict.is_exhaustion() {
                *best = Failure { puzzle: trail[index].clone(), outcome };
                low = index + 1;
            } else {
                high = index;
            }
        }
        if low == trail.len() {
            break;
        }
    }
    Ok(())
}
