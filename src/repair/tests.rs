//! Screening, searching and verifying, on scripted outcomes.

use super::candidate::Pace;
use super::verify::{whole_run, Verification};
use super::workbench::{Building, Workbench};
use super::{search, Attempt, Task};
use crate::judge::scripted::{answering, outcome, Scripted};
use crate::judge::{AnyRunner, Copies, Executor, Failure, Quota, SourceFile, StartTimes, Verdict};
use crate::languages::language_of;
use crate::problems::{Problem, Puzzle};
use crate::process::{Confinement, Limits};
use crate::source::Source;
use crate::stress::Series;
use crate::support::error::{fail, Result};
use crate::support::pool::{locked, Cancel, NO_CANCEL};
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

const LIMITS: Limits = Limits::new(5, 512);

/// What a text answers on a board, within a quota. `None` is a timeout.
type Program = fn(&str, &Puzzle, Quota) -> Option<i64>;

struct Script {
    text: &'static str,
    real: Program,
    /// What a batch makes of the same texts.
    in_a_host: Program,
    verify: fn(&str) -> Result<Verification>,
    builds: bool,
    verified: Mutex<Vec<String>>,
}

struct ScriptedCopies {
    program: Program,
    builds: bool,
}

impl Copies for ScriptedCopies {
    fn batch_size(&self) -> usize {
        7
    }

    fn build(&mut self, _: &[&str], _: Cancel) -> Result<()> {
        Ok(())
    }

    fn runner(&mut self, text: &str, quota: Quota, _: Cancel) -> Result<Option<AnyRunner<'_>>> {
        Ok(self.builds.then(|| runner_of(self.program, text, quota)))
    }
}

fn runner_of(program: Program, text: &str, quota: Quota) -> AnyRunner<'static> {
    let text = text.to_string();
    Box::new(Scripted(move |board: &Puzzle, _| {
        answering(program(&text, board, quota), board)
    }))
}

impl Workbench for Script {
    fn copies(&self, building: Building, cancel: Cancel) -> Result<Option<Box<dyn Copies + '_>>> {
        if cancel() {
            return fail("setting up was cut short");
        }
        let program = match building {
            Building::InBatches(_) => self.in_a_host,
            Building::OneByOne => self.real,
        };
        let builds = self.builds;
        Ok(Some(Box::new(ScriptedCopies { program, builds })))
    }

    fn unedited(&self) -> Result<AnyRunner<'_>> {
        Ok(runner_of(self.real, self.text, Quota::USUAL))
    }

    fn verify(&self, text: &str, _: Pace) -> Result<Verification> {
        locked(&self.verified).push(text.into());
        (self.verify)(text)
    }
}

fn with_task<T>(text: &str, verdict: Verdict, work: impl FnOnce(&Task) -> T) -> T {
    let language = language_of(Path::new("a.py")).unwrap();
    let source = Source::new(text.into(), &language.syntax.lexicon);
    let series = Series::new(Problem::Boj, Vec::new(), &[], 1, 20);
    work(&Task {
        file: &SourceFile { language, source },
        failure: &Failure::alone(series.board(0), outcome(verdict)),
        faulty_line: None,
        series: &series,
        limits: LIMITS,
        starts: StartTimes::default(),
        confinement: Confinement::Full,
        jobs: 2,
        budget: Duration::from_secs(600),
        cancel: NO_CANCEL,
    })
}

impl Script {
    fn of(text: &'static str, program: Program) -> Script {
        Script {
            text,
            real: program,
            in_a_host: program,
            verify: |_| Ok(Verification::Passed),
            builds: true,
            verified: Mutex::default(),
        }
    }

    fn result(&self) -> String {
        self.result_after(Verdict::WrongAnswer)
    }

    /// The repaired text, or what has come in its place.
    fn result_after(&self, verdict: Verdict) -> String {
        match with_task(self.text, verdict, |task| search(task, self, &|_| {})) {
            Ok(Attempt::Repaired(repair)) => repair.source(),
            Ok(_) => "no repair".into(),
            Err(_) => "error".into(),
        }
    }
}

fn right_if(is_right: bool, board: &Puzzle) -> Option<i64> {
    Some(if is_right { board.answer() } else { 77 })
}

/// Two edits of different rank mend `f(1 < 5)`.
fn has_two_repairs(text: &str, board: &Puzzle, _: Quota) -> Option<i64> {
    right_if(text == "f(1 <= 5)" || text == "f(1 < 6)", board)
}

#[test]
fn the_best_edit_that_passes_is_the_only_one_verified() {
    let script = Script::of("f(1 < 5)", has_two_repairs);
    assert_eq!(script.result(), "f(1 <= 5)");
    assert_eq!(locked(&script.verified).len(), 1);
}

#[test]
fn an_edit_that_verifying_refuses_gives_way_to_the_next() {
    let refusing_the_first = Script {
        verify: |text| match text {
            "f(1 <= 5)" => Ok(Verification::Failed(Vec::new())),
            _ => Ok(Verification::Passed),
        },
        ..Script::of("f(1 < 5)", has_two_repairs)
    };
    assert_eq!(refusing_the_first.result(), "f(1 < 6)");
}

#[test]
fn a_host_that_disagrees_with_the_real_build_is_not_used() {
    let gives_no_answer: Program = |_, _, _| None;
    let hides_the_fault: Program = |_, board, _| Some(board.answer());
    for in_a_host in [gives_no_answer, hides_the_fault] {
        let script = Script {
            in_a_host,
            ..Script::of("f(1 < 5)", has_two_repairs)
        };
        assert_eq!(script.result(), "f(1 <= 5)");
        assert_eq!(locked(&script.verified).len(), 1);
    }
}

