//! Builds a board around a route of a given shape, so that no other route is as short.
//!
//! The route walks through rooms, which are runs of squares, and leaves each by a jump. The rooms
//! are stacked in an order that makes each jump go the right way. A room lies so far above the
//! earlier ones that walking to it takes longer than the route does, unless a wall is in between.

use super::draft::{Direction, Draft};
use super::random::Random;
use super::shapes::{shapes, Shape, Walks};
use crate::solver::board::DIE;

/// Long walks start with up to this many plain rolls, and get shorter until the rooms fit.
const LONGEST_FREE_WALK: usize = 6;
const TRIES_FOR_EACH_LENGTH: usize = 8;
/// A wall is six jumps in a row: a room's exit, and this many snakes back into the room.
const SNAKES_IN_A_WALL: usize = DIE - 1;

/// How a route leaves a room.
#[derive(Clone, Copy, PartialEq, Eq)]
enum WayOut {
    Jump(Direction),
    /// A snake that leads forward: it ends on the last square of a wall, where no roll can stop.
    /// Only a grid allows that.
    Gate,
    Goal,
}

struct Room {
    way_out: WayOut,
    /// From its entrance to its exit, with the roll that lands on the exit.
    rolls: usize,
    has_a_wall: bool,
    entrance: usize,
    exit: usize,
}

const LADDER: WayOut = WayOut::Jump(Direction::Up);
const SNAKE: WayOut = WayOut::Jump(Direction::Down);

/// Takes each shape in turn.
pub fn routes(draft: &mut Draft<'_>) {
    let shapes = shapes(draft.puzzle().problem);
    let shape = &shapes[draft.nth % shapes.len()];
    let most_squares = draft.rules.sides.end().pow(2);
    for tries in 0.. {
        let free_walk = match shape {
            Shape::Order { walks, .. } if *walks == Walks::Short => 0,
            _ => LONGEST_FREE_WALK.saturating_sub(tries / TRIES_FOR_EACH_LENGTH),
        };
        let mut rooms = rooms_for(shape, free_walk, draft);
        let stack = stacked(&rooms, draft.random);
        choose_walls(&mut rooms, &stack, draft);
        let squares = place(&mut rooms, &stack, draft.random);
        if squares <= most_squares {
            while draft.last < squares {
                draft.resize(draft.puzzle().side + 1);
            }
            spread(&mut rooms, &stack, draft.last - squares, draft.random);
            return add_jumps(&rooms, draft);
        }
    }
}

/// The rooms in the order of the route. A walk that the shape leaves open has up to `free_walk`
/// plain rolls.
fn rooms_for(shape: &Shape, free_walk: usize, draft: &mut Draft<'_>) -> Vec<Room> {
    let mut ways_out: Vec<WayOut> = match shape {
        Shape::Order { jumps, .. } => jumps.iter().copied().map(WayOut::Jump).collect(),
        Shape::Walk { after, until, .. } => {
            let jumps = [Some(*after), *until].into_iter().flatten();
            jumps.map(WayOut::Jump).collect()
        }
    };
    // Without gates, a snake helps only between two ladders.
    let has_gates = !draft.is_boj();
    let needs_a_first_ladder = !ways_out.contains(&LADDER) || (!has_gates && ways_out[0] == SNAKE);
    if needs_a_first_ladder {
        ways_out.insert(0, LADDER);
    }
    if !has_gates && ways_out.last() == Some(&SNAKE) {
        ways_out.push(LADDER);
    }
    let is_a_snake = |way_out: &&mut WayOut| **way_out == SNAKE;
    for leading in ways_out.iter_mut().take_while(is_a_snake) {
        *leading = WayOut::Gate;
    }
    for trailing in ways_out.iter_mut().rev().take_while(is_a_snake) {
        *trailing = WayOut::Gate;
    }
    ways_out.push(WayOut::Goal);
    let room_with = |way_out| Room {
        way_out,
        rolls: 1 + draft.random.among(free_walk.min(1)..=free_walk),
        has_a_wall: false,
        entrance: 0,
        exit: 0,
    };
    let mut rooms: Vec<Room> = ways_out.into_iter().map(room_with).collect();
    if let Shape::Walk { rolls, until, .. } = shape {
        let after_the_jump = 1 + usize::from(needs_a_first_ladder);
        rooms[after_the_jump].rolls = rolls + usize::from(until.is_some());
    }
    rooms
}

