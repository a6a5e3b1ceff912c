//! One or two mistakes, in one form each, and what a solution with them would answer.

use super::catalogue::{Mistake, MISTAKES};
use super::false_route::FalseRoute;
use super::game::{Counter, Game, Landing, Order, RIGHT};
use super::reading::Reading;
use super::searches::{play, NOT_FOUND};
use crate::problems::{Problem, Puzzle};
use crate::solver::board::DIE;
use crate::solver::numbering::square_at;
use crate::support::text::{last_number, whole_number};

/// What a solution with some mistakes would answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prediction {
    Number(i64),
    AnythingButMinusOne,
}

impl Prediction {
    /// Whether no output could fit both.
    pub fn conflicts_with(self, other: Prediction) -> bool {
        match (self, other) {
            (Prediction::Number(one), Prediction::Number(other)) => one != other,
            (Prediction::Number(number), _) | (_, Prediction::Number(number)) => number == -1,
            _ => false,
        }
    }
}

/// The guess that a solution has these mistakes, each in one form.
#[derive(Clone)]
pub struct Hypothesis {
    /// One or two.
    pub mistakes: Vec<&'static Mistake>,
    game: Game,
    /// For two mistakes, the game with each alone.
    halves: Option<[Game; 2]>,
}

impl Hypothesis {
    /// Every form of every mistake that the problem allows.
    pub fn singles(problem: Problem) -> Vec<Hypothesis> {
        forms(problem).into_iter().map(Hypothesis::single).collect()
    }

    /// The singles, then every two forms that can occur together.
    pub fn all(problem: Problem) -> Vec<Hypothesis> {
        let mut hypotheses = Hypothesis::singles(problem);
        let forms = forms(problem);
        for (index, &first) in forms.iter().enumerate() {
            let later = &forms[index + 1..];
            hypotheses.extend(
                later
                    .iter()
                    .filter_map(|&second| Hypothesis::pair(first, second)),
            );
        }
        hypotheses
    }

    fn single(form: Form) -> Hypothesis {
        Hypothesis {
            mistakes: vec![form.mistake],
            game: form.applied_to(RIGHT),
            halves: None,
        }
    }

    /// `None` unless the two change different settings, and are known together.
    fn pair(first: Form, second: Form) -> Option<Hypothesis> {
        let halves = [first.applied_to(RIGHT), second.applied_to(RIGHT)];
        let game = second.applied_to(halves[0]);
        let are_independent = game == first.applied_to(halves[1]) && !halves.contains(&game);
        // Other orders of search, and reversed jumps, are known only with forced jumps.
        let is_usual_search = game.order == Order::Queue && game.reverses.is_none();
        let jumps_are_forced = game.ladders == Landing::Forced && game.snakes == Landing::Forced;
        // Wrong marks are known only with a plain queue.
        let marks_are_known = game.marking == RIGHT.marking || game.order == Order::Queue;
        let is_known = (is_usual_search || jumps_are_forced) && marks_are_known;
        // With no ladder to lead to, an optional snake is an ignored one, which has its own name.
        let has_a_plainer_name =
            game.ladders == Landing::Ignored && game.snakes == Landing::Optional;
        let is_one_mistake = first.mistake.name == second.mistake.name;
        if is_one_mistake || has_a_plainer_name || !are_independent || !is_known {
            return None;
        }
        Some(Hypothesis {
            mistakes: vec![first.mistake, second.mistake],
            game,
            halves: Some(halves),
        })
    }

    /// `None` if its rules do not say what happens on this board.
    pub fn predict(&self, puzzle: &Puzzle) -> Option<Prediction> {
        predict(&self.game, puzzle)
    }

    /// The route behind an answer that is too small, if its rules give one.
    pub fn false_route(&self, puzzle: &Puzzle, answer: i64) -> Option<FalseRoute> {
        FalseRoute::of(&self.game, puzzle, answer)
    }

    /// Whether a solution's output is as predicted.
    pub fn fits(&self, prediction: Prediction, output: &str) -> bool {
        let number = match last_number(output) {
            Some((before, number)) if self.game.prints_other_text && !before.is_empty() => {
                Some(number)
            }
            _ => whole_number(output),
        };
        match prediction {
            Prediction::Number(predicted) => number == Some(predicted),
            Prediction::AnythingButMinusOne => number != Some(-1),
        }
    }

    /// For each of its mistakes, whether that one makes a difference on this board, given the
    /// output if it is known. A single mistake makes a difference where the answer is wrong.
    pub fn shows(
        &self,
        puzzle: &Puzzle,
        prediction: Prediction,
        output: Option<&str>,
    ) -> [bool; 2] {
        let may_have_text = output.map_or(true, |output| whole_number(output).is_none());
        let differs_from = |without: &Game| {
            let adds_text = self.game.prints_other_text && !without.prints_other_text;
            if adds_text && may_have_text {
                return true;
            }
            predict(without, puzzle).is_some_and(|other| other.conflicts_with(prediction))
        };
        match &self.halves {
            Some([first, second]) => [differs_from(second), differs_from(first)],
            None => [differs_from(&RIGHT); 2],
        }
    }
}

/// One way to make a mistake.
#[derive(Clone, Copy)]
struct Form {
    mistake: &'static Mistake,
    change: fn(&mut Game),
}

impl Form {
    fn applied_to(self, mut game: Game) -> Game {
        (self.change)(&mut game);
        game
    }
}

fn forms(problem: Problem) -> Vec<Form> {
    let mut forms = Vec::new();
    for mistake in MISTAKES {
        if mistake.only_on.unwrap_or(problem) == problem {
            forms.extend(mistake.forms.iter().map(|&change| Form { mistake, change }));
        }
    }
    forms
}

fn predict(game: &Game, puzzle: &Puzzle) -> Option<Prediction> {
    let top_left = square_at(puzzle.side, 0, 0);
    if game.gives_up_if_top_left_jumps && puzzle.jumps.iter().any(|jump| jump.from == top_left) {
        return Some(Prediction::Number(-1));
    }
    let rolls = play(&Reading::of(puzzle, game)?)?;
    // Programs with one mistake differ in whether they mark their first square, and both must fit.
    let unmarked = Game {
        marks_its_start: false,
        ..*game
    };
    let can_come_back = puzzle.jumps.iter().any(|jump| jump.to == game.start);
    if can_come_back && play(&Reading::of(puzzle, &unmarked)?)? != rolls {
        return None;
    }
    if rolls == NOT_FOUND {
        // Where a route is promised, there is no telling what a solution prints without one.
        let is_known = !puzzle.problem.rules().promises_a_route;
        return is_known.then_some(without_a_route(game));
    }
    let cap = (puzzle.last() / DIE + 1) as i64;
    let counted = match game.counter {
        Counter::Capped if rolls > cap => return Some(without_a_route(game)),
        Counter::Plain | Counter::Capped => rolls,
        Counter::InStepsOf(step) => rolls * step,
        // Once the byte reads -1, it may be taken for "not seen".
        Counter::SignedByte if rolls >= i64::from(u8::MAX) => return None,
        Counter::SignedByte => i64::from(rolls as i8),
    };
    Some(Prediction::Number(counted + game.extra_rolls))
}

fn without_a_route(game: &Game) -> Prediction {
    if game.says_minus_one {
        Prediction::Number(-1)
    } else {
        Prediction::AnythingButMinusOne
    }
}
