//! The things that a solution must be able to do, and small boards that each need just one of them.

use super::draft::{Direction, Draft};
use super::random::Random;
use crate::problems::{Jump, Problem, Puzzle};
use crate::solver::board::DIE;

pub const BOARDS_FOR_A_SKILL: usize = 8;
/// A smaller grid has no room for a snake that helps.
const SIDES: std::ops::RangeInclusive<usize> = 7..=10;

/// One thing that a solution must be able to do. The simplest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    WalkAPlainBoard,
    TakeALadder,
    StepRoundASnake,
    PassUpALadder,
    TakeASnake,
}

impl Skill {
    pub const ALL: [Skill; 5] = [
        Skill::WalkAPlainBoard,
        Skill::TakeALadder,
        Skill::StepRoundASnake,
        Skill::PassUpALadder,
        Skill::TakeASnake,
    ];

    /// They are the same on every seed.
    pub fn boards(self, problem: Problem) -> Vec<Puzzle> {
        let mut random = Random::new(self as u64, 0);
        let mut boards = Vec::new();
        while boards.len() < BOARDS_FOR_A_SKILL {
            let mut draft = Draft::new(problem, 2, 0, &mut random);
            if !draft.is_boj() {
                draft.resize(self.side_for(boards.len()));
            }
            self.add_jumps(&mut draft);
            let board = draft.finish();
            if board.is_legal() && self.is_needed_on(&board) {
                boards.push(board);
            }
        }
        boards
    }

    fn side_for(self, nth: usize) -> usize {
        match self {
            // Empty grids differ only in their size.
            Skill::WalkAPlainBoard => 2 + nth,
            _ => SIDES.start() + nth % SIDES.count(),
        }
    }

    fn add_jumps(self, draft: &mut Draft<'_>) {
        let last = draft.last;
        let near_the_goal = last.saturating_sub(DIE)..=last - 1;
        // A player who rolls only sixes lands here.
        let on_the_way = 1 + DIE * draft.random.among(1..=2);
        match self {
            Skill::WalkAPlainBoard => {}
            Skill::TakeALadder => drop(draft.add_anywhere(Direction::Up)),
            Skill::StepRoundASnake => {
                draft.add_from(on_the_way, 2..=on_the_way - 1);
                draft.add_from(on_the_way + DIE, near_the_goal);
            }
            Skill::PassUpALadder => {
                let better = on_the_way + draft.random.among(1..=DIE);
                draft.add_from(on_the_way, better + 1..=better + DIE);
                draft.add_from(better, near_the_goal);
            }
            Skill::TakeASnake => {
                let foot = last / 2 - draft.random.among(0..=DIE);
                let top = foot + draft.random.among(1..=DIE);
                draft.add(foot, *near_the_goal.end());
                draft.add_among(2..=1 + DIE, top..=top);
                draft.add_among(top + 1..=top + DIE, foot - DIE..=foot - 1);
            }
        }
    }

    pub fn is_needed_on(self, board: &Puzzle) -> bool {
        let answer = board.answer_by_sweeps();
        let answer_with = |is_kept: fn(Jump) -> bool| {
            let jumps = board.jumps.iter().copied().filter(|&jump| is_kept(jump));
            board.with_jumps(jumps.collect()).answer_by_sweeps()
        };
        let with_only_ladders = answer_with(Jump::is_ladder);
        let needs_a_snake = board.with_useless_snakes().answer_by_sweeps() != answer;
        match self {
            Skill::WalkAPlainBoard => [answer_with(|_| false), with_only_ladders] == [answer; 2],
            Skill::TakeALadder => with_only_ladders == answer && answer < answer_with(|_| false),
            Skill::StepRoundASnake => with_only_ladders < answer && !needs_a_snake,
            Skill::PassUpALadder => with_only_ladders == answer && has_a_worse_ladder_first(board),
            Skill::TakeASnake => needs_a_snake,
        }
    }
}

/// Whether a route that takes the first ladder must be longer than the shortest.
fn has_a_worse_ladder_first(board: &Puzzle) -> bool {
    let mut ladders: Vec<Jump> = board
        .jumps
        .iter()
        .copied()
        .filter(|jump| jump.is_ladder())
        .collect();
    ladders.sort_by_key(|ladder| ladder.from);
    let [first, second] = ladders[..] else {
        return false;
    };
    first.to > second.from
        && board.without_jump(second).answer_by_sweeps() > board.answer_by_sweeps()
}

#[test]
fn each_skill_has_different_boards_whose_route_is_as_its_name_says() {
    use crate::solver::route::Route;
    for problem in Problem::ALL {
        for skill in Skill::ALL {
            let boards = skill.boards(problem);
            let different = std::collections::HashSet::<_>::from_iter(&boards).len();
            assert!(different >= BOARDS_FOR_A_SKILL - 1, "{skill:?}");
            for board in boards {
                let route = Route::of(&board.board());
                let takes_a_ladder = route.rolls().iter().any(|roll| roll.to > roll.landed);
                let takes_a_snake = route.rolls().iter().any(|roll| roll.to < roll.landed);
                assert!(takes_a_ladder || skill == Skill::WalkAPlainBoard, "{board}");
                assert!(takes_a_snake || skill != Skill::TakeASnake, "{board}");
            }
        }
    }
}
