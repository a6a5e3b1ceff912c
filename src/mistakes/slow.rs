//! Searches that are right but blow up. These models say which boards are worst for such a search,
//! without running it.

use crate::problems::Puzzle;
use std::collections::{BTreeMap, VecDeque};

/// Far more squares than any program can queue within the limits.
pub const HUGE_QUEUE: f64 = 7e8;

#[derive(Clone, Copy, PartialEq)]
enum Blunder {
    RequeuesJumpEnds,
    /// Of the plain squares in reach, it queues only the farthest.
    HasNoSeenSet,
    MarksOnLeaving,
}

/// For each of three blunders, how many squares a search with it queues, up to `HUGE_QUEUE`.
pub type QueueSizes = [f64; 3];

pub fn queue_sizes(puzzle: &Puzzle) -> QueueSizes {
    let blunders = [
        Blunder::RequeuesJumpEnds,
        Blunder::HasNoSeenSet,
        Blunder::MarksOnLeaving,
    ];
    blunders.map(|blunder| SlowSearch::new(puzzle, blunder).queue_size())
}

/// A stretch of the queue.
enum Waiting {
    /// A square that has not been queued before.
    First(usize),
    /// How many more copies of each square follow. Their order makes no difference.
    Copies(BTreeMap<usize, f64>),
}

/// Follows the search, low rolls first, but counts copies of a square instead of queueing them.
struct SlowSearch<'a> {
    puzzle: &'a Puzzle,
    blunder: Blunder,
    ends: Vec<Option<usize>>,
    was_queued: Vec<bool>,
    has_left: Vec<bool>,
    queue: VecDeque<Waiting>,
}

impl SlowSearch<'_> {
    fn new(puzzle: &Puzzle, blunder: Blunder) -> SlowSearch<'_> {
        SlowSearch {
            puzzle,
            blunder,
            ends: puzzle.jump_ends(),
            was_queued: vec![false; puzzle.last() + 1],
            has_left: vec![false; puzzle.last() + 1],
            queue: VecDeque::new(),
        }
    }

    fn queue_size(mut self) -> f64 {
        self.push(1, 1.0);
        let mut total = 0.0;
        while total < HUGE_QUEUE && !self.has_only_copies() {
            let leaving = match self.queue.pop_front() {
                None => return total,
                Some(Waiting::First(square)) if square == self.puzzle.last() => return total,
                Some(Waiting::First(square)) => BTreeMap::from([(square, 1.0)]),
                Some(Waiting::Copies(copies)) => copies,
            };
            for (from, copies) in leaving {
                total += copies;
                self.roll_from(from, copies);
            }
        }
        // Copies go round for ever, unless they are marked as they leave.
        if self.blunder == Blunder::MarksOnLeaving {
            total.min(HUGE_QUEUE)
        } else {
            HUGE_QUEUE
        }
    }

    /// If so, the goal is out of reach.
    fn has_only_copies(&self) -> bool {
        self.queue.len() == 1 && matches!(self.queue[0], Waiting::Copies(_))
    }

    fn roll_from(&mut self, from: usize, copies: f64) {
        self.has_left[from] = true;
        let landings = self.puzzle.landings(from);
        let farthest_plain = landings
            .clone()
            .rfind(|&landed| self.ends[landed].is_none());
        for landed in landings {
            let is_jump = self.ends[landed].is_some();
            let end = self.ends[landed].unwrap_or(landed);
            let is_queued = match self.blunder {
                Blunder::RequeuesJumpEnds => is_jump || !self.was_queued[end],
                Blunder::HasNoSeenSet => is_jump || Some(landed) == farthest_plain,
                Blunder::MarksOnLeaving => !self.has_left[end],
            };
            if is_queued {
                self.push(end, copies);
            }
        }
    }

    fn push(&mut self, square: usize, copies: f64) {
        if !self.was_queued[square] {
            self.was_queued[square] = true;
            self.queue.push_back(Waiting::First(square));
        } else if let Some(Waiting::Copies(waiting)) = self.queue.back_mut() {
            *waiting.entry(square).or_default() += copies;
        } else {
            self.queue
                .push_back(Waiting::Copies(BTreeMap::from([(square, copies)])));
        }
    }
}
