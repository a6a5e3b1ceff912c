//! Searches that are right but blow up. A timeout cannot tell one from another, so they get no
//! name. They say which boards are worst for such a search, without running it.

use crate::problems::Puzzle;
use std::collections::{BTreeMap, VecDeque};

pub const USUAL_CAUSE_OF_EXHAUSTION: &str = "The usual cause is a queue that grows exponentially. \
    Mark every square as seen when you queue it, the ends of jumps too.";

/// Far more squares than any program can queue within the limits.
pub const HUGE_QUEUE: f64 = 7e8;

#[derive(Clone, Copy, PartialEq)]
enum Blunder {
    RequeuesJumpEnds,
    /// It does queue only the farthest of the plain squares in reach.
    HasNoSeenSet,
    MarksOnLeaving,
}

/// For each blunder, how many squares it queues, up to `HUGE_QUEUE`.
pub fn queue_sizes(puzzle: &Puzzle) -> [f64; 3] {
    [
        Blunder::RequeuesJumpEnds,
        Blunder::HasNoSeenSet,
        Blunder::MarksOnLeaving,
    ]
    .map(|blunder| queue_size(puzzle, blunder))
}

/// A stretch of the queue.
enum Waiting {
    /// A square that has not been queued before.
    First(usize),
    /// How many more copies of each square follow. Their order makes no difference.
    Copies(BTreeMap<usize, f64>),
}

/// Follows the search, low rolls first, but counts copies of a square instead of queueing them.
fn queue_size(puzzle: &Puzzle, blunder: Blunder) -> f64 {
    let last = puzzle.last();
    let ends = puzzle.jump_ends();
    let mut was_queued = vec![false; last + 1];
    let mut has_left = vec![false; last + 1];
    let mut queue = VecDeque::from([Waiting::First(1)]);
    let mut total = 0.0;
    was_queued[1] = true;
    // With nothing but copies left, the goal is out of reach, and they go round for ever.
    while total < HUGE_QUEUE
        && !matches!((queue.len(), queue.front()), (1, Some(Waiting::Copies(_))))
    {
        let leaving = match queue.pop_front() {
            None => return total,
            Some(Waiting::First(square)) if square == last => return total,
            Some(Waiting::First(square)) => BTreeMap::from([(square, 1.0)]),
            Some(Waiting::Copies(copies)) => copies,
        };
        for (from, copies) in leaving {
            (has_left[from], total) = (true, total + copies);
            let farthest_plain = puzzle
                .landings(from)
                .rev()
                .find(|&landed| ends[landed].is_none());
            for landed in puzzle.landings(from) {
                let end = ends[landed].unwrap_or(landed);
                let is_jump = ends[landed].is_some();
                let is_queued = match blunder {
                    Blunder::RequeuesJumpEnds => is_jump || !was_queued[end],
                    Blunder::HasNoSeenSet => is_jump || Some(landed) == farthest_plain,
                    Blunder::MarksOnLeaving => !has_left[end],
                };
                match queue.back_mut() {
                    _ if !is_queued => {}
                    _ if !std::mem::replace(&mut was_queued[end], true) => {
                        queue.push_back(Waiting::First(end))
                    }
                    Some(Waiting::Copies(waiting)) => *waiting.entry(end).or_default() += copies,
                    _ => queue.push_back(Waiting::Copies(BTreeMap::from([(end, copies)]))),
                }
            }
        }
    }
    // Marking on leaving has then marked all that it can reach.
    if blunder == Blunder::MarksOnLeaving {
        total.min(HUGE_QUEUE)
    } else {
        HUGE_QUEUE
    }
}
