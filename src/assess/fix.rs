//! `fix`: an assessment, and after a failure an attempt at repair.

use super::assessment::Assessment;
use super::one::{assess_as_read, Company};
use super::plan::{Plan, StressPlan};
use super::reasons::explain_each_edit;
use crate::judge::cases::OwnCases;
use crate::judge::{
    prepare, Failure, Note, Prepared, Program, Progress, Show, StartTimes, Submission,
};
use crate::languages::Crash;
use crate::mistakes::Mistake;
use crate::problems::{Problem, Puzzle};
use crate::process::check_interrupt;
use crate::repair::{search, Attempt, Inability, RealTools, Remembered, SearchEnd, Task, Witness};
use crate::stress::Series;
use crate::support::error::{fail, Result};
use crate::support::pool::{Cancel, NO_CANCEL};
use std::cell::RefCell;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::Arc;
use std::thread::{self, Scope, ScopedJoinHandle};
use std::time::Duration;

/// What the user asks of `fix`.
pub struct FixPlan<'a> {
    pub program: &'a Program,
    pub plan: &'a Plan,
    pub stress: &'a StressPlan,
    /// `None` stands for the default.
    pub budget: Option<Duration>,
    /// Whether a repair that has been shown for this file is tried before any search.
    pub takes_shown_repair: bool,
}

/// What a repair must put right.
struct Defect {
    failure: Failure,
    line: Option<usize>,
    starts: StartTimes,
    mistakes: Vec<&'static Mistake>,
    is_seen_only_with_checks: bool,
}

/// A search that began while a timeout was still being confirmed. Dropping it cancels the search.
struct EarlySearch<'scope> {
    board: Puzzle,
    thread: ScopedJoinHandle<'scope, Result<Attempt>>,
    /// The search goes on for as long as this lives.
    _wanted: Arc<()>,
}

