//! Which of the basic skills a solution has.

use crate::generate::{Skill, BOARDS_FOR_A_SKILL};
use crate::judge::{Executor, Failure, Outcome, Verdict};
use crate::problems::Puzzle;
use crate::support::error::Result;
use crate::support::text::last_number;

/// What the boards of the skills have shown.
pub struct Skills {
    /// The skills before the first that is lacking.
    pub had: Vec<Skill>,
    /// The skills that are most worth telling of, in that order.
    pub lacking: Vec<(Skill, Lack)>,
    /// What is unusual about the counterexample.
    pub oddity: Option<Oddity>,
}

/// How a solution fails the boards of one skill.
#[derive(Clone, Copy, PartialEq)]
pub enum Lack {
    WrongOn(usize),
    Crashes,
    Hangs,
}

/// Something that only LeetCode allows a board.
#[derive(Clone, Copy)]
pub enum Oddity {
    NoRoute,
    JumpOntoItself,
    JumpOntoAnother,
}

impl Skills {
    /// Returns `None` if a fresh process passes the first board that screening has failed.
    pub fn of(executor: &mut Executor, failure: &Failure) -> Result<Option<Skills>> {
        let own_skill = skill_shown_by(failure);
        let mut lacks = Vec::new();
        for skill in Skill::ALL {
            let mut boards = skill.boards(failure.puzzle.problem);
            // A report must not grant a skill that its own board refutes.
            if Some(skill) == own_skill {
                boards[0] = failure.puzzle.clone();
            }
            let outcomes = executor.screen(&boards, |outcome| outcome.answer().is_none())?;
            let runs = boards.iter().zip(&outcomes);
            let failed: Vec<_> = runs.filter(|(board, run)| !is_right(board, run)).collect();
            let Some(&(board, last)) = failed.last() else {
                continue;
            };
            let is_confirmed = !lacks.is_empty() || *board == failure.puzzle;
            if !is_confirmed && is_right(board, &executor.screen_cold(board)?) {
                return Ok(None);
            }
            lacks.push((skill, Lack::of(last, failed.len())));
            // Each further crash or hang would cost a new process, or a long wait.
            if last.answer().is_none() {
                break;
            }
        }
        Ok(Some(Skills::from(&lacks, own_skill, &failure.puzzle)))
    }

    fn from(lacks: &[(Skill, Lack)], own_skill: Option<Skill>, board: &Puzzle) -> Skills {
        let is_had = |skill: &Skill| lacks.iter().all(|(lacking, _)| skill < lacking);
        let of_the_board = lacks.iter().find(|(skill, _)| Some(*skill) == own_skill);
        // A rare slip in an early skill must not hide a later one that is missing altogether.
        let is_another_common_lack =
            |lack: &&(Skill, Lack)| lack.1.is_common() && Some(*lack) != of_the_board;
        let other = lacks.iter().find(is_another_common_lack).or(lacks.first());
        let mut lacking = Vec::from_iter(of_the_board.into_iter().chain(other).copied());
        lacking.dedup();
        Skills {
            had: Skill::ALL.into_iter().filter(is_had).collect(),
            lacking,
            oddity: Oddity::of(board),
        }
    }
}

/// Text around the answer has a sentence of its own, so the last number counts here.
fn is_right(board: &Puzzle, outcome: &Outcome) -> bool {
    let output = outcome.answer().unwrap_or_default();
    last_number(&output).is_some_and(|(_, number)| number == board.answer())
}

/// The hardest skill that the board of a wrong answer needs, if that board is a simple one.
fn skill_shown_by(failure: &Failure) -> Option<Skill> {
    let board = &failure.puzzle;
    if failure.outcome.verdict != Verdict::WrongAnswer || Oddity::of(board).is_some() {
        return None;
    }
    let skill = Skill::ALL
        .into_iter()
        .rfind(|skill| skill.is_needed_on(board))?;
    // A jump that does not matter to the answer may well be what the solution trips over.
    (skill != Skill::WalkAPlainBoard || board.jumps.is_empty()).then_some(skill)
}

impl Lack {
    fn of(last_failure: &Outcome, failures: usize) -> Lack {
        match last_failure.verdict {
            Verdict::RuntimeError => Lack::Crashes,
            verdict if verdict.is_over_a_limit() => Lack::Hangs,
            _ => Lack::WrongOn(failures),
        }
    }

    fn is_common(self) -> bool {
        !matches!(self, Lack::WrongOn(boards) if 2 * boards < BOARDS_FOR_A_SKILL)
    }
}

impl Oddity {
    fn of(board: &Puzzle) -> Option<Oddity> {
        let jump_ends = board.jump_ends();
        if board.jumps.iter().any(|jump| jump.from == jump.to) {
            Some(Oddity::JumpOntoItself)
        } else if board.answer() < 0 {
            Some(Oddity::NoRoute)
        } else if board.jumps.iter().any(|jump| jump_ends[jump.to].is_some()) {
            Some(Oddity::JumpOntoAnother)
        } else {
            None
        }
    }
}
