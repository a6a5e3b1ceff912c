//! Names a mistake, but only one whose model predicts the solution on every board run.

use super::reduce::Observation;
use crate::mistakes::{possible_on, Mistake};
use crate::problems::{Problem, Puzzle};
use crate::support::error::Result;

/// How many generated boards the probes are chosen from.
pub const PROBE_POOL: usize = 3000;
/// The wrong answers that a model must predict, on different boards, to be named.
const WRONG_PREDICTIONS: usize = 20;
/// Boards run whatever the models say, since the solution's mistake may be none of theirs.
const GENERAL_PROBES: usize = 60;
/// Boards run for each other mistake, on which it would show and the suspect would not.
const PROBES_FOR_EACH_OTHER: usize = 2;

/// `run` gives the number that the solution prints for a board, if it prints one.
pub fn name_mistake(
    problem: Problem,
    seen: impl Iterator<Item = Observation>,
    probes: impl Iterator<Item = Puzzle>,
    mut run: impl FnMut(&Puzzle) -> Result<Option<i64>>,
) -> Result<Option<&'static Mistake>> {
    let mut suspects: Vec<&Mistake> = possible_on(problem).collect();
    for (board, output) in seen {
        suspects.retain(|suspect| {
            (suspect.predict)(&board).map_or(true, |predicted| Some(predicted) == output)
        });
        if suspects.is_empty() {
            return Ok(None);
        }
    }
    let mut others: Vec<&Mistake> =
        possible_on(problem).flat_map(|m| [m; PROBES_FOR_EACH_OTHER]).collect();
    let (mut run_so_far, mut wrong_predictions) = (Vec::new(), 0);
    for board in probes {
        let predictions: Option<Vec<i64>> =
            suspects.iter().map(|suspect| (suspect.predict)(&board)).collect();
        // Where a rule is silent, the solution may well loop for ever.
        let Some(predictions) = predictions else {
            continue;
        };
        let is_wrong = predictions[0] != board.answer();
        let tells_apart = predictions.iter().any(|&predicted| predicted != predictions[0]);
        let other = others.iter().position(|other| !is_wrong && other.is_exposed_by(&board));
        let is_useful =
            tells_apart || other.is_some() || (is_wrong && wrong_predictions < WRONG_PREDICTIONS);
        if (!is_useful && run_so_far.len() >= GENERAL_PROBES) || run_so_far.contains(&board) {
            continue;
        }
        let output = run(&board)?;
        let mut predictions = predictions.into_iter();
        suspects.retain(|_| predictions.next() == output);
        if suspects.is_empty() {
            return Ok(None);
        }
        wrong_predictions += usize::from(output != Some(board.answer()));
        if let Some(index) = other {
            others.remove(index);
        }
        run_so_far.push(board);
        if suspects.len() == 1
            && wrong_predictions >= WRONG_PREDICTIONS
            && run_so_far.len() >= GENERAL_PROBES
        {
            return Ok(Some(suspects[0]));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Generator;

    fn diagnosis(
        problem: Problem,
        seed: u64,
        solution: impl Fn(&Puzzle) -> Option<i64>,
    ) -> Option<&'static str> {
        let generator = Generator::mixed(problem, seed);
        let boards = || (0..PROBE_POOL).map(|index| generator.board(index));
        let failing = boards()
            .find(|board| solution(board).is_some_and(|got| got != board.answer()))
            .unwrap();
        let seen = [(failing.clone(), solution(&failing))];
        let named = name_mistake(problem, seen.into_iter(), boards(), |board| Ok(solution(board)));
        named.unwrap().map(|mistake| mistake.name)
    }

    #[test]
    fn every_model_is_given_its_own_name() {
        for problem in Problem::ALL {
            for (mistake, seed) in
                possible_on(problem).flat_map(|m| (0..5).map(move |seed| (m, seed)))
            {
                assert_eq!(
                    diagnosis(problem, seed, mistake.predict),
                    Some(mistake.name),
                    "{problem:?} {seed}"
                );
            }
        }
    }

    #[test]
    fn near_misses_of_the_models_are_given_no_name() {
        fn without(board: &Puzzle, is_dropped: fn(&crate::problems::Jump) -> bool) -> i64 {
            board
                .with_jumps(board.jumps.iter().copied().filter(|jump| !is_dropped(jump)).collect())
                .answer()
        }
        fn capped(board: &Puzzle, cap: usize) -> i64 {
            Some(board.answer()).filter(|&answer| answer <= cap as i64).unwrap_or(-1)
        }
        let solutions: [fn(&Puzzle) -> i64; 7] = [
            |board| board.answer() + 1,
            |board| without(board, |jump| jump.is_snake()),
            |board| without(board, |jump| jump.from == 2),
            |board| without(board, |jump| jump.from.abs_diff(jump.to) == 1),
            |board| capped(board, board.last() / 6),
            |board| capped(board, board.last() / 6 + 2),
            |board| board.answer().min(17),
        ];
        for (problem, seed) in
            Problem::ALL.into_iter().flat_map(|p| (0..5).map(move |seed| (p, seed)))
        {
            for (index, solution) in solutions.iter().enumerate() {
                assert_eq!(
                    diagnosis(problem, seed, |board| Some(solution(board))),
                    None,
                    "{index} {problem:?} {seed}"
                );
            }
        }
    }
}
