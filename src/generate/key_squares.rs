//! Boards on which one chosen square decides the answer, so that a slip at any square shows.

use super::draft::Draft;
use crate::problems::{Jump, Puzzle};
use crate::solver::board::DIE;

const MOST_TRIES: usize = 600;

/// The ways in which a square can matter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Every shortest route lands on it, and no jump starts there.
    Stop,
    JumpStart,
    JumpEnd,
}

pub const ROLES: [Role; 3] = [Role::Stop, Role::JumpStart, Role::JumpEnd];

/// Whether the answer would change if the square could not play this role.
pub fn decides(puzzle: &Puzzle, square: usize, role: Role) -> bool {
    let mut jumps = puzzle.jumps.clone();
    match role {
        Role::Stop if jumps.iter().any(|jump| jump.from == square) => return false,
        Role::Stop => jumps.push(Jump {
            from: square,
            to: 1,
        }),
        Role::JumpStart => jumps.retain(|jump| jump.from != square),
        Role::JumpEnd => jumps.retain(|jump| jump.to != square),
    }
    puzzle.with_jumps(jumps).answer() != puzzle.answer()
}

pub fn key_squares(d: &mut Draft<'_>) {
    // A grid has too many squares to take them one by one.
    if !d.is_boj() {
        return stepping_stones(d);
    }
    // The stride shares no factor with the count of squares, so it visits them all.
    let square = 2 + d.nth / ROLES.len() * 37 % (d.last - 2);
    let role = ROLES[d.nth % ROLES.len()];
    for _ in 0..MOST_TRIES {
        d.clear();
        match role {
            Role::Stop => gap_in_a_wall(d, square),
            Role::JumpStart => jump_from(d, square),
            Role::JumpEnd => jump_to(d, square),
        }
        d.add_missing_kinds();
        if d.puzzle().answer() > 0 && decides(d.puzzle(), square, role) {
            return;
        }
    }
}

/// A ladder from the first rolls, which changes how the later rolls line up.
fn offset(d: &mut Draft<'_>, below: usize) {
    if d.random.percent(70) {
        d.add_among(2..=(DIE + 1).min(below - 1), 3..=below - 1);
    }
}

/// Five of six squares in a row lead astray, and a ladder that nearly wins may lie behind them.
fn gap_in_a_wall(d: &mut Draft<'_>, gap: usize) {
    let first = d
        .random
        .among(gap.saturating_sub(DIE - 1).max(2)..=gap.min(d.last - DIE));
    let wall = first..first + DIE;
    d.add_among(wall.end..=gap + DIE, d.last - DIE..=d.last);
    for square in wall.clone().filter(|&square| square != gap) {
        let astray = if first > 2 * DIE {
            2..=first - 1
        } else {
            gap + DIE + 1..=d.last / 2
        };
        d.add_from(square, astray);
    }
}

fn jump_from(d: &mut Draft<'_>, square: usize) {
    d.add_from(square, 2..=d.last);
    offset(d, square);
    if square + DIE >= d.last {
        // So near the goal, a jump matters only if the squares below it are no use either.
        for below in d.last - DIE..square {
            d.add_from(below, 2..=d.last / 2);
        }
    } else if d.random.percent(50) {
        d.add_among(square + 1..=square + DIE, d.last - DIE..=d.last);
    }
}

/// The jump is a ladder that helps, or a snake that blocks the way to one that does.
fn jump_to(d: &mut Draft<'_>, square: usize) {
    let start = match d.random.percent(50) {
        true => d.random.among(2..=square - 1),
        false => 1 + DIE * d.random.among(1..=d.last / DIE - 1),
    };
    d.add(start, square);
    if d.random.percent(50) {
        d.add_from(start + DIE, d.last - DIE..=d.last);
    }
}

/// Only one row of stones leads to the goal. Every other square is a snake back to the start.
fn stepping_stones(d: &mut Draft<'_>) {
    if d.nth % 4 != 0 {
        d.resize(*d.rules.sides.end());
    }
    if d.nth % 32 == 1 {
        // No stone is needed this near the goal, so these squares matter only as a whole wall.
        for square in d.last - DIE..d.last {
            d.add(square, 1);
        }
        return;
    }
    let (mut stone, mut step) = (1, DIE);
    while stone + DIE < d.last {
        // Two steps together are longer than a roll, so no stone can be skipped.
        step = d.random.among(DIE + 1 - step..=DIE);
        for square in stone + 1..stone + step {
            d.add(square, 1);
        }
        stone += step;
        // Some stones are the feet of short ladders, which are then the only way on.
        let top = stone + d.random.among(2..=DIE);
        if top < d.last && d.random.percent(30) {
            d.add(stone, top);
            for square in stone + 1..top {
                d.add(square, 1);
            }
            (stone, step) = (top, DIE);
        }
    }
}
