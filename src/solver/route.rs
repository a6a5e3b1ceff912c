//! A shortest route, roll by roll, from the one shared search.

use super::board::{Board, DIE};
use super::search::search;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub from: usize,
    pub landed: usize,
    /// Differs from `landed` if a jump was taken.
    pub to: usize,
}

impl Roll {
    pub fn die(self) -> usize {
        self.landed - self.from
    }
}

pub enum Route {
    Shortest(Vec<Roll>),
    Blocked { farthest: usize },
}

impl Route {
    pub fn of(board: &Board) -> Route {
        let mut reached_from = vec![0; board.last() + 1];
        if search(board, |from, to| reached_from[to] = from as u32).is_none() {
            let farthest = reached_from
                .iter()
                .rposition(|&from| from != 0)
                .unwrap_or(1);
            return Route::Blocked { farthest };
        }
        let mut rolls = Vec::new();
        let mut to = board.last();
        while to != 1 {
            let from = reached_from[to] as usize;
            let landings = (from + 1..).zip(board.moves(from));
            let fitting = landings
                .filter(|&(_, &end)| end as usize == to)
                .map(|(landed, _)| landed);
            // Walk there if that is possible, and take no needless jump.
            let landed = fitting.min_by_key(|&landed| landed != to).unwrap_or(to);
            rolls.push(Roll { from, landed, to });
            to = from;
        }
        rolls.reverse();
        Route::Shortest(rolls)
    }

    pub fn rolls(&self) -> &[Roll] {
        match self {
            Route::Shortest(rolls) => rolls,
            Route::Blocked { .. } => &[],
        }
    }

    pub fn answer(&self) -> i64 {
        match self {
            Route::Shortest(rolls) => rolls.len() as i64,
            Route::Blocked { .. } => -1,
        }
    }
}

/// Maps each square to the fewest rolls that end on it; index 0 is unused.
pub fn rolls_to_each_square(board: &Board) -> Vec<Option<u32>> {
    // The search stops at its goal, so put one behind a wall of snakes.
    let last = board.last();
    let mut walled = Board::new(last + DIE + 1);
    (2..=last).for_each(|square| walled.add_jump(square, board.moves(square - 1)[0] as usize));
    (last + 1..=last + DIE).for_each(|square| walled.add_jump(square, 1));
    let mut rolls = vec![None; last + 1];
    rolls[1] = Some(0);
    search(&walled, |from, to| {
        rolls[to] = rolls[from].map(|rolls| rolls + 1)
    });
    rolls
}
