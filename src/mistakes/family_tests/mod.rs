//! Families of searches, listed as rules. Whichever member a legal board can break, a built-in case
//! must break.

mod pruning;
mod shortcuts;
mod wiring;

use crate::generate::{Generator, FAMILIES};
use crate::judge::cases::built_in;
use crate::problems::{Problem, Puzzle};
use std::fmt::Debug;

const GOAL_NOT_REACHED: i64 = -1;

/// One member of a family.
trait Search: Debug + Sized {
    fn all() -> Vec<Self>;

    /// Returns `None` if its queue blows up, which other cases are there for.
    fn answer(&self, stops: &[usize]) -> Option<i64>;
}

/// Keeps the members that the board does not break.
fn keep_unbroken(members: &mut Vec<impl Search>, board: &Puzzle) {
    let stops = board.stops();
    let right = board.answer();
    members.retain(|member| member.answer(&stops).map_or(true, |given| given == right));
}

fn unbroken_by_built_in_cases<S: Search>(problem: Problem) -> Vec<S> {
    let mut members = S::all();
    for case in built_in(problem) {
        keep_unbroken(&mut members, &case.puzzle);
    }
    members
}

fn boards_with_other_faces(problem: Problem, seed: u64) -> impl Iterator<Item = Puzzle> {
    let family = FAMILIES.iter().find(|family| family.name == "other-faces");
    let generator = Generator::of_family(problem, seed, family.unwrap());
    (0..).map(move |index| generator.board(index))
}

/// `FAMILY_BOARDS` makes the hunt for a missing case longer.
fn assert_built_in_cases_break_every_wrong_member<S: Search>() {
    let count = std::env::var("FAMILY_BOARDS").map_or(300, |count| count.parse().unwrap());
    for problem in Problem::ALL {
        let mut members = unbroken_by_built_in_cases::<S>(problem);
        assert!((1..S::all().len() / 2).contains(&members.len()));
        let unbroken = members.len();
        for board in boards_with_other_faces(problem, 1).take(count) {
            keep_unbroken(&mut members, &board);
            assert_eq!(members.len(), unbroken, "this breaks more:\n{board}");
        }
    }
}

#[test]
#[ignore = "takes seconds; make test-slow runs it"]
fn the_built_in_cases_break_every_wrong_wiring() {
    assert_built_in_cases_break_every_wrong_member::<wiring::Wiring>();
}

#[test]
fn the_built_in_cases_break_every_wrong_shortcut() {
    assert_built_in_cases_break_every_wrong_member::<shortcuts::Shortcut>();
}

/// The generated boards must break these members, but for the two that `ends-on-a-needed-start` does.
/// So they stand for the programs that nobody has listed.
#[test]
#[ignore = "takes seconds; make test-slow runs it"]
fn a_default_run_breaks_every_wrong_pruning_on_ten_seeds_of_ten() {
    for problem in Problem::ALL {
        let left_by_seed = |seed| {
            let generator = Generator::mixed(problem, seed);
            let mut members = unbroken_by_built_in_cases::<pruning::Pruning>(problem);
            for index in 0..1000 {
                keep_unbroken(&mut members, &generator.board(index));
            }
            members
        };
        let mut right_ones = left_by_seed(10);
        for board in boards_with_other_faces(problem, 11).take(5000) {
            keep_unbroken(&mut right_ones, &board);
        }
        for seed in 0..10 {
            assert_eq!(left_by_seed(seed), right_ones, "{problem:?}, seed {seed}");
        }
    }
}
