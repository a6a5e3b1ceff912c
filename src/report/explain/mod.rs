//! A shortest route, in words, as a drawn board, and as a picture.

mod drawing;
mod shapes;
mod surprises;
mod svg;
mod words;

pub use svg::{svg, MAX_SVG_SIDE};
pub use words::{brief, full};

use crate::problems::{Jump, Puzzle};
use crate::solver::route::{Roll, Route};

pub struct Explanation<'a> {
    puzzle: &'a Puzzle,
    pub route: Route,
    /// Maps each square to the end of the jump that starts there.
    ends: Vec<Option<usize>>,
    /// The answer if snakes were dead ends; known only where the route takes one.
    answer_without_snakes: Option<i64>,
}

impl Explanation<'_> {
    pub fn of(puzzle: &Puzzle) -> Explanation<'_> {
        let (mut route, mut answer_without_snakes) = (Route::of(&puzzle.board()), None);
        if route.rolls().iter().any(|roll| roll.to < roll.landed) {
            // A snake to square 1 never helps, so this finds the best route that takes none.
            let useless =
                |&jump: &Jump| if jump.is_snake() { Jump { to: 1, ..jump } } else { jump };
            let plainer =
                Route::of(&puzzle.with_jumps(puzzle.jumps.iter().map(useless).collect()).board());
            if plainer.answer() == route.answer() {
                route = plainer;
            } else {
                answer_without_snakes = Some(plainer.answer());
            }
        }
        Explanation { puzzle, route, ends: puzzle.jump_ends(), answer_without_snakes }
    }

    /// The jump that starts on a square and leads elsewhere.
    fn jump_from(&self, from: usize) -> Option<Jump> {
        self.ends[from].filter(|&to| to != from).map(|to| Jump { from, to })
    }
}

fn jump_of(roll: &Roll) -> Option<Jump> {
    (roll.to != roll.landed).then_some(Jump { from: roll.landed, to: roll.to })
}

fn kind(jump: Jump) -> &'static str {
    if jump.is_ladder() {
        "ladder"
    } else {
        "snake"
    }
}
