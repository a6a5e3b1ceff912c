//! Finds the fewest boards that a process must answer first, for it to fail on another.

use crate::problems::Puzzle;
use crate::support::error::Result;

const MOST_SINGLE_TRIES: usize = 24;
const MOST_OTHER_TRIES: usize = 100;

/// `fails_after` says whether the board fails after these boards, as it did after `history`.
pub fn shortest_history(
    puzzle: &Puzzle,
    mut history: Vec<Puzzle>,
    mut fails_after: impl FnMut(&[Puzzle]) -> Result<bool>,
) -> Result<Vec<Puzzle>> {
    let mut singles: Vec<&Puzzle> = history
        .iter()
        .rev()
        .take(MOST_SINGLE_TRIES)
        .chain([puzzle])
        .collect();
    singles.sort_by_key(|board| (board.side, board.jumps.len()));
    for single in singles {
        if fails_after(std::slice::from_ref(single))? {
            return Ok(vec![single.clone()]);
        }
    }
    // Drops halves, then quarters, and so on.
    let mut size = history.len().div_ceil(2);
    let mut start = 0;
    for _ in 0..MOST_OTHER_TRIES {
        if start >= history.len() && size == 1 {
            break;
        } else if start >= history.len() {
            (size, start) = (size.div_ceil(2), 0);
        }
        let shorter = [
            &history[..start],
            &history[history.len().min(start + size)..],
        ]
        .concat();
        if !shorter.is_empty() && fails_after(&shorter)? {
            history = shorter;
        } else {
            start += size;
        }
    }
    Ok(history)
}
