//! Assesses many files, sharing the cores among them.

use super::assessment::Assessment;
use super::one::assess;
use super::plan::Plan;
use crate::judge::Activity;
use crate::judge::{Program, Progress, Show};
use crate::support::pool::{map_until, Cancel};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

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
