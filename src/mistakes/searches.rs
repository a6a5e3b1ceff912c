//! Each order of search, played by a game's other rules.

use super::game::{Flaw, Game, Order, Reading, Stack};
use std::collections::VecDeque;

/// The rolls counted to the goal, or -1 if it is not found.
/// `None` if solutions with this order of search differ on this board.
pub fn play(game: &Game, reading: &Reading) -> Option<i64> {
    match game.order {
        Order::Queue => Some(search(game, reading, None)),
        Order::FlawedQueue(flaw) => flawed_queue(game, reading, flaw),
        Order::Stack(stack) => Some(search(game, reading, Some(stack))),
        Order::OnePass => agreed(|ladders_chain| one_pass(game, reading, ladders_chain)),
        Order::TwoSweeps => Some(two_sweeps(game, reading)),
        Order::Greedy => greedy(game, reading),
        Order::ShortQueue => agreed(|is_lenient| short_queue(game, reading, is_lenient)),
    }
}

/// For a search that can be written in two ways.
fn agreed(search: impl Fn(bool) -> i64) -> Option<i64> {
    Some(search(true)).filter(|&rolls| search(false) == rolls)
}

fn seen_at_start(game: &Game, reading: &Reading) -> Vec<bool> {
    let mut seen = vec![false; reading.ends.len()];
    seen[1] = game.marks_square_1;
    seen[game.start] = true;
    seen
}

fn search(game: &Game, reading: &Reading, stack: Option<Stack>) -> i64 {
    let mut seen = seen_at_start(game, reading);
    let mut waiting = VecDeque::from([(game.start, 0)]);
    let marks_on_leaving = stack == Some(Stack::MarksOnLeaving);
    seen[game.start] = !marks_on_leaving;
    let mut round = 0;
    let mut left_in_round = 1;
    while let Some((from, rolls)) = if stack.is_some() {
        waiting.pop_back()
    } else {
        waiting.pop_front()
    } {
        if reading.goals.contains(&from) {
            return if stack == Some(Stack::CountsRounds) {
                round
            } else {
                rolls
            };
        } else if marks_on_leaving && std::mem::replace(&mut seen[from], true) {
            continue;
        }
        let mut landings = game.landings(reading, from);
        while let Some(landed) = if stack == Some(Stack::HighRollsFirst) {
            landings.next_back()
        } else {
            landings.next()
        } {
            for stop in game.stops(reading, landed, &seen) {
                if !seen[stop] {
                    seen[stop] = !marks_on_leaving;
                    seen[landed] |= game.marks_jump_start;
                    waiting.push_back((stop, rolls + 1));
                }
            }
        }
        left_in_round -= usize::from(left_in_round > 0);
        if left_in_round == 0 {
            (round, left_in_round) = (round + 1, waiting.len());
        }
    }
    -1
}

/// `None` where the flaw leaves open what is said of a goal that is not found.
fn flawed_queue(game: &Game, reading: &Reading, flaw: Flaw) -> Option<i64> {
    let mut seen = seen_at_start(game, reading);
    let mut queue = vec![(game.start, 0)];
    let mut taken = 0;
    while let Some(&(from, rolls)) = queue.get(taken) {
        if reading.goals.contains(&from) && flaw != Flaw::RunsPastGoal {
            return Some(if flaw == Flaw::CountsSquares {
                taken as i64
            } else {
                rolls
            });
        }
        taken += 1;
        let landings = game.landings(reading, from);
        let stops: Vec<usize> = match flaw {
            Flaw::JumpIsARoll if reading.has_jump[from] => vec![reading.ends[from]],
            Flaw::JumpIsARoll => landings.collect(),
            _ => landings
                .flat_map(|landed| game.stops(reading, landed, &seen))
                .collect(),
        };
        for stop in stops {
            if flaw == Flaw::CountsSquaresToSight && reading.goals.contains(&stop) {
                return Some(taken as i64);
            } else if !std::mem::replace(&mut seen[stop], true) {
                queue.push((stop, rolls + 1));
            } else if flaw == Flaw::BreaksAtSeen {
                break;
            }
        }
    }
    match flaw {
        Flaw::RunsPastGoal => seen[*reading.goals.end()].then(|| queue[taken - 1].1 + 1),
        _ => Some(-1),
    }
}

const FAR: i64 = i64::MAX / 2;

/// Ascending passes over a table, with `relax(table, from, landed)` for each roll.
fn sweeps(
    game: &Game,
    reading: &Reading,
    passes: usize,
    relax: impl Fn(&mut [i64], usize, usize),
) -> i64 {
    let mut table = vec![FAR; reading.ends.len()];
    table[game.start] = 0;
    for from in (0..passes).flat_map(|_| 0..reading.ends.len() - 1) {
        game.landings(reading, from)
            .for_each(|landed| relax(&mut table, from, landed));
    }
    table[reading.goals.clone()]
        .iter()
        .copied()
        .min()
        .filter(|&rolls| rolls < FAR)
        .unwrap_or(-1)
}

fn one_pass(game: &Game, reading: &Reading, ladders_chain: bool) -> i64 {
    sweeps(game, reading, 1, |table, from, landed| {
        table[landed] = table[landed].min(table[from] + 1);
        let end = reading.ends[landed];
        if end > landed {
            table[end] = table[end].min(if ladders_chain {
                table[landed]
            } else {
                table[from] + 1
            });
        }
    })
}

fn two_sweeps(game: &Game, reading: &Reading) -> i64 {
    let seen = vec![false; reading.ends.len()];
    sweeps(game, reading, 2, |table, from, landed| {
        for stop in game.stops(reading, landed, &seen) {
            table[stop] = table[stop].min(table[from] + 1);
        }
    })
}

/// `None` if it gets stuck, where a real one may do anything.
fn greedy(game: &Game, reading: &Reading) -> Option<i64> {
    let mut seen = seen_at_start(game, reading);
    let mut square = game.start;
    let mut rolls = 0;
    while !reading.goals.contains(&square) {
        let stops = game
            .landings(reading, square)
            .flat_map(|landed| game.stops(reading, landed, &seen));
        square = stops.filter(|&stop| !seen[stop]).max()?;
        (seen[square], rolls) = (true, rolls + 1);
    }
    Some(rolls)
}

/// A ring of 8n slots, which looks empty when it overflows. It queues the ends of jumps and the
/// farthest plain square. The lenient form uses every slot, and stops once the goal is in sight.
fn short_queue(game: &Game, reading: &Reading, is_lenient: bool) -> i64 {
    let Reading {
        ends,
        has_jump,
        goals,
        side,
    } = reading;
    let room = (side * side).min(8 * side) - usize::from(!is_lenient);
    let mut seen = seen_at_start(game, reading);
    let mut waiting = VecDeque::from([(game.start, 0)]);
    while let Some((from, rolls)) = waiting.pop_front() {
        let landings = || game.landings(reading, from).rev();
        if goals.contains(&from) {
            return rolls;
        } else if is_lenient && landings().any(|landed| goals.contains(&ends[landed])) {
            return rolls + 1;
        }
        let is_plain = |landed: usize| !has_jump[landed];
        let farthest_plain = landings().find(|&landed| is_plain(landed));
        for landed in
            landings().filter(|&landed| !is_plain(landed) || Some(landed) == farthest_plain)
        {
            if !std::mem::replace(&mut seen[ends[landed]], true) {
                waiting.push_back((ends[landed], rolls + 1));
                if waiting.len() > room {
                    return 0;
                }
            }
        }
    }
    -1
}
