//! Holds an edited solution to all that a repair must be: it gets the real build and a whole
//! stress run, and is clean in the checked build.

use super::candidate::Effort;
use super::task::Task;
use crate::judge::{there_and_back, Confirmation, Executor, Solution, Warmth};
use crate::problems::Puzzle;
use crate::process::Keep;
use crate::support::error::{Error, Result};
use crate::support::pool::stop_if;
use std::time::{Duration, Instant};

/// A busy machine can make a quick board look slow, but not often.
const MOST_FALSE_ALARMS: usize = 3;
/// A run that may be cut short takes this many cases between two looks at the clock.
const SLOW_CASES_AT_ONCE: usize = 16;
/// The checked build runs this many generated boards, after the fixed ones.
const GENERATED_WITH_CHECKS: usize = 20;

/// What has become of a candidate that screening has passed.
#[derive(Debug, PartialEq)]
pub enum Verification {
    Passed,
    /// It fails these boards in one process, with or without checks.
    Failed(Vec<Puzzle>),
    /// It does not compile in the real build, or cannot be judged.
    NoVerdict,
    /// A candidate without patience has met the short limit. It may be within the real one.
    Slow,
}

/// A run that takes longer than `time` is cancelled. A fault of the machine is an error.
pub fn verify(
    solution: &Solution,
    task: &Task,
    text: &str,
    effort: Effort,
    time: Option<Duration>,
) -> Result<Verification> {
    let Some((edited, checked)) = solution.edited_with_checks(text.into())? else {
        return Ok(Verification::NoVerdict);
    };
    let mut executor = Executor::new(&edited, task.jobs, Warmth::Warm, Keep::ForErrors)?;
    let verification = whole_run(&mut executor, task, effort, time)?;
    if verification != Verification::Passed {
        return Ok(verification);
    }
    let mut boards = task.failure.boards();
    boards.extend(task.series.fixed_boards());
    boards.extend((0..GENERATED_WITH_CHECKS).map(|index| task.series.generator.board(index)));
    let unclean = checked.first_unclean(edited.submission, &boards, task.jobs)?;
    Ok(unclean.map_or(Verification::Passed, |board| {
        Verification::Failed(vec![board])
    }))
}

pub fn whole_run(
    executor: &mut Executor,
    task: &Task,
    effort: Effort,
    time: Option<Duration>,
) -> Result<Verification> {
    let run = |executor: &mut Executor| match run_series(executor, task, effort, time)? {
        Verification::Passed => run_in_one_process(executor, task),
        other => Ok(other),
    };
    match executor.warm_or_else_cold(run) {
        Err(Error::NoVerdict(_)) => Ok(Verification::NoVerdict),
        result => result,
    }
}

/// Runs the cases as `stress` would, except that without patience a slow board ends the run.
fn run_series(
    executor: &mut Executor,
    task: &Task,
    effort: Effort,
    time: Option<Duration>,
) -> Result<Verification> {
    let series = task.series;
    let started = Instant::now();
    let mut next = 0;
    let mut false_alarms = 0;
    while next < series.total() {
        let mut end = series.total();
        if let Some(time) = time {
            stop_if(&|| started.elapsed() >= time || (task.cancel)())?;
            end = end.min(next + SLOW_CASES_AT_ONCE);
        }
        let Some((index, suspect)) = executor.first_suspect(next..end, |index| series.board(index))
        else {
            next = end;
            continue;
        };
        let suspect = suspect?;
        if effort == Effort::Usual && suspect.outcome.verdict.is_exhaustion() {
            false_alarms += 1;
            if false_alarms > MOST_FALSE_ALARMS || !executor.screen_cold(&suspect.puzzle)?.passed()
            {
                return Ok(Verification::Slow);
            }
        } else if let Confirmation::Failed(failure) = executor.confirm(suspect, &[])? {
            return Ok(Verification::Failed(failure.boards()));
        }
        next = index + 1;
    }
    Ok(Verification::Passed)
}

fn run_in_one_process(executor: &mut Executor, task: &Task) -> Result<Verification> {
    let mut boards = task.failure.boards();
    boards.extend(there_and_back(executor, &task.series.fixed_boards()));
    let failure = executor.run_in_order(&boards, &mut Vec::new())?;
    Ok(failure.map_or(Verification::Passed, |failure| {
        Verification::Failed(failure.boards())
    }))
}
