//! Screening, searching and verifying, on scripted outcomes.

use super::candidate::Effort;
use super::verify::{whole_run, Verification};
use super::workbench::{Building, Workbench};
use super::{search, Attempt, Remembered, SearchEnd, Task};
use crate::judge::scripted::{answering, out_of_turns, outcome, Scripted};
use crate::judge::{
    Activity, AnyRunner, Copies, Executor, Failure, Progress, Quota, SourceFile, StartTimes,
    Verdict, WhyOneByOne,
};
use crate::languages::language_of;
use crate::problems::{Problem, Puzzle};
use crate::process::Limits;
use crate::source::Source;
use crate::stress::Series;
use crate::support::error::{fail, Result};
use crate::support::pool::{locked, Cancel, NO_CANCEL};
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

const LIMITS: Limits = Limits::new(5, 512);

/// What a text answers on a board, within a quota. `None` means that it runs out of turns.
type Program = fn(&str, &Puzzle, Quota) -> Option<i64>;

struct Script {
    text: &'static str,
    real: Program,
    /// What a batch makes of the same texts.
    in_a_host: Program,
    verify: fn(&str) -> Result<Verification>,
    builds: bool,
    verified: Mutex<Vec<String>>,
    /// The texts of each build, less those that an earlier build has.
    batches: Mutex<Vec<Vec<String>>>,
}

struct ScriptedCopies<'a> {
    program: Program,
    script: &'a Script,
}

impl Copies for ScriptedCopies<'_> {
    fn batch_size(&self) -> usize {
        7
    }

    fn build(&mut self, texts: &[&str], _: Cancel) -> Result<()> {
        let mut batches = locked(&self.script.batches);
        let mut batch: Vec<String> = texts.iter().map(|&text| text.into()).collect();
        batch.retain(|text| !batches.iter().any(|earlier| earlier.contains(text)));
        if !batch.is_empty() {
            batches.push(batch);
        }
        Ok(())
    }

    fn runner(&mut self, text: &str, quota: Quota, _: Cancel) -> Result<Option<AnyRunner<'_>>> {
        Ok(self
            .script
            .builds
            .then(|| runner_of(self.program, text, quota)))
    }
}

fn runner_of(program: Program, text: &str, quota: Quota) -> AnyRunner<'static> {
    let text = text.to_string();
    Box::new(Scripted(move |board: &Puzzle, _| {
        match program(&text, board, quota) {
            None => out_of_turns(),
            answer => answering(answer, board),
        }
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
        let script = self;
        Ok(Some(Box::new(ScriptedCopies { program, script })))
    }

    fn unedited(&self) -> Result<AnyRunner<'_>> {
        Ok(runner_of(self.real, self.text, Quota::LEAST))
    }

    fn verify(&self, text: &str, _: Effort, _: Option<Duration>) -> Result<Verification> {
        locked(&self.verified).push(text.into());
        (self.verify)(text)
    }
}

pub fn with_task<T>(text: &str, verdict: Verdict, work: impl FnOnce(&Task) -> T) -> T {
    let language = language_of(Path::new("a.py")).unwrap();
    let source = Source::new(text.into(), &language.syntax.lexicon);
    with_task_for(&SourceFile { language, source }, verdict, work)
}