#[test]
fn a_fault_of_the_machine_is_an_error_and_no_result() {
    let cannot_verify = Script {
        verify: |_| fail("the disk is full"),
        ..Script::of("f(1 < 5)", has_two_repairs)
    };
    let builds_nothing = Script {
        builds: false,
        ..Script::of("f(1 < 5)", has_two_repairs)
    };
    assert_eq!(
        [cannot_verify.result(), builds_nothing.result()],
        ["error"; 2]
    );
}

#[test]
fn a_repair_that_is_slow_on_long_games_is_found_with_more_patience() {
    let script = Script::of("f(1 < 5)", |text, board, quota| {
        let is_right = text == "f(1 <= 5)";
        let is_too_slow = is_right && board.answer() > 10 && quota == Quota::USUAL;
        right_if(is_right, board).filter(|_| !is_too_slow)
    });
    assert_eq!(script.result(), "f(1 <= 5)");
}

#[test]
fn one_edit_that_needs_patience_is_preferred_to_a_chain() {
    const ONE_EDIT: &str = "f(1 <= 5, 2 + 8)";
    let script = Script::of("f(1 < 5, 2 + 8)", |text, board, quota| match text {
        ONE_EDIT => Some(board.answer()).filter(|_| quota > Quota::USUAL),
        "f(1 < 5, 2 - 8)" => Some(board.answer() + 1),
        _ => right_if(text == "f(1 > 5, 2 - 8)", board),
    });
    assert_eq!(script.result(), ONE_EDIT);
}

#[test]
fn two_slips_that_hide_each_other_are_both_mended() {
    let script = Script::of("f(1 < 5, 2 + 8)", |text, board, _| {
        right_if(text == "f(1 <= 5, 2 - 8)", board)
    });
    assert_eq!(script.result(), "f(1 <= 5, 2 - 8)");
}

#[test]
fn a_false_lead_does_not_hide_a_true_one_with_the_same_answers() {
    const REPAIRED: &str = "f(1 < 5)\ng(2 - 8)\nh(13)";
    let script = Script::of("f(1 < 5)\ng(2 + 8)\nh(11)", |text, board, _| match text {
        "f(1 <= 5)\ng(2 + 8)\nh(11)" | "f(1 < 5)\ng(2 - 8)\nh(11)" => Some(board.answer() + 1),
        _ => right_if(text == REPAIRED, board),
    });
    assert_eq!(script.result(), REPAIRED);
}

#[test]
fn setting_up_the_tools_is_no_part_of_the_budget() {
    let script = Script::of("f(1 < 5)", has_two_repairs);
    let attempt = with_task(script.text, Verdict::WrongAnswer, |task| {
        let budget = Duration::ZERO;
        search(&Task { budget, ..*task }, &script, &|_| {})
    });
    assert!(matches!(attempt, Ok(Attempt::NoRepair { tried: 0, .. })));
}

#[test]
fn the_edits_of_a_hang_get_a_brief_quota_and_then_the_usual_one() {
    let script = Script::of("f(1 < 5)", |text, board, quota| match text {
        "f(1 <= 5)" if quota >= Quota::USUAL => Some(board.answer()),
        "f(1 < 6)" => Some(board.answer()),
        _ => None,
    });
    assert_eq!(script.result_after(Verdict::TimeLimit), "f(1 < 6)");
    let with_no_brief_repair = Script::of("f(1 < 5)", |text, board, quota| {
        Some(board.answer()).filter(|_| text == "f(1 <= 5)" && quota >= Quota::USUAL)
    });
    assert_eq!(
        with_no_brief_repair.result_after(Verdict::TimeLimit),
        "f(1 <= 5)"
    );
}

#[test]
fn a_raised_number_is_shown_only_if_it_is_exact_or_safe() {
    fn number(text: &str) -> Option<i64> {
        text.strip_prefix("f(")?.strip_suffix(')')?.parse().ok()
    }
    let bound = Script::of("f(10)", |text, board, _| {
        right_if(number(text) >= Some(11), board)
    });
    assert_eq!(bound.result(), "f(100)");
    let exact = Script::of("f(10)", |text, board, _| {
        right_if(number(text) == Some(11), board)
    });
    assert_eq!(exact.result(), "f(11)");
    let huge = Script::of("f(500)", |text, board, _| {
        right_if(number(text) >= Some(900), board)
    });
    assert_eq!(huge.result(), "no repair");
}

#[test]
fn a_whole_run_finds_a_wrong_board_and_holds_a_slow_one_to_its_pace() {
    let verified = |pace, answer: fn(&Puzzle, Limits) -> Option<i64>| {
        let runner =
            Scripted(move |board: &Puzzle, limits| answering(answer(board, limits), board));
        let mut executor = Executor::of_runners(vec![Box::new(runner)], LIMITS);
        with_task("", Verdict::WrongAnswer, |task| {
            whole_run(&mut executor, task, pace).unwrap()
        })
    };
    let right = verified(Pace::Quick, |board, _| Some(board.answer()));
    assert_eq!(right, Verification::Passed);
    let capped = verified(Pace::Quick, |board, _| Some(board.answer().min(22)));
    assert!(matches!(capped, Verification::Failed(boards) if boards[0].answer() == 23));
    let needs_a_second = |board: &Puzzle, limits: Limits| {
        Some(board.answer()).filter(|&rolls| rolls < 23 || limits.cpu.as_secs() >= 1)
    };
    assert!(matches!(
        verified(Pace::Quick, needs_a_second),
        Verification::Slow(_)
    ));
    assert_eq!(
        verified(Pace::Patient, needs_a_second),
        Verification::Passed
    );
    let hangs = verified(Pace::Patient, |board, _| {
        Some(board.answer()).filter(|&rolls| rolls < 23)
    });
    assert!(matches!(hangs, Verification::Failed(_)));
}
