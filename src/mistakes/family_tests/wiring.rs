//! Searches that differ in what they test and mark, for ladders and for snakes separately.

use super::{Search, GOAL_NOT_REACHED};
use crate::solver::board::DIE;

const MOST_COPIES_OF_A_SQUARE: usize = 8;

/// What a search does where a jump ends on a square that it has seen.
#[derive(Clone, Copy, Debug, PartialEq)]
enum AtSeenEnd {
    Skip,
    StayOnTheStart,
    QueueAgain,
    OverwriteTheCount,
    BreakOffTheRolls,
}

/// How one kind of jump is handled.
#[derive(Clone, Copy, Debug)]
struct Handling {
    tests_start: bool,
    marks_start: bool,
    marks_end: bool,
    at_seen_end: AtSeenEnd,
}

const OF_A_PLAIN_SQUARE: Handling = Handling {
    tests_start: true,
    marks_start: true,
    marks_end: true,
    at_seen_end: AtSeenEnd::QueueAgain,
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum GoalTest {
    OnQueueing,
    OnLeaving,
    AfterTheSearch,
}

#[derive(Debug)]
pub struct Wiring {
    ladders: Handling,
    snakes: Handling,
    rolls_high_first: bool,
    counts_in_queue: bool,
    goal_test: GoalTest,
}

fn handlings() -> Vec<Handling> {
    use AtSeenEnd::*;
    let mut all = Vec::new();
    for at_seen_end in [
        Skip,
        StayOnTheStart,
        QueueAgain,
        OverwriteTheCount,
        BreakOffTheRolls,
    ] {
        all.extend((0..8).map(|choices| Handling {
            tests_start: choices & 1 != 0,
            marks_start: choices & 2 != 0,
            marks_end: choices & 4 != 0,
            at_seen_end,
        }));
    }
    all
}

impl Wiring {
    fn handling(&self, landed: usize, end: usize) -> Handling {
        match end.cmp(&landed) {
            std::cmp::Ordering::Greater => self.ladders,
            std::cmp::Ordering::Less => self.snakes,
            std::cmp::Ordering::Equal => OF_A_PLAIN_SQUARE,
        }
    }
}

impl Search for Wiring {
    fn all() -> Vec<Wiring> {
        use GoalTest::*;
        let mut all = Vec::new();
        for ladders in handlings() {
            for snakes in handlings() {
                for goal_test in [OnQueueing, OnLeaving, AfterTheSearch] {
                    all.extend((0..4).map(|choices| Wiring {
                        ladders,
                        snakes,
                        rolls_high_first: choices & 1 != 0,
                        counts_in_queue: choices & 2 != 0,
                        goal_test,
                    }));
                }
            }
        }
        all
    }

    fn answer(&self, stops: &[usize]) -> Option<i64> {
        let last = stops.len() - 1;
        let mut seen = vec![false; last + 1];
        let mut counts = vec![GOAL_NOT_REACHED; last + 1];
        let mut queue = Vec::with_capacity(2 * last);
        seen[1] = true;
        counts[1] = 0;
        queue.push((1, 0));
        for head in 0..MOST_COPIES_OF_A_SQUARE * last {
            let Some(&(from, in_queue)) = queue.get(head) else {
                return Some(counts[last]);
            };
            let count = if self.counts_in_queue {
                in_queue
            } else {
                counts[from]
            };
            if from == last && self.goal_test == GoalTest::OnLeaving {
                return Some(count);
            }
            let faces = DIE.min(last - from);
            for nth in 0..faces {
                let die = if self.rolls_high_first {
                    faces - nth
                } else {
                    nth + 1
                };
                let landed = from + die;
                let mut end = stops[landed];
                let handling = self.handling(landed, end);
                if handling.tests_start && seen[landed] {
                    continue;
                }
                seen[landed] |= handling.marks_start;
                match handling.at_seen_end {
                    _ if !seen[end] => {}
                    AtSeenEnd::QueueAgain => {}
                    AtSeenEnd::Skip => continue,
                    AtSeenEnd::BreakOffTheRolls => break,
                    AtSeenEnd::StayOnTheStart => end = landed,
                    AtSeenEnd::OverwriteTheCount => {
                        counts[end] = count + 1;
                        continue;
                    }
                }
                if end == last && self.goal_test == GoalTest::OnQueueing {
                    return Some(count + 1);
                }
                seen[end] |= handling.marks_end;
                counts[end] = count + 1;
                queue.push((end, count + 1));
            }
        }
        None
    }
}
