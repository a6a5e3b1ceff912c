//! `fix`: an assessment, and after a failure an attempt at repair.

use super::assessment::Assessment;
use super::one::assess_as_read;
use super::plan::{Plan, StressPlan};
use crate::judge::cases::OwnCases;
use crate::judge::{
    prepare, Failure, Note, Prepared, Program, Progress, Show, StartTimes, Submission,
};
use crate::languages::Crash;
use crate::problems::{Problem, Puzzle};
use crate::process::{check_interrupt, Confinement};
use crate::repair::{search, Attempt, RealTools, Task};
use crate::stress::Series;
use crate::support::error::{fail, Result};
use crate::support::pool::{locked, Cancel, NO_CANCEL};
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::Mutex;
use std::thread::{self, ScopedJoinHandle};
use std::time::Duration;

/// What the user asks of `fix`.
pub struct FixPlan<'a> {
    pub program: &'a Program,
    pub plan: &'a Plan,
    pub stress: &'a StressPlan,
    pub budget: Duration,
}

/// What a repair must put right.
struct Fault {
    failure: Failure,
    line: Option<usize>,
    starts: StartTimes,
}

/// A search that began while a timeout was still being confirmed.
struct EarlySearch<'scope> {
    board: Puzzle,
    thread: ScopedJoinHandle<'scope, Result<Attempt>>,
}

/// The file is read once, so that a save during the run changes nothing. `on_verdict` gets the
/// assessment before the search ends. There is no attempt if nothing is wrong, or trouble ends the
/// search. That never changes the verdict, and is recorded beside it.
pub fn assess_and_repair(
    fix: &FixPlan,
    show: Show,
    on_verdict: impl FnOnce(&mut Assessment),
) -> (Assessment, Option<Attempt>) {
    let submission = match Submission::read(fix.program, fix.plan.settings) {
        Ok(submission) => submission,
        Err(error) => {
            let mut assessment = assess_as_read(fix.program, Err(error), fix.plan, show);
            on_verdict(&mut assessment);
            return (assessment, None);
        }
    };
    let (mut assessment, result) = assess_while_searching(&submission, fix, show, on_verdict);
    match result.map(|result| check_interrupt().and(result)) {
        None => (assessment, None),
        Some(Ok(attempt)) => (assessment, Some(attempt)),
        Some(Err(error)) => {
            assessment.trouble.push(error);
            (assessment, None)
        }
    }
}

fn assess_while_searching(
    submission: &Submission,
    fix: &FixPlan,
    show: Show,
    on_verdict: impl FnOnce(&mut Assessment),
) -> (Assessment, Option<Result<Attempt>>) {
    let is_confirmed = AtomicBool::new(false);
    let is_refuted = AtomicBool::new(false);
    let search_early = |fault: Fault| {
        let show_once_confirmed = |progress: Progress| {
            if is_confirmed.load(Relaxed) {
                show(progress);
            }
        };
        let cancel = || is_refuted.load(Relaxed);
        attempt(submission, &fault, fix, &show_once_confirmed, &cancel)
    };
    thread::scope(|scope| {
        let early = Mutex::new(None);
        let watch = |progress: Progress| {
            if let Progress::Unconfirmed(slow, starts) = progress {
                let fault = Fault {
                    failure: slow.clone(),
                    line: None,
                    starts,
                };
                locked(&early).get_or_insert_with(|| EarlySearch {
                    board: slow.puzzle.clone(),
                    thread: scope.spawn(|| search_early(fault)),
                });
            }
            show(progress);
        };
        let mut assessment = assess_as_read(fix.program, Ok(submission.clone()), fix.plan, &watch);
        on_verdict(&mut assessment);
        let fault = Fault::of(&assessment);
        if let Some(early) = locked(&early).take() {
            let is_of_use = fault
                .as_ref()
                .is_some_and(|fault| fault.is_slow_on(&early.board));
            is_confirmed.store(is_of_use, Relaxed);
            is_refuted.store(!is_of_use, Relaxed);
            let result = early
                .thread
                .join()
                .unwrap_or_else(|panic| resume_unwind(panic));
            if is_of_use {
                return (assessment, Some(result));
            }
        }
        let result = fault.map(|fault| attempt(submission, &fault, fix, show, NO_CANCEL));
        (assessment, result)
    })
}

impl Fault {
    fn of(assessment: &Assessment) -> Option<Fault> {
        if assessment.interruption().is_some() {
            return None;
        }
        let line_of = |crash: &Crash| crash.line.as_ref().map(|line| line.number);
        let mut fault = assessment.counterexample().map(|found| Fault {
            failure: found.failure.clone(),
            line: line_of(&found.crash).filter(|_| found.diagnosis.other_crash.is_none()),
            starts: found.starts,
        });
        for note in &assessment.notes {
            match (note, &mut fault) {
                (Note::HiddenFault(crash), Some(fault)) => fault.line = line_of(crash),
                (
                    Note::PassesByLuck {
                        failure,
                        fault: crash,
                        ..
                    },
                    None,
                ) if assessment.passes_by_luck() => {
                    fault = Some(Fault {
                        failure: (**failure).clone(),
                        line: line_of(crash),
                        starts: StartTimes::default(),
                    })
                }
                _ => {}
            }
        }
        fault
    }

    fn is_slow_on(&self, board: &Puzzle) -> bool {
        let failure = &self.failure;
        failure.outcome.verdict.is_exhaustion() && failure.boards() == [board.clone()]
    }
}

fn attempt(
    submission: &Submission,
    fault: &Fault,
    fix: &FixPlan,
    show: Show,
    cancel: Cancel,
) -> Result<Attempt> {
    let submission = &Submission {
        problem: fault.failure.puzzle.problem,
        ..submission.clone()
    };
    // The build is in the cache by now.
    let (Prepared::Ready(mut solution, _), Some(file)) =
        (prepare(submission, show)?, &submission.file)
    else {
        return fail("even the unedited file no longer builds");
    };
    solution.known_starts = fault.starts.for_edits();
    let task = Task {
        file,
        failure: &fault.failure,
        faulty_line: fault.line,
        series: &cases_to_pass(submission.problem, fix)?,
        limits: submission.limits,
        starts: solution.known_starts,
        confinement: Confinement::here(),
        jobs: fix.plan.jobs,
        budget: fix.budget,
        cancel,
    };
    let tools = RealTools {
        solution: &solution,
        task: &task,
    };
    search(&task, &tools, show)
}

fn cases_to_pass(problem: Problem, fix: &FixPlan) -> Result<Series> {
    let mut own = OwnCases::default();
    if let Some(path) = &fix.plan.cases {
        own.add_from(path, problem)?;
    }
    let remembered = Vec::new();
    Ok(Series::new(
        problem,
        remembered,
        &own.cases,
        fix.stress.seed,
        fix.stress.count,
    ))
}
