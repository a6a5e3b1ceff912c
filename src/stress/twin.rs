//! The smallest change to a failing board that makes the solution right.

use crate::problems::{Jump, Puzzle};
use crate::solver::board::DIE;
use crate::solver::route::Route;

const MOST_CANDIDATES: usize = 400;

#[derive(Clone, Copy)]
pub enum Change {
    /// The jump before and after. One of its ends differs.
    Move(Jump, Jump),
    Remove(Jump),
    Add(Jump),
    Resize(usize),
}

#[derive(Clone)]
pub struct Twin {
    pub puzzle: Puzzle,
    pub change: Change,
}

/// Legal boards one change away, the smallest changes first. `given` is the wrong answer.
pub fn candidates(puzzle: &Puzzle, given: Option<i64>) -> Vec<Twin> {
    // A jump without which that answer would be right says most about the slip.
    let mut jumps = puzzle.jumps.clone();
    jumps.sort_by_cached_key(|&jump| Some(puzzle.without_jump(jump).answer()) != given);
    let jumps = &jumps;
    let last = puzzle.last();
    let moves = |distance: usize| {
        let near = move |square: usize| [square + distance, square.saturating_sub(distance)];
        let starts = jumps
            .iter()
            .flat_map(move |&old| near(old.from).map(|from| (old, Jump { from, ..old })));
        let ends = jumps
            .iter()
            .flat_map(move |&old| near(old.to).map(|to| (old, Jump { to, ..old })));
        starts
            .chain(ends)
            .filter(|(old, new)| old.kind() == new.kind())
            .map(|(old, new)| Change::Move(old, new))
    };
    // Short jumps on the route, which change it least, then a ladder that all but wins.
    let on_route: Vec<usize> = Route::of(&puzzle.board())
        .rolls()
        .iter()
        .map(|roll| roll.landed)
        .take(DIE)
        .collect();
    let short = on_route
        .into_iter()
        .flat_map(|from| [from + 1, from - 1].map(|to| Jump { from, to }));
    let long = (2..=DIE + 1)
        .flat_map(|from| (last.saturating_sub(DIE)..=last).map(move |to| Jump { from, to }));
    let changes = moves(1)
        .chain(jumps.iter().copied().map(Change::Remove))
        .chain((2..=DIE).flat_map(moves))
        .chain([puzzle.side + 1, puzzle.side - 1].map(Change::Resize))
        .chain(short.chain(long).map(Change::Add))
        .chain((DIE + 1..last).flat_map(moves));
    let twins = changes.filter_map(|change| {
        Some(Twin {
            puzzle: changed(puzzle, change)?,
            change,
        })
    });
    twins.take(MOST_CANDIDATES).collect()
}

/// `None` if the result is not legal. The other jumps keep their places in the list.
fn changed(puzzle: &Puzzle, change: Change) -> Option<Puzzle> {
    let mut jumps = puzzle.jumps.clone();
    let mut side = puzzle.side;
    match change {
        Change::Move(old, new) => *jumps.iter_mut().find(|jump| **jump == old)? = new,
        Change::Remove(old) => jumps.retain(|&jump| jump != old),
        Change::Add(new) => jumps.insert(0, new),
        Change::Resize(new_side) => side = new_side,
    }
    let changed = Puzzle::new(puzzle.problem, side, jumps);
    let is_on_board = |jump: &Jump| {
        [jump.from, jump.to]
            .iter()
            .all(|end| (1..=changed.last()).contains(end))
    };
    let is_a_board = changed.side == side
        && changed.jumps.iter().all(is_on_board)
        && changed.jump_ends().iter().flatten().count() == changed.jumps.len();
    (is_a_board && changed.is_legal()).then_some(changed)
}
