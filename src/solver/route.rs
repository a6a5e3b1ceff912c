//! A shortest route, roll by roll, from the one shared search.

use super::board::{Board, DIE};
use super::search::search;

/// One roll of a route.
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

/// A shortest way to the last square, or how far one can get.
pub enum Route {
    Shortest(Vec<Roll>),
    Blocked { farthest: usize },
}

impl Route {
    pub fn of(board: &Board) -> Route {
        const UNREACHED: u32 = 0;
        let mut reached_from = vec![UNREACHED; board.last() + 1];
        let answer = search(board, |from, to| reached_from[to] = from as u32);
        let Some(answer) = answer else {
            let farthest = reached_from.iter().rposition(|&from| from != UNREACHED);
            return Route::Blocked {
                farthest: farthest.unwrap_or(1),
            };
        };
        let mut rolls = Vec::new();
        let mut to = board.last();
        for _ in 0..answer {
            let from = reached_from[to] as usize;
            rolls.push(roll_between(board, from, to));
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

/// Walks there if that is possible, and so takes no needless jump.
fn roll_between(board: &Board, from: usize, to: usize) -> Roll {
    let leads_there = |&landed: &usize| board.moves(from)[landed - from - 1] as usize == to;
    let landings = (from + 1..=from + DIE).filter(leads_there);
    let landed = landings.min_by_key(|&landed| landed != to).unwrap_or(to);
    Roll { from, landed, to }
}

/// Maps each square to the fewest rolls that end on it; index 0 is unused.
pub fn rolls_to_each_square(board: &Board) -> Vec<Option<u32>> {
    // The search stops at its goal, so put one behind a wall of snakes.
    let last = board.last();
    let mut walled = Board::new(last + DIE + 1);
    for square in 2..=last {
        let end = board.moves(square - 1)[0];
        walled.add_jump(square, end as usize);
    }
    for square in last + 1..=last + DIE {
        walled.add_jump(square, 1);
    }
    let mut rolls = vec![None; last + 1];
    rolls[1] = Some(0);
    search(&walled, |from, to| {
        rolls[to] = rolls[from].map(|rolls| rolls + 1)
    });
    rolls
}
