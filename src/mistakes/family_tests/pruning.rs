//! Searches by levels that leave out the jumps which look useless, for ladders and snakes separately.

use super::{Search, GOAL_NOT_REACHED};
use crate::solver::board::DIE;

/// Which jumps of one kind are left out.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Dropped {
    None,
    AllButTheFirstOfALevel,
    EndingBehindTheRoll,
    EndingWithinOneRoll,
    EndingBehindTheLevel,
    EndingBehindTheFarthest,
    StartingNextToAJump,
    StartingAfterAUselessJump,
    WhereTheNextSquareIsSeen,
    AfterOneOfTheOtherKind,
}

#[derive(Debug, PartialEq)]
pub struct Pruning {
    ladders: Dropped,
    snakes: Dropped,
    takes_far_squares_first: bool,
}

impl Search for Pruning {
    fn all() -> Vec<Pruning> {
        let choices = [
            Dropped::None,
            Dropped::AllButTheFirstOfALevel,
            Dropped::EndingBehindTheRoll,
            Dropped::EndingWithinOneRoll,
            Dropped::EndingBehindTheLevel,
            Dropped::EndingBehindTheFarthest,
            Dropped::StartingNextToAJump,
            Dropped::StartingAfterAUselessJump,
            Dropped::WhereTheNextSquareIsSeen,
            Dropped::AfterOneOfTheOtherKind,
        ];
        let mut all = Vec::new();
        for ladders in choices {
            for snakes in choices {
                all.extend([false, true].map(|takes_far_squares_first| Pruning {
                    ladders,
                    snakes,
                    takes_far_squares_first,
                }));
            }
        }
        all
    }

    fn answer(&self, stops: &[usize]) -> Option<i64> {
        let last = stops.len() - 1;
        let mut seen = vec![false; last + 2];
        seen[1] = true;
        let mut level = vec![1];
        let mut farthest = 1;
        let mut rolls = 0;
        while !seen[last] {
            let Some(&lowest) = level.iter().min() else {
                return Some(GOAL_NOT_REACHED);
            };
            let mut next_level = Vec::new();
            // These two have an entry for snakes, and then one for ladders.
            let mut taken_in_level = [false; 2];
            for &from in &level {
                let mut met_in_reach = [false; 2];
                let mut has_met_a_useless_jump = false;
                for landed in from + 1..=last.min(from + DIE) {
                    let end = stops[landed];
                    let is_a_jump = end != landed;
                    let kind = usize::from(end > landed);
                    let is_dropped = match [self.snakes, self.ladders][kind] {
                        _ if !is_a_jump => false,
                        Dropped::None => false,
                        Dropped::AllButTheFirstOfALevel => taken_in_level[kind],
                        Dropped::EndingBehindTheRoll => end < from,
                        Dropped::EndingWithinOneRoll => end > from && end <= from + DIE,
                        Dropped::EndingBehindTheLevel => end < lowest,
                        Dropped::EndingBehindTheFarthest => end < farthest,
                        Dropped::StartingNextToAJump => stops[landed - 1] != landed - 1,
                        Dropped::StartingAfterAUselessJump => has_met_a_useless_jump,
                        Dropped::WhereTheNextSquareIsSeen => seen[end + 1],
                        Dropped::AfterOneOfTheOtherKind => met_in_reach[1 - kind],
                    };
                    met_in_reach[kind] |= is_a_jump;
                    has_met_a_useless_jump |= is_a_jump && seen[end];
                    if !is_dropped && !seen[end] {
                        seen[end] = true;
                        farthest = farthest.max(end);
                        taken_in_level[kind] |= is_a_jump;
                        next_level.push(end);
                    }
                }
            }
            if self.takes_far_squares_first {
                next_level.sort_by(|one, other| other.cmp(one));
            }
            level = next_level;
            rolls += 1;
        }
        Some(rolls)
    }
}
