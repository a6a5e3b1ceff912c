//! The families that only a grid allows.

use super::draft::Draft;
use crate::solver::board::DIE;
use std::ops::RangeInclusive;

/// Six jumps in a row, none of which leads past them.
fn wall(draft: &mut Draft<'_>, first: usize) {
    for square in first..first + DIE {
        draft.add_from(square, 1..=first - 1);
    }
}

pub fn unreachable(draft: &mut Draft<'_>) {
    let anywhere = draft.random.among(2..=draft.last - DIE);
    let first = draft
        .random
        .pick(&[2, anywhere, anywhere, draft.last - DIE]);
    wall(draft, first);
    let chance = draft.random.among(0..=40);
    for square in 2..draft.last {
        if draft.random.percent(chance) {
            draft.add_from(
                square,
                1..=if square < first {
                    first - 1
                } else {
                    draft.last
                },
            );
        }
    }
}

/// The only way on is a jump over the wall, or a jump that ends on the wall and stops there.
pub fn walls(draft: &mut Draft<'_>) {
    let mut room = 2;
    while room + DIE < draft.last {
        let first = draft
            .random
            .among(room..=(room + draft.last / 4).min(draft.last - DIE));
        let end = first + DIE - 1;
        if first > room && draft.random.percent(40) {
            draft.add_among(room..=first - 1, first..=end + DIE);
        } else {
            // Two steps along the wall, to squares that the player has already landed on.
            let mut squares: Vec<usize> = (first..=end).collect();
            draft.random.shuffle(&mut squares);
            draft.add(squares[0], squares[1]);
            draft.add(squares[1], squares[2]);
        }
        wall(draft, first);
        room = end + 1 + draft.random.among(1..=draft.last / 2);
    }
}

/// Paths of jumps in which each ends on the next one's start. `last_end` gives the squares on
/// which a path may end, from the square on which it starts.
fn add_paths(draft: &mut Draft<'_>, last_end: impl Fn(usize) -> RangeInclusive<usize>) {
    for _ in 0..draft.random.among(1..=1 + draft.last / 12) {
        let first = draft.random.among(2..=draft.last - 1);
        let mut square = first;
        for _ in 0..draft.random.among(1..=4) {
            let next = draft.random.among(2..=draft.last - 1);
            draft.add(square, next);
            square = next;
        }
        draft.add_from(square, last_end(first));
    }
}

pub fn chains(draft: &mut Draft<'_>) {
    let goal = draft.last;
    add_paths(draft, |_| goal.saturating_sub(DIE)..=goal);
}

pub fn cycles(draft: &mut Draft<'_>) {
    add_paths(draft, |first| first..=first);
}

pub fn self_jumps(draft: &mut Draft<'_>) {
    let chance = draft.random.pick(&[20, 60, 90, 100]);
    for square in 2..draft.last {
        if draft.random.percent(chance) {
            draft.add(square, square);
        } else if draft.random.percent(30) {
            draft.add_from(square, 1..=draft.last);
        }
    }
}

pub fn corners(draft: &mut Draft<'_>) {
    for _ in 0..draft.random.among(0..=2) {
        draft.add_among(2..=draft.last, draft.last..=draft.last);
    }
    let chance = draft.random.among(0..=80);
    for square in 2..draft.last {
        if draft.random.percent(chance) {
            draft.add(square, 1);
        }
    }
}

/// Rooms between walls, joined by one jump each in a random order.
pub fn mazes(draft: &mut Draft<'_>) {
    let mut rooms = Vec::new();
    let mut entrance = 1;
    let widest = draft.random.among(1..=DIE);
    while entrance + widest + DIE < draft.last {
        let exit = entrance + draft.random.among(1..=widest);
        rooms.push((entrance, exit));
        // Its snakes lead back into the same room, so that no room can be skipped.
        for square in exit + 1..=exit + DIE {
            draft.add(square, entrance);
        }
        entrance = exit + DIE + 1;
    }
    rooms.push((entrance, draft.last));
    let count = rooms.len();
    draft.random.shuffle(&mut rooms[1..(count - 1).max(1)]);
    for pair in rooms.windows(2) {
        let (_, exit) = pair[0];
        let (next_entrance, _) = pair[1];
        draft.add(exit, next_entrance);
    }
}

/// Every landing jumps somewhere new, and at first to where six more fresh landings lie.
pub fn wide_frontiers(draft: &mut Draft<'_>) {
    // The goal stays out of reach until the board is nearly used up.
    let (mut spaced, mut others): (Vec<usize>, Vec<usize>) =
        (2..draft.last - DIE).partition(|square| square % DIE == 1);
    draft.random.shuffle(&mut spaced);
    draft.random.shuffle(&mut others);
    let targets = [&spaced[..], &others[..], &[draft.last]].concat();
    let landings = std::iter::once(1)
        .chain(spaced)
        .flat_map(|square| square + 1..=square + DIE);
    for (from, to) in landings.zip(targets) {
        draft.add(from, to);
    }
}
