//! The families that both problems have.

use super::draft::{Direction, Draft};
use crate::solver::board::DIE;
use crate::solver::route::Route;
use std::ops::RangeInclusive;

#[derive(Clone, Copy)]
enum Extreme {
    Least,
    Most,
}

impl Extreme {
    fn of(self, range: &RangeInclusive<usize>) -> usize {
        match self {
            Extreme::Least => *range.start(),
            Extreme::Most => *range.end(),
        }
    }
}

/// After the first, four boards take the extremes: of the ladders and the snakes on BOJ, and of
/// the size and the jumps on a grid.
pub fn uniform(draft: &mut Draft<'_>) {
    let extremes = match draft.nth {
        1 => Some([Extreme::Least, Extreme::Least]),
        2 => Some([Extreme::Most, Extreme::Most]),
        3 => Some([Extreme::Least, Extreme::Most]),
        4 => Some([Extreme::Most, Extreme::Least]),
        _ => None,
    };
    if draft.is_boj() {
        uniform_list(draft, extremes);
    } else {
        uniform_grid(draft, extremes);
    }
}

fn uniform_list(draft: &mut Draft<'_>, extremes: Option<[Extreme; 2]>) {
    let allowed = &draft.rules.jumps_of_a_kind;
    for (index, direction) in Direction::BOTH.into_iter().enumerate() {
        let any_count = draft.random.among(allowed.clone());
        let count = extremes.map_or(any_count, |extremes| extremes[index].of(allowed));
        for _ in 0..count {
            draft.add_anywhere(direction);
        }
    }
}

/// Grids go through every size in turn.
fn uniform_grid(draft: &mut Draft<'_>, extremes: Option<[Extreme; 2]>) {
    let sides = &draft.rules.sides;
    let chance = if let Some([size, jumps]) = extremes {
        draft.resize(size.of(sides));
        jumps.of(&(0..=100))
    } else {
        let highest_chance = draft.random.pick(&[10, 40, 100]);
        let sizes = sides.clone().count();
        let stride = match draft.nth {
            0 => draft.random.among(1..=sizes),
            nth => nth,
        };
        draft.resize(sides.start() + stride % sizes);
        draft.random.among(0..=highest_chance)
    };
    for square in 2..draft.last {
        if draft.random.percent(chance) {
            draft.add_from(square, 1..=draft.last);
        }
    }
}

/// A ladder to the middle, then down one snake after another, to a ladder that nearly wins.
pub fn snake_routes(draft: &mut Draft<'_>) {
    let snakes = draft
        .random
        .among(1..=((draft.last - 24) / 14).clamp(1, 10));
    // Walking to the middle from either end must take longer than the whole route.
    let margin = DIE * (snakes + 2);
    let spare = draft.last.saturating_sub(2 * margin);
    let stride = (spare / (2 * snakes + 2)).clamp(1, DIE);
    let mut square = margin
        + draft
            .random
            .among(0..=spare.saturating_sub(stride * (2 * snakes + 2)));
    let mut target = draft.last - draft.random.among(1..=DIE);
    for _ in 0..=snakes {
        let start = square + draft.random.among(1..=stride);
        draft.add(start, target);
        target = square;
        square = start + draft.random.among(1..=stride);
    }
    draft.add_among(2..=1 + DIE, target..=target);
}

/// Puts jumps, one after another, on whichever route is the shortest.
pub fn forced_jumps(draft: &mut Draft<'_>) {
    for _ in 0..draft.random.among(0..=2) {
        draft.add_anywhere(Direction::Up);
    }
    for _ in 0..draft.random.among(1..=12) {
        let route = Route::of(&draft.puzzle().board());
        if !route.rolls().is_empty() {
            let square = draft.random.pick(route.rolls()).landed;
            let (back, ahead) = draft.random.pick(&[(DIE, 0), (square, 0), (2, 3)]);
            draft.add_from(square, square.saturating_sub(back)..=square + ahead);
        }
    }
}

