//! Runs the unedited file in a batch. The batch is trusted only if that copy acts as the real build
//! does. The copy also shows how many loop turns the file's method needs.

use super::boards::{first_failure, sample};
use super::task::Task;
use crate::judge::{Copies, Outcome, Quota, Runner, WhyOneByOne};
use crate::languages::Checks;
use crate::support::error::Result;
use crate::support::pool::Cancel;

/// The least quota is multiplied by each of these, until the unedited file finishes the sample.
const FACTORS: [u32; 6] = [1, 4, 16, 64, 256, 1024];

/// The quota that the file needs, or why the batch cannot be trusted.
pub type Baseline = std::result::Result<Quota, WhyOneByOne>;

pub fn baseline(
    task: &Task,
    copies: &mut dyn Copies,
    checks: Checks,
    real: &mut dyn Runner,
    cancel: Cancel,
) -> Result<Baseline> {
    let disagrees = Ok(Err(WhyOneByOne::ActsOtherwiseInABatch));
    let Some((quota, on_sample)) = run_on_sample(task, copies, cancel)? else {
        return disagrees;
    };
    if let Some(reason) = on_sample.needs_cold {
        return Ok(Err(WhyOneByOne::Unsupported(reason)));
    }
    let is_slow_by_a_fault = on_sample.was_slow() && task.has_timed_out();
    // Checks may find a fault that the real build gets away with.
    let may_fail = checks == Checks::On || is_slow_by_a_fault;
    let limits = quota.limits(task.limits, task.starts);
    if !on_sample.passed() && !may_fail {
        let cold = real.cold(&sample(task.problem()), limits, cancel)?;
        let has_answered = cold.verdict.ended_normally() && cold.number().is_some();
        let has_lost_the_answer = has_answered && on_sample.number().is_none();
        let is_silent = |outcome: &Outcome| outcome.answer().is_some_and(|text| text.is_empty());
        let has_lost_the_output =
            is_silent(&on_sample) && cold.answer().is_some() && !is_silent(&cold);
        if cold.passed() || has_lost_the_answer || has_lost_the_output {
            return disagrees;
        }
    }
    let Some(mut runner) = copies.runner(task.original(), quota, cancel)? else {
        return disagrees;
    };
    match first_failure(&mut *runner, &task.failure.boards(), limits, cancel)? {
        Some(_) => Ok(Ok(quota)),
        None => disagrees,
    }
}

/// Runs with the least quota that is enough. `None` if the copy does not compile.
fn run_on_sample(
    task: &Task,
    copies: &mut dyn Copies,
    cancel: Cancel,
) -> Result<Option<(Quota, Outcome)>> {
    let mut with_least_quota = None;
    for quota in FACTORS.map(|factor| Quota::LEAST.times(factor)) {
        let Some(mut runner) = copies.runner(task.original(), quota, cancel)? else {
            return Ok(None);
        };
        let outcome = runner.cold(
            &sample(task.problem()),
            quota.limits(task.limits, task.starts),
            cancel,
        )?;
        // What a file that times out needs is no measure for its repair.
        if !outcome.was_slow() || task.has_timed_out() {
            return Ok(Some((quota, outcome)));
        }
        with_least_quota.get_or_insert((quota, outcome));
    }
    Ok(with_least_quota)
}
