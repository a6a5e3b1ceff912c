//! Runs the series until a case fails, and the failure holds in a fresh process.

use super::series::Series;
use super::timeouts::worse_and_smaller;
use crate::judge::{Confirmation, Executor, Failure};
use crate::problems::Puzzle;
use crate::support::error::Result;

/// Boards that are only just over a limit, after which the search for a clearer one ends.
const MOST_NARROW_FAILURES: usize = 3;

/// What a run is doing, for someone who is waiting. No result travels this way.
pub enum Progress<'a> {
    Step(&'a str),
    /// A board that is about to be run under the real limits, which takes a while.
    Suspect(&'a Puzzle),
}

pub struct Search {
    /// Cases run, up to and including the one that failed.
    pub cases: usize,
    pub failure: Result<Option<Failure>>,
}

pub fn find(executor: &mut Executor, series: &Series, show: &(dyn Fn(Progress) + Sync)) -> Search {
    let total = series.total();
    let mut next = 0;
    let mut narrow = Vec::new();
    let board = |index: usize| {
        if index % 16 == 0 {
            show(Progress::Step(&format!("{index} of {total} cases")));
        }
        series.board(index)
    };
    while narrow.len() < MOST_NARROW_FAILURES {
        let Some((index, suspect)) = executor.first_suspect(next..total, board) else {
            break;
        };
        let confirmation = suspect.and_then(|suspect| {
            let mut preferred = Vec::new();
            if suspect.outcome.verdict.is_exhaustion() {
                show(Progress::Step("shrinking a slow board"));
                preferred = worse_and_smaller(executor, &suspect.puzzle, series)?;
                show(Progress::Suspect(
                    preferred.first().unwrap_or(&suspect.puzzle),
                ));
            }
            show(Progress::Step("confirming in a fresh process"));
            executor.confirm(suspect, &preferred)
        });
        next = index + 1;
        match confirmation {
            Ok(Confirmation::Failed(failure)) => {
                let is_narrow = failure.outcome.is_narrow(executor.limits());
                let search = Search {
                    cases: next,
                    failure: Ok(Some(failure)),
                };
                if !is_narrow {
                    return search;
                }
                narrow.push(search);
            }
            Ok(Confirmation::Passed(_)) => {}
            Ok(Confirmation::StartAgain) => next = 0,
            Err(error) => {
                return Search {
                    cases: index,
                    failure: Err(error),
                }
            }
        }
    }
    narrow.into_iter().next().unwrap_or(Search {
        cases: total,
        failure: Ok(None),
    })
}
