//! The route that a solution with wrong rules takes, and where it breaks the right ones.

use super::game::{Game, Landing, Order};
use super::reading::Reading;
use crate::problems::{Jump, Puzzle};
use crate::solver::board::DIE;
use crate::solver::route::Roll;
use std::collections::VecDeque;

/// A route that is shorter than any that the rules allow.
pub struct FalseRoute {
    pub start: usize,
    pub rolls: Vec<Roll>,
    /// The number of the first roll that is forbidden, or 0 if the start is.
    pub forbidden: usize,
    pub broken: BrokenRule,
}

/// Why a start or a roll is forbidden.
#[derive(Debug, PartialEq)]
pub enum BrokenRule {
    StartsElsewhere,
    NoSuchFace(usize),
    SkipsJump(Jump),
    EndsJumpElsewhere(Jump),
    NoJumpOn(usize),
    StopsShortOf(usize),
}

impl FalseRoute {
    /// `None` unless the game has a forbidden route of exactly `answer` rolls.
    pub(super) fn of(game: &Game, puzzle: &Puzzle, answer: i64) -> Option<FalseRoute> {
        let game = match game.order {
            Order::Queue => *game,
            Order::OnePass => Game {
                ladders: Landing::Optional,
                snakes: Landing::Ignored,
                ..*game
            },
            _ => return None,
        };
        let rolls = shortest_route(&Reading::of(puzzle, &game)?)?;
        let right = puzzle.answer();
        let is_too_short = right < 0 || answer < right;
        if rolls.len() as i64 != answer || !is_too_short {
            return None;
        }
        let (forbidden, broken) = first_broken_rule(puzzle, game.start, &rolls)?;
        Some(FalseRoute {
            start: game.start,
            rolls,
            forbidden,
            broken,
        })
    }
}

fn shortest_route(reading: &Reading) -> Option<Vec<Roll>> {
    let mut seen = reading.seen_at_start();
    let mut waiting = VecDeque::from([(reading.game.start, Vec::new())]);
    while let Some((from, route)) = waiting.pop_front() {
        if reading.is_goal(from) {
            return Some(route);
        }
        for landed in reading.landings(from) {
            for to in reading.stops(landed, &seen) {
                if !seen[to] {
                    seen[to] = true;
                    let roll = Roll { from, landed, to };
                    waiting.push_back((to, [&route[..], &[roll]].concat()));
                }
            }
        }
    }
    None
}

fn first_broken_rule(puzzle: &Puzzle, start: usize, rolls: &[Roll]) -> Option<(usize, BrokenRule)> {
    if start != 1 {
        return Some((0, BrokenRule::StartsElsewhere));
    }
    let ends = puzzle.jump_ends();
    for (number, roll) in (1..).zip(rolls) {
        let jump = ends[roll.landed].map(|to| Jump {
            from: roll.landed,
            to,
        });
        let has_jumped = roll.to != roll.landed;
        let broken = match jump {
            _ if !(1..=DIE).contains(&roll.die()) => BrokenRule::NoSuchFace(roll.die()),
            Some(jump) if jump.to == roll.to => continue,
            Some(jump) if has_jumped => BrokenRule::EndsJumpElsewhere(jump),
            Some(jump) => BrokenRule::SkipsJump(jump),
            None if has_jumped => BrokenRule::NoJumpOn(roll.landed),
            None => continue,
        };
        return Some((number, broken));
    }
    let stops_short = rolls.last()?.to != puzzle.last();
    stops_short.then_some((rolls.len(), BrokenRule::StopsShortOf(puzzle.last())))
}
