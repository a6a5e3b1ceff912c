//! The mistakes against their examples, and the generator and golden files against the mistakes.

use super::catalogue::{Mistake, MISTAKES};
use super::{queue_sizes, Hypothesis, Prediction, HUGE_QUEUE};
use crate::generate::Generator;
use crate::judge::cases::built_in;
use crate::paste::read_all;
use crate::problems::{Problem, Puzzle};

type Exposes = Box<dyn Fn(&Puzzle) -> bool>;

/// Everything that a board can expose, by name.
fn every_model(problem: Problem) -> Vec<(String, Exposes)> {
    let mut models: Vec<(String, Exposes)> = Vec::new();
    for hypothesis in Hypothesis::singles(problem) {
        let name = hypothesis.mistakes[0].name.into();
        let exposes = move |board: &Puzzle| {
            hypothesis
                .predict(board)
                .is_some_and(|p| hypothesis.shows(board, p, None)[0])
        };
        models.push((name, Box::new(exposes)));
    }
    // Marking on leaving needs a rarer board, so its budget is an interpreter's.
    for (blunder, budget) in [2e8, 2e8, 1e6].into_iter().enumerate() {
        // A goal out of reach would keep these going for ever, which is too easy a way to win.
        let blows_up =
            move |board: &Puzzle| board.answer() > 0 && queue_sizes(board)[blunder] > budget;
        models.push((format!("slow search {blunder}"), Box::new(blows_up)));
    }
    for high_rolls_first in [false, true] {
        let is_wrong =
            move |board: &Puzzle| memoised_depth_first(board, high_rolls_first) != board.answer();
        models.push((
            format!("memoised depth-first search {high_rolls_first}"),
            Box::new(is_wrong),
        ));
    }
    models
}

/// Takes a square that it is still working on for a dead end, and remembers what follows from that.
fn memoised_depth_first(board: &Puzzle, high_rolls_first: bool) -> i64 {
    const FAR: i64 = 1 << 30;
    fn go(
        from: usize,
        board: &Puzzle,
        ends: &[Option<usize>],
        memo: &mut [Option<i64>],
        is_reversed: bool,
    ) -> i64 {
        if memo[from].is_none() {
            memo[from] = Some(FAR);
            let mut stops: Vec<usize> = board
                .landings(from)
                .map(|landed| ends[landed].unwrap_or(landed))
                .collect();
            if is_reversed {
                stops.reverse();
            }
            memo[from] = stops
                .into_iter()
                .map(|stop| go(stop, board, ends, memo, is_reversed) + 1)
                .min();
        }
        memo[from].unwrap()
    }
    let mut memo = vec![None; board.last() + 1];
    memo[board.last()] = Some(0);
    Some(go(
        1,
        board,
        &board.jump_ends(),
        &mut memo,
        high_rolls_first,
    ))
    .filter(|&rolls| rolls < FAR)
    .unwrap_or(-1)
}

#[test]
fn each_mistake_gives_the_wrong_answer_of_its_example() {
    for mistake in MISTAKES {
        let (_, given) = mistake.example;
        let board = &mistake.example_board().unwrap();
        let is_it = |hypothesis: &Hypothesis| hypothesis.mistakes[0].name == mistake.name;
        let hypothesis = Hypothesis::singles(board.problem)
            .into_iter()
            .find(is_it)
            .unwrap();
        let prediction = hypothesis.predict(board).expect(mistake.name);
        assert!(
            board.is_legal() && given != board.answer().to_string(),
            "{}",
            mistake.name
        );
        assert!(
            hypothesis.fits(prediction, given),
            "{}: {prediction:?}",
            mistake.name
        );
        assert!(prediction != Prediction::Number(board.answer()) || mistake.name == "extra-output");
    }
}

#[test]
fn the_default_mix_exposes_every_model_within_400_boards_for_each_of_20_seeds() {
    for (problem, seed) in Problem::ALL
        .into_iter()
        .flat_map(|p| (0..20).map(move |seed| (p, seed)))
    {
        let generator = Generator::mixed(problem, seed);
        let mut unexposed = every_model(problem);
        for board in (0..400).map(|index| generator.board(index)) {
            unexposed.retain(|(_, exposes)| !exposes(&board));
        }
        let names: Vec<&String> = unexposed.iter().map(|(name, _)| name).collect();
        assert!(
            names.is_empty(),
            "{names:?} on {problem:?} survive seed {seed}"
        );
    }
}

#[test]
fn the_built_in_cases_expose_every_model_and_are_hopeless_for_every_slow_search() {
    for problem in Problem::ALL {
        let cases = built_in(problem);
        for (name, exposes) in every_model(problem) {
            assert!(
                cases.iter().any(|case| exposes(&case.puzzle)),
                "{name} on {problem:?}"
            );
        }
        for blunder in 0..3 {
            let is_hopeless = |board: &Puzzle| queue_sizes(board)[blunder] >= HUGE_QUEUE;
            assert!(
                cases.iter().any(|case| is_hopeless(&case.puzzle)),
                "{blunder} on {problem:?}"
            );
        }
    }
}

#[test]
fn the_manual_lists_every_mistake() {
    let manual = include_str!("../../docs/mistakes.md");
    for mistake in Mistake::all() {
        let on = mistake
            .only_on
            .map_or("both", |problem| problem.rules().judge);
        assert!(
            manual.contains(&format!("| `{}` | {on} |", mistake.name)),
            "{}",
            mistake.name
        );
    }
}

#[test]
fn queue_sizes_are_those_of_the_real_search() {
    // Counted by a C++ program that marks squares on leaving.
    let board = &read_all("1 1 6 10 64 53".into()).unwrap().0[0];
    assert_eq!(queue_sizes(board)[2], 1_865_098.0);
}

#[test]
fn a_false_route_is_as_long_as_the_wrong_answer_and_breaks_the_mistakes_rule() {
    use super::BrokenRule::*;
    use crate::problems::Jump;
    for (name, broken) in [
        ("one-pass-dp", Some(SkipsJump(Jump { from: 7, to: 2 }))),
        ("long-die", Some(NoSuchFace(7))),
        ("zero-roll", Some(NoSuchFace(0))),
        ("goal-one-short", Some(StopsShortOf(100))),
        (
            "chains-jumps",
            Some(EndsJumpElsewhere(Jump { from: 2, to: 8 })),
        ),
        ("backward-jumps", Some(NoJumpOn(3))),
        ("one-too-few", None),
        ("short-die", None),
    ] {
        let mistake = Mistake::all().find(|known| known.name == name).unwrap();
        let board = mistake.example_board().unwrap();
        let answer = mistake.example.1.parse().unwrap();
        let mut hypotheses = Hypothesis::singles(board.problem).into_iter();
        let hypothesis = hypotheses.find(|one| one.mistakes[0].name == name).unwrap();
        let route = hypothesis.false_route(&board, answer);
        let found = route.map(|route| (route.rolls.len() as i64, route.broken));
        assert_eq!(found, broken.map(|broken| (answer, broken)), "{name}");
    }
}
