//! The one breadth-first search. This file is pasted into bundles as it is.

use super::board::{Board, DIE};

/// The fewest rolls from square 1 to the last square, or `None` if it cannot be reached.
///
/// Takes time and memory linear in the number of squares.
///
/// ```
/// let boards = ladders::parse(b"1 1\n13 99\n7 2\n").unwrap();
/// assert_eq!(ladders::fewest_rolls(&boards[0]), Some(4));
/// ```
pub fn fewest_rolls(board: &Board) -> Option<u32> {
    search(board, |_, _| {})
}

/// As `fewest_rolls`, and calls `on_reach(from, to)` for the roll that first reaches each square.
pub(crate) fn search(board: &Board, mut on_reach: impl FnMut(usize, usize)) -> Option<u32> {
    let last = board.last();
    let mut seen = vec![false; last + 1];
    seen[1] = true;
    // queue[head..tail] holds the squares that take exactly `rolls` rolls; at first, square 1.
    let mut queue = vec![1u32; last + 1];
    let mut head = 0;
    let mut tail = 1;
    let mut rolls = 0;
    while !seen[last] {
        if head == tail {
            return None;
        }
        let level = head..tail;
        head = tail;
        for index in level {
            let from = queue[index] as usize;
            let moves = board.moves(from);
            let mut plain_above = false;
            for die in (1..=DIE).rev() {
                let to = moves[die - 1] as usize;
                let new = !std::mem::replace(&mut seen[to], true);
                if new {
                    on_reach(from, to);
                }
                // Of the plain squares in reach, only the farthest needs a turn: whatever a
                // nearer one can land on, `from` or the farthest can land on too.
                let plain = to == from + die;
                let wanted = new & !(plain & plain_above);
                plain_above |= plain;
                // Write always, keep if wanted: a branch here would be unpredictable.
                queue[tail] = to as u32;
                tail += usize::from(wanted);
            }
        }
        rolls += 1;
    }
    Some(rolls)
}
