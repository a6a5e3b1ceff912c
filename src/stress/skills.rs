//! Which of the basic skills a solution has.

use crate::generate::{Skill, BOARDS_FOR_A_SKILL};
use crate::judge::{Executor, Outcome};
use crate::problems::Puzzle;
use crate::support::error::Result;

/// For each skill, on how many of its boards a solution is wrong.
#[derive(Clone, Copy)]
pub struct Skills([usize; Skill::ALL.len()]);

impl Skills {
    /// `None` if a board is slow, or a fresh process passes the first that screening has failed.
    pub fn of(executor: &mut Executor, counterexample: &Puzzle) -> Result<Option<Skills>> {
        let mut wrong = [0; Skill::ALL.len()];
        let mut first_failing = None;
        let mut skills = Skill::ALL.into_iter();
        let hardest_needed = skills.rfind(|skill| skill.is_needed_on(counterexample));
        for skill in Skill::ALL {
            let mut boards = skill.boards(counterexample.problem);
            // A report must not grant a skill that its own board refutes.
            if Some(skill) == hardest_needed {
                boards[0] = counterexample.clone();
            }
            let is_slow = |outcome: &Outcome| outcome.verdict.is_exhaustion();
            let outcomes = executor.screen(&boards, is_slow)?;
            if outcomes.iter().any(is_slow) {
                return Ok(None);
            }
            for (board, outcome) in boards.into_iter().zip(outcomes) {
                if !outcome.passed() {
                    wrong[skill as usize] += 1;
                    first_failing.get_or_insert(board);
                }
            }
        }
        // The counterexample has failed in a fresh process already.
        match first_failing.filter(|board| board != counterexample) {
            Some(board) if executor.screen_cold(&board)?.passed() => Ok(None),
            _ => Ok(Some(Skills(wrong))),
        }
    }

    pub fn wrong_boards(self, skill: Skill) -> usize {
        self.0[skill as usize]
    }

    pub fn mostly_lacks(self, skill: Skill) -> bool {
        2 * self.wrong_boards(skill) >= BOARDS_FOR_A_SKILL
    }

    pub fn first_lacking(self) -> Option<Skill> {
        let mut skills = Skill::ALL.into_iter();
        skills.find(|&skill| self.wrong_boards(skill) > 0)
    }
}
