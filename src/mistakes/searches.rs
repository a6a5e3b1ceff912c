//! Each order of search, played by a game's other rules.

use super::game::{Flaw, Order, Stack, RIGHT};
use super::marks;
use super::reading::Reading;
use std::collections::VecDeque;

pub const NOT_FOUND: i64 = -1;
/// In a table: not reached.
const FAR: i64 = i64::MAX / 2;

/// The rolls counted to the goal, or `NOT_FOUND`.
/// `None` if solutions with this order of search differ on this board.
pub fn play(reading: &Reading) -> Option<i64> {
    match reading.game.order {
        Order::Queue if reading.game.marking != RIGHT.marking => confused_marks(reading),
        Order::Queue => Some(queue(reading)),
        Order::FlawedQueue(flaw) => flawed_queue(reading, flaw),
        Order::Stack(kind) => Some(stack(reading, kind)),
        Order::OnePass => agreed(
            one_pass(reading, Climb::FromFoot),
            one_pass(reading, Climb::ByRoll),
        ),
        Order::TwoSweeps => Some(two_sweeps(reading)),
        Order::Greedy => greedy(reading),
        Order::ShortQueue => agreed(
            short_queue(reading, Ring::Lenient),
            short_queue(reading, Ring::Strict),
        ),
    }
}

/// For a search that can be written in two ways.
fn agreed(one: i64, other: i64) -> Option<i64> {
    (one == other).then_some(one)
}

/// `None` unless all styles of writing it agree.
fn confused_marks(reading: &Reading) -> Option<i64> {
    let [first, others @ ..] = marks::STYLES.map(|style| marks::search(reading, style));
    let all_agree = others.iter().all(|&other| other == first);
    all_agree.then_some(first.unwrap_or(NOT_FOUND))
}

fn queue(reading: &Reading) -> i64 {
    let mut seen = reading.seen_at_start();
    let mut waiting = VecDeque::from([(reading.game.start, 0)]);
    while let Some((from, rolls)) = waiting.pop_front() {
        if reading.is_goal(from) {
            return rolls;
        }
        for landed in reading.landings(from) {
            for stop in reading.stops(landed, &seen) {
                if !seen[stop] {
                    seen[stop] = true;

                    waiting.push_back((stop, rolls + 1));
                }
            }
        }
    }
    NOT_FOUND
}

fn stack(reading: &Reading, kind: Stack) -> i64 {
    let marks_on_entering = kind != Stack::MarksOnLeaving;
    let mut seen = reading.seen_at_start();
    seen[reading.game.start] = marks_on_entering;
    let mut waiting = vec![(reading.game.start, 0)];
    let mut round = 0;
    let mut left_in_round: usize = 1;
    while let Some((from, rolls)) = waiting.pop() {
        if reading.is_goal(from) {
            return if kind == Stack::CountsRounds {
                round
            } else {
                rolls
            };
        }
        if !marks_on_entering && seen[from] {
            continue;
        }
        seen[from] = true;
        let mut landings: Vec<usize> = reading.landings(from).collect();
        if kind == Stack::HighRollsFirst {
            landings.reverse();
        }
        for landed in landings {
            for stop in reading.stops(landed, &seen) {
                if !seen[stop] {
                    seen[stop] = marks_on_entering;

                    waiting.push((stop, rolls + 1));
                }
            }
        }
        left_in_round = left_in_round.saturating_sub(1);
        if left_in_round == 0 {
            round += 1;
            left_in_round = waiting.len();
        }
    }
    NOT_FOUND
}

/// `None` where the flaw leaves open what is said of a goal that is not found.
fn flawed_queue(reading: &Reading, flaw: Flaw) -> Option<i64> {
    let mut seen = reading.seen_at_start();
    let mut waiting = VecDeque::from([(reading.game.start, 0)]);
    let mut squares_taken = 0;
    let mut levels = 0;
    while let Some((from, rolls)) = waiting.pop_front() {
        if reading.is_goal(from) && flaw != Flaw::RunsPastGoal {
            return Some(if flaw == Flaw::CountsSquares {
                squares_taken
            } else {
                rolls
            });
        }
        squares_taken += 1;
        levels = rolls + 1;
        for stop in flawed_stops(reading, flaw, from, &seen) {
            if flaw == Flaw::CountsSquaresToSight && reading.is_goal(stop) {
                return Some(squares_taken);
            }
            if !seen[stop] {
                seen[stop] = true;
                waiting.push_back((stop, rolls + 1));
            } else if matches!(flaw, Flaw::BreaksAtSeen | Flaw::BreaksAtSeenCountingDown) {
                break;
            }
        }
    }
    match flaw {
        Flaw::RunsPastGoal => seen[*reading.goals.end()].then_some(levels),
        _ => Some(NOT_FOUND),
    }
}

