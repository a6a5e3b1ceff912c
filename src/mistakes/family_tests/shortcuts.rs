//! Searches that follow only some of the six rolls, for plain squares, ladders and snakes separately.

use super::{Search, GOAL_NOT_REACHED};
use crate::solver::board::DIE;
use std::cmp::Ordering;

/// Which landings of one kind are followed.
#[derive(Clone, Copy, Debug)]
enum Choice {
    All,
    Farthest,
    Nearest,
    HighestEnd,
    LowestEnd,
    FirstTwo,
    LastTwo,
    OnlyWithNoLadderBeside,
}

#[derive(Debug)]
pub struct Shortcut {
    plain: Choice,
    ladders: Choice,
    snakes: Choice,
    drops_seen_squares_first: bool,
}

impl Choice {
    fn among(self, mut landings: Vec<usize>, stops: &[usize], has_a_ladder: bool) -> Vec<usize> {
        match self {
            Choice::Farthest | Choice::LastTwo => landings.reverse(),
            Choice::HighestEnd => landings.sort_by_key(|&landed| usize::MAX - stops[landed]),
            Choice::LowestEnd => landings.sort_by_key(|&landed| stops[landed]),
            _ => {}
        }
        landings.truncate(match self {
            Choice::OnlyWithNoLadderBeside if has_a_ladder => 0,
            Choice::All | Choice::OnlyWithNoLadderBeside => DIE,
            Choice::FirstTwo | Choice::LastTwo => 2,
            _ => 1,
        });
        landings
    }
}

impl Search for Shortcut {
    fn all() -> Vec<Shortcut> {
        use Choice::*;
        let choices = [
            All,
            Farthest,
            Nearest,
            HighestEnd,
            LowestEnd,
            FirstTwo,
            LastTwo,
            OnlyWithNoLadderBeside,
        ];
        let mut all = Vec::new();
        for plain in choices {
            for ladders in choices {
                for snakes in choices {
                    all.extend([false, true].map(|drops_seen_squares_first| Shortcut {
                        plain,
                        ladders,
                        snakes,
                        drops_seen_squares_first,
                    }));
                }
            }
        }
        all
    }

    fn answer(&self, stops: &[usize]) -> Option<i64> {
        let last = stops.len() - 1;
        let mut counts = vec![GOAL_NOT_REACHED; last + 1];
        counts[1] = 0;
        let mut queue = std::collections::VecDeque::from([1]);
        while let Some(from) = queue.pop_front() {
            let mut landings: Vec<usize> = (from + 1..=last.min(from + DIE)).collect();
            if self.drops_seen_squares_first {
                landings.retain(|&landed| counts[stops[landed]] == GOAL_NOT_REACHED);
            }
            let has_a_ladder = landings.iter().any(|&landed| stops[landed] > landed);
            let mut followed = Vec::new();
            for (direction, choice) in [
                (Ordering::Equal, self.plain),
                (Ordering::Greater, self.ladders),
                (Ordering::Less, self.snakes),
            ] {
                let mut of_this_kind = landings.clone();
                of_this_kind.retain(|landed| stops[*landed].cmp(landed) == direction);
                followed.extend(choice.among(of_this_kind, stops, has_a_ladder));
            }
            followed.sort();
            for end in followed.into_iter().map(|landed| stops[landed]) {
                if counts[end] == GOAL_NOT_REACHED {
                    counts[end] = counts[from] + 1;
                    queue.push_back(end);
                }
            }
        }
        Some(counts[last])
    }
}
