//! Models of searches that are right but blow up. Each says whether it passes its step budget.
//! They only test the generator: a timeout cannot tell one from another.

use super::models::leads_to;
use crate::problems::Puzzle;
use crate::solver::board::DIE;

/// More squares than a compiled program can queue in 1 s and 512 MB.
const BUDGET: f64 = 2e8;

type BlowsUp = fn(&Puzzle) -> bool;

pub const SLOW: [(&str, BlowsUp); 3] = [
    ("requeues-jump-ends", requeues_jump_ends),
    ("no-seen-set", no_seen_set),
    ("marks-on-leaving", marks_on_leaving),
];

/// Counts the copies of each square in the queue, a roll at a time, instead of queueing them.
/// `expand(from, copies, next)` adds to the next roll's counts. The search ends at `goal` or above.
fn passes_budget(
    puzzle: &Puzzle,
    goal: usize,
    mut expand: impl FnMut(usize, f64, &mut [f64]),
) -> bool {
    // An unreachable goal would keep these going for ever, which is too easy a way to win.
    if puzzle.answer() < 0 {
        return false;
    }
    let (mut copies, mut steps) = (vec![0.0; puzzle.last() + 1], 0.0);
    copies[1] = 1.0;
    while steps <= BUDGET && copies[goal..].iter().all(|&count| count == 0.0) {
        let mut next = vec![0.0; copies.len()];
        for (from, &count) in copies.iter().enumerate().filter(|(_, &count)| count > 0.0) {
            steps += count;
            expand(from, count, &mut next);
        }
        copies = next;
    }
    steps > BUDGET
}

fn requeues_jump_ends(puzzle: &Puzzle) -> bool {
    let (ends, mut seen) = (leads_to(puzzle), vec![false; puzzle.last() + 1]);
    passes_budget(puzzle, puzzle.last(), |from, count, next| {
        for landed in puzzle.landings(from) {
            if ends[landed] != landed {
                next[ends[landed]] += count;
            } else if !std::mem::replace(&mut seen[landed], true) {
                next[landed] += 1.0;
            }
        }
    })
}

fn no_seen_set(puzzle: &Puzzle) -> bool {
    let ends = leads_to(puzzle);
    passes_budget(puzzle, puzzle.last().saturating_sub(DIE), |from, count, next| {
        let farthest_plain = puzzle.landings(from).rev().find(|&landed| ends[landed] == landed);
        for landed in puzzle.landings(from) {
            if ends[landed] != landed || Some(landed) == farthest_plain {
                next[ends[landed]] += count;
            }
        }
    })
}

/// Its order matters, so it is run step by step, on a budget that suits an interpreted language.
fn marks_on_leaving(puzzle: &Puzzle) -> bool {
    let (ends, mut seen) = (leads_to(puzzle), vec![false; puzzle.last() + 1]);
    let mut queue = std::collections::VecDeque::from([1]);
    for _ in 0..1_000_000 {
        let Some(from) = queue.pop_front().filter(|&from| from != puzzle.last()) else {
            return false;
        };
        seen[from] = true;
        queue.extend(puzzle.landings(from).map(|landed| ends[landed]).filter(|&end| !seen[end]));
    }
    true
}
