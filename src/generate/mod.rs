//! Legal boards, by family.

mod draft;
mod families;
mod grid_families;
mod key_squares;
mod measures;
mod other_faces;
mod random;
mod records;
mod routes;
mod shapes;
mod shared_families;
mod skills;

pub use families::{Family, FAMILIES};
pub use random::Random;
pub use skills::{Skill, BOARDS_FOR_A_SKILL};

use crate::problems::{Problem, Puzzle};
use draft::{Direction, Draft};

/// The chance, in percent, that a board gets decoys if its family allows them.
const DECOY_CHANCE: usize = 50;
const MOST_DECOYS_OF_A_KIND: usize = 12;
/// A family needs a few drafts for a legal board. Only a slip in the search uses up this many.
const MOST_DRAFTS: usize = 1000;

/// One place in a round of the mix.
#[derive(Clone, Copy)]
struct Slot {
    family: &'static Family,
    /// How many slots the family has had earlier in the round.
    earlier: usize,
    /// How many it has in each round.
    in_a_round: usize,
}

/// An endless, numbered series of boards.
pub struct Generator {
    problem: Problem,
    seed: u64,
    round: Vec<Slot>,
}

impl Generator {
    pub fn mixed(problem: Problem, seed: u64) -> Generator {
        let mut round = Vec::new();
        for family in FAMILIES {
            let in_a_round = family.share(problem);
            round.extend((0..in_a_round).map(|earlier| Slot {
                family,
                earlier,
                in_a_round,
            }));
        }
        round.sort_by_key(|slot| slot.earlier);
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
        let round = vec![Slot {
            family,
            earlier: 0,
            in_a_round: 1,
        }];
        Generator {
            problem,
            seed,
            round,
        }
    }

    #[cfg(test)]
    pub fn family(&self, index: usize) -> &'static Family {
        self.round[index % self.round.len()].family
    }

    pub fn board(&self, index: usize) -> Puzzle {
        let slot = self.round[index % self.round.len()];
        let rounds_before = index / self.round.len();
        let nth = rounds_before * slot.in_a_round + slot.earlier;
        let family = slot.family;
        let mut random = Random::new(self.seed, index as u64);
        for _ in 0..MOST_DRAFTS {
            let mut draft = Draft::new(self.problem, family.smallest_side, nth, &mut random);
            (family.fill)(&mut draft);
            if family.takes_decoys && draft.random.percent(DECOY_CHANCE) {
                for direction in Direction::BOTH {
                    let tries = draft.random.among(0..=MOST_DECOYS_OF_A_KIND);
                    draft.add_decoys(direction, tries, tries);
                }
            }
            let puzzle = draft.finish();
            if puzzle.is_legal() {
                return puzzle;
            }
        }
        self.unaided_board(index)
    }

    /// A board of random jumps. It alone is made without the search, and so can test a broken one.
    pub fn unaided_board(&self, index: usize) -> Puzzle {
        let mut random = Random::new(self.seed, index as u64);
        loop {
            let mut draft = Draft::new(self.problem, 2, index, &mut random);
            shared_families::uniform(&mut draft);
            let made = draft.puzzle();
            let puzzle = made.with_jumps(made.jumps.clone());
            if puzzle.is_legal() {
                return puzzle;
            }
        }
    }

    /// A small board with next to no jumps, from a series of its own.
    pub fn sparse_board(&self, index: usize) -> Puzzle {
        let mut random = Random::new(!self.seed, index as u64);
        for _ in 0..MOST_DRAFTS {
            let mut draft = Draft::new(self.problem, 2, index, &mut random);
            let side = draft.random.among(3..=6);
            if draft.rules.sides.contains(&side) {
                draft.resize(side);
            }
            for _ in 0..draft.random.among(1..=2) {
                let is_ladder = draft.random.percent(50);
                draft.add_anywhere(if is_ladder {
                    Direction::Up
                } else {
                    Direction::Down
                });
            }
            let puzzle = draft.finish();
            if puzzle.is_legal() {
                return puzzle;
            }
        }
        self.unaided_board(index)
    }
}

/// A seed from the clock and the process number, short enough to type again.
pub fn fresh_seed() -> u64 {
    let since_1970 = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    let mut random = Random::new(since_1970.as_nanos() as u64, std::process::id().into());
    random.among(0..=999_999_999) as u64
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
