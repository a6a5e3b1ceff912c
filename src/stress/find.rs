//! Runs the series until a case fails, and the failure holds in a fresh process.

use super::own_search::{check_own_search, is_disputed};
use super::series::Series;
use super::timeouts::worse_and_smaller;
use crate::judge::Activity;
use crate::judge::{Confirmation, Executor, Failure, Progress, Show, StartTimes, SuspectedFailure};
use crate::problems::Puzzle;
use crate::support::error::Result;
use std::sync::OnceLock;

/// Boards that are only just over a limit, after which the search for a clearer one ends.
const MOST_NARROW_FAILURES: usize = 3;
const CASES_BETWEEN_UPDATES: usize = 16;

/// Work to do during the long run that confirms a slow board. It is called with that board, and with
/// `None` if the board then passes.
pub type Meanwhile<'a> = &'a dyn Fn(Option<(Failure, StartTimes)>);
pub const NOTHING_MEANWHILE: Meanwhile<'static> = &|_| {};

/// A scan of the cases for a first failure, and how far it has come.
#[derive(Default)]
pub struct Scan {
    /// Cases run, up to and including the one that failed.
    pub cases: usize,
    pub failure: Option<Failure>,
}

impl Scan {
    /// What has been found is kept, even if an error then ends the scan.
    pub fn run(
        &mut self,
        executor: &mut Executor,
        series: &Series,
        show: Show,
        meanwhile: Meanwhile,
    ) -> Result<()> {
        let disputed = OnceLock::new();
        let board = |index: usize| {
            let board = series.board(index);
            if is_disputed(&board) {
                disputed.get_or_init(|| board.clone());
            }
            board
        };
        let result = executor.warm_or_else_cold(|executor| {
            self.run_from_start(executor, series, &board, show, meanwhile)
        });
        if let Some(board) = disputed.into_inner() {
            self.failure = None;
            check_own_search(&[board])?;
        }
        result
    }

    fn run_from_start(
        &mut self,
        executor: &mut Executor,
        series: &Series,
        board: &(impl Fn(usize) -> Puzzle + Sync),
        show: Show,
        meanwhile: Meanwhile,
    ) -> Result<()> {
        let total = series.total();
        let board = |index: usize| {
            if index % CASES_BETWEEN_UPDATES == 0 {
                show(Progress::Doing(Activity::Cases {
                    done: index,
                    all: total,
                }));
            }
            board(index)
        };
        let mut next = 0;
        let mut narrow_failures = 0;
        while let Some((index, suspect)) = executor.first_suspect(next..total, board) {
            self.count_passes(index);
            next = index + 1;
            let Confirmation::Failed(failure) =
                confirm(executor, suspect?, series, show, meanwhile)?
            else {
                meanwhile(None);
                continue;
            };
            let is_clear = !failure.outcome.is_narrow(executor.real_limits());
            if is_clear || self.failure.is_none() {
                self.cases = next;
                self.failure = Some(failure);
            }
            narrow_failures += 1;
            if is_clear || narrow_failures == MOST_NARROW_FAILURES {
                return Ok(());
            }
        }
        self.count_passes(total);
        Ok(())
    }

    fn count_passes(&mut self, cases: usize) {
        if self.failure.is_none() {
            self.cases = cases;
        }
    }
}

/// A slow board is shrunk first, so that the real limit is paid only once.
fn confirm(
    executor: &mut Executor,
    suspect: SuspectedFailure,
    series: &Series,
    show: Show,
    meanwhile: Meanwhile,
) -> Result<Confirmation> {
    let mut preferred = Vec::new();
    if suspect.outcome.verdict.is_exhaustion() {
        show(Progress::Doing(Activity::Shrinking));
        preferred = worse_and_smaller(executor, &suspect.puzzle, series)?;
        let board = preferred.first().unwrap_or(&suspect.puzzle);
        let slow = Failure::alone(board.clone(), suspect.outcome.clone());
        show(Progress::Unconfirmed(board));
        meanwhile(Some((slow, executor.start_times())));
    }
    show(Progress::Doing(Activity::Confirming));
    executor.confirm(suspect, &preferred)
}
