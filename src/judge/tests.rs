//! The rules of confirming, on scripted outcomes.

use super::cases::built_in;
use super::runner::Runner;
use super::scripted::outcome;
use super::{Confirmation, Executor, Note, Outcome, SuspectedFailure, Verdict, Warmth};
use crate::problems::{Problem, Puzzle};
use crate::process::{Ending, Limits};
use crate::support::error::Result;
use crate::support::error::{Error, Obstacle};
use crate::support::pool::Cancel;
use std::time::Duration;
use Verdict::{Accepted, TimeLimit, WrongAnswer};

const LIMITS: Limits = Limits::new(1, 512);

struct Script {
    /// The outcomes of the cold runs in turn. The last one repeats for ever.
    cold: Vec<Outcome>,
    /// A warm run's verdict, from how many boards its process has answered before.
    warm: fn(usize) -> Verdict,
    history: Vec<Puzzle>,
}

impl Runner for Script {
    fn cold(&mut self, _: &Puzzle, _: Limits, _: Cancel) -> Result<Outcome> {
        match self.cold.len() {
            1 => Ok(self.cold[0].clone()),
            _ => Ok(self.cold.remove(0)),
        }
    }

    fn warm(&mut self, puzzle: &Puzzle, _: Limits, _: Cancel) -> Result<Outcome> {
        let verdict = (self.warm)(self.history.len());
        self.history.push(puzzle.clone());
        Ok(Outcome {
            ending: Ending::Replied,
            ..outcome(verdict)
        })
    }

    fn before_latest(&self) -> Vec<Puzzle> {
        self.history[..self.history.len() - 1].to_vec()
    }

    fn restart(&mut self) {
        self.history.clear();
    }
}

fn narrow_miss() -> Outcome {
    Outcome {
        verdict: TimeLimit,
        cpu: Duration::from_millis(1100),
        ..outcome(Accepted)
    }
}

fn board() -> Puzzle {
    built_in(Problem::LeetCode).remove(1).puzzle
}

fn executor(cold: &[Outcome], warm: fn(usize) -> Verdict) -> Executor<'static> {
    let script = Script {
        cold: cold.to_vec(),
        warm,
        history: Vec::new(),
    };
    Executor::of_runners(vec![Box::new(script)], LIMITS)
}

fn in_words(result: Result<Confirmation>) -> String {
    match result {
        Ok(Confirmation::Passed(_)) => "passed".into(),
        Ok(Confirmation::Failed(failure)) => format!(
            "{} after {}",
            failure.outcome.verdict.code(),
            failure.before.len()
        ),
        Err(Error::MustRunCold(_)) => "cold".into(),
        Err(Error::NoVerdict(Obstacle::Unsteady { .. })) => "unsteady".into(),
        Err(error) => format!("{error:?}"),
    }
}

/// Confirms a board that a fresh process gave `first`, and to which the next ones give `then`.
fn confirmed(first: Verdict, then: &[Outcome]) -> String {
    let suspect = SuspectedFailure::cold(board(), outcome(first));
    in_words(executor(then, |_| Accepted).confirm(suspect, &[]))
}

fn warm_suspect(boards_before: usize) -> SuspectedFailure {
    SuspectedFailure {
        puzzle: board(),
        outcome: outcome(WrongAnswer),
        before: Some(vec![board(); boards_before]),
    }
}

#[test]
fn a_wrong_answer_stands_only_if_every_repeat_fails() {
    let [right, wrong] = [Accepted, WrongAnswer].map(outcome);
    assert_eq!(
        confirmed(WrongAnswer, &[outcome(WrongAnswer)]),
        "WA after 0"
    );
    assert_eq!(confirmed(WrongAnswer, &[outcome(Accepted)]), "unsteady");
    assert_eq!(confirmed(WrongAnswer, &[wrong, right]), "unsteady");
}

