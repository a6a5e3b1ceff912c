//! What each wrong solution would print. `None` means that its rule is silent on this board.

use crate::problems::{Jump, Problem, Puzzle};
use crate::solver::board::DIE;
use crate::solver::numbering::square_at;
use std::collections::VecDeque;

/// Maps each square to where landing on it leads.
pub(super) fn leads_to(puzzle: &Puzzle) -> Vec<usize> {
    puzzle.jump_ends().iter().enumerate().map(|(square, end)| end.unwrap_or(square)).collect()
}

/// BOJ promises a route, so there is no telling what a solution prints when it finds none.
fn printed(puzzle: &Puzzle, rolls: Option<i64>) -> Option<i64> {
    rolls.or((puzzle.problem == Problem::LeetCode).then_some(-1))
}

/// A rule that can be coded in two ways predicts only where both agree.
fn agreed(model: impl Fn(bool) -> Option<i64>) -> Option<i64> {
    model(true).filter(|&output| model(false) == Some(output))
}

/// The queue and the seen set of a contestant's search.
struct Walk {
    seen: Vec<bool>,
    next: Vec<usize>,
}

impl Walk {
    fn visit(&mut self, square: usize) -> bool {
        let is_new = !std::mem::replace(&mut self.seen[square], true);
        if is_new {
            self.next.push(square);
        }
        is_new
    }
}

/// A contestant's search, with `on_landing(walk, landed, leads_to)` as its loop's body.
fn walk(puzzle: &Puzzle, mut on_landing: impl FnMut(&mut Walk, usize, usize)) -> Option<i64> {
    let (ends, last) = (leads_to(puzzle), puzzle.last());
    let mut walk = Walk { seen: vec![false; last + 1], next: Vec::new() };
    walk.visit(1);
    let mut rolls = 0;
    while !walk.next.is_empty() && !walk.next.contains(&last) {
        for landed in
            std::mem::take(&mut walk.next).into_iter().flat_map(|from| puzzle.landings(from))
        {
            on_landing(&mut walk, landed, ends[landed]);
        }
        rolls += 1;
    }
    printed(puzzle, walk.next.contains(&last).then_some(rolls))
}

/// Ascending passes, with `relax(rolls, from, landed, leads_to)` for each roll.
fn sweeps(
    puzzle: &Puzzle,
    passes: usize,
    relax: impl Fn(&mut [i64], usize, usize, usize),
) -> Option<i64> {
    const FAR: i64 = i64::MAX / 2;
    let (ends, last) = (leads_to(puzzle), puzzle.last());
    let mut rolls = vec![FAR; last + 1];
    rolls[1] = 0;
    for from in (0..passes).flat_map(|_| 1..last) {
        puzzle.landings(from).for_each(|landed| relax(&mut rolls, from, landed, ends[landed]));
    }
    printed(puzzle, Some(rolls[last]).filter(|&rolls| rolls < FAR))
}

pub fn one_pass_dp(puzzle: &Puzzle) -> Option<i64> {
    agreed(|ladders_chain| {
        sweeps(puzzle, 1, |rolls, from, landed, end| {
            rolls[landed] = rolls[landed].min(rolls[from] + 1);
            if end > landed {
                rolls[end] =
                    rolls[end].min(if ladders_chain { rolls[landed] } else { rolls[from] + 1 });
            }
        })
    })
}

pub fn two_sweeps(puzzle: &Puzzle) -> Option<i64> {
    sweeps(puzzle, 2, |rolls, from, _, end| rolls[end] = rolls[end].min(rolls[from] + 1))
}

pub fn optional_jumps(puzzle: &Puzzle) -> Option<i64> {
    walk(puzzle, |walk, landed, end| {
        walk.visit(end);
        walk.visit(landed);
    })
}

pub fn stays_when_seen(puzzle: &Puzzle) -> Option<i64> {
    walk(puzzle, |walk, landed, end| {
        if !walk.visit(end) {
            walk.visit(landed);
        }
    })
}

pub fn optional_ladders(puzzle: &Puzzle) -> Option<i64> {
    walk(puzzle, |walk, landed, end| {
        walk.visit(end);
        if end > landed {
            walk.visit(landed);
        }
    })
}

pub fn avoids_snakes(puzzle: &Puzzle) -> Option<i64> {
    walk(puzzle, |walk, landed, end| {
        if end >= landed {
            walk.visit(end);
        }
    })
}

