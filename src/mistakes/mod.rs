//! The catalogue of known mistakes. Its models test the generator, and name a user's mistake.

mod models;
#[cfg(test)]
mod slow;
#[cfg(test)]
mod tests;

use crate::problems::{Problem, Puzzle};

pub struct Mistake {
    pub name: &'static str,
    /// No legal BOJ board can expose it.
    grids_only: bool,
    pub predict: fn(&Puzzle) -> Option<i64>,
    pub cause: &'static str,
    pub fix: &'static str,
}

pub fn possible_on(problem: Problem) -> impl Iterator<Item = &'static Mistake> {
    MISTAKES.iter().filter(move |mistake| problem == Problem::LeetCode || !mistake.grids_only)
}

impl Mistake {
    /// Whether a solution with this mistake is sure to fail on the board.
    pub fn is_exposed_by(&self, puzzle: &Puzzle) -> bool {
        (self.predict)(puzzle).is_some_and(|output| output != puzzle.answer())
    }
}

pub const USUAL_CAUSE_OF_EXHAUSTION: &str = "The usual cause is a queue that grows exponentially. \
    Mark every square as seen when you queue it, the ends of jumps too.";

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "one-pass-dp",
        grids_only: false,
        predict: models::one_pass_dp,
        cause: "It fills a table in one pass from square 1 up, so snakes do nothing and ladders are optional.",
        fix: "Search breadth first, and always take the jump that you land on.",
    },
    Mistake {
        name: "optional-jumps",
        grids_only: false,
        predict: models::optional_jumps,
        cause: "It may stay on the start of a ladder or snake, but landing there forces the jump.",
        fix: "Queue only the jump's end, never the square landed on.",
    },
    Mistake {
        name: "stays-when-seen",
        grids_only: false,
        predict: models::stays_when_seen,
        cause: "When a jump's end has been seen, it stays on the jump's start instead.",
        fix: "Take the jump first, and only then ask whether the square has been seen.",
    },
    Mistake {
        name: "optional-ladders",
        grids_only: false,
        predict: models::optional_ladders,
        cause: "It may walk on from a ladder's foot, but ladders are forced just as snakes are.",
        fix: "After landing on a ladder, queue only its top.",
    },
    Mistake {
        name: "avoids-snakes",
        grids_only: false,
        predict: models::avoids_snakes,
        cause: "It treats a snake as a dead end, but a snake can lead to a better ladder.",
        fix: "Follow snakes exactly as you follow ladders.",
    },
    Mistake {
        name: "two-sweeps",
        grids_only: false,
        predict: models::two_sweeps,
        cause: "It sweeps the board twice, and each snake on the route needs one more sweep.",
        fix: "Sweep until nothing changes, or search breadth first.",
    },
    Mistake {
        name: "greedy",
        grids_only: false,
        predict: models::greedy,
        cause: "It always moves to the highest square in reach, which can pass a better ladder.",
        fix: "Search breadth first, so that all six rolls are tried.",
    },
    Mistake {
        name: "chains-jumps",
        grids_only: true,
        predict: models::chains_jumps,
        cause: "It keeps jumping when a jump ends on another's start, but a roll takes one jump at most.",
        fix: "Look the square up once: an if, not a while.",
    },
    Mistake {
        name: "marks-jump-start",
        grids_only: true,
        predict: models::marks_jump_start,
        cause: "It marks a jump's start as seen, though another jump may yet put the player there.",
        fix: "Mark only the square where the roll ends.",
    },
    Mistake {
        name: "roll-cap",
        grids_only: false,
        predict: models::roll_cap,
        cause: "It gives up after the rolls that an empty board would need, but snakes make games longer.",
        fix: "Drop the cap, and stop when the queue is empty.",
    },
    Mistake {
        name: "byte-counter",
        grids_only: true,
        predict: models::byte_counter,
        cause: "It counts rolls in a signed byte, and a game can take up to 394.",
        fix: "Count in an int.",
    },
    Mistake {
        name: "short-queue",
        grids_only: true,
        predict: models::short_queue,
        cause: "Its queue has about 8n slots, and more squares than that can be waiting at once.",
        fix: "Give the queue a slot for every square.",
    },
    Mistake {
        name: "unflipped-rows",
        grids_only: true,
        predict: models::unflipped_rows,
        cause: "It reads every row from left to right, but the rows alternate direction.",
        fix: "Reverse every second row, counting from the bottom.",
    },
    Mistake {
        name: "mirrored-rows",
        grids_only: true,
        predict: models::mirrored_rows,
        cause: "It counts row direction from the top, which mirrors the board when n is odd.",
        fix: "Count from the bottom row, which always runs from left to right.",
    },
    Mistake {
        name: "top-left-goal",
        grids_only: true,
        predict: models::top_left_goal,
        cause: "It takes the top-left cell for the last square, which is top right when n is odd.",
        fix: "Drop the check of that cell, and aim for square n * n.",
    },
];
