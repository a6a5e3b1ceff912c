//! How many turns the loops of an edited copy may take. Hangs would be most of the cost of a
//! search, and a count ends them sooner than a clock, and at the same point on any machine.

use crate::judge::cases::built_in;
use crate::judge::{Executor, Failure, Host, Solution, Warmth};
use crate::problems::Puzzle;
use crate::process::Keep;
use crate::support::error::Result;
use crate::support::pool::Cancel;

/// The number, in a batch, of the copy that has no edit.
pub const ORIGINAL: usize = 0;
/// For reading the input and filling tables.
const BASE_TURNS: u64 = 10_000;
/// A right depth-first search may improve every square once for every other.
const TURNS_FOR_A_PAIR_OF_SQUARES: u64 = 4;
/// The allowance grows by these factors until the original has enough.
const FACTORS: [u64; 5] = [1, 4, 16, 64, 256];

#[derive(Clone, Copy, PartialEq)]
pub struct Allowance {
    factor: u64,
}

impl Allowance {
    pub const USUAL: Allowance = Allowance { factor: 1 };
    pub fn turns(self, boards: &[Puzzle]) -> u64 {
        let usual = |board: &Puzzle| {
            BASE_TURNS + TURNS_FOR_A_PAIR_OF_SQUARES * (board.last() as u64).pow(2)
        };
        self.factor * boards.iter().map(usual).sum::<u64>()
    }

    /// Whether a fresh copy gives the right answers.
    pub fn passes(
        self,
        host: &mut Host,
        copy: usize,
        boards: &[Puzzle],
        cancel: Cancel,
    ) -> Result<bool> {
        let Some(answers) = host.answers(copy, boards, self.turns(boards), cancel)? else {
            return Ok(false);
        };
        let expected = boards.iter().map(|board| board.answer().to_string());
        Ok(expected.eq(answers))
    }

    /// Scales the allowance from the original copy. `None` if that copy does not act in the host
    /// as the real solution does, so that the host cannot tell a repair.
    pub fn calibrated(
        host: &mut Host,
        solution: &Solution,
        failure: &Failure,
        cancel: Cancel,
    ) -> Result<Option<Allowance>> {
        if !host.make_ready(ORIGINAL, cancel)? {
            return Ok(None);
        }
        let sample = built_in(solution.submission.problem).remove(0).puzzle;
        let needed = Allowance::least_for(host, &sample, cancel)?;
        if needed.is_none() && really_answers(solution, &sample)? {
            return Ok(None);
        }
        let factor = match needed {
            // What a slow original needs is no measure for its repair.
            Some(needed) if needed.factor > 1 && !failure.outcome.verdict.is_exhaustion() => {
                4 * needed.factor
            }
            _ => 1,
        };
        let allowance = Allowance { factor };
        let hides_the_fault = allowance.passes(host, ORIGINAL, &failure.boards(), cancel)?;
        Ok((!hides_the_fault).then_some(allowance))
    }

    /// `None` if the original gives no answer with any.
    fn least_for(host: &mut Host, board: &Puzzle, cancel: Cancel) -> Result<Option<Allowance>> {
        let boards = std::slice::from_ref(board);
        for allowance in FACTORS.map(|factor| Allowance { factor }) {
            let answers = host.answers(ORIGINAL, boards, allowance.turns(boards), cancel)?;
            if answers.is_some_and(|answers| !answers.concat().is_empty()) {
                return Ok(Some(allowance));
            }
        }
        Ok(None)
    }
}

/// Whether the real solution is right on the board, and quick.
fn really_answers(solution: &Solution, board: &Puzzle) -> Result<bool> {
    let mut executor = Executor::new(solution, 1, Warmth::Cold, Keep::ForErrors)?;
    Ok(executor.screen_cold(board)?.passed())
}
