//! How far a candidate is from right, by what it does on a few boards that tell the known mistakes
//! apart. One that behaves exactly like a single mistake is one step from right.

use super::task::Task;
use crate::judge::{Outcome, Runner};
use crate::mistakes::{Hypothesis, Prediction};
use crate::problems::Puzzle;
use crate::process::Limits;
use crate::support::error::Result;
use crate::support::pool::Cancel;
use crate::support::text::{cut, last_number, whole_number};
use std::collections::HashSet;

const PROBES: usize = 16;
const GENERATED_TO_CHOOSE_FROM: usize = 60;
/// Larger boards cost more and tell no more.
const LARGEST_SIDE: usize = 10;
/// A candidate that answers none of this many boards, which its parent answers, is given up.
const PROBES_BEFORE_GIVING_UP: usize = 3;
/// Hangs are costly, so a candidate is given up when it has this many more of them than answers.
const SPARE_HANGS: usize = 2;
/// What a candidate does on this many boards, it is taken to do on the rest.
const FIRST_PROBES: usize = 6;
const LONGEST_OUTPUT_KEPT: usize = 200;
const LONGEST_ERROR_KEPT: usize = 40;

/// Points for one reply.
const RIGHT: u32 = 4;
/// The right number among other text, or an answer that is off by the same 1 as the others.
const NEARLY_RIGHT: u32 = 3;
const SOME_NUMBER: u32 = 1;

/// What a candidate does with one board.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Reply {
    Output(String),
    Slow,
    /// With the error's name.
    Crash(String),
}

/// A reply to each probe.
pub type Behaviour = Vec<Reply>;

/// How promising a behaviour is.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    /// Up to `MOST_POINTS`.
    pub points: u32,
    /// It is right on every probe, or wrong exactly as one known mistake is.
    pub is_one_step_away: bool,
}

pub const MOST_POINTS: u32 = RIGHT * PROBES as u32;

/// The boards, and what each known mistake answers on them.
pub struct Probes {
    boards: Vec<Puzzle>,
    answers: Vec<i64>,
    predictions: Vec<(Hypothesis, Vec<Option<Prediction>>)>,
    shares_a_process: bool,
}

impl Probes {
    /// Begins with the `telling` boards, which have rejected edits. Then it adds whichever board
    /// tells the most mistakes apart.
    pub fn choose(task: &Task, telling: Vec<Puzzle>) -> Probes {
        let hypotheses = Hypothesis::singles(task.problem());
        let examples = hypotheses
            .iter()
            .filter_map(|one| one.mistakes[0].example_board());
        let generated =
            (0..GENERATED_TO_CHOOSE_FROM).map(|index| task.series.generator.board(index));
        let mut pool: Vec<Puzzle> = examples
            .chain(task.series.fixed_boards())
            .chain(generated)
            .collect();
        pool.retain(|board| board.problem == task.problem() && board.side <= LARGEST_SIDE);
        let column = |board: &Puzzle| -> Vec<Option<Prediction>> {
            let right = Some(Prediction::Number(board.answer()));
            hypotheses
                .iter()
                .map(|one| one.predict(board))
                .chain([right])
                .collect()
        };
        let mut columns: Vec<_> = telling.iter().map(column).collect();
        let mut unchosen: Vec<_> = pool
            .into_iter()
            .map(|board| (column(&board), board))
            .collect();
        let mut boards = telling;
        while boards.len() < PROBES {
            unchosen.retain(|(_, board)| !boards.contains(board));
            let worth = |(new, _): &&(Vec<Option<Prediction>>, Puzzle)| {
                let row = |index: usize| {
                    Vec::from_iter(columns.iter().chain([new]).map(|column| column[index]))
                };
                let told_apart: HashSet<_> = (0..new.len()).map(row).collect();
                (told_apart.len(), HashSet::<_>::from_iter(new).len())
            };
            let Some((new, board)) = unchosen.iter().rev().max_by_key(worth).cloned() else {
                break;
            };
            columns.push(new);
            boards.push(board);
        }
        let row = |(index, hypothesis)| {
            (
                hypothesis,
                columns.iter().map(|column| column[index]).collect(),
            )
        };
        Probes {
            answers: boards.iter().map(Puzzle::answer).collect(),
            predictions: hypotheses.iter().cloned().enumerate().map(row).collect(),
            boards,
            shares_a_process: task.shares_a_process(),
        }
    }

    /// `None` if it is broken where its `parent` is not.
    pub fn behaviour(
        &self,
        runner: &mut dyn Runner,
        parent: &[Reply],
        limits: Limits,
        cancel: Cancel,
    ) -> Result<Option<Behaviour>> {
        let mut behaviour = Vec::new();
        for board in &self.boards {
            runner.restart();
            let outcome =
                runner.as_the_judge_would(board, self.shares_a_process, limits, cancel)?;
            behaviour.push(Reply::of(&outcome));
            if is_broken(&behaviour, parent) {
                return Ok(None);
            }
            if changes_nothing(&behaviour, parent) {
                return Ok(Some(parent.to_vec()));
            }
            if fails_throughout(&behaviour) {
                break;
            }
        }
        Ok(Some(behaviour))
    }

