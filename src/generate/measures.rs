//! What a board asks of the usual ways to solve it. Each measure is the least bound with which
//! such a program is right on the board. The board must have a route.

use crate::problems::Puzzle;
use crate::solver::board::DIE;
use std::collections::VecDeque;

const FAR: usize = usize::MAX / 2;

/// The order in which a program tries the faces of the die.
#[derive(Clone, Copy)]
pub enum Faces {
    LowFirst,
    HighFirst,
}

/// One roll.
#[derive(Clone, Copy)]
struct Move {
    landed: usize,
    to: usize,
}

/// A board as the rolls from each square.
pub struct Moves {
    last: usize,
    /// Maps the square landed on to the square where the roll ends.
    ends: Vec<usize>,
}

/// What a breadth-first search of the whole board has met.
struct Traversal {
    rolls: Vec<usize>,
    /// The squares in the order in which they left the queue.
    order: Vec<usize>,
    /// Until the goal is in sight, since many programs stop there.
    most_waiting: usize,
}

/// What a recursive search has met that goes on from a square whenever it is improved.
struct Recursion {
    best: Vec<usize>,
    improvements: Vec<usize>,
    deepest: usize,
}

impl Moves {
    pub fn of(puzzle: &Puzzle) -> Moves {
        Moves {
            last: puzzle.last(),
            ends: puzzle.stops(),
        }
    }