#[test]
fn a_timeout_is_forgiven_unless_it_repeats_and_a_narrow_miss_must_repeat_twice() {
    assert_eq!(confirmed(TimeLimit, &[outcome(Accepted)]), "passed");
    assert_eq!(
        confirmed(TimeLimit, &[outcome(TimeLimit), outcome(Accepted)]),
        "TLE after 0"
    );
    assert_eq!(
        confirmed(TimeLimit, &[narrow_miss(), outcome(Accepted)]),
        "passed"
    );
    assert_eq!(confirmed(TimeLimit, &[narrow_miss()]), "TLE after 0");
}

#[test]
fn a_board_that_fails_only_warm_sends_the_run_cold_if_it_always_does() {
    let confirm =
        |warm| in_words(executor(&[outcome(Accepted)], warm).confirm(warm_suspect(0), &[]));
    assert_eq!(confirm(|_| WrongAnswer), "cold");
    assert_eq!(confirm(|_| Accepted), "unsteady");
}

#[test]
fn work_that_warm_runs_have_misled_is_done_again_cold() {
    let mut executor = executor(&[outcome(Accepted)], |_| WrongAnswer);
    executor.warmth = Warmth::Warm;
    let has_failed =
        executor.warm_or_else_cold(|executor| match executor.first_suspect(0..5, |_| board()) {
            Some((_, suspect)) => executor.confirm(suspect?, &[]).map(|_| true),
            None => Ok(false),
        });
    assert!(!has_failed.unwrap());
    assert!(matches!(executor.notes[..], [Note::RunsCold { .. }]));
}

#[test]
fn kept_state_fails_if_it_shows_within_215_boards() {
    let confirm = |warm: fn(usize) -> Verdict| {
        let mut executor = executor(&[outcome(Accepted)], warm);
        executor.shares_a_process = true;
        let result = in_words(executor.confirm(warm_suspect(216), &[]));
        (result, executor.notes.len())
    };
    fn wrong_after<const BOARDS: usize>(answered: usize) -> Verdict {
        if answered >= BOARDS {
            WrongAnswer
        } else {
            Accepted
        }
    }
    assert_eq!(confirm(wrong_after::<1>), ("WA after 1".into(), 0));
    assert_eq!(confirm(wrong_after::<3>), ("WA after 3".into(), 0));
    assert_eq!(confirm(wrong_after::<216>), ("passed".into(), 1));
    let mut executor = executor(&[outcome(Accepted)], wrong_after::<215>);
    executor.shares_a_process = true;
    assert_eq!(
        in_words(executor.confirm(warm_suspect(215), &[])),
        "WA after 215"
    );
}

#[test]
fn a_shrunk_board_that_passes_now_and_then_is_not_shown() {
    let mut runs = vec![outcome(WrongAnswer); 5];
    runs.push(outcome(Accepted));
    let result = executor(&runs, |_| Accepted).confirm_smaller(board(), WrongAnswer);
    assert!(matches!(
        result,
        Err(Error::NoVerdict(Obstacle::Unsteady { .. }))
    ));
}

#[test]
fn boards_in_order_all_run_after_a_timeout_that_does_not_repeat() {
    let mut executor = executor(&[outcome(TimeLimit), outcome(Accepted)], |_| Accepted);
    let mut outcomes = Vec::new();
    let failure = executor.run_in_order(&[board(), board()], &mut outcomes);
    assert!(failure.unwrap().is_none());
    assert_eq!(
        Vec::from_iter(outcomes.iter().map(Outcome::passed)),
        [true, true]
    );
}

#[test]
fn screening_allows_for_a_slow_start_before_any_answer_is_right() {
    let real = Limits::new(3, 512);
    let limit_after = |verdict, milliseconds| {
        let cpu = Duration::from_millis(milliseconds);
        let mut executor = executor(
            &[Outcome {
                cpu,
                ..outcome(verdict)
            }],
            |_| Accepted,
        );
        executor.real_limits = real;
        executor.run_cold(&board(), real).unwrap();
        executor.screening_limits().cpu.as_millis()
    };
    assert_eq!(limit_after(WrongAnswer, 20), 400);
    assert_eq!(limit_after(WrongAnswer, 500), 1100);
    assert_eq!(limit_after(WrongAnswer, 2500), 1300);
    assert_eq!(limit_after(TimeLimit, 3100), 400);
}
