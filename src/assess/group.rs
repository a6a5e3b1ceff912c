//! Assesses many files, sharing the cores among them.

use super::assessment::Assessment;
use super::discover::{Discovery, LeftOut};
use super::one::assess;
use super::plan::{Mode, Plan};
use crate::judge::{Activity, Program, Progress, Show};
use crate::support::pool::{map_until, Cancel};
use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// A program for another problem may be right on a board by chance, but not with this many answers.
const FEWEST_RIGHT_ANSWERS: usize = 3;

/// Runs the built-in cases on each file that does not name its problem, and leaves it out unless its
/// answers show that it is for ours.
pub fn try_unnamed_files(found: &mut Discovery, plan: &Plan, show: Show) {
    let trial = Plan {
        mode: Mode::Test {
            wants_the_cause: false,
        },
        cases: None,
        ..plan.clone()
    };
    let unnamed = std::mem::take(&mut found.unnamed);
    for (path, assessment) in unnamed.iter().zip(assess_all(&unnamed, &trial, show)) {
        let passed = assessment
            .tally
            .rows
            .iter()
            .filter(|row| row.outcome.passed());
        let answers = HashSet::<_>::from_iter(passed.map(|row| row.case.puzzle.answer()));
        if answers.len() < FEWEST_RIGHT_ANSWERS && assessment.interruption().is_none() {
            found.files.retain(|file| file != path);
            found.leave_out(path, LeftOut::NotShownToBeOurs);
        }
    }
}

/// One assessment a file, in order. Only Ctrl-C ends it early.
pub fn assess_all(files: &[PathBuf], plan: &Plan, show: Show) -> Vec<Assessment> {
    let at_once = plan.jobs.min(files.len()).max(1);
    let done = AtomicUsize::new(0);
    let plan = Plan {
        jobs: plan.jobs / at_once,
        ..plan.clone()
    };
    let show_count = |done: usize| {
        show(Progress::Doing(Activity::Files {
            done,
            all: files.len(),
        }))
    };
    show_count(0);
    let job = |_: &mut (), file: &PathBuf, _: Cancel| {
        let assessment = assess(&Program::File(file.clone()), &plan, &|_| {});
        show_count(done.fetch_add(1, Relaxed) + 1);
        Ok(assessment)
    };
    let is_interrupted = |assessment: &Assessment| assessment.interruption().is_some();
    map_until(&mut vec![(); at_once], files, job, is_interrupted).unwrap_or_default()
}
