//! The families that both problems have.

use super::draft::Draft;
use crate::solver::board::DIE;
use crate::solver::route::Route;

/// After the first, four boards take the extremes of count and size. Grids then go through every
/// size.
pub fn uniform(d: &mut Draft<'_>) {
    let extremes = [(false, false), (true, true), (false, true), (true, false)]
        .get(d.nth.wrapping_sub(1))
        .copied();
    let (smallest, largest) = d.rules.sides.clone().into_inner();
    if d.is_boj() {
        let most = *d.rules.jumps_of_a_kind.end();
        for (upward, is_most) in [
            (true, extremes.map(|e| e.0)),
            (false, extremes.map(|e| e.1)),
        ] {
            let random = d.random.among(1..=most);
            for _ in 0..is_most.map_or(random, |is_most| if is_most { most } else { 1 }) {
                d.add_anywhere(upward);
            }
        }
        return;
    }
    let (side, chance) = match extremes {
        Some((is_large, is_full)) => (
            if is_large { largest } else { smallest },
            100 * usize::from(is_full),
        ),
        None => {
            let most = d.random.pick(&[10, 40, 100]);
            let sizes = largest - smallest + 1;
            let step = if d.nth == 0 {
                d.random.among(1..=sizes)
            } else {
                d.nth
            };
            (smallest + step % sizes, d.random.among(0..=most))
        }
    };
    d.resize(side);
    for square in 2..d.last {
        if d.random.percent(chance) {
            d.add_from(square, 1..=d.last);
        }
    }
}

/// A ladder to the middle, then down one snake after another, to a ladder that nearly wins.
pub fn snake_routes(d: &mut Draft<'_>) {
    let snakes = d.random.among(1..=((d.last - 24) / 14).clamp(1, 10));
    // Walking to the middle from either end must take longer than the whole route.
    let margin = DIE * (snakes + 2);
    let spare = d.last.saturating_sub(2 * margin);
    let stride = (spare / (2 * snakes + 2)).clamp(1, DIE);
    let mut square = margin
        + d.random
            .among(0..=spare.saturating_sub(stride * (2 * snakes + 2)));
    let mut target = d.last - d.random.among(1..=DIE);
    for _ in 0..=snakes {
        let start = square + d.random.among(1..=stride);
        d.add(start, target);
        target = square;
        square = start + d.random.among(1..=stride);
    }
    d.add_among(2..=1 + DIE, target..=target);
}

/// Puts jumps, one after another, on whichever route is the shortest.
pub fn forced_jumps(d: &mut Draft<'_>) {
    for _ in 0..d.random.among(0..=2) {
        d.add_anywhere(true);
    }
    for _ in 0..d.random.among(1..=12) {
        let route = Route::of(&d.puzzle().board());
        if !route.rolls().is_empty() {
            let square = d.random.pick(route.rolls()).landed;
            let (back, ahead) = d.random.pick(&[(DIE, 0), (square, 0), (2, 3)]);
            d.add_from(square, square.saturating_sub(back)..=square + ahead);
        }
    }
}

/// A ladder that nearly wins, and before it ladders that carry the player past it.
pub fn trap_ladders(d: &mut Draft<'_>) {
    let sixes = d.random.among(2..=(d.last / 25).clamp(2, 5));
    let prize = 1 + DIE * sixes - d.random.pick(&[0, 0, 0, 1, 2]);
    d.add_from(prize, d.last - DIE..=d.last);
    let past_prize = prize + 1..=(prize + d.last) / 2;
    let on_the_quickest_way = 1 + DIE * d.random.among(1..=sixes - 1);
    d.add_from(on_the_quickest_way, past_prize.clone());
    for _ in 0..d.random.among(0..=5) {
        d.add_among(2..=prize, past_prize.clone());
    }
}

pub fn runs(d: &mut Draft<'_>) {
    for _ in 0..d.random.among(1..=4) {
        let (first, ladder_chance) = (
            d.random.among(2..=d.last - 1),
            d.random.pick(&[0, 0, 50, 100]),
        );
        let end = first + d.random.among(2..=DIE + 1);
        for square in first..end {
            let target = if d.random.percent(ladder_chance) {
                end..=d.last
            } else {
                1..=first - 1
            };
            d.add_from(square, target);
        }
    }
}

pub fn short_jumps(d: &mut Draft<'_>) {
    let (chance, back, ahead) = (
        d.random.among(15..=90),
        d.random.among(1..=12),
        d.random.among(1..=9),
    );
    let mut squares: Vec<usize> = (2..d.last).collect();
    d.random.shuffle(&mut squares);
    for square in squares {
        if d.random.percent(chance) {
            d.add_from(square, square.saturating_sub(back)..=square + ahead);
        }
    }
}

pub fn near_start(d: &mut Draft<'_>) {
    let zone = 1..=d.random.among(DIE + 1..=3 * DIE);
    for _ in 0..d.random.among(3..=12) {
        let target = if d.random.percent(40) {
            zone.clone()
        } else {
            1..=d.last
        };
        d.add_among(zone.clone(), target);
    }
}

pub fn near_goal(d: &mut Draft<'_>) {
    let zone = d.last.saturating_sub(d.random.among(DIE..=3 * DIE))..=d.last;
    for _ in 0..d.random.among(0..=2) {
        d.add_among(2..=d.last, zone.clone());
    }
    for _ in 0..d.random.among(3..=12) {
        let target = if d.random.percent(30) {
            zone.clone()
        } else {
            1..=d.last
        };
        d.add_among(zone.clone(), target);
    }
}

/// Follows the farthest square in reach, and before each roll puts snakes on its best landings.
pub fn long_games(d: &mut Draft<'_>) {
    if d.nth % 2 == 0 && !d.is_boj() {
        d.resize(*d.rules.sides.end());
    }
    let (chance, least_loss, most_loss) = match d.is_boj() {
        true => (
            d.random.pick(&[20, 60, 90, 100]),
            1,
            d.random.pick(&[1, 1, 2, 5]),
        ),
        false if d.nth % 8 == 2 => (100, DIE - 1, DIE - 1),
        false => (
            d.random.among(70..=100),
            d.random.among(1..=DIE - 1),
            DIE - 1,
        ),
    };
    let mut farthest = 1;
    while farthest + DIE < d.last {
        let loss = if d.random.percent(chance) {
            d.random.among(least_loss..=most_loss)
        } else {
            0
        };
        let (six, next) = (farthest + DIE, farthest + DIE - loss);
        if loss > 0 && !d.is_boj() {
            // `next` may be a snake's head, where only another jump can put the player.
            d.add(six, next);
        }
        for square in next + 1..=six {
            d.add_from(square, 1..=farthest);
        }
        farthest = next;
    }
}

/// A long game with knots of snakes whose tails each reach several of their heads.
pub fn snake_loops(d: &mut Draft<'_>) {
    let mut first_tail = d.random.among(2..=DIE);
    for _ in 0..d.random.among(1..=3) {
        let snakes = d.random.among(3..=DIE - 1);
        let mut tails: Vec<usize> = (first_tail..first_tail + snakes).collect();
        d.random.shuffle(&mut tails);
        for (head, tail) in (first_tail + snakes..).zip(tails) {
            d.add(head, tail);
        }
        first_tail += 2 * snakes + d.random.among(1..=2 * DIE);
    }
}