/// The indices of the rooms, from the bottom of the board to its top.
fn stacked(rooms: &[Room], random: &mut Random) -> Vec<usize> {
    let is_a_gate = |room: &&Room| room.way_out == WayOut::Gate;
    let rooms_at_the_bottom = 1 + rooms.iter().take_while(is_a_gate).count();
    let last_ladder = rooms.iter().rposition(|room| room.way_out == LADDER);
    let mut stack = vec![0];
    let mut height = 0;
    for next in 1..rooms.len() {
        height = match rooms[next - 1].way_out {
            SNAKE => random.among(rooms_at_the_bottom..=height),
            LADDER if last_ladder != Some(next - 1) => random.among(height + 1..=stack.len()),
            _ => stack.len(),
        };
        stack.insert(height, next);
    }
    stack
}

/// BOJ has snakes enough for two walls. They save most room above the start and below the goal.
fn choose_walls(rooms: &mut [Room], stack: &[usize], draft: &mut Draft<'_>) {
    for index in [stack[0], stack[stack.len() - 2]] {
        let room = &mut rooms[index];
        room.has_a_wall = room.way_out != WayOut::Gate && draft.random.percent(50);
    }
    // BOJ demands a snake, and one that is added at random could open another route.
    let has_a_snake = |room: &Room| room.way_out == SNAKE || room.has_a_wall;
    if draft.is_boj() && !rooms.iter().any(has_a_snake) {
        rooms[0].has_a_wall = true;
    }
}

/// Puts each room as low as it can lie, and returns how many squares they need.
fn place(rooms: &mut [Room], stack: &[usize], random: &mut Random) -> usize {
    let mut lowest_entrance = 1;
    // A player could walk up from these rooms, since no wall has come after them.
    let mut open_below: Vec<usize> = Vec::new();
    for &index in stack {
        let is_closed = rooms[index].has_a_wall || rooms[index].way_out == WayOut::Gate;
        let follows_a_gate = index > 0 && rooms[index - 1].way_out == WayOut::Gate;
        let last_roll = if is_closed || follows_a_gate {
            DIE
        } else {
            random.among(1..=DIE)
        };
        let length = DIE * (rooms[index].rolls - 1) + last_roll;
        let mut exit = lowest_entrance + length;
        for &earlier in open_below.iter().filter(|&&other| other < index) {
            let rolls: usize = rooms[earlier..=index].iter().map(|room| room.rolls).sum();
            exit = exit.max(rooms[earlier].entrance + DIE * rolls + 1);
        }
        let room = &mut rooms[index];
        room.exit = exit;
        room.entrance = exit - length;
        lowest_entrance = match room.way_out {
            WayOut::Gate => exit - 1,
            _ if room.has_a_wall => exit + SNAKES_IN_A_WALL + 1,
            _ => exit + 1,
        };
        open_below.push(index);
        if is_closed {
            open_below.clear();
        }
    }
    rooms[rooms.len() - 1].exit
}

/// Shares out the spare squares between the rooms, so that the last one ends on the goal.
fn spread(rooms: &mut [Room], stack: &[usize], spare: usize, random: &mut Random) {
    let can_rise = |&height: &usize| rooms[stack[height - 1]].way_out != WayOut::Gate;
    let heights: Vec<usize> = (1..stack.len()).filter(can_rise).collect();
    let mut left = spare;
    while left > 0 {
        let rise = random.among(1..=left);
        for &index in &stack[random.pick(&heights)..] {
            rooms[index].entrance += rise;
            rooms[index].exit += rise;
        }
        left -= rise;
    }
}

fn add_jumps(rooms: &[Room], draft: &mut Draft<'_>) {
    for (room, next) in rooms.iter().zip(&rooms[1..]) {
        draft.add(room.exit, next.entrance);
        for distance in 1..=SNAKES_IN_A_WALL {
            if room.has_a_wall {
                draft.add(room.exit + distance, room.exit - distance);
            } else if room.way_out == WayOut::Gate {
                draft.add(room.exit - distance, 1);
            }
        }
    }
}