    pub fn standing(&self, behaviour: &[Reply]) -> Standing {
        if is_constant(behaviour) {
            return Standing {
                points: u32::from(behaviour.first().is_some_and(Reply::has_a_number)),
                is_one_step_away: false,
            };
        }
        let points_with = |offset: i64| {
            let replies = behaviour.iter().zip(&self.answers);
            replies
                .map(|(reply, &right)| reply.points(right, offset))
                .sum()
        };
        let points = [0, 1, -1].map(points_with).into_iter().max().unwrap_or(0);
        Standing {
            points,
            is_one_step_away: self.is_right_where_it_answers(behaviour)
                || self.fits_one_mistake(behaviour),
        }
    }

    fn outputs<'a>(&self, behaviour: &'a [Reply]) -> Option<Vec<(usize, &'a str)>> {
        let output = |(index, reply): (usize, &'a Reply)| match reply {
            Reply::Output(text) => Some((index, text.as_str())),
            Reply::Slow | Reply::Crash(_) => None,
        };
        let outputs: Vec<_> = behaviour.iter().enumerate().filter_map(output).collect();
        (2 * outputs.len() >= self.boards.len()).then_some(outputs)
    }

    /// Then only a crash or a timeout is left.
    fn is_right_where_it_answers(&self, behaviour: &[Reply]) -> bool {
        let is_right =
            |&(index, text): &(usize, &str)| whole_number(text) == Some(self.answers[index]);
        self.outputs(behaviour)
            .is_some_and(|outputs| outputs.iter().all(is_right))
    }

    fn fits_one_mistake(&self, behaviour: &[Reply]) -> bool {
        let Some(outputs) = self.outputs(behaviour) else {
            return false;
        };
        let has_other_failures = |predictions: &[Option<Prediction>]| {
            let mut replies = behaviour.iter().zip(predictions);
            replies.any(|(reply, prediction)| {
                prediction.is_some() && !matches!(reply, Reply::Output(_))
            })
        };
        self.predictions.iter().any(|(hypothesis, predictions)| {
            let fits = |&(index, text): &(usize, &str)| {
                predictions[index].map(|predicted| hypothesis.fits(predicted, text))
            };
            let verdicts: Vec<bool> = outputs.iter().filter_map(fits).collect();
            2 * verdicts.len() >= self.boards.len()
                && !verdicts.contains(&false)
                && !has_other_failures(predictions)
        })
    }
}

// Most candidates are of no use, and these three tell that from the replies so far.

fn is_broken(so_far: &[Reply], parent: &[Reply]) -> bool {
    let count = |is_it: fn(&Reply, &Reply) -> bool| {
        let pairs = so_far.iter().zip(parent);
        pairs.filter(|(new, old)| is_it(new, old)).count()
    };
    let answers = count(|new, _| new.has_a_number());
    let answers_lost = count(|new, old| old.has_a_number() && !new.has_a_number());
    let new_hangs = count(|new, old| old.has_a_number() && *new == Reply::Slow);
    (answers == 0 && answers_lost >= PROBES_BEFORE_GIVING_UP) || new_hangs >= answers + SPARE_HANGS
}

/// The first probes are boards that the parent fails.
fn changes_nothing(so_far: &[Reply], parent: &[Reply]) -> bool {
    let has_seen_enough = so_far.len() == FIRST_PROBES || so_far == [Reply::Slow];
    has_seen_enough && parent.starts_with(so_far)
}

fn fails_throughout(so_far: &[Reply]) -> bool {
    so_far.len() == FIRST_PROBES && (is_constant(so_far) || !so_far.iter().any(Reply::has_a_number))
}

fn is_constant(behaviour: &[Reply]) -> bool {
    behaviour.iter().all(|reply| *reply == behaviour[0])
}

impl Reply {
    fn of(outcome: &Outcome) -> Reply {
        match outcome.answer() {
            Some(text) if text.chars().count() <= LONGEST_OUTPUT_KEPT => Reply::Output(text),
            // The end is where the answer would be.
            Some(text) => Reply::Output(format!("{} {}", text.len(), tail_of(&text))),
            None if outcome.was_slow() => Reply::Slow,
            None => Reply::Crash(cut(
                &String::from_utf8_lossy(&outcome.stderr),
                LONGEST_ERROR_KEPT,
            )),
        }
    }

    pub fn has_a_number(&self) -> bool {
        matches!(self, Reply::Output(text) if text.contains(|letter: char| letter.is_ascii_digit()))
    }

    fn points(&self, right: i64, offset: i64) -> u32 {
        let Reply::Output(text) = self else { return 0 };
        let is_clean = whole_number(text).is_some();
        let expected = if right < 0 { right } else { right + offset };
        match last_number(text) {
            Some((_, number)) if number != expected => SOME_NUMBER * u32::from(is_clean),
            Some(_) if is_clean && offset == 0 => RIGHT,
            Some(_) => NEARLY_RIGHT,
            None => 0,
        }
    }
}

fn tail_of(text: &str) -> &str {
    let start = text.char_indices().nth_back(LONGEST_OUTPUT_KEPT);
    &text[start.map_or(0, |(at, _)| at)..]
}
