//! How often a solution is wrong, in which direction, and on what kind of board.

use crate::problems::{Jump, Puzzle};
use crate::support::text::whole_number;

/// A condition is told only if the wrong answers would all meet it by chance less often than this.
const MOST_CHANCE: f64 = 1e-4;

#[derive(Default)]
pub struct Pattern {
    pub boards: usize,
    pub too_low: usize,
    pub too_high: usize,
    /// It gave -1 although there is a route.
    pub missed_route: usize,
    /// It gave another number although there is no route.
    pub false_route: usize,
    pub not_a_number: usize,
    /// By how much every answer that is too low or too high is off, if always by the same.
    pub offset: Option<u64>,
    /// Completes "only when ...".
    pub condition: Option<String>,
}

type Condition = (String, Box<dyn Fn(&Puzzle) -> bool>);

impl Pattern {
    /// From boards that were not chosen for this solution, each with its output.
    pub fn of(answers: &[(Puzzle, String)]) -> Pattern {
        let mut pattern = Pattern {
            boards: answers.len(),
            ..Pattern::default()
        };
        let mut wrong = Vec::new();
        let mut offsets = Vec::new();
        for (board, output) in answers {
            let count = match (whole_number(output), board.answer()) {
                (Some(given), right) if given == right => continue,
                (None, _) => &mut pattern.not_a_number,
                (Some(_), -1) => &mut pattern.false_route,
                (Some(-1), _) => &mut pattern.missed_route,
                (Some(given), right) => {
                    offsets.push(given.abs_diff(right));
                    if given < right {
                        &mut pattern.too_low
                    } else {
                        &mut pattern.too_high
                    }
                }
            };
            *count += 1;
            wrong.push(board);
        }
        pattern.offset = offsets
            .first()
            .copied()
            .filter(|first| offsets.len() > 2 && offsets.iter().all(|o| o == first));
        let share = |(words, holds): Condition| {
            let holding = answers.iter().filter(|(board, _)| holds(board)).count();
            let chance = (0..wrong.len())
                .map(|_| holding as f64 / answers.len() as f64)
                .product::<f64>();
            (wrong.iter().all(|board| holds(board)) && chance < MOST_CHANCE)
                .then_some((holding, words))
        };
        let narrowest = conditions(&wrong)
            .into_iter()
            .filter_map(share)
            .min_by_key(|(holding, _)| *holding);
        Pattern {
            condition: narrowest.map(|(_, words)| words),
            ..pattern
        }
    }
}

fn conditions(wrong: &[&Puzzle]) -> Vec<Condition> {
    fn when(words: &str, holds: impl Fn(&Puzzle) -> bool + 'static) -> Condition {
        (words.into(), Box::new(holds))
    }
    fn has(board: &Puzzle, is_it: impl Fn(&Jump) -> bool) -> bool {
        board.jumps.iter().any(is_it)
    }
    let least_side = wrong.iter().map(|board| board.side).min().unwrap_or(0);
    let most_side = wrong.iter().map(|board| board.side).max().unwrap_or(0);
    let least_rolls = wrong.iter().map(|board| board.answer()).min().unwrap_or(0);
    let most_rolls = wrong.iter().map(|board| board.answer()).max().unwrap_or(0);
    let mut conditions = vec![
        when("there is no route", |board| board.answer() < 0),
        when("the route takes a snake", |board| {
            board.with_useless_snakes().answer() != board.answer()
        }),
        when("n is odd", |board| board.side % 2 == 1),
        when("n is even", |board| board.side % 2 == 0),
        when("a jump ends on another's start", |board| {
            let ends = board.jump_ends();
            has(board, |jump| ends[jump.to].is_some())
        }),
        when("a jump ends on square 1", |board| {
            has(board, |jump| jump.to == 1)
        }),
        when("a jump ends on the last square", |board| {
            has(board, |jump| jump.to == board.last())
        }),
        when("the route takes a ladder", |board| {
            let snakes = board.jumps.iter().copied().filter(|jump| !jump.is_ladder());
            board.answer() >= 0 && board.with_jumps(snakes.collect()).answer() != board.answer()
        }),
        when(&format!("n is at least {least_side}"), move |board| {
            board.side >= least_side
        }),
        when(&format!("n is at most {most_side}"), move |board| {
            board.side <= most_side
        }),
        when(
            &format!("the game takes at least {least_rolls} rolls"),
            move |board| board.answer() >= least_rolls,
        ),
    ];
    if most_rolls > 0 {
        let words = format!("the right answer is at most {most_rolls}");
        conditions.push(when(&words, move |board| board.answer() <= most_rolls));
    }
    // One square that every failing board has a jump on.
    for &Jump { from, to } in wrong
        .iter()
        .min_by_key(|board| board.jumps.len())
        .into_iter()
        .flat_map(|b| &b.jumps)
        .take(30)
    {
        conditions.push(when(&format!("a jump starts on {from}"), move |board| {
            has(board, |j| j.from == from)
        }));
        conditions.push(when(&format!("a jump ends on {to}"), move |board| {
            has(board, |j| j.to == to)
        }));
    }
    conditions
}

#[test]
fn a_pattern_states_the_direction_and_only_a_condition_that_is_no_accident() {
    let generator = crate::generate::Generator::mixed(crate::problems::Problem::LeetCode, 1);
    let pattern = |is_wrong: fn(usize, &Puzzle) -> bool| {
        let answered = |index| {
            let board = generator.board(index);
            let extra = 2 * i64::from(board.answer() > 0 && is_wrong(index, &board));
            (board.clone(), (board.answer() + extra).to_string())
        };
        Pattern::of(&(0..200).map(answered).collect::<Vec<_>>())
    };
    let odd = pattern(|_, board| board.side % 2 == 1);
    assert_eq!(
        (odd.too_low, odd.offset, odd.condition.as_deref()),
        (0, Some(2), Some("n is odd"))
    );
    let rare = pattern(|index, _| index % 50 == 0);
    assert!(rare.too_high > 0 && rare.condition.is_none());
}
