//! A shortest route, roll by roll, from the one shared search.

use super::board::{Board, DIE};
use super::search::Search;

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
        let arrivals = first_arrivals(board);
        if arrivals[board.last()].is_none() {
            let farthest = arrivals.iter().rposition(Option::is_some).unwrap_or(1);
            return Route::Blocked { farthest };
        }
        let mut rolls = Vec::new();
        let mut to = board.last();
        while let Some(arrival) = arrivals[to].filter(|arrival| arrival.rolls > 0) {
            let from = arrival.from as usize;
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

/// The roll that first ends on a square.
#[derive(Clone, Copy)]
struct Arrival {
    from: u32,
    rolls: u32,
}

/// Watches the search, and notes an arrival for each square that it reaches.
fn first_arrivals(board: &Board) -> Vec<Option<Arrival>> {
    let mut arrivals = vec![None; board.last() + 1];
    arrivals[1] = Some(Arrival { from: 1, rolls: 0 });
    let mut search = Search::new(board);
    let mut rolls = 0;
    while !search.has_reached_the_goal() && !search.level().is_empty() {
        rolls += 1;
        for &from in search.level() {
            for &to in board.moves(from as usize) {
                arrivals[to as usize].get_or_insert(Arrival { from, rolls });
            }
        }
        search.roll();
    }
    arrivals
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
    let arrivals = first_arrivals(&walled).into_iter().take(last + 1);
    arrivals.map(|arrival| Some(arrival?.rolls)).collect()
}
