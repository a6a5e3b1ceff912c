//! The three ways to put a built solution through its cases.

use super::assessment::{Assessment, Counterexample, Row};
use crate::judge::cases::Case;
use crate::judge::{Confirmation, Executor, Failure, SuspectedFailure, Verdict};
use crate::mistakes::KEEPS_STATE;
use crate::problems::Puzzle;
use crate::process::Keep;
use crate::stress::{diagnose, find, twin_of, Origin, Progress, Search, Series};
use crate::support::error::Result;

pub type Show<'a> = &'a (dyn Fn(Progress) + Sync);

/// Each case gets a fresh process. The failure is the first of the verdict that takes precedence.
/// Stops at a case that meets a limit, since each further one would cost seconds.
pub fn test(executor: &mut Executor, cases: &[Case], show: Show) -> Assessment {
    let mut rows = Vec::new();
    let mut worst = None::<Failure>;
    let mut run_all = || {
        for case in cases {
            show(Progress::Step(&format!(
                "{} of {} cases",
                rows.len(),
                cases.len()
            )));
            let puzzle = case.puzzle.clone();
            let mut outcome = executor.screen_cold(&case.puzzle)?;
            if outcome.verdict != Verdict::Accepted {
                if outcome.verdict.is_exhaustion() {
                    show(Progress::Suspect(&puzzle));
                }
                let suspect = SuspectedFailure {
                    puzzle,
                    outcome: outcome.clone(),
                    before: None,
                };
                match executor.confirm(suspect, &[])? {
                    Confirmation::Failed(failure) => {
                        outcome = failure.outcome.clone();
                        if worst
                            .as_ref()
                            .map_or(true, |worst| outcome.verdict < worst.outcome.verdict)
                        {
                            worst = Some(failure);
                        }
                    }
                    Confirmation::Passed(again) => outcome = again,
                    Confirmation::StartAgain => {}
                }
            }
            let is_last = outcome.verdict.is_over_a_limit();
            rows.push(Row {
                case: case.clone(),
                outcome,
            });
            if is_last {
                break;
            }
        }
        if worst.is_none() {
            worst = failure_in_one_process(executor, cases.iter().map(|case| &case.puzzle))?;
        }
        let has_passed = rows
            .iter()
            .any(|row| row.outcome.verdict == Verdict::Accepted);
        match &worst {
            Some(worst) if has_passed && worst.before.is_empty() => twin_of(executor, worst),
            _ => Ok(None),
        }
    };
    let (twin, error) = split(run_all());
    let mut counterexample = worst.map(named_if_it_keeps_state);
    if let Some(found) = &mut counterexample {
        found.diagnosis.twin = twin.flatten();
        if let Some(row) = rows
            .iter_mut()
            .find(|row| row.case.puzzle == found.failure.puzzle)
        {
            row.outcome = found.failure.outcome.clone();
        }
    }
    Assessment {
        counterexample,
        error,
        ..with_rows(rows, cases)
    }
}

/// The cases run once, in order, and all that they print is kept.
pub fn run(executor: &mut Executor, cases: &[Case]) -> Assessment {
    let boards: Vec<Puzzle> = cases.iter().map(|case| case.puzzle.clone()).collect();
    let (outcomes, error) = split(executor.run_in_order(&boards, Keep::ForShowing));
    let (outcomes, suspects) = outcomes.unwrap_or_default();
    let (failure, later_error) = split(first_confirmed(executor, suspects));
    let rows: Vec<Row> = cases
        .iter()
        .cloned()
        .zip(outcomes)
        .map(|(case, outcome)| Row { case, outcome })
        .collect();
    let counterexample = failure.flatten().map(named_if_it_keeps_state);
    let error = error.or(later_error);
    Assessment {
        counterexample,
        error,
        ..with_rows(rows, cases)
    }
}

fn with_rows(rows: Vec<Row>, planned: &[Case]) -> Assessment {
    Assessment {
        cases: rows.len(),
        planned: planned.len(),
        rows,
        ..Assessment::default()
    }
}

pub fn stress(executor: &mut Executor, series: &Series, show: Show) -> Assessment {
    let Search { cases, failure } = find(executor, series, show);
    let fixed = series.fixed.iter().map(|(_, puzzle)| puzzle);
    let (origin, failure) = match failure {
        Ok(None) => (None, failure_in_one_process(executor, fixed)),
        found => (
            cases
                .checked_sub(1)
                .map(|index| (series.origin(index), series.board(index))),
            found,
        ),
    };
    let (failure, mut error) = split(failure);
    let counterexample = failure.flatten().map(|failure| {
        let mut found = Counterexample {
            origin,
            ..named_if_it_keeps_state(failure)
        };
        if found.failure.before.is_empty() && !found.failure.outcome.verdict.is_exhaustion() {
            match diagnose(executor, &found.failure, series, show) {
                Ok(smallest) => (found.failure, found.diagnosis) = smallest,
                Err(stopped) => error = Some(stopped),
            }
        }
        found
    });
    let remembered = series
        .fixed
        .iter()
        .take_while(|(origin, _)| *origin == Origin::Remembered)
        .count();
    let note = match &counterexample {
        _ if remembered == 0 || error.is_some() => None,
        Some(_) if cases <= remembered => {
            Some("the last counterexample is not fixed: it still fails")
        }
        _ => Some("the last counterexample is fixed: it passes now"),
    };
    Assessment {
        cases,
        counterexample,
        error,
        notes: Vec::from_iter(note.map(String::from)),
        ..Assessment::default()
    }
}

/// LeetCode answers all its tests in one process. Up the sizes and down again shows any state
/// that one board leaves for another.
fn failure_in_one_process<'a>(
    executor: &mut Executor,
    boards: impl DoubleEndedIterator<Item = &'a Puzzle> + Clone,
) -> Result<Option<Failure>> {
    if !executor.shares_a_process() {
        return Ok(None);
    }
    let boards: Vec<Puzzle> = boards.clone().chain(boards.rev()).cloned().collect();
    let (_, suspects) = executor.run_in_order(&boards, Keep::ForErrors)?;
    first_confirmed(executor, suspects)
}

fn first_confirmed(
    executor: &mut Executor,
    suspects: Vec<SuspectedFailure>,
) -> Result<Option<Failure>> {
    for suspect in suspects {
        if let Confirmation::Failed(failure) = executor.confirm(suspect, &[])? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

fn named_if_it_keeps_state(failure: Failure) -> Counterexample {
    let mut found = Counterexample::of(failure);
    found
        .diagnosis
        .mistakes
        .extend((!found.failure.before.is_empty()).then_some(&KEEPS_STATE));
    found
}

fn split<T, E>(result: std::result::Result<T, E>) -> (Option<T>, Option<E>) {
    result.map_or_else(|error| (None, Some(error)), |value| (Some(value), None))
}
