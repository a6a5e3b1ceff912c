//! What the runs of a wrong solution show, apart from any known mistake.
//!
//! A fact must hold for every wrong answer that was seen, on whatever board. Whether it is worth
//! telling is judged on the survey alone, whose boards were not chosen for this solution.

use crate::judge::Verdict;
use crate::problems::Puzzle;

/// A survey of fewer boards says nothing of how often a solution is wrong.
const LEAST_BOARDS: usize = 30;
/// A few wrong answers are often off by the same number by accident.
const LEAST_WRONG_FOR_AN_OFFSET: usize = 20;
/// A condition is told only if the wrong answers would all meet it by chance less often than this.
const MOST_CHANCE: f64 = 1e-4;

/// Generated boards that are run whatever the mistake may be.
#[derive(Default)]
pub struct Survey {
    /// The runs that ended within the limits.
    pub runs: Vec<(Puzzle, Verdict)>,
    /// The boards that met a limit, or were left out because others had.
    pub too_slow: usize,
}

pub struct WrongAnswer {
    pub puzzle: Puzzle,
    /// `None` if the output is not one whole number.
    pub given: Option<i64>,
}

#[derive(Default)]
pub struct Facts {
    pub rate: Option<Rate>,
    /// See `Survey`.
    pub too_slow: usize,
    /// What every wrong answer adds to the right one.
    pub offset: Option<i64>,
    /// What every board with a wrong answer has in common.
    pub condition: Option<Condition>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rate {
    pub wrong: usize,
    pub boards: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Condition {
    NoRoute,
    RouteNeedsASnake,
    OddSide,
    EvenSide,
    JumpEndsOnAJump,
    JumpToLastSquare,
    JumpFrom(usize),
    JumpTo(usize),
}

impl Facts {
    /// `seen` holds every wrong answer, those of the survey too.
    pub fn of(survey: &Survey, seen: &[WrongAnswer]) -> Facts {
        let mut facts = Facts {
            too_slow: survey.too_slow,
            ..Facts::default()
        };
        let boards = survey.runs.len();
        if boards < LEAST_BOARDS {
            return facts;
        }
        let wrong = survey.wrong_answers();
        facts.rate = Some(Rate { wrong, boards });
        if wrong >= LEAST_WRONG_FOR_AN_OFFSET {
            facts.offset = common_offset(seen);
        }
        facts.condition = rarest_common_condition(survey, seen);
        facts
    }
}

impl Survey {
    fn wrong_answers(&self) -> usize {
        self.runs
            .iter()
            .filter(|(_, verdict)| *verdict == Verdict::WrongAnswer)
            .count()
    }

    fn boards_with(&self, condition: Condition) -> usize {
        self.runs
            .iter()
            .filter(|(board, _)| condition.holds_on(board))
            .count()
    }

    /// How likely all its wrong answers are to fall on a given set of this many boards.
    fn chance_of_hitting(&self, boards: usize) -> f64 {
        let share = boards as f64 / self.runs.len() as f64;
        (0..self.wrong_answers()).map(|_| share).product()
    }
}

impl WrongAnswer {
    /// `None` unless both answers are numbers of rolls.
    fn offset(&self) -> Option<i64> {
        let given = self.given.filter(|&given| given != -1)?;
        let right = Some(self.puzzle.answer()).filter(|&right| right != -1)?;
        given.checked_sub(right)
    }
}

fn common_offset(seen: &[WrongAnswer]) -> Option<i64> {
    let offset = seen.first()?.offset()?;
    let is_common = seen.iter().all(|wrong| wrong.offset() == Some(offset));
    is_common.then_some(offset)
}

fn rarest_common_condition(survey: &Survey, seen: &[WrongAnswer]) -> Option<Condition> {
    let simplest = seen.iter().min_by_key(|wrong| wrong.puzzle.jumps.len())?;
    let mut conditions = Condition::all_for(&simplest.puzzle);
    conditions.retain(|condition| seen.iter().all(|wrong| condition.holds_on(&wrong.puzzle)));
    let rarest = conditions
        .into_iter()
        .min_by_key(|&condition| survey.boards_with(condition))?;
    let is_no_accident = survey.chance_of_hitting(survey.boards_with(rarest)) < MOST_CHANCE;
    is_no_accident.then_some(rarest)
}

impl Condition {
    /// The general ones, and those on the squares of this board's jumps.
    fn all_for(board: &Puzzle) -> Vec<Condition> {
        let mut conditions = vec![
            Condition::NoRoute,
            Condition::RouteNeedsASnake,
            Condition::OddSide,
            Condition::EvenSide,
            Condition::JumpEndsOnAJump,
            Condition::JumpToLastSquare,
        ];
        for jump in &board.jumps {
            conditions.push(Condition::JumpFrom(jump.from));
            conditions.push(Condition::JumpTo(jump.to));
        }
        conditions
    }

    fn holds_on(self, board: &Puzzle) -> bool {
        let mut jumps = board.jumps.iter();
        match self {
            Condition::NoRoute => board.answer() == -1,
            Condition::RouteNeedsASnake => board.with_useless_snakes().answer() != board.answer(),
            Condition::OddSide => board.side % 2 == 1,
            Condition::EvenSide => board.side % 2 == 0,
            Condition::JumpEndsOnAJump => {
                let ends = board.jump_ends();
                jumps.any(|jump| ends[jump.to].is_some())
            }
            Condition::JumpToLastSquare => jumps.any(|jump| jump.to == board.last()),
            Condition::JumpFrom(square) => jumps.any(|jump| jump.from == square),
            Condition::JumpTo(square) => jumps.any(|jump| jump.to == square),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Generator;
    use crate::problems::Problem;

    /// For a solution that is 2 too high where `is_wrong` says, and gave the `later` answers too.
    fn facts(
        boards: usize,
        is_wrong: fn(usize, &Puzzle) -> bool,
        later: Vec<WrongAnswer>,
    ) -> Facts {
        let generator = Generator::mixed(Problem::LeetCode, 1);
        let mut survey = Survey::default();
        let mut seen = later;
        for index in 0..boards {
            let puzzle = generator.board(index);
            let mut verdict = Verdict::Accepted;
            if puzzle.answer() > 0 && is_wrong(index, &puzzle) {
                verdict = Verdict::WrongAnswer;
                seen.push(WrongAnswer {
                    given: Some(puzzle.answer() + 2),
                    puzzle: puzzle.clone(),
                });
            }
            survey.runs.push((puzzle, verdict));
        }
        Facts::of(&survey, &seen)
    }

    fn has_odd_side(_: usize, board: &Puzzle) -> bool {
        board.side % 2 == 1
    }

    #[test]
    fn a_condition_is_told_only_if_it_is_no_accident() {
        let odd = facts(200, has_odd_side, Vec::new());
        assert_eq!(odd.condition, Some(Condition::OddSide));
        assert_eq!(odd.offset, Some(2));
        let rare = facts(200, |index, _| index % 50 == 0, Vec::new());
        assert!(rare.rate.is_some_and(|rate| rate.wrong > 0));
        assert_eq!(rare.condition, None);
    }

    #[test]
    fn one_later_run_refutes_a_fact() {
        let puzzle = Puzzle::new(Problem::LeetCode, 2, Vec::new());
        let refuted = facts(
            200,
            has_odd_side,
            vec![WrongAnswer {
                puzzle,
                given: Some(0),
            }],
        );
        assert_eq!(refuted.condition, None);
        assert_eq!(refuted.offset, None);
    }

    #[test]
    fn a_few_boards_give_no_rate() {
        assert_eq!(facts(5, has_odd_side, Vec::new()).rate, None);
    }
}
