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
    match draft.random.among(1..=3) {
        1 => shared_families::snake_routes(draft),
        2 => add_a_ladder_and_a_short_snake(draft),
        _ => {
            draft.nth = draft.random.among(0..=usize::from(u16::MAX));
            routes::routes(draft);
        }
    }
    let route = Route::of(&draft.puzzle().board());
    let mut rolls = route.rolls().to_vec();
    // BOJ allows few jumps, so the early rolls must not get them all.
    draft.random.shuffle(&mut rolls);
    let chance = draft.random.pick(&[15, 30, 60]);
    for roll in &rolls {
        for landed in roll.from + 1..=roll.from + DIE {
            if landed != roll.landed && draft.random.percent(chance) {
                add_jump_beside(draft, landed, roll, &rolls);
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

/// The jump ends near its own start, or near some square of the route. It is no shortcut.
fn add_jump_beside(draft: &mut Draft<'_>, start: usize, roll: &Roll, route: &[Roll]) {
    for _ in 0..TRIES_FOR_A_FACE {
        let other = draft.random.pick(route);
        let near = draft.random.pick(&[start, roll.to, other.to, other.landed]);
        let end = draft.random.among(near.saturating_sub(DIE)..=near + DIE);
        if draft.add_if_answer_stays(start, end, route.len() as i64) {
            return;
        }
    }
}
