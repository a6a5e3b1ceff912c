//! Holds our own search to the second solver. Every verdict rests on its answers, and the bundles
//! are cut from it, so comparing them with it alone would show none of its slips.

use super::smaller::{smaller_grids, without};
use crate::generate::Generator;
use crate::problems::{Jump, Problem, Puzzle};
use crate::process::in_background;
use crate::solver::board::DIE;
use crate::support::error::{Error, Result};
use std::time::Duration;

const UNAIDED_BOARDS: usize = 100;
const SIDE_OF_A_WALLED_GRID: usize = 3;
/// The search needs microseconds for a board.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// A board on which the two solvers disagree.
struct Dispute {
    board: Puzzle,
    /// This is `None` if the search has crashed or has not ended.
    by_search: Option<i64>,
}

/// This comes before any other board is made, since the generator uses the search too. Its drafts
/// are of any shape, and may have no route, so both problems and a wall of snakes are checked.
pub fn check_on_unaided_boards(problem: Problem, seed: u64) -> Result<()> {
    for problem in [problem, problem.other()] {
        let generator = Generator::mixed(problem, seed);
        let boards = (0..UNAIDED_BOARDS).map(|index| generator.unaided_board(index));
        let mut boards: Vec<Puzzle> = boards.collect();
        boards.sort_by_key(|board| (board.side, board.jumps.len()));
        check_own_search(&boards)?;
    }
    let wall = (2..=DIE + 1).map(|from| Jump { from, to: 1 }).collect();
    check_own_search(&[Puzzle::new(Problem::LeetCode, SIDE_OF_A_WALLED_GRID, wall)])
}

pub fn is_disputed(board: &Puzzle) -> bool {
    board.answer() != board.answer_by_sweeps()
}

/// # Errors
/// If the solvers disagree on one of the boards. The error shows a small such board.
pub fn check_own_search(boards: &[Puzzle]) -> Result<()> {
    let Some(mut dispute) = first_dispute(boards.to_vec())? else {
        return Ok(());
    };
    // Shrinking a board on which the search hangs would cost a long wait for each step.
    while dispute.by_search.is_some() {
        match first_dispute(smaller_boards(&dispute.board))? {
            Some(smaller) => dispute = smaller,
            None => break,
        }
    }
    Err(Error::OwnFault {
        input: dispute.board.to_string(),
        by_search: dispute.by_search,
        by_sweeps: dispute.board.answer_by_sweeps(),
    })
}

fn first_dispute(boards: Vec<Puzzle>) -> Result<Option<Dispute>> {
    let answers = boards.clone().into_iter().map(|board| board.answer());
    let mut answers = in_background(answers)?;
    for board in boards {
        let by_search = answers.next_within(LONGEST_WAIT)?;
        if by_search != Some(board.answer_by_sweeps()) {
            return Ok(Some(Dispute { board, by_search }));
        }
    }
    Ok(None)
}

/// The usual shrinking weighs boards by the search's answers, so it cannot serve here.
fn smaller_boards(board: &Puzzle) -> Vec<Puzzle> {
    let with_fewer_jumps = (0..board.jumps.len())
        .map(|index| without(board, index, 1))
        .filter(|smaller| smaller.jumps.len() < board.jumps.len());
    let smaller = smaller_grids(board).chain(with_fewer_jumps);
    smaller.filter(Puzzle::is_legal).collect()
}
