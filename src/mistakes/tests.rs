//! The models against their known examples, and the generator and golden files against the models.

use super::slow::SLOW;
use super::{possible_on, MISTAKES};
use crate::generate::Generator;
use crate::judge::cases::built_in;
use crate::paste::read_all;
use crate::problems::{Problem, Puzzle};

type Exposes = Box<dyn Fn(&Puzzle) -> bool>;

fn every_model(problem: Problem) -> Vec<(&'static str, Exposes)> {
    let wrong = possible_on(problem)
        .map(|m| (m.name, Box::new(|p: &Puzzle| m.is_exposed_by(p)) as Exposes));
    wrong.chain(SLOW.map(|(name, blows_up)| (name, Box::new(blows_up) as Exposes))).collect()
}

#[test]
fn each_model_gives_the_output_of_the_real_solution_it_stands_for() {
    let examples = [
        ("one-pass-dp", "1 1/13 99/7 2", 4, 3),
        ("optional-jumps", "1 1/13 99/7 2", 4, 3),
        ("stays-when-seen", "1 1/6 10/64 53", 17, 16),
        ("optional-ladders", "2 1/7 20/13 96/88 10", 4, 3),
        ("avoids-snakes", "2 1/2 60/21 99/61 20", 4, 5),
        ("two-sweeps", "2 2/5 70/29 96/72 36/38 26", 5, 6),
        ("greedy", "2 1/3 42/23 83/64 59", 7, 11),
        ("chains-jumps", "[[-1,9,-1],[-1,-1,-1],[-1,8,-1]]", 2, 1),
        ("marks-jump-start", "[[1,-1,-1],[1,3,1],[-1,1,2]]", 2, 3),
        ("roll-cap", "[[1,-1,-1],[1,1,1],[-1,-1,1]]", 3, -1),
        ("unflipped-rows", "[[-1,-1,-1,-1],[-1,-1,-1,-1],[16,-1,-1,-1],[-1,-1,-1,-1]]", 2, 1),
        ("mirrored-rows", "[[-1,-1,-1],[-1,-1,-1],[-1,-1,9]]", 1, 2),
        ("top-left-goal", "[[1,-1,-1],[-1,-1,-1],[-1,-1,-1]]", 2, -1),
        ("byte-counter", include_str!("../../testdata/leetcode/byte-counter.in"), 128, -128),
        ("short-queue", include_str!("../../testdata/leetcode/short-queue.in"), 3, 0),
    ];
    assert_eq!(examples.len(), MISTAKES.len());
    for (name, text, right, got) in examples {
        let puzzle = &read_all(text.into()).unwrap()[0];
        let mistake = MISTAKES.iter().find(|mistake| mistake.name == name).unwrap();
        assert_eq!((puzzle.answer(), (mistake.predict)(puzzle)), (right, Some(got)), "{name}");
    }
}

#[test]
fn the_default_mix_exposes_every_model_within_200_boards_for_each_of_20_seeds() {
    for problem in Problem::ALL {
        for (name, exposes) in every_model(problem) {
            let boards_needed = |seed: u64| {
                let generator = Generator::mixed(problem, seed);
                let found = (0..200).position(|index| exposes(&generator.board(index)));
                1 + found.unwrap_or_else(|| panic!("{name} on {problem:?} survives seed {seed}"))
            };
            println!("{problem:?} {name}: at most {:?} boards", (0..20).map(boards_needed).max());
        }
    }
}

#[test]
fn the_manual_lists_every_mistake_with_killers_that_work() {
    let manual = include_str!("../../docs/mistakes.md");
    for mistake in MISTAKES {
        let start = format!("| `{}` |", mistake.name);
        let row = manual.lines().find(|line| line.starts_with(&start)).unwrap();
        for problem in
            Problem::ALL.into_iter().filter(|&p| possible_on(p).any(|m| m.name == mistake.name))
        {
            let is_listed = |name: &str| {
                [problem.name(), "*"]
                    .iter()
                    .any(|folder| row.contains(&format!("`{folder}/{name}`")))
            };
            let killer = built_in(problem).unwrap().into_iter().find(|case| is_listed(&case.name));
            assert!(killer.is_some_and(|case| mistake.is_exposed_by(&case.puzzle)), "{row}");
        }
    }
}

#[test]
fn the_built_in_cases_expose_every_model() {
    for problem in Problem::ALL {
        let cases = built_in(problem).unwrap();
        for (name, exposes) in every_model(problem) {
            assert!(cases.iter().any(|case| exposes(&case.puzzle)), "{name} on {problem:?}");
        }
    }
}
