//! Runs the series until a case fails, and the failure holds in a fresh process.

use super::pool::Pool;
use super::Series;
use crate::judge::cases::Case;
use crate::judge::confirm::{repeat, Repeat, THOROUGHLY};
use crate::judge::{Failure, Limits, Outcome, Runner, Verdict, WarmResult};
use crate::process::{Cancel, NEVER};
use crate::support::error::Result;
use std::time::Instant;

/// In a warm run, one case in this many runs cold as well.
const COLD_EVERY: usize = 250;
pub const DISAGREES: &str = "a warm process and a fresh one disagree";
const KEEPS_STATE: &str = "the solution fails only when one process answers several boards, so it \
    keeps state between calls, which the judge may not forgive";

enum Lead {
    Cold(Verdict),
    Warm(Verdict),
    Unfaithful(String),
}

/// A warm process may be quicker than a fresh one, so a case near a limit must run cold.
fn warm_limits(real: Limits) -> Limits {
    Limits { cpu: real.cpu / 4, memory_bytes: real.memory_bytes / 4 * 3 }
}

/// Returns the failure and when it was first seen, and keeps `cases_run` up to date.
pub fn first_failure(
    pool: &mut Pool<'_>,
    series: &Series,
    cases_run: &mut usize,
) -> Result<Option<(Failure, Instant)>> {
    let (plan, limits) = (pool.plan, pool.solution.limits);
    let total = series.built_in.len() + plan.count;
    loop {
        let is_warm = pool.is_warm;
        let found = pool.earliest(*cases_run..total, |runner, index, cancel| {
            if index % 16 == 0 {
                (plan.on_progress)(&format!("{index} of {total} cases"));
            }
            run_case(runner, series, index, limits, is_warm, cancel)
        });
        let Some((index, lead)) = found else {
            *cases_run = total;
            return Ok(None);
        };
        *cases_run = index;
        let (board, found_at, lead) = (series.board(index), Instant::now(), lead?);
        (plan.on_progress)(&format!("repeating case {} in a fresh process", index + 1));
        let cold_verdict = match lead {
            Lead::Cold(verdict) => verdict,
            Lead::Unfaithful(reason) => {
                pool.go_cold(&reason);
                continue;
            }
            Lead::Warm(warm_verdict) => {
                let cold = pool.cold(&board, limits)?;
                if cold.verdict == Verdict::Accepted {
                    if let Some(reason) = disagreement(pool, series, index, warm_verdict, &cold)? {
                        pool.go_cold(reason);
                        // The warm passes so far are in doubt too.
                        *cases_run = 0;
                        continue;
                    }
                }
                cold.verdict
            }
        };
        *cases_run = index + 1;
        if cold_verdict != Verdict::Accepted {
            if let Repeat::Failed(outcome) =
                repeat(pool.runner(), &board, limits, cold_verdict, THOROUGHLY)?
            {
                return Ok(Some((Failure { puzzle: board, outcome }, found_at)));
            }
        }
        pool.ease_load();
    }
}

fn run_case(
    runner: &mut Runner<'_>,
    series: &Series,
    index: usize,
    limits: Limits,
    is_warm: bool,
    cancel: Cancel<'_>,
) -> Result<Option<Lead>> {
    let board = series.board(index);
    let failed = |verdict: Verdict| Some(verdict).filter(|&verdict| verdict != Verdict::Accepted);
    if !is_warm
        || series.built_in.get(index).is_some_and(Case::is_sample)
        || (index + 1) % COLD_EVERY == 0
    {
        let lead = failed(runner.cold(&board, limits, cancel)?.verdict).map(Lead::Cold);
        if lead.is_some() || !is_warm {
            return Ok(lead);
        }
    }
    Ok(match runner.warm(&board, warm_limits(limits), cancel)? {
        WarmResult::Judged(outcome) => failed(outcome.verdict).map(Lead::Warm),
        WarmResult::Unfaithful(reason) => Some(Lead::Unfaithful(reason)),
    })
}

/// For a case that failed warm and passed cold: why to go on cold, or `None` for a false alarm.
fn disagreement(
    pool: &mut Pool<'_>,
    series: &Series,
    index: usize,
    warm: Verdict,
    cold: &Outcome,
) -> Result<Option<&'static str>> {
    let limits = warm_limits(pool.solution.limits);
    let is_heavy = cold.cpu > limits.cpu / 2 || cold.peak_bytes > limits.memory_bytes / 2;
    if warm.is_exhaustion() && is_heavy {
        return Ok(None);
    }
    // What a LeetCode solution does may depend on the boards before.
    let shares_state = pool.solution.has_driver();
    let first = if shares_state { 0 } else { index };
    pool.runner().restart();
    for index in first..=index {
        match pool.runner().warm(&series.board(index), limits, NEVER)? {
            WarmResult::Judged(outcome) if outcome.verdict == Verdict::Accepted => {}
            _ => return Ok(Some(if shares_state { KEEPS_STATE } else { DISAGREES })),
        }
    }
    // A limit that is not met again, with the other jobs at rest, was a busy machine.
    Ok((!warm.is_exhaustion()).then_some(DISAGREES))
}

/// After a confirmed failure: warm runs may stand in for cold ones only if they show it too.
pub fn check_warm_agrees(pool: &mut Pool<'_>, failure: &Failure) -> Result<()> {
    if pool.is_warm {
        let warm = pool.screen(&failure.puzzle, pool.solution.limits)?;
        if pool.is_warm && warm.verdict != failure.outcome.verdict {
            pool.go_cold(DISAGREES);
        }
    }
    Ok(())
}
