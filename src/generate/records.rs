//! The hardest legal boards known, for each quantity that a program might put a bound on, and
//! boards near them. `docs/stress.md` lists the records.
//!
//! BOJ's boards come from simulated annealing. That is weak on a grid, so LeetCode's are constructed.
//! Each square that a roll lands on reveals at most one new square, and these waste as few as they can:
//!
//! - Rolls, levels, snakes and jumps: each roll reveals just one square, a snake to the next stop.
//! - Sweeps and lateness: the same, from the top of the board down.
//! - The widest level: levels of 1, 6, 10 and 55 squares, which leave 328 for the next.
//! - Waiting squares and the ring: every sixth square is queued first, and each reveals six new ones.
//! - Ladders: the route climbs through ten lanes, and a snake leads back to the first.
//! - Depth and improvements: the first face tried moves one square, and the last moves six. Then the
//!   first rolls lead ever nearer to one square.
//!
//! `SEARCH_STEPS=1000000 cargo test --release --lib beats_no_record -- --ignored` searches on.

use super::draft::Draft;
use super::measures::Faces::{HighFirst, LowFirst};
use super::measures::Moves;
use super::random::Random;
use crate::paste::read_all;
use crate::problems::{Jump, Problem, Puzzle};

/// A board near a record reaches this many percent of it.
const NEAR: usize = 90;
const CHANGES_TO_A_LIST: usize = 30;
/// Measuring a grid takes as long as many runs of a quick solution.
const CHANGES_TO_A_GRID: usize = 2;

struct Quantity {
    #[cfg_attr(not(test), allow(dead_code))]
    name: &'static str,
    measure: fn(&Moves) -> usize,
    boj: Record,
    leetcode: Record,
}

struct Record {
    value: usize,
    /// A golden case.
    board: &'static str,
}

macro_rules! record {
    ($value:literal, $case:literal) => {
        Record {
            value: $value,
            board: include_str!(concat!("../../testdata/", $case, ".in")),
        }
    };
}

const QUANTITIES: &[Quantity] = &[
    Quantity {
        name: "rolls",
        measure: Moves::rolls,
        boj: record!(23, "boj/longest-game"),
        leetcode: record!(394, "leetcode/longest-game"),
    },
    Quantity {
        name: "deepest-level",
        measure: Moves::deepest_level,
        boj: record!(24, "boj/deepest-level"),
        leetcode: record!(394, "leetcode/longest-game"),
    },
    Quantity {
        name: "widest-level",
        measure: Moves::widest_level,
        boj: record!(70, "boj/widest-level"),
        leetcode: record!(328, "leetcode/widest-level"),
    },
    Quantity {
        name: "widest-before-goal",
        measure: Moves::widest_level_before_the_goal,
        boj: record!(69, "boj/widest-level-before-the-goal"),
        leetcode: record!(327, "leetcode/widest-level-before-the-goal"),
    },
    Quantity {
        name: "queued",
        measure: Moves::queued,
        boj: record!(98, "boj/stays-when-seen"),
        leetcode: record!(400, "leetcode/largest-empty"),
    },
    Quantity {
        name: "waiting",
        measure: |moves| moves.waiting(LowFirst),
        boj: record!(73, "boj/most-waiting"),
        leetcode: record!(333, "leetcode/most-waiting"),
    },
    Quantity {
        name: "waiting-from-six",
        measure: |moves| moves.waiting(HighFirst),
        boj: record!(73, "boj/most-waiting-from-six"),
        leetcode: record!(332, "leetcode/most-waiting-from-six"),
    },
    Quantity {
        name: "ring",
        measure: Moves::ring,
        boj: record!(71, "boj/largest-ring"),
        leetcode: record!(332, "leetcode/largest-ring"),
    },
    Quantity {
        name: "sweeps-up",
        measure: Moves::sweeps_up,
        boj: record!(11, "boj/longest-game"),
        leetcode: record!(387, "leetcode/most-sweeps"),
    },
    Quantity {
        name: "sweeps-down",
        measure: Moves::sweeps_down,
        boj: record!(11, "boj/longest-game"),
        leetcode: record!(387, "leetcode/most-sweeps"),
    },
    Quantity {
        name: "depth",
        measure: |moves| moves.depth(LowFirst),
        boj: record!(97, "boj/deepest-recursion"),
        leetcode: record!(399, "leetcode/largest-empty"),
    },
    Quantity {
        name: "depth-from-six",
        measure: |moves| moves.depth(HighFirst),
        boj: record!(93, "boj/deepest-recursion-from-six"),
        leetcode: record!(394, "leetcode/longest-game"),
    },
    Quantity {
        name: "improvements",
        measure: |moves| moves.improvements(LowFirst),
        boj: record!(95, "boj/most-improved"),
        leetcode: record!(395, "leetcode/most-improved"),
    },
    Quantity {
        name: "improvements-from-six",
        measure: |moves| moves.improvements(HighFirst),
        boj: record!(88, "boj/most-improved-from-six"),
        leetcode: record!(392, "leetcode/most-improved-from-six"),
    },
    Quantity {
        name: "lateness",
        measure: Moves::lateness,
        boj: record!(13, "boj/longest-game"),
        leetcode: record!(385, "leetcode/most-sweeps"),
    },
    Quantity {
        name: "snakes",
        measure: Moves::snakes_taken,
        boj: record!(10, "boj/longest-game"),
        leetcode: record!(393, "leetcode/longest-game"),
    },
    Quantity {
        name: "ladders",
        measure: Moves::ladders_taken,
        boj: record!(12, "boj/most-ladders"),
        leetcode: record!(314, "leetcode/most-ladders"),
    },
    Quantity {
        name: "jumps",
        measure: Moves::jumps_taken,
        boj: record!(19, "boj/most-jumps"),
        leetcode: record!(393, "leetcode/longest-game"),
    },
    Quantity {
        name: "fall",
        measure: Moves::longest_fall,
        boj: record!(90, "boj/longest-fall"),
        leetcode: record!(397, "leetcode/longest-fall"),
    },
];

