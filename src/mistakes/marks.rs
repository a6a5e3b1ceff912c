//! A breadth-first search that confuses a jump's start with its end in its table of seen squares.

use super::game::{Ends, Marking};
use super::reading::Reading;
use std::collections::VecDeque;

/// Two details that make no difference to a right search, but can to this one.
#[derive(Clone, Copy)]
pub struct Style {
    counts_down: bool,
    marks_first_square: bool,
}

pub const STYLES: [Style; 4] = [
    Style {
        counts_down: false,
        marks_first_square: true,
    },
    Style {
        counts_down: false,
        marks_first_square: false,
    },
    Style {
        counts_down: true,
        marks_first_square: true,
    },
    Style {
        counts_down: true,
        marks_first_square: false,
    },
];

/// The rolls counted to the goal, if it is found.
pub fn search(reading: &Reading, style: Style) -> Option<i64> {
    let first = reading.game.start;
    let mut seen = reading.seen_at_start();
    seen[first] = style.marks_first_square;
    // The real search may queue a square twice, but the second visit finds nothing new.
    let mut was_queued = reading.seen_at_start();
    let mut waiting = VecDeque::from([(first, 0)]);
    while let Some((from, rolls)) = waiting.pop_front() {
        if reading.is_goal(from) {
            return Some(rolls);
        }
        let mut landings = reading.landings(from);
        let mut next_landing = || {
            if style.counts_down {
                landings.next_back()
            } else {
                landings.next()
            }
        };
        while let Some(landed) = next_landing() {
            for stop in reading.stops(landed, &seen) {
                let is_followed = test_and_mark(reading.game.marking, landed, stop, &mut seen);
                if is_followed && !was_queued[stop] {
                    was_queued[stop] = true;
                    waiting.push_back((stop, rolls + 1));
                }
            }
        }
    }
    None
}

/// Says whether the squares that are tested were unmarked.
fn test_and_mark(marking: Marking, start: usize, end: usize, seen: &mut [bool]) -> bool {
    let squares = |ends: Ends| match ends {
        Ends::Start => [start, start],
        Ends::End => [end, end],
        Ends::Both => [start, end],
    };
    let is_new = squares(marking.tests).iter().all(|&square| !seen[square]);
    if is_new {
        for square in squares(marking.marks) {
            seen[square] = true;
        }
    }
    if marking.always_marks_start {
        seen[start] = true;
    }
    is_new
}