/// The squares that one move from `from` leads to, in the order in which they are tried.
fn flawed_stops(reading: &Reading, flaw: Flaw, from: usize, seen: &[bool]) -> Vec<usize> {
    let landings = reading.landings(from);
    let stops = |landed| reading.stops(landed, seen);
    match flaw {
        Flaw::JumpIsARoll if reading.has_jump[from] => vec![reading.ends[from]],
        Flaw::JumpIsARoll => landings.collect(),
        Flaw::BreaksAtSeenCountingDown => landings.rev().flat_map(stops).collect(),
        _ => landings.flat_map(stops).collect(),
    }
}

/// Ascending passes over a table, with `relax(table, from, landed)` for each roll.
fn sweeps(reading: &Reading, passes: usize, relax: impl Fn(&mut [i64], usize, usize)) -> i64 {
    let mut table = vec![FAR; reading.last() + 1];
    table[reading.game.start] = 0;
    for _ in 0..passes {
        for from in 0..reading.last() {
            for landed in reading.landings(from) {
                relax(&mut table, from, landed);
            }
        }
    }
    let fewest = table[reading.goals.clone()].iter().copied().min();
    fewest.filter(|&rolls| rolls < FAR).unwrap_or(NOT_FOUND)
}

/// Where a table's entry for the top of a ladder comes from.
#[derive(Clone, Copy)]
enum Climb {
    /// From the entry for its foot, so that one ladder can lead into another.
    FromFoot,
    ByRoll,
}

fn one_pass(reading: &Reading, climb: Climb) -> i64 {
    sweeps(reading, 1, |table, from, landed| {
        table[landed] = table[landed].min(table[from] + 1);
        let rolls = match climb {
            Climb::FromFoot => table[landed],
            Climb::ByRoll => table[from] + 1,
        };
        let end = reading.ends[landed];
        if end > landed {
            table[end] = table[end].min(rolls);
        }
    })
}

fn two_sweeps(reading: &Reading) -> i64 {
    let nothing_seen = vec![false; reading.last() + 1];
    sweeps(reading, 2, |table, from, landed| {
        for stop in reading.stops(landed, &nothing_seen) {
            table[stop] = table[stop].min(table[from] + 1);
        }
    })
}

/// `None` if it gets stuck, where a real one may do anything.
fn greedy(reading: &Reading) -> Option<i64> {
    let mut seen = reading.seen_at_start();
    let mut square = reading.game.start;
    let mut rolls = 0;
    while !reading.is_goal(square) {
        let stops = reading
            .landings(square)
            .flat_map(|landed| reading.stops(landed, &seen));
        square = stops.filter(|&stop| !seen[stop]).max()?;
        seen[square] = true;
        rolls += 1;
    }
    Some(rolls)
}

#[derive(Clone, Copy, PartialEq)]
enum Ring {
    /// Uses every slot, and stops once the goal is in sight.
    Lenient,
    Strict,
}

/// A ring of 8n slots, which looks empty when it overflows. It queues the ends of jumps and the
/// farthest plain square.
fn short_queue(reading: &Reading, ring: Ring) -> i64 {
    let slots = reading.last().min(8 * reading.side);
    let room = if ring == Ring::Lenient {
        slots
    } else {
        slots - 1
    };
    let mut seen = reading.seen_at_start();
    let mut waiting = VecDeque::from([(reading.game.start, 0)]);
    while let Some((from, rolls)) = waiting.pop_front() {
        if reading.is_goal(from) {
            return rolls;
        }
        let landings = || reading.landings(from).rev();
        if ring == Ring::Lenient && landings().any(|landed| reading.is_goal(reading.ends[landed])) {
            return rolls + 1;
        }
        let farthest_plain = landings().find(|&landed| !reading.has_jump[landed]);
        for landed in landings() {
            let end = reading.ends[landed];
            let is_wanted = reading.has_jump[landed] || Some(landed) == farthest_plain;
            if is_wanted && !seen[end] {
                seen[end] = true;
                waiting.push_back((end, rolls + 1));
            }
            if waiting.len() > room {
                return 0;
            }
        }
    }
    NOT_FOUND
}