impl Quantity {
    fn record(&self, problem: Problem) -> (usize, Puzzle) {
        let record = match problem {
            Problem::Boj => &self.boj,
            Problem::LeetCode => &self.leetcode,
        };
        let (mut boards, _) = read_all(record.board.into()).expect("a golden case can be read");
        (record.value, boards.remove(0))
    }

    /// `None` unless the board is legal and has a route.
    fn on(&self, board: &Puzzle) -> Option<usize> {
        let counts = board.is_well_formed() && board.is_legal() && board.answer() > 0;
        counts.then(|| (self.measure)(&Moves::of(board)))
    }
}

/// Takes each quantity in turn, and wanders off from its record as far as the board stays hard.
pub fn near_records(draft: &mut Draft<'_>) {
    let quantity = &QUANTITIES[draft.nth % QUANTITIES.len()];
    let (record, mut board) = quantity.record(draft.puzzle().problem);
    let changes = if draft.is_boj() {
        CHANGES_TO_A_LIST
    } else {
        CHANGES_TO_A_GRID
    };
    for _ in 0..changes {
        let changed = with_one_change(&board, draft.random);
        if quantity.on(&changed) >= Some(record * NEAR / 100) {
            board = changed;
        }
    }
    draft.resize(board.side);
    for jump in board.jumps {
        draft.add(jump.from, jump.to);
    }
}

/// One jump is added, dropped or moved. The result need not be legal.
fn with_one_change(board: &Puzzle, random: &mut Random) -> Puzzle {
    const FARTHEST_MOVE: usize = 3;
    let mut jumps = board.jumps.clone();
    let fresh = Jump {
        from: random.among(2..=board.last()),
        to: random.among(1..=board.last()),
    };
    let old = match jumps.len() {
        0 => fresh,
        count => jumps.swap_remove(random.among(0..=count - 1)),
    };
    let mut near =
        |square: usize| random.among(square.saturating_sub(FARTHEST_MOVE)..=square + FARTHEST_MOVE);
    let from = near(old.from);
    let to = near(old.to);
    let choices: [&[Jump]; 6] = [
        &[],
        &[fresh],
        &[old, fresh],
        &[Jump { from, ..old }],
        &[Jump { to, ..old }],
        &[Jump {
            to: fresh.to,
            ..old
        }],
    ];
    jumps.extend(random.pick(&choices));
    board.with_jumps(jumps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Generator, FAMILIES};

    #[test]
    fn each_record_is_held_by_its_board_and_the_family_stays_near_it() {
        let family = FAMILIES.iter().find(|family| family.name == "records");
        for problem in Problem::ALL {
            let generator = Generator::of_family(problem, 1, family.unwrap());
            for (index, quantity) in QUANTITIES.iter().enumerate() {
                let (record, board) = quantity.record(problem);
                assert_eq!(quantity.on(&board), Some(record), "{}", quantity.name);
                let near = quantity.on(&generator.board(index));
                assert!(near >= Some(record * NEAR / 100), "{}", quantity.name);
            }
        }
    }

    /// A climb that now and then steps down. To hunt for a new record, set `SEARCH_STEPS` to some
    /// millions.
    #[test]
    #[ignore = "takes seconds; make test-slow runs it"]
    fn a_search_beats_no_record() {
        const STEPS_DOWN_IN_A_THOUSAND: usize = 10;
        let steps = std::env::var("SEARCH_STEPS").map_or(300, |steps| steps.parse().unwrap());
        let mut random = Random::new(1, 0);
        for (quantity, problem) in QUANTITIES.iter().flat_map(|q| Problem::ALL.map(|p| (q, p))) {
            let (record, mut board) = quantity.record(problem);
            let mut reached = record;
            for _ in 0..steps {
                let changed = with_one_change(&board, &mut random);
                let Some(value) = quantity.on(&changed) else {
                    continue;
                };
                assert!(value <= record, "{} {value}:\n{changed}", quantity.name);
                let may_step_down = random.among(1..=1000) <= STEPS_DOWN_IN_A_THOUSAND;
                if value + usize::from(may_step_down) >= reached {
                    board = changed;
                    reached = value;
                }
            }
        }
    }
}