pub fn marks_jump_start(puzzle: &Puzzle) -> Option<i64> {
    walk(puzzle, |walk, landed, end| {
        if walk.visit(end) {
            walk.seen[landed] = true;
        }
    })
}

pub fn greedy(puzzle: &Puzzle) -> Option<i64> {
    let (ends, last) = (leads_to(puzzle), puzzle.last());
    let (mut stood_on, mut square, mut rolls) = (vec![false; last + 1], 1, 0);
    while square != last {
        stood_on[square] = true;
        square = puzzle
            .landings(square)
            .map(|landed| ends[landed])
            .filter(|&end| !stood_on[end])
            .max()?;
        rolls += 1;
    }
    Some(rolls)
}

/// Silent on a board with a cycle anywhere, since a solution may follow every chain up front.
pub fn chains_jumps(puzzle: &Puzzle) -> Option<i64> {
    let ends = puzzle.jump_ends();
    let followed = |jump: &Jump| {
        let chain = std::iter::successors(Some(jump.to), |&square| ends[square]);
        let to = chain.take(ends.len()).find(|&square| ends[square].is_none())?;
        Some(Jump { to, ..*jump })
    };
    Some(puzzle.with_jumps(puzzle.jumps.iter().map(followed).collect::<Option<_>>()?).answer())
}

pub fn roll_cap(puzzle: &Puzzle) -> Option<i64> {
    let (answer, cap) = (puzzle.answer(), puzzle.last() / DIE + 1);
    Some(if answer > cap as i64 { -1 } else { answer })
}

pub fn byte_counter(puzzle: &Puzzle) -> Option<i64> {
    Some(puzzle.answer()).filter(|&answer| answer <= 254).map(|answer| i64::from(answer as i8))
}

pub fn short_queue(puzzle: &Puzzle) -> Option<i64> {
    let (ends, last) = (puzzle.jump_ends(), puzzle.last());
    // The lenient coding uses every slot, and stops as soon as the goal is in sight.
    agreed(|lenient| {
        let room = last.min(8 * puzzle.side) - usize::from(!lenient);
        let (mut queue, mut seen) = (VecDeque::from([(1, 0)]), vec![false; last + 1]);
        seen[1] = true;
        while let Some((from, rolls)) = queue.pop_front() {
            let leads_to_goal = |landed: usize| ends[landed].unwrap_or(landed) == last;
            if from == last || (lenient && puzzle.landings(from).any(leads_to_goal)) {
                return Some(rolls + i64::from(from != last));
            }
            let farthest_plain = puzzle.landings(from).rev().find(|&landed| ends[landed].is_none());
            for landed in puzzle.landings(from).rev() {
                let Some(end) = ends[landed].or(farthest_plain.filter(|&plain| plain == landed))
                else {
                    continue;
                };
                if !std::mem::replace(&mut seen[end], true) {
                    queue.push_back((end, rolls + 1));
                    if queue.len() > room {
                        return Some(0);
                    }
                }
            }
        }
        Some(-1)
    })
}

/// The right answer for the grid read with the rows for which `is_flipped(rows_below)` reversed.
fn misread(puzzle: &Puzzle, is_flipped: impl Fn(usize) -> bool) -> Option<i64> {
    let side = puzzle.side;
    let moved = |&Jump { from, to }: &Jump| {
        let (rows_below, along) = ((from - 1) / side, (from - 1) % side);
        let along = if is_flipped(rows_below) { side - 1 - along } else { along };
        Jump { from: rows_below * side + along + 1, to }
    };
    Some(puzzle.with_jumps(puzzle.jumps.iter().map(moved).collect()).answer())
}

pub fn unflipped_rows(puzzle: &Puzzle) -> Option<i64> {
    misread(puzzle, |rows_below| rows_below % 2 == 1)
}

pub fn mirrored_rows(puzzle: &Puzzle) -> Option<i64> {
    misread(puzzle, |_| puzzle.side % 2 == 1)
}

pub fn top_left_goal(puzzle: &Puzzle) -> Option<i64> {
    let top_left = square_at(puzzle.side, 0, 0);
    Some(if puzzle.jumps.iter().any(|jump| jump.from == top_left) { -1 } else { puzzle.answer() })
}
