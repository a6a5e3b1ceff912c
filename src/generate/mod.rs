//! Legal boards, by family.

mod draft;
mod grid_families;
mod random;
mod shared_families;

use crate::puzzle::{Problem, Puzzle};
use crate::rules::is_legal;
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

const fn family(
    name: &'static str,
    weights: [usize; 2],
    smallest_side: usize,
    fill: fn(&mut Draft<'_>),
    about: &'static str,
) -> Family {
    Family { name, about, weights, smallest_side, fill }
}

#[rustfmt::skip]
pub const FAMILIES: &[Family] = &[
    family("uniform", [3, 3], 2, shared::uniform, "random jumps, from empty to full, at every size"),
    family("snake-routes", [2, 2], 7, shared::snake_routes, "the shortest route needs one snake, or several in turn"),
    family("forced-jumps", [2, 1], 3, shared::forced_jumps, "jumps on the best squares, which cost a roll"),
    family("trap-ladders", [1, 1], 6, shared::trap_ladders, "ladders that lead past a better one"),
    family("runs", [1, 1], 3, shared::runs, "runs of adjacent snakes or ladders"),
    family("short-jumps", [1, 1], 3, shared::short_jumps, "many jumps of a few squares each"),
    family("near-start", [1, 1], 2, shared::near_start, "jumps crowded near the start"),
    family("near-goal", [1, 1], 2, shared::near_goal, "jumps crowded near the goal"),
    family("long-games", [2, 2], 3, shared::long_games, "up to 19 rolls on BOJ, and 394 on a grid"),
    family("snake-loops", [1, 1], 10, shared::snake_loops, "loops that blow up a search without a seen set"),
    family("unreachable", [0, 1], 3, grid::unreachable, "the answer is -1"),
    family("walls", [0, 2], 3, grid::walls, "walls that only a jump can cross"),
    family("chains", [0, 1], 3, grid::chains, "jumps that end on another's start"),
    family("cycles", [0, 1], 2, grid::cycles, "chains that come round again"),
    family("self-jumps", [0, 1], 2, grid::self_jumps, "jumps onto their own square"),
    family("corners", [0, 1], 2, grid::corners, "jumps to the first square and to the last"),
    family("mazes", [0, 1], 5, grid::mazes, "walled rooms, visited out of order"),
    family("wide-frontiers", [0, 1], 17, grid::wide_frontiers, "every landing jumps somewhere new"),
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
        Generator { problem, seed, round }
    }

    /// `family` must exist on `problem`.
    pub fn of_family(problem: Problem, seed: u64, family: &'static Family) -> Generator {
        Generator { problem, seed, round: vec![(family, 0, 1)] }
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
            if family.name != "uniform" && draft.random.percent(50) {
                for upward in [true, false] {
                    let tries = draft.random.among(0..=12);
                    draft.add_decoys(tries, upward, tries);
                }
            }
            let puzzle = draft.finish();
            if is_legal(&puzzle) {
                return puzzle;
            }
        }
    }

    /// How many of the first `count` boards each family makes.
    pub fn shares(&self, count: usize) -> Vec<(&'static str, usize)> {
        let (rounds, rest) = (count / self.round.len(), count % self.round.len());
        let share = |name: &str| {
            let slots = self.round.iter().enumerate().filter(|(_, slot)| slot.0.name == name);
            slots.map(|(position, _)| rounds + usize::from(position < rest)).sum()
        };
        FAMILIES
            .iter()
            .map(|family| (family.name, share(family.name)))
            .filter(|&(_, share)| share > 0)
            .collect()
    }
}

/// A seed from the clock and the process number, short enough to type again.
pub fn fresh_seed() -> u64 {
    let since_1970 = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    Random::new(since_1970.as_nanos() as u64, std::process::id().into()).among(0..=999_999_999)
        as u64
}
