//! A batch is held to the same rule as any warm run: on the unedited file, it must agree with a
//! cold one. Otherwise it could not tell a repair.

use super::boards::{first_failure, sample};
use super::task::Task;
use crate::judge::{Copies, Outcome, Quota, Runner};
use crate::languages::Checks;
use crate::support::error::Result;
use crate::support::pool::Cancel;

/// The usual quota is multiplied by these in turn, until the unedited file has enough.
const FACTORS: [u32; 5] = [1, 4, 16, 64, 256];

/// The quota that the file's method needs. `None` if its copy disagrees with the `real` build.
pub fn needed_quota(
    task: &Task,
    copies: &mut dyn Copies,
    checks: Checks,
    real: &mut dyn Runner,
    cancel: Cancel,
) -> Result<Option<Quota>> {
    let text = &task.file.source.text;
    let Some((quota, on_sample)) = run_on_sample(task, copies, cancel)? else {
        return Ok(None);
    };
    let is_caught_by_checks = checks == Checks::On;
    if on_sample.needs_cold.is_some() {
        return Ok(None);
    }
    let is_slow_as_expected = on_sample.was_slow() && task.failure.outcome.was_slow();
    if !on_sample.passed() && !is_caught_by_checks && !is_slow_as_expected {
        let cold = real.cold(
            &sample(task.problem()),
            task.limits_for(Quota::USUAL),
            cancel,
        )?;
        let has_lost_an_answer = cold.number().is_some() && on_sample.number().is_none();
        if cold.passed() || has_lost_an_answer {
            return Ok(None);
        }
    }
    let Some(mut runner) = copies.runner(text, quota, cancel)? else {
        return Ok(None);
    };
    let failure = first_failure(
        &mut *runner,
        &task.failure.boards(),
        task.limits_for(quota),
        cancel,
    )?;
    Ok(failure.map(|_| quota))
}

/// With the least quota that is enough. `None` if the copy does not compile.
fn run_on_sample(
    task: &Task,
    copies: &mut dyn Copies,
    cancel: Cancel,
) -> Result<Option<(Quota, Outcome)>> {
    let mut at_usual_quota = None;
    for quota in FACTORS.map(|factor| Quota::USUAL.times(factor)) {
        let Some(mut runner) = copies.runner(&task.file.source.text, quota, cancel)? else {
            return Ok(None);
        };
        let outcome = runner.cold(&sample(task.problem()), task.limits_for(quota), cancel)?;
        // What a file needs that times out is no measure for its repair.
        if !outcome.was_slow() || task.failure.outcome.was_slow() {
            return Ok(Some((quota, outcome)));
        }
        at_usual_quota.get_or_insert((quota, outcome));
    }
    Ok(at_usual_quota)
}
