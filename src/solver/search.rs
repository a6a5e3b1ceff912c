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
    let mut search = Search::new(board);
    let mut rolls = 0;
    while !search.has_reached_the_goal() {
        if search.level().is_empty() {
            return None;
        }
        search.roll();
        rolls += 1;
    }
    Some(rolls)
}

/// A search that is under way.
pub(crate) struct Search<'a> {
    board: &'a Board,
    seen: Vec<bool>,
    // queue[head..tail] holds the squares that the latest roll has reached; at first, square 1.
    queue: Vec<u32>,
    head: usize,
    tail: usize,
}

impl Search<'_> {
    pub(crate) fn new(board: &Board) -> Search<'_> {
        let mut seen = vec![false; board.last() + 1];
        seen[1] = true;
        Search {
            board,
            seen,
            queue: vec![1; board.last() + 1],
            head: 0,
            tail: 1,
        }
    }

    pub(crate) fn has_reached_the_goal(&self) -> bool {
        self.seen[self.board.last()]
    }

    /// The squares from which the next roll is made.
    pub(crate) fn level(&self) -> &[u32] {
        &self.queue[self.head..self.tail]
    }

    /// Tries each face of the die from each square of the level.
    #[inline]
    pub(crate) fn roll(&mut self) {
        let level = self.head..self.tail;
        let board = self.board;
        let seen = &mut self.seen[..];
        let queue = &mut self.queue[..];
        let mut tail = self.tail;
        for index in level {
            let from = queue[index] as usize;
            let moves = board.moves(from);
            let mut plain_above = false;
            for die in (1..=DIE).rev() {
                let to = moves[die - 1] as usize;
                let new = !std::mem::replace(&mut seen[to], true);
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
        self.head = self.tail;
        self.tail = tail;
    }
}
