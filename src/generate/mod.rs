//! Legal boards, by family.

mod draft;
mod grid_families;
mod key_squares;
mod random;
mod shared_families;

use crate::problems::{Problem, Puzzle};
use draft::Draft;
use random::Random;
use {grid_families as grid, shared_families as shared};

pub struct Family {
    pub name: &'static str,
    pub about: &'static str,
    /// Its share of the mix on BOJ and on grids; 0 where it does not exist.
    weights: [usize; 2],
    smallest_side: usize,
    fill: fn(&mut Draft<'_>),
}

#[rustfmt::skip]
pub const FAMILIES: &[Family] = &[
    Family { name: "uniform", weights: [3, 3], smallest_side: 2, fill: shared::uniform,
        about: "random jumps, from empty to full, at every size" },
    Family { name: "snake-routes", weights: [2, 2], smallest_side: 7, fill: shared::snake_routes,
        about: "the shortest route needs one snake, or several in turn" },
    Family { name: "forced-jumps", weights: [2, 1], smallest_side: 3, fill: shared::forced_jumps,
        about: "jumps on the best squares, which cost a roll" },
    Family { name: "trap-ladders", weights: [1, 1], smallest_side: 6, fill: shared::trap_ladders,
        about: "ladders that lead past a better one" },
    Family { name: "runs", weights: [1, 1], smallest_side: 3, fill: shared::runs,
        about: "runs of adjacent snakes or ladders" },
    Family { name: "short-jumps", weights: [1, 1], smallest_side: 3, fill: shared::short_jumps,
        about: "many jumps of a few squares each" },
    Family { name: "near-start", weights: [1, 1], smallest_side: 2, fill: shared::near_start,
        about: "jumps crowded near the start" },
    Family { name: "near-goal", weights: [1, 1], smallest_side: 2, fill: shared::near_goal,
        about: "jumps crowded near the goal" },
    Family { name: "long-games", weights: [2, 2], smallest_side: 3, fill: shared::long_games,
        about: "up to 19 rolls on BOJ, and 394 on a grid" },
    Family { name: "snake-loops", weights: [1, 1], smallest_side: 10, fill: shared::snake_loops,
        about: "loops that blow up a search without a seen set" },
    Family { name: "key-squares", weights: [7, 3], smallest_side: 3, fill: key_squares::key_squares,
        about: "each square in turn, or a jump from or to it, decides" },
    Family { name: "unreachable", weights: [0, 1], smallest_side: 3, fill: grid::unreachable,
        about: "the answer is -1" },
    Family { name: "walls", weights: [0, 2], smallest_side: 3, fill: grid::walls,
        about: "walls that only a jump can cross" },
    Family { name: "chains", weights: [0, 1], smallest_side: 3, fill: grid::chains,
        about: "jumps that end on another's start" },
    Family { name: "cycles", weights: [0, 1], smallest_side: 2, fill: grid::cycles,
        about: "chains that come round again" },
    Family { name: "self-jumps", weights: [0, 1], smallest_side: 2, fill: grid::self_jumps,
        about: "jumps onto their own square" },
    Family { name: "corners", weights: [0, 1], smallest_side: 2, fill: grid::corners,
        about: "jumps to the first square and to the last" },
    Family { name: "mazes", weights: [0, 1], smallest_side: 5, fill: grid::mazes,
        about: "walled rooms, visited out of order" },
    Family { name: "wide-frontiers", weights: [0, 1], smallest_side: 17, fill: grid::wide_frontiers,
        about: "every landing jumps somewhere new" },
];

impl Family {
    pub fn exists_on(&self, problem: Problem) -> bool {
        self.weights[problem as usize] > 0
    }
}

/// An endless, numbered series of boards.
pub struct Generator {
    problem: Problem,
    seed: u64,
    /// One round of the mix: a family, which of its turns in the round this is, and of how many.
    round: Vec<(&'static Family, usize, usize)>,
}

impl Generator {
    pub fn mixed(problem: Problem, seed: u64) -> Generator {
        let turns = |family: &'static Family| {
            let weight = family.weights[problem as usize];
            (0..weight).map(move |turn| (family, turn, weight))
        };
        let mut round: Vec<_> = FAMILIES.iter().flat_map(turns).collect();
        round.sort_by_key(|&(_, turn, _)| turn);
        // A script that takes one board for each seed must meet every family too.
        let first = Random::new(seed, u64::MAX).among(0..=round.len() - 1);
        round.rotate_left(first);
        Generator {
            problem,
            seed,
            round,
        }
    }

    /// `family` must exist on `problem`.
    pub fn of_family(problem: Problem, seed: u64, family: &'static Family) -> Generator {
        Generator {
            problem,
            seed,
            round: vec![(family, 0, 1)],
        }
    }

    pub fn family(&self, index: usize) -> &'static Family {
        self.round[index % self.round.len()].0
    }

    pub fn board(&self, index: usize) -> Puzzle {
        let (family, turn, turns) = self.round[index % self.round.len()];
        let nth = index / self.round.len() * turns + turn;
        let mut random = Random::new(self.seed, index as u64);
        loop {
            let mut draft = Draft::new(self.problem, family.smallest_side, nth, &mut random);
            (family.fill)(&mut draft);
            if !["uniform", "key-squares"].contains(&family.name) && draft.random.percent(50) {
                for upward in [true, false] {
                    let tries = draft.random.among(0..=12);
                    draft.add_decoys(tries, upward, tries);
                }
            }
            let puzzle = draft.finish();
            if puzzle.is_legal() {
                return puzzle;
            }
        }
    }

    /// A small board with next to no jumps, from a series of its own.
    pub fn sparse_board(&self, index: usize) -> Puzzle {
        let mut random = Random::new(!self.seed, index as u64);
        loop {
            let mut draft = Draft::new(self.problem, 2, index, &mut random);
            let side = draft.random.among(3..=6);
            if draft.rules.sides.contains(&side) {
                draft.resize(side);
            }
            for _ in 0..draft.random.among(1..=2) {
                let upward = draft.random.percent(50);
                draft.add_anywhere(upward);
            }
            let puzzle = draft.finish();
            if puzzle.is_legal() {
                return puzzle;
            }
        }
    }
}

/// A seed from the clock and the process number, short enough to type again.
pub fn fresh_seed() -> u64 {
    let since_1970 = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    Random::new(since_1970.as_nanos() as u64, std::process::id().into()).among(0..=999_999_999)
        as u64
}

#[test]
fn in_a_default_run_every_square_decides_some_board_in_every_role() {
    use key_squares::{decides, Role, ROLES};
    for (problem, seed) in Problem::ALL
        .into_iter()
        .flat_map(|p| (0..3).map(move |seed| (p, seed)))
    {
        let generator = Generator::mixed(problem, seed);
        let side = *problem.rules().sides.end();
        let boards = (0..1000).map(|index| generator.board(index));
        let mut boards: Vec<Puzzle> = boards.filter(|board| board.side == side).collect();
        boards.sort_by_cached_key(|board| -board.answer());
        let wanted = (2..side * side).flat_map(|square| ROLES.map(|role| (square, role)));
        let is_missed =
            |&(square, role): &_| !boards.iter().any(|board| decides(board, square, role));
        let missed: Vec<_> = wanted.filter(is_missed).collect();
        // On BOJ some square from 94 to 98 is then free, and serves as well as 99 would.
        let impossible = Vec::from_iter((problem == Problem::Boj).then_some((99, Role::JumpStart)));
        assert_eq!(missed, impossible, "{problem:?}, seed {seed}");
    }
}