    fn moves_from(&self, from: usize, faces: Faces) -> impl Iterator<Item = Move> + '_ {
        let highest = DIE.min(self.last - from);
        (0..highest).map(move |index| {
            let landed = match faces {
                Faces::LowFirst => from + 1 + index,
                Faces::HighFirst => from + highest - index,
            };
            let to = self.ends[landed];
            Move { landed, to }
        })
    }

    /// A table of rolls in which only this square is reached.
    fn table_from(&self, square: usize) -> Vec<usize> {
        let mut rolls = vec![FAR; self.last + 1];
        rolls[square] = 0;
        rolls
    }

    /// When more than `slots` squares wait, the oldest is lost.
    fn search(&self, faces: Faces, slots: usize) -> Traversal {
        let mut rolls = self.table_from(1);
        let mut order = Vec::new();
        let mut most_waiting = 0;
        let mut waiting = VecDeque::from([1]);
        while let Some(from) = waiting.pop_front() {
            order.push(from);
            for Move { to, .. } in self.moves_from(from, faces) {
                if rolls[to] < FAR {
                    continue;
                }
                waiting.push_back(to);
                if waiting.len() > slots {
                    waiting.pop_front();
                }
                if rolls[self.last] == FAR {
                    most_waiting = most_waiting.max(waiting.len());
                }
                rolls[to] = rolls[from] + 1;
            }
        }
        Traversal {
            rolls,
            order,
            most_waiting,
        }
    }

    fn plain_search(&self) -> Traversal {
        self.search(Faces::LowFirst, FAR)
    }

    pub fn rolls(&self) -> usize {
        self.plain_search().rolls[self.last]
    }

    /// The rolls to the square that takes the most, which need not be the goal.
    pub fn deepest_level(&self) -> usize {
        let Traversal { rolls, order, .. } = self.plain_search();
        order.last().map_or(0, |&square| rolls[square])
    }

    /// How many squares take each number of rolls, up to the goal's.
    fn widths(&self) -> Vec<usize> {
        let Traversal { rolls, order, .. } = self.plain_search();
        let mut widths = vec![0; self.last + 1];
        for square in order {
            widths[rolls[square]] += 1;
        }
        widths.truncate(rolls[self.last] + 1);
        widths
    }

    pub fn widest_level(&self) -> usize {
        self.widths().into_iter().fold(0, usize::max)
    }

    /// A search that ends at the goal never finishes the goal's level, or takes it up.
    pub fn widest_level_before_the_goal(&self) -> usize {
        let mut widths = self.widths();
        widths.pop();
        widths.into_iter().fold(0, usize::max)
    }

    /// The squares that enter the queue, up to and including the goal.
    pub fn queued(&self) -> usize {
        let order = self.plain_search().order;
        1 + order
            .iter()
            .take_while(|&&square| square != self.last)
            .count()
    }

    pub fn waiting(&self, faces: Faces) -> usize {
        self.search(faces, FAR).most_waiting
    }

    /// The size from which a queue that drops its oldest square still gives the right answer.
    pub fn ring(&self) -> usize {
        let whole = self.plain_search();
        let answer = whole.rolls[self.last];
        let is_wrong =
            |&slots: &usize| self.search(Faces::LowFirst, slots).rolls[self.last] != answer;
        1 + (1..whole.most_waiting).rev().find(is_wrong).unwrap_or(0)
    }

    /// Passes from square 1 up, over a table of the rolls from the start.
    pub fn sweeps_up(&self) -> usize {
        let answer = self.rolls();
        let mut rolls = self.table_from(1);
        let mut sweeps = 0;
        while rolls[self.last] != answer {
            for from in 1..self.last {
                if rolls[from] < FAR {
                    for Move { to, .. } in self.moves_from(from, Faces::LowFirst) {
                        rolls[to] = rolls[to].min(rolls[from] + 1);
                    }
                }
            }
            sweeps += 1;
        }
        sweeps
    }

    /// Passes from the goal down, over a table of the rolls that are left.
    pub fn sweeps_down(&self) -> usize {
        let answer = self.rolls();
        let mut left = self.table_from(self.last);
        let mut sweeps = 0;
        while left[1] != answer {
            for from in (1..self.last).rev() {
                for Move { to, .. } in self.moves_from(from, Faces::LowFirst) {
                    left[from] = left[from].min(left[to] + 1);
                }
            }
            sweeps += 1;
        }
        sweeps
    }

    fn recursion(&self, faces: Faces) -> Recursion {
        let mut met = Recursion {
            best: vec![FAR; self.last + 1],
            improvements: vec![0; self.last + 1],
            deepest: 0,
        };
        self.walk(1, 0, faces, &mut met);
        met
    }

    fn walk(&self, square: usize, rolls: usize, faces: Faces, met: &mut Recursion) {
        met.best[square] = rolls;
        met.improvements[square] += 1;
        met.deepest = met.deepest.max(rolls);
        for Move { to, .. } in self.moves_from(square, faces) {
            if rolls + 1 < met.best[to] {
                self.walk(to, rolls + 1, faces, met);
            }
        }
    }

    pub fn depth(&self, faces: Faces) -> usize {
        self.recursion(faces).deepest
    }

    /// Of the square that is improved most often.
    pub fn improvements(&self, faces: Faces) -> usize {
        let counts = self.recursion(faces).improvements;
        counts.into_iter().fold(0, usize::max)
    }

    /// The least cost of any shortest route. `after` gives a route's cost after one more move, from
    /// its cost so far and the rolls that it has then taken.
    fn cheapest_route(&self, after: impl Fn(usize, Move, usize) -> usize) -> usize {
        let Traversal { rolls, order, .. } = self.plain_search();
        let mut costs = self.table_from(1);
        for from in order {
            for one_move in self.moves_from(from, Faces::LowFirst) {
                if rolls[one_move.to] == rolls[from] + 1 {
                    let cost = after(costs[from], one_move, rolls[one_move.to]);
                    costs[one_move.to] = costs[one_move.to].min(cost);
                }
            }
        }
        costs[self.last]
    }

    pub fn snakes_taken(&self) -> usize {
        self.cheapest_route(|cost, one_move, _| cost + usize::from(one_move.to < one_move.landed))
    }

    pub fn ladders_taken(&self) -> usize {
        self.cheapest_route(|cost, one_move, _| cost + usize::from(one_move.to > one_move.landed))
    }

    pub fn jumps_taken(&self) -> usize {
        self.cheapest_route(|cost, one_move, _| cost + usize::from(one_move.to != one_move.landed))
    }

    /// The longest snake that must be taken, in squares.
    pub fn longest_fall(&self) -> usize {
        self.cheapest_route(|cost, one_move, _| {
            cost.max(one_move.landed.saturating_sub(one_move.to))
        })
    }

    /// By how much the rolls to a square on the route exceed its number.
    pub fn lateness(&self) -> usize {
        self.cheapest_route(|cost, one_move, rolls| cost.max(rolls.saturating_sub(one_move.to)))
    }
}
