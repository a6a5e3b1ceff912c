//! A board with the shortest route that is easiest to follow.

use crate::problems::{Jump, Puzzle};
use crate::report::locale::{say, Locale};
use crate::solver::route::{Roll, Route};
use crate::support::text::count;

/// A board with the shortest route that is easiest to follow.
pub struct Explanation<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub route: Route,
    /// Maps each square to the end of the jump that starts there.
    pub(super) ends: Vec<Option<usize>>,
    /// The answer if snakes were dead ends; known only where the route takes one.
    pub(super) answer_without_snakes: Option<i64>,
}

impl Explanation<'_> {
    pub fn of(puzzle: &Puzzle) -> Explanation<'_> {
        let mut route = Route::of(&puzzle.board());
        let mut answer_without_snakes = None;
        if route.rolls().iter().any(|roll| roll.to < roll.landed) {
            let plainer = Route::of(&puzzle.with_useless_snakes().board());
            if plainer.answer() == route.answer() {
                route = plainer;
            } else {
                answer_without_snakes = Some(plainer.answer());
            }
        }
        Explanation {
            puzzle,
            route,
            ends: puzzle.jump_ends(),
            answer_without_snakes,
        }
    }

    /// The jump that starts on a square and leads elsewhere.
    pub(super) fn jump_from(&self, from: usize) -> Option<Jump> {
        self.ends[from]
            .filter(|&to| to != from)
            .map(|to| Jump { from, to })
    }

    pub(super) fn headline(&self, locale: Locale) -> String {
        let last = self.puzzle.last();
        let number = self.route.rolls().len();
        let rolls = count(number, "roll");
        match self.route {
            Route::Shortest(_) => say!(locale, "Answer: {rolls}", "정답: {number}회"),
            Route::Blocked { .. } => say!(
                locale,
                "Answer: -1: square {last} cannot be reached",
                "정답: -1 ({last}번 칸에 도착할 수 없습니다)"
            ),
        }
    }
}

pub fn jump_of(roll: &Roll) -> Option<Jump> {
    (roll.to != roll.landed).then_some(Jump {
        from: roll.landed,
        to: roll.to,
    })
}
