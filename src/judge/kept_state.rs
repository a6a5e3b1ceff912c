//! LeetCode answers all its tests in one process, so a board can fail because of those before it.

use super::executor::Executor;
use super::failure::{unsteady, Confirmation, Failure};
use super::note::Note;
use super::verdict::{Outcome, Verdict};
use crate::problems::Puzzle;
use crate::support::error::Result;

/// LeetCode has about this many tests, so state that needs more boards to show does no harm.
const MOST_BOARDS_BEFORE: usize = 215;
const REPEATS: usize = 4;
const MOST_SINGLE_TRIES: usize = 24;
const MOST_OTHER_TRIES: usize = 100;

/// The boards, up and then down again. In one process, that shows any state that one board
/// leaves for another. Empty where the judge starts a process for each board.
pub fn there_and_back(executor: &Executor, boards: &[Puzzle]) -> Vec<Puzzle> {
    if !executor.shares_a_process {
        return Vec::new();
    }
    boards.iter().chain(boards.iter().rev()).cloned().collect()
}

/// The fewest boards of `history` after which the board fails. `None` if the history does not
/// make it fail again.
pub(super) fn cause(
    executor: &mut Executor,
    history: Vec<Puzzle>,
    puzzle: &Puzzle,
) -> Result<Option<Vec<Puzzle>>> {
    let limits = executor.real_limits;
    let mut fails_after = |before: &[Puzzle]| {
        let failure = executor.runners[0].failure_after(before, puzzle, limits)?;
        Ok(failure.is_some())
    };
    if history.is_empty() || !fails_after(&history)? {
        return Ok(None);
    }
    let mut singles: Vec<&Puzzle> = history.iter().rev().take(MOST_SINGLE_TRIES).collect();
    singles.push(puzzle);
    singles.sort_by_key(|board| (board.side, board.jumps.len()));
    for single in singles {
        let before = vec![single.clone()];
        if fails_after(&before)? {
            return Ok(Some(before));
        }
    }
    shortened(history, fails_after).map(Some)
}

/// Drops halves, then quarters, and so on.
fn shortened(
    mut history: Vec<Puzzle>,
    mut fails_after: impl FnMut(&[Puzzle]) -> Result<bool>,
) -> Result<Vec<Puzzle>> {
    let mut size = history.len().div_ceil(2);
    let mut start = 0;
    for _ in 0..MOST_OTHER_TRIES {
        if start >= history.len() {
            if size == 1 {
                break;
            }
            size = size.div_ceil(2);
            start = 0;
        }
        let end = history.len().min(start + size);
        let shorter = [&history[..start], &history[end..]].concat();
        if !shorter.is_empty() && fails_after(&shorter)? {
            history = shorter;
        } else {
            start += size;
        }
    }
    Ok(history)
}

/// The board must fail every time after `before`, and pass every time alone. `first` is how it
/// failed at first, and `cold` how it passed.
pub(super) fn confirm(
    executor: &mut Executor,
    before: Vec<Puzzle>,
    puzzle: Puzzle,
    first: Verdict,
    cold: Outcome,
) -> Result<Confirmation> {
    if before.len() > MOST_BOARDS_BEFORE {
        forgive(executor);
        return Ok(Confirmation::Passed(cold));
    }
    let limits = executor.real_limits;
    let mut repeats = 0;
    loop {
        let passes_alone = executor.run_cold(&puzzle, limits)?.passed();
        let failure = executor.runners[0].failure_after(&before, &puzzle, limits)?;
        let Some(outcome) = failure.filter(|_| passes_alone) else {
            return Err(unsteady(&puzzle, first));
        };
        repeats += 1;
        if repeats == REPEATS || outcome.verdict.is_exhaustion() {
            return Ok(Confirmation::Failed(Failure {
                puzzle,
                outcome,
                before,
            }));
        }
    }
}

fn forgive(executor: &mut Executor) {
    executor.restart_runners();
    let is_this_note = |note: &Note| matches!(note, Note::FailsOnlyAfter { .. });
    if !executor.notes.iter().any(is_this_note) {
        executor.notes.push(Note::FailsOnlyAfter {
            boards: MOST_BOARDS_BEFORE,
        });
    }
}