/// A ladder that nearly wins, and before it ladders that carry the player past it.
pub fn trap_ladders(draft: &mut Draft<'_>) {
    let sixes = draft.random.among(2..=(draft.last / 25).clamp(2, 5));
    let prize = 1 + DIE * sixes - draft.random.pick(&[0, 0, 0, 1, 2]);
    draft.add_from(prize, draft.last - DIE..=draft.last);
    let past_prize = prize + 1..=(prize + draft.last) / 2;
    let on_the_quickest_way = 1 + DIE * draft.random.among(1..=sixes - 1);
    draft.add_from(on_the_quickest_way, past_prize.clone());
    for _ in 0..draft.random.among(0..=5) {
        draft.add_among(2..=prize, past_prize.clone());
    }
}

pub fn runs(draft: &mut Draft<'_>) {
    for _ in 0..draft.random.among(1..=4) {
        let first = draft.random.among(2..=draft.last - 1);
        let ladder_chance = draft.random.pick(&[0, 0, 50, 100]);
        let end = first + draft.random.among(2..=DIE + 1);
        for square in first..end {
            let target = if draft.random.percent(ladder_chance) {
                end..=draft.last
            } else {
                1..=first - 1
            };
            draft.add_from(square, target);
        }
    }
}

pub fn short_jumps(draft: &mut Draft<'_>) {
    let chance = draft.random.among(15..=90);
    let back = draft.random.among(1..=12);
    let ahead = draft.random.among(1..=9);
    let mut squares: Vec<usize> = (2..draft.last).collect();
    draft.random.shuffle(&mut squares);
    for square in squares {
        if draft.random.percent(chance) {
            draft.add_from(square, square.saturating_sub(back)..=square + ahead);
        }
    }
}

pub fn near_start(draft: &mut Draft<'_>) {
    let zone = 1..=draft.random.among(DIE + 1..=3 * DIE);
    for _ in 0..draft.random.among(3..=12) {
        let target = if draft.random.percent(40) {
            zone.clone()
        } else {
            1..=draft.last
        };
        draft.add_among(zone.clone(), target);
    }
}

pub fn near_goal(draft: &mut Draft<'_>) {
    let zone = draft.last.saturating_sub(draft.random.among(DIE..=3 * DIE))..=draft.last;
    for _ in 0..draft.random.among(0..=2) {
        draft.add_among(2..=draft.last, zone.clone());
    }
    for _ in 0..draft.random.among(3..=12) {
        let target = if draft.random.percent(30) {
            zone.clone()
        } else {
            1..=draft.last
        };
        draft.add_among(zone.clone(), target);
    }
}

/// Follows the farthest square in reach, and before each roll puts snakes on its best landings.
pub fn long_games(draft: &mut Draft<'_>) {
    if draft.nth % 2 == 0 && !draft.is_boj() {
        draft.resize(*draft.rules.sides.end());
    }
    // How likely a roll is to be cut short, in percent, and by how many squares.
    let chance;
    let losses;
    if draft.is_boj() {
        chance = draft.random.pick(&[20, 60, 90, 100]);
        losses = 1..=draft.random.pick(&[1, 1, 2, 5]);
    } else if draft.nth % 8 == 2 {
        // The longest game that there is.
        chance = 100;
        losses = DIE - 1..=DIE - 1;
    } else {
        chance = draft.random.among(70..=100);
        losses = draft.random.among(1..=DIE - 1)..=DIE - 1;
    }
    let mut farthest = 1;
    while farthest + DIE < draft.last {
        let loss = if draft.random.percent(chance) {
            draft.random.among(losses.clone())
        } else {
            0
        };
        let six = farthest + DIE;
        let next = farthest + DIE - loss;
        if loss > 0 && !draft.is_boj() {
            // `next` may be a snake's head, where only another jump can put the player.
            draft.add(six, next);
        }
        for square in next + 1..=six {
            draft.add_from(square, 1..=farthest);
        }
        farthest = next;
    }
}

/// A long game with knots of snakes whose tails each reach several of their heads.
pub fn snake_loops(draft: &mut Draft<'_>) {
    let mut first_tail = draft.random.among(2..=DIE);
    for _ in 0..draft.random.among(1..=3) {
        let snakes = draft.random.among(3..=DIE - 1);
        let mut tails: Vec<usize> = (first_tail..first_tail + snakes).collect();
        draft.random.shuffle(&mut tails);
        for (head, tail) in (first_tail + snakes..).zip(tails) {
            draft.add(head, tail);
        }
        first_tail += 2 * snakes + draft.random.among(1..=2 * DIE);
    }
}
