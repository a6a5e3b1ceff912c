//! The families that only a grid allows.

use super::draft::Draft;
use crate::solver::board::DIE;

/// Six jumps in a row, none of which leads past them.
fn wall(d: &mut Draft<'_>, first: usize) {
    for square in first..first + DIE {
        d.add_from(square, 1..=first - 1);
    }
}

pub fn unreachable(d: &mut Draft<'_>) {
    let anywhere = d.random.among(2..=d.last - DIE);
    let first = d.random.pick(&[2, anywhere, anywhere, d.last - DIE]);
    wall(d, first);
    let chance = d.random.among(0..=40);
    for square in 2..d.last {
        if d.random.percent(chance) {
            d.add_from(square, 1..=if square < first { first - 1 } else { d.last });
        }
    }
}

/// The only way on is a jump over the wall, or a jump that ends on the wall and stops there.
pub fn walls(d: &mut Draft<'_>) {
    let mut room = 2;
    while room + DIE < d.last {
        let first = d.random.among(room..=(room + d.last / 4).min(d.last - DIE));
        let end = first + DIE - 1;
        if first > room && d.random.percent(40) {
            d.add_among(room..=first - 1, first..=end + DIE);
        } else {
            // Two steps along the wall, to squares that the player has already landed on.
            let mut squares: Vec<usize> = (first..=end).collect();
            d.random.shuffle(&mut squares);
            d.add(squares[0], squares[1]);
            d.add(squares[1], squares[2]);
        }
        wall(d, first);
        room = end + 1 + d.random.among(1..=d.last / 2);
    }
}

/// Paths of jumps in which each ends on the next one's start.
fn linked(d: &mut Draft<'_>, closes: bool) {
    for _ in 0..d.random.among(1..=1 + d.last / 12) {
        let first = d.random.among(2..=d.last - 1);
        let mut square = first;
        for _ in 0..d.random.among(1..=4) {
            let next = d.random.among(2..=d.last - 1);
            d.add(square, next);
            square = next;
        }
        d.add_from(
            square,
            if closes {
                first..=first
            } else {
                d.last.saturating_sub(DIE)..=d.last
            },
        );
    }
}

pub fn chains(d: &mut Draft<'_>) {
    linked(d, false);
}

pub fn cycles(d: &mut Draft<'_>) {
    linked(d, true);
}

pub fn self_jumps(d: &mut Draft<'_>) {
    let chance = d.random.pick(&[20, 60, 90, 100]);
    for square in 2..d.last {
        if d.random.percent(chance) {
            d.add(square, square);
        } else if d.random.percent(30) {
            d.add_from(square, 1..=d.last);
        }
    }
}

pub fn corners(d: &mut Draft<'_>) {
    for _ in 0..d.random.among(0..=2) {
        d.add_among(2..=d.last, d.last..=d.last);
    }
    let chance = d.random.among(0..=80);
    for square in 2..d.last {
        if d.random.percent(chance) {
            d.add(square, 1);
        }
    }
}

/// Rooms between walls, joined by one jump each in a random order.
pub fn mazes(d: &mut Draft<'_>) {
    let (mut rooms, mut entrance, widest) = (Vec::new(), 1, d.random.among(1..=DIE));
    while entrance + widest + DIE < d.last {
        let exit = entrance + d.random.among(1..=widest);
        rooms.push((entrance, exit));
        // Its snakes lead back into the same room, so that no room can be skipped.
        for square in exit + 1..=exit + DIE {
            d.add(square, entrance);
        }
        entrance = exit + DIE + 1;
    }
    rooms.push((entrance, d.last));
    let count = rooms.len();
    d.random.shuffle(&mut rooms[1..(count - 1).max(1)]);
    for pair in rooms.windows(2) {
        d.add(pair[0].1, pair[1].0);
    }
}

/// Every landing jumps somewhere new, and at first to where six more fresh landings lie.
pub fn wide_frontiers(d: &mut Draft<'_>) {
    // The goal stays out of reach until the board is nearly used up.
    let (mut spaced, mut others): (Vec<usize>, Vec<usize>) =
        (2..d.last - DIE).partition(|square| square % DIE == 1);
    d.random.shuffle(&mut spaced);
    d.random.shuffle(&mut others);
    let targets = [&spaced[..], &others[..], &[d.last]].concat();
    let landings = std::iter::once(1)
        .chain(spaced)
        .flat_map(|square| square + 1..=square + DIE);
    for (from, to) in landings.zip(targets) {
        d.add(from, to);
    }
}