pub fn with_task_for<T>(file: &SourceFile, verdict: Verdict, work: impl FnOnce(&Task) -> T) -> T {
    let series = Series::new(Problem::Boj, Vec::new(), &[], 1, 20);
    work(&Task {
        file,
        failure: &Failure::alone(series.board(0), outcome(verdict)),
        faulty_line: None,
        has_a_queue: false,
        series: &series,
        limits: LIMITS,
        starts: StartTimes::default(),
        risk: None,
        jobs: 2,
        chosen_budget: Some(Duration::from_secs(600)),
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
            batches: Mutex::default(),
        }
    }

    fn attempt(&self, jobs: usize) -> Result<Attempt> {
        with_task(self.text, Verdict::WrongAnswer, |task| {
            search(
                &Task {
                    jobs,
                    ..task.clone()
                },
                self,
                None,
                &|_| {},
            )
        })
    }

    /// The repaired text, or what has come in its place. It must not depend on the jobs.
    fn result(&self) -> String {
        let [alone, shared] =
            [1, 3].map(|jobs| match self.attempt(jobs).map(|attempt| attempt.end) {
                Ok(SearchEnd::Repaired(repair)) => repair.source(),
                Ok(SearchEnd::Exhausted) => "exhausted".into(),
                Ok(SearchEnd::OutOfTime | SearchEnd::Unable(_)) => "unfinished".into(),
                Err(_) => "error".into(),
            });
        assert_eq!(alone, shared);
        alone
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
    assert!(locked(&script.verified)
        .iter()
        .all(|text| text == "f(1 <= 5)"));
    assert_eq!(script.attempt(2).unwrap().one_by_one, None);
}

#[test]
fn a_repair_in_the_first_round_costs_one_build() {
    // Deleting either of the equal lines gives the same text.
    let script = Script::of(
        "f(a < b)\ng(c)\ng(c)\ng(c)\nh(a + b)\n",
        |text, board, _| right_if(text.contains("a <= b"), board),
    );
    assert!(script.attempt(1).unwrap().repair().is_some());
    assert_eq!(locked(&script.batches).len(), 1);
}

#[test]
fn an_edit_that_verifying_refuses_gives_way_to_the_next() {
    let refusing_the_first = Script {
        verify: |text| match text {
            "f(1 <= 5)" => Ok(Verification::NoVerdict),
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
        let why = script.attempt(2).unwrap().one_by_one;
        assert_eq!(why, Some(WhyOneByOne::ActsOtherwiseInABatch));
    }
}

#[test]
fn copies_that_are_built_one_by_one_get_more_time_unless_a_budget_is_chosen() {
    let script = Script {
        in_a_host: |_, _, _| None,
        ..Script::of("f(1 < 5)", has_two_repairs)
    };
    for chosen_budget in [None, Some(Duration::from_secs(40))] {
        let check = |progress: Progress| {
            if let Progress::Doing(Activity::Editing { left }) = progress {
                assert_eq!(left.as_secs() > 40, chosen_budget.is_none());
            }
        };
        let attempt = with_task(script.text, Verdict::WrongAnswer, |task| {
            search(
                &Task {
                    chosen_budget,
                    ..task.clone()
                },
                &script,
                None,
                &check,
            )
        });
        assert!(attempt.unwrap().repair().is_some());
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
        let is_too_slow = is_right && board.answer() > 10 && quota == Quota::LEAST;
        right_if(is_right, board).filter(|_| !is_too_slow)
    });
    assert_eq!(script.result(), "f(1 <= 5)");
}

#[test]
fn one_edit_that_needs_patience_is_preferred_to_a_chain() {
    const ONE_EDIT: &str = "f(1 <= 5, 2 + 8)";
    let script = Script::of("f(1 < 5, 2 + 8)", |text, board, quota| match text {
        ONE_EDIT => Some(board.answer()).filter(|_| quota > Quota::LEAST),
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
fn three_faults_are_mended_if_each_edit_comes_closer() {
    let script = Script::of("f(a - b)\ng(c + d)\nh(True)", |text, board, _| {
        let mended = ["a + b", "c - d", "False"].map(|code| text.contains(code));
        match mended {
            _ if text.len() < "f(a - b)\ng(c + d)\nh(True)".len() => Some(77),
            [true, true, true] => Some(board.answer()),
            [true, true, false] => Some(board.answer() + 1),
            [true, false, false] => Some(board.answer() - 1),
            _ => Some(77),
        }
    });
    assert_eq!(script.result(), "f(a + b)\ng(c - d)\nh(False)");
}

#[test]
fn setting_up_the_tools_is_no_part_of_the_budget() {
    let script = Script::of("f(1 < 5)", has_two_repairs);
    let attempt = with_task(script.text, Verdict::WrongAnswer, |task| {
        let chosen_budget = Some(Duration::ZERO);
        search(
            &Task {
                chosen_budget,
                ..task.clone()
            },
            &script,
            None,
            &|_| {},
        )
    });
    assert!(matches!(attempt.unwrap().end, SearchEnd::OutOfTime));
}

#[test]
fn a_shown_repair_comes_back_from_the_cache_for_the_same_text_only() {
    let script = Script::of("f(1 < 5) # 뱀\n", |text, board, _| {
        right_if(text.contains("1 <= 5"), board)
    });
    let attempt = script.attempt(1).unwrap();
    let repair = attempt.repair().unwrap();
    let recalled = |text: &str| {
        with_task(text, Verdict::WrongAnswer, |task| {
            Some(Remembered::for_task(task).recall()?.source())
        })
    };
    with_task(script.text, Verdict::WrongAnswer, |task| {
        Remembered::for_task(task).keep(repair)
    });
    assert_eq!(recalled(script.text), Some(repair.source()));
    assert_eq!(recalled("f(1 < 5) # 사다리\n"), None);
}

/// How often a loop such as `while k < 22` runs, however it has been edited.
fn repeats(text: &str) -> Option<i64> {
    let words: Vec<&str> = text
        .strip_prefix("f(")?
        .strip_suffix(')')?
        .split(' ')
        .collect();
    let [start, comparison, end] = words[..] else {
        return None;
    };
    let count = end.parse::<i64>().ok()? - start.parse::<i64>().ok()?;
    match comparison {
        "<" => Some(count),
        "<=" => Some(count + 1),
        _ => None,
    }
}

#[test]
fn a_raised_bound_is_shown_only_if_it_is_exact_or_safe() {
    let bound = Script::of("f(0 < 22)", |text, board, _| {
        right_if(repeats(text) >= Some(23), board)
    });
    assert_eq!(bound.result(), "f(0 < 100)");
    let exact = Script::of("f(1 < 6)", |text, board, _| {
        right_if(repeats(text) == Some(6), board)
    });
    assert_eq!(exact.result(), "f(1 <= 6)");
    let huge = Script::of("f(0 < 500)", |text, board, _| {
        right_if(repeats(text) >= Some(900), board)
    });
    assert_eq!(huge.result(), "exhausted");
}

#[test]
fn a_bound_whose_safe_value_fails_is_not_raised_in_any_other_way() {
    let has_room_for_30: Program =
        |text, board, _| right_if(matches!(repeats(text), Some(23..=30)), board);
    let has_no_room_to_spare: Program = |text, board, _| right_if(repeats(text) == Some(23), board);
    for program in [has_room_for_30, has_no_room_to_spare] {
        assert_eq!(Script::of("f(0 < 22)", program).result(), "exhausted");
    }
    let sweeps = Script::of("f(0 < 3)", |text, board, _| {
        right_if(matches!(repeats(text), Some(4..=9)), board)
    });
    assert_eq!(sweeps.result(), "exhausted");
}

#[test]
fn a_whole_run_finds_a_wrong_board_and_gives_a_slow_one_time_only_with_patience() {
    let verified = |effort, answer: fn(&Puzzle, Limits) -> Option<i64>| {
        let runner =
            Scripted(move |board: &Puzzle, limits| answering(answer(board, limits), board));
        let mut executor = Executor::of_runners(vec![Box::new(runner)], LIMITS);
        with_task("", Verdict::WrongAnswer, |task| {
            whole_run(&mut executor, task, effort, None).unwrap()
        })
    };
    let right = verified(Effort::Usual, |board, _| Some(board.answer()));
    assert_eq!(right, Verification::Passed);
    let capped = verified(Effort::Usual, |board, _| Some(board.answer().min(22)));
    assert!(matches!(capped, Verification::Failed(boards) if boards[0].answer() == 23));
    let needs_a_second = |board: &Puzzle, limits: Limits| {
        Some(board.answer()).filter(|&rolls| rolls < 23 || limits.cpu.as_secs() >= 1)
    };
    assert!(matches!(
        verified(Effort::Usual, needs_a_second),
        Verification::Slow
    ));
    assert_eq!(
        verified(Effort::Patient, needs_a_second),
        Verification::Passed
    );
    let hangs = verified(Effort::Patient, |board, _| {
        Some(board.answer()).filter(|&rolls| rolls < 23)
    });
    assert!(matches!(hangs, Verification::Failed(_)));
}

#[test]
fn an_edit_that_is_not_needed_is_left_out() {
    // Only the first edit shows progress, and the second makes it needless.
    let script = Script::of("f(a - b)\ng(c, 2)", |text, board, _| {
        match ["a + b", "g(c, 2)"].map(|code| text.contains(code)) {
            [true, true] => Some(board.answer() + 1),
            _ => right_if(text.ends_with("\ng(c, 3)"), board),
        }
    });
    assert_eq!(script.result(), "f(a - b)\ng(c, 3)");
}

#[test]
fn an_edit_that_leans_on_the_rules_gives_way_to_one_that_does_not() {
    let script = Script::of("f(a - b, c < d)", |text, board, _| match text {
        "f(a - b, c <= d)" => right_if(board.is_legal(), board),
        _ => right_if(text == "f(a + b, c < d)", board),
    });
    assert_eq!(script.result(), "f(a + b, c < d)");
}

#[test]
fn a_second_edit_that_is_slow_is_tried_again_with_patience() {
    let script = Script::of("f(1 < 5, 2 + 8)", |text, board, quota| match text {
        "f(1 <= 5, 2 - 8)" => Some(board.answer()).filter(|_| quota > Quota::LEAST),
        _ => Some(77),
    });
    assert_eq!(script.result(), "f(1 <= 5, 2 - 8)");
}

#[test]
fn a_slow_repair_is_found_even_if_the_source_seems_to_have_a_queue() {
    let only_the_repair_is_slow: Program = |text, board, quota| match text {
        "f(1 <= 5, 2 - 8)" => Some(board.answer()).filter(|_| quota > Quota::LEAST),
        _ => Some(77),
    };
    let the_method_is_slow: Program = |text, board, quota| {
        right_if(text == "f(1 <= 5, 2 - 8)", board).filter(|_| quota >= Quota::LEAST.times(256))
    };
    for program in [only_the_repair_is_slow, the_method_is_slow] {
        let script = Script::of("f(1 < 5, 2 + 8)", program);
        let attempt = with_task(script.text, Verdict::WrongAnswer, |task| {
            let task = Task {
                has_a_queue: true,
                ..task.clone()
            };
            search(&task, &script, None, &|_| {}).unwrap()
        });
        assert_eq!(attempt.repair().unwrap().source(), "f(1 <= 5, 2 - 8)");
    }
}
