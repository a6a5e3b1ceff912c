//! Jumps on the faces that a shortest route does not roll.
//!
//! The other families force the roll that is taken. A search can also go wrong through what lies
//! beside that roll: a jump whose end it has seen already, or one that it prefers to the right one.

use super::draft::{Direction, Draft};
use super::{routes, shared_families};
use crate::solver::board::DIE;
use crate::solver::route::{Roll, Route};

const TRIES_FOR_A_FACE: usize = 4;

/// Builds a route that takes jumps, and then puts useless and harmful jumps beside its rolls.
pub fn other_faces(draft: &mut Draft<'_>) {
    match draft.random.among(1..=4) {
        1 => shared_families::snake_routes(draft),
        2 => add_a_ladder_and_a_short_snake(draft),
        3 => add_ladders_in_a_row(draft),
        _ => {
            draft.nth = draft.random.among(0..=usize::from(u16::MAX));
            routes::routes(draft);
        }
    }
    let route = Route::of(&draft.puzzle().board());
    let rolls = route.rolls();
    let mut order = Vec::from_iter(0..rolls.len());
    // BOJ allows few jumps, so the early rolls must not get them all.
    draft.random.shuffle(&mut order);
    let chance = draft.random.pick(&[15, 30, 60]);
    for index in order {
        let roll = rolls[index];
        for landed in roll.from + 1..=roll.from + DIE {
            if landed != roll.landed && draft.random.percent(chance) {
                add_jump_beside(draft, landed, index, rolls);
            }
        }
    }
}

/// The ladder ends just above a better one, which only a snake leads back to.
fn add_a_ladder_and_a_short_snake(draft: &mut Draft<'_>) {
    let top = draft.random.among(draft.last / 3..=2 * draft.last / 3);
    let foot = top - draft.random.among(1..=DIE);
    draft.add_among(2..=top / 2, top..=top);
    draft.add_from(foot, draft.last - 2 * DIE..=draft.last);
    draft.add_among(top + 1..=top + 2 * DIE, foot - DIE..=foot - 1);
    draft.add_anywhere(Direction::Up);
}

/// Each ladder starts one roll after the last, and that roll is often the lowest or the highest.
fn add_ladders_in_a_row(draft: &mut Draft<'_>) {
    const LADDERS: usize = 3;
    let mut top = 1;
    for ladder in 1..=LADDERS {
        let any_face = draft.random.among(1..=DIE);
        let foot = top + draft.random.pick(&[1, any_face, DIE]);
        top = ladder * draft.last / LADDERS - draft.random.among(1..=DIE);
        draft.add(foot, top);
    }
}

/// The jump ends near its own start, or on or near a square of the route, most often one of this roll
/// or the next. It is no shortcut.
fn add_jump_beside(draft: &mut Draft<'_>, start: usize, index: usize, route: &[Roll]) {
    let roll = route[index];
    let next = route.get(index + 1).unwrap_or(&roll);
    for _ in 0..TRIES_FOR_A_FACE {
        let other = draft.random.pick(route);
        let near = draft
            .random
            .pick(&[start, roll.to, next.landed, other.to, other.landed]);
        let spread = draft.random.pick(&[0, DIE]);
        let end = draft
            .random
            .among(near.saturating_sub(spread)..=near + spread);
        if draft.add_if_answer_stays(start, end, route.len() as i64) {
            return;
        }
    }
}
