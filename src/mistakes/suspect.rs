//! One or two mistakes, in one form each, and what a solution with them would answer.

use super::catalogue::{Mistake, MISTAKES};
use super::game::{Counter, Game, Landing, Order, RIGHT};
use super::searches::play;
use crate::problems::{Problem, Puzzle};
use crate::solver::board::DIE;
use crate::solver::numbering::square_at;
use crate::support::text::{last_number, whole_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone)]
pub struct Suspect {
    /// One or two.
    pub mistakes: Vec<&'static Mistake>,
    game: Game,
    /// For two mistakes, the game with each alone.
    halves: Option<[Game; 2]>,
}

impl Suspect {
    /// Every form of every mistake that the problem allows.
    pub fn singles(problem: Problem) -> Vec<Suspect> {
        let single = |(mistake, change)| Suspect {
            mistakes: vec![mistake],
            game: changed(RIGHT, change),
            halves: None,
        };
        forms(problem).map(single).collect()
    }

    /// The singles, then every two forms that change different settings.
    pub fn all(problem: Problem) -> Vec<Suspect> {
        let mut suspects = Suspect::singles(problem);
        for (index, (first, change)) in forms(problem).enumerate() {
            for (second, other_change) in forms(problem).skip(index + 1) {
                let halves = [changed(RIGHT, change), changed(RIGHT, other_change)];
                let game = changed(halves[0], other_change);
                // Other orders of search, and reversed jumps, are known only with forced jumps.
                let is_known = game.order == Order::Queue && game.reverses.is_none()
                    || [game.ladders, game.snakes] == [Landing::Forced; 2];
                if is_known
                    && first.name != second.name
                    && game == changed(halves[1], change)
                    && !halves.contains(&game)
                {
                    suspects.push(Suspect {
                        mistakes: vec![first, second],
                        game,
                        halves: Some(halves),
                    });
                }
            }
        }
        suspects
    }

    /// `None` if its rules do not say what happens on this board.
    pub fn predict(&self, puzzle: &Puzzle) -> Option<Prediction> {
        predict(&self.game, puzzle)
    }

    /// Whether a solution's output is as predicted.
    pub fn fits(&self, prediction: Prediction, output: &str) -> bool {
        let number = if self.game.prints_other_text {
            last_number(output)
                .filter(|&(before, _)| !before.is_empty())
                .map(|(_, n)| n)
        } else {
            None
        };
        let number = number.or(whole_number(output));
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
        let differs_from = |without: &Game| {
            let has_text = self.game.prints_other_text && !without.prints_other_text;
            has_text && output.map_or(true, |output| whole_number(output).is_none())
                || predict(without, puzzle).is_some_and(|other| other.conflicts_with(prediction))
        };
        match &self.halves {
            Some([first, second]) => [differs_from(second), differs_from(first)],
            None => [differs_from(&RIGHT); 2],
        }
    }
}

type Change = fn(&mut Game);

fn forms(problem: Problem) -> impl Iterator<Item = (&'static Mistake, Change)> {
    let possible = MISTAKES
        .iter()
        .filter(move |mistake| mistake.only_on.unwrap_or(problem) == problem);
    possible.flat_map(|mistake| mistake.forms.iter().map(move |&change| (mistake, change)))
}

fn changed(mut game: Game, change: Change) -> Game {
    change(&mut game);
    game
}

fn predict(game: &Game, puzzle: &Puzzle) -> Option<Prediction> {
    let top_left = square_at(puzzle.side, 0, 0);
    if game.gives_up_if_top_left_jumps && puzzle.jumps.iter().any(|jump| jump.from == top_left) {
        return Some(Prediction::Number(-1));
    }
    let rolls = match (play(game, &game.read(puzzle)?)?, game.counter) {
        // Where a route is promised, there is no telling what a solution prints without one.
        (-1, _) if puzzle.problem.rules().promises_a_route => return None,
        (-1, _) => None,
        (rolls, Counter::Plain) => Some(rolls),
        (rolls, Counter::InStepsOf(step)) => Some(rolls * step),
        (rolls, Counter::Capped) => {
            Some(rolls).filter(|&rolls| rolls as usize <= puzzle.last() / DIE + 1)
        }
        (rolls @ ..=254, Counter::SignedByte) => Some(i64::from(rolls as i8)),
        (_, Counter::SignedByte) => return None,
    };
    Some(match rolls {
        Some(rolls) => Prediction::Number(rolls + game.extra_rolls),
        None if game.says_minus_one => Prediction::Number(-1),
        None => Prediction::AnythingButMinusOne,
    })
}