/// The file is read once, so that a save during the run changes nothing. `on_verdict` gets the
/// assessment before the search ends. There is no attempt if nothing is wrong. Trouble that ends the
/// search never changes the verdict, and is recorded beside it.
pub fn assess_and_repair(
    fix: &FixPlan,
    show: Show,
    on_verdict: impl FnOnce(&mut Assessment),
) -> (Assessment, Option<Attempt>) {
    let submission = match Submission::read(fix.program, fix.plan.settings) {
        Ok(submission) => submission,
        Err(error) => {
            let company = Company::with_nothing_to_do(show);
            let mut assessment = assess_as_read(fix.program, Err(error), fix.plan, company);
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
            let unable = SearchEnd::Unable(Inability::Trouble);
            (assessment, Some(Attempt::with_only(unable)))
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
    let search_early = |defect: Defect, cancel: Cancel| {
        let show_once_confirmed = |progress: Progress| {
            if is_confirmed.load(Relaxed) && !cancel() {
                show(progress);
            }
        };
        attempt(submission, &defect, fix, &show_once_confirmed, cancel)
    };
    thread::scope(|scope| {
        let early = RefCell::new(None);
        let meanwhile = |slow: Option<(Failure, StartTimes)>| {
            let defect = slow.map(|(failure, starts)| Defect::with_only(&failure, starts));
            early.replace(defect.map(|defect| EarlySearch::start(scope, defect, &search_early)));
        };
        let company = Company {
            show,
            meanwhile: &meanwhile,
        };
        let mut assessment = assess_as_read(fix.program, Ok(submission.clone()), fix.plan, company);
        on_verdict(&mut assessment);
        let early = early.take();
        let Some(defect) = Defect::of(&assessment) else {
            return (assessment, None);
        };
        let mut result = match early.filter(|early| defect.is_slow_on(&early.board)) {
            Some(early) => {
                is_confirmed.store(true, Relaxed);
                early.result()
            }
            None => attempt(submission, &defect, fix, show, NO_CANCEL),
        };
        if let Ok(attempt) = &mut result {
            defect.explain_only_edit(attempt);
        }
        (assessment, Some(result))
    })
}

impl<'scope> EarlySearch<'scope> {
    fn start(
        scope: &'scope Scope<'scope, '_>,
        defect: Defect,
        search: &'scope (impl Fn(Defect, Cancel) -> Result<Attempt> + Sync),
    ) -> EarlySearch<'scope> {
        let wanted = Arc::new(());
        let watcher = Arc::downgrade(&wanted);
        let is_unwanted = move || watcher.strong_count() == 0;
        EarlySearch {
            board: defect.failure.puzzle.clone(),
            thread: scope.spawn(move || search(defect, &is_unwanted)),
            _wanted: wanted,
        }
    }

    fn result(self) -> Result<Attempt> {
        let ended = self.thread.join();
        ended.unwrap_or_else(|panic| resume_unwind(panic))
    }
}

impl Defect {
    fn with_only(failure: &Failure, starts: StartTimes) -> Defect {
        Defect {
            failure: failure.clone(),
            line: None,
            starts,
            mistakes: Vec::new(),
            is_seen_only_with_checks: false,
        }
    }

    /// Without its only edit, a repaired program is the user's own, and this is its fault.
    fn explain_only_edit(self, attempt: &mut Attempt) {
        if let Some([only]) = attempt.repair_mut().map(|repair| &mut repair.edits[..]) {
            only.witness = Some(Witness {
                failure: self.failure,
                mistakes: self.mistakes,
                is_seen_only_with_checks: self.is_seen_only_with_checks,
            });
        }
    }

    fn of(assessment: &Assessment) -> Option<Defect> {
        if assessment.interruption().is_some() {
            return None;
        }
        let line_of = |crash: &Crash| crash.line.as_ref().map(|line| line.number);
        let mut defect = assessment.counterexample().map(|found| Defect {
            failure: found.failure.clone(),
            line: line_of(&found.crash).filter(|_| found.diagnosis.other_crash.is_none()),
            starts: found.starts,
            mistakes: found.diagnosis.mistakes.clone(),
            is_seen_only_with_checks: false,
        });
        for note in &assessment.notes {
            match (note, &mut defect) {
                (Note::HiddenFault(crash), Some(defect)) => defect.line = line_of(crash),
                (
                    Note::PassesByLuck {
                        failure,
                        fault: crash,
                        ..
                    },
                    None,
                ) if assessment.passes_by_luck() => {
                    defect = Some(Defect {
                        line: line_of(crash),
                        is_seen_only_with_checks: true,
                        ..Defect::with_only(failure, StartTimes::default())
                    })
                }
                _ => {}
            }
        }
        defect
    }

    fn is_slow_on(&self, board: &Puzzle) -> bool {
        let failure = &self.failure;
        failure.outcome.verdict.is_exhaustion() && failure.boards() == [board.clone()]
    }
}

fn attempt(
    submission: &Submission,
    defect: &Defect,
    fix: &FixPlan,
    show: Show,
    cancel: Cancel,
) -> Result<Attempt> {
    let submission = &Submission {
        problem: defect.failure.puzzle.problem,
        ..submission.clone()
    };
    // The build is in the cache by now.
    let (Prepared::Ready(mut solution, _), Some(file)) =
        (prepare(submission, show)?, &submission.file)
    else {
        return fail("even the unedited file no longer builds");
    };
    solution.known_starts = defect.starts.for_edits();
    let task = Task {
        file,
        failure: &defect.failure,
        faulty_line: defect.line,
        has_a_queue: file.has_a_queue(),
        series: &cases_to_pass(submission.problem, fix)?,
        limits: submission.limits,
        starts: solution.known_starts,
        risk: solution.risk(),
        jobs: fix.plan.jobs,
        chosen_budget: fix.budget,
        cancel,
    };
    let tools = RealTools {
        solution: &solution,
        task: &task,
    };
    let remembered = Remembered::for_task(&task);
    let kept = remembered.recall().filter(|_| fix.takes_shown_repair);
    let mut attempt = search(&task, &tools, kept, show)?;
    if let Some(repair) = attempt.repair_mut() {
        remembered.keep(repair);
        if repair.edits.len() > 1 {
            explain_each_edit(repair, &solution, &task, show)?;
        }
    }
    Ok(attempt)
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
