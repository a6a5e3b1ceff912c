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

pub fn key_squares(draft: &mut Draft<'_>) {
    // A grid has too many squares to take them one by one.
    if !draft.is_boj() {
        return stepping_stones(draft);
    }
    // The stride shares no factor with the count of squares, so it visits them all.
    const STRIDE: usize = 37;
    let inner_squares = draft.last - 2;
    let squares_done = draft.nth / ROLES.len();
    let square = 2 + squares_done * STRIDE % inner_squares;
    let role = ROLES[draft.nth % ROLES.len()];
    for _ in 0..MOST_TRIES {
        draft.clear();
        match role {
            Role::Stop => gap_in_a_wall(draft, square),
            Role::JumpStart => jump_from(draft, square),
            Role::JumpEnd => jump_to(draft, square),
        }
        draft.add_missing_kinds();
        if draft.puzzle().answer() > 0 && decides(draft.puzzle(), square, role) {
            return;
        }
    }
}

/// A ladder from the first rolls, which changes how the later rolls line up.
fn offset(draft: &mut Draft<'_>, below: usize) {
    if draft.random.percent(70) {
        draft.add_among(2..=(DIE + 1).min(below - 1), 3..=below - 1);
    }
}

/// Five of six squares in a row lead astray, and a ladder that nearly wins may lie behind them.
fn gap_in_a_wall(draft: &mut Draft<'_>, gap: usize) {
    let first = draft
        .random
        .among(gap.saturating_sub(DIE - 1).max(2)..=gap.min(draft.last - DIE));
    let wall = first..first + DIE;
    draft.add_among(wall.end..=gap + DIE, draft.last - DIE..=draft.last);
    for square in wall.clone().filter(|&square| square != gap) {
        let astray = if first > 2 * DIE {
            2..=first - 1
        } else {
            gap + DIE + 1..=draft.last / 2
        };
        draft.add_from(square, astray);
    }
}

fn jump_from(draft: &mut Draft<'_>, square: usize) {
    draft.add_from(square, 2..=draft.last);
    offset(draft, square);
    if square + DIE >= draft.last {
        // So near the goal, a jump matters only if the squares below it are no use either.
        for below in draft.last - DIE..square {
            draft.add_from(below, 2..=draft.last / 2);
        }
    } else if draft.random.percent(50) {
        draft.add_among(square + 1..=square + DIE, draft.last - DIE..=draft.last);
    }
}

/// The jump is a ladder that helps, or a snake that blocks the way to one that does.
fn jump_to(draft: &mut Draft<'_>, square: usize) {
    let start = if draft.random.percent(50) {
        draft.random.among(2..=square - 1)
    } else {
        1 + DIE * draft.random.among(1..=draft.last / DIE - 1)
    };
    draft.add(start, square);
    if draft.random.percent(50) {
        draft.add_from(start + DIE, draft.last - DIE..=draft.last);
    }
}

/// Only one row of stones leads to the goal. Every other square is a snake back to the start.
fn stepping_stones(draft: &mut Draft<'_>) {
    if draft.nth % 4 != 0 {
        draft.resize(*draft.rules.sides.end());
    }
    if draft.nth % 32 == 1 {
        // No stone is needed this near the goal, so these squares matter only as a whole wall.
        for square in draft.last - DIE..draft.last {
            draft.add(square, 1);
        }
        return;
    }
    let mut stone = 1;
    let mut stride = DIE;
    while stone + DIE < draft.last {
        // Two strides together are longer than a roll, so no stone can be skipped.
        stride = draft.random.among(DIE + 1 - stride..=DIE);
        for square in stone + 1..stone + stride {
            draft.add(square, 1);
        }
        stone += stride;
        // Some stones are the feet of short ladders, which are then the only way on.
        let top = stone + draft.random.among(2..=DIE);
        if top < draft.last && draft.random.percent(30) {
            draft.add(stone, top);
            for square in stone + 1..top {
                draft.add(square, 1);
            }
            stone = top;
            stride = DIE;
        }
    }
    for square in stone + 1..draft.last {
        draft.add(square, 1);
    }
}
