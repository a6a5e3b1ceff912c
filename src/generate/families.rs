//! The kinds of board, and each one's share of the mix.

use super::draft::Draft;
use super::grid_families as grid;
use super::shared_families as shared;
use super::{key_squares, other_faces, records, routes};
use crate::problems::Problem;

/// One kind of generated board.
pub struct Family {
    pub name: &'static str,
    pub about: &'static str,
    /// Its boards in each round of the mix; 0 where it does not exist.
    boj_share: usize,
    grid_share: usize,
    pub(super) smallest_side: usize,
    /// Whether random jumps that leave the answer as it is may be added.
    pub(super) takes_decoys: bool,
    pub(super) fill: fn(&mut Draft<'_>),
}

impl Family {
    pub(super) fn share(&self, problem: Problem) -> usize {
        match problem {
            Problem::Boj => self.boj_share,
            Problem::LeetCode => self.grid_share,
        }
    }

    pub fn exists_on(&self, problem: Problem) -> bool {
        self.share(problem) > 0
    }
}

pub const FAMILIES: &[Family] = &[
    Family {
        name: "uniform",
        about: "random jumps, from empty to full, at every size",
        boj_share: 2,
        grid_share: 2,
        smallest_side: 2,
        takes_decoys: false,
        fill: shared::uniform,
    },
    Family {
        name: "snake-routes",
        about: "the shortest route needs one snake, or several in turn",
        boj_share: 1,
        grid_share: 1,
        smallest_side: 7,
        takes_decoys: true,
        fill: shared::snake_routes,
    },
    Family {
        name: "routes",
        about: "each order of up to five jumps, and each walk, in turn",
        boj_share: 6,
        grid_share: 7,
        smallest_side: 2,
        takes_decoys: false,
        fill: routes::routes,
    },
    Family {
        name: "other-faces",
        about: "useless and harmful jumps beside the rolls that matter",
        boj_share: 3,
        grid_share: 2,
        smallest_side: 7,
        takes_decoys: false,
        fill: other_faces::other_faces,
    },
    Family {
        name: "forced-jumps",
        about: "jumps on the best squares, which cost one more roll",
        boj_share: 1,
        grid_share: 1,
        smallest_side: 3,
        takes_decoys: true,
        fill: shared::forced_jumps,
    },
    Family {
        name: "trap-ladders",
        about: "ladders that lead past a better one",
        boj_share: 1,
        grid_share: 1,
        smallest_side: 6,
        takes_decoys: true,
        fill: shared::trap_ladders,
    },
    Family {
        name: "runs",
        about: "runs of adjacent snakes or ladders",
        boj_share: 1,
        grid_share: 1,
        smallest_side: 3,
        takes_decoys: true,
        fill: shared::runs,
    },
    Family {
        name: "short-jumps",
        about: "many jumps of a few squares each",
        boj_share: 1,
        grid_share: 1,
        smallest_side: 3,
        takes_decoys: true,
        fill: shared::short_jumps,
    },
    Family {
        name: "near-start",
        about: "jumps crowded near the start",
        boj_share: 1,
        grid_share: 1,
        smallest_side: 2,
        takes_decoys: true,
        fill: shared::near_start,
    },
    Family {
        name: "near-goal",
        about: "jumps crowded near the goal",
        boj_share: 1,
        grid_share: 1,
        smallest_side: 2,
        takes_decoys: true,
        fill: shared::near_goal,
    },
    Family {
        name: "long-games",
        about: "snakes on the best squares, roll after roll",
        boj_share: 2,
        grid_share: 2,
        smallest_side: 3,
        takes_decoys: true,
        fill: shared::long_games,
    },
    Family {
        name: "snake-loops",
        about: "loops that blow up a search without a seen set",
        boj_share: 1,
        grid_share: 1,
        smallest_side: 10,
        takes_decoys: true,
        fill: shared::snake_loops,
    },
    Family {
        name: "key-squares",
        about: "each square in turn, or a jump from or to it, decides",
        boj_share: 10,
        grid_share: 4,
        smallest_side: 3,
        takes_decoys: false,
        fill: key_squares::key_squares,
    },
    Family {
        name: "records",
        about: "near the most rolls, sweeps, waiting squares and so on",
        boj_share: 1,
        grid_share: 1,
        smallest_side: 20,
        takes_decoys: false,
        fill: records::near_records,
    },
    Family {
        name: "unreachable",
        about: "the answer is -1",
        boj_share: 0,
        grid_share: 1,
        smallest_side: 3,
        takes_decoys: true,
        fill: grid::unreachable,
    },
    Family {
        name: "walls",
        about: "walls that only a jump can cross",
        boj_share: 0,
        grid_share: 2,
        smallest_side: 3,
        takes_decoys: true,
        fill: grid::walls,
    },
    Family {
        name: "chains",
        about: "jumps that end on another's start",
        boj_share: 0,
        grid_share: 1,
        smallest_side: 3,
        takes_decoys: true,
        fill: grid::chains,
    },
    Family {
        name: "cycles",
        about: "chains that come round again",
        boj_share: 0,
        grid_share: 1,
        smallest_side: 2,
        takes_decoys: true,
        fill: grid::cycles,
    },
    Family {
        name: "self-jumps",
        about: "jumps onto their own square",
        boj_share: 0,
        grid_share: 1,
        smallest_side: 2,
        takes_decoys: true,
        fill: grid::self_jumps,
    },
    Family {
        name: "corners",
        about: "jumps to the first square and to the last",
        boj_share: 0,
        grid_share: 1,
        smallest_side: 2,
        takes_decoys: true,
        fill: grid::corners,
    },
    Family {
        name: "mazes",
        about: "walled rooms, visited out of order",
        boj_share: 0,
        grid_share: 1,
        smallest_side: 5,
        takes_decoys: true,
        fill: grid::mazes,
    },
    Family {
        name: "wide-frontiers",
        about: "every landing jumps somewhere new",
        boj_share: 0,
        grid_share: 1,
        smallest_side: 17,
        takes_decoys: true,
        fill: grid::wide_frontiers,
    },
];
