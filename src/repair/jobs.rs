//! Builds and runs candidates on all cores. The results come in the candidates' own order, and are
//! the same with any number of jobs.

use super::candidate::Candidate;
use super::task::Task;
use crate::judge::{Activity, Copies, Progress, Quota, Runner, Show};
use crate::process::Limits;
use crate::support::error::{fail, Error, Result};
use crate::support::pool::{locked, on_each, stop_if, Cancel};
use crate::support::text::fingerprint;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;
use std::time::Instant;

/// A right method that is slow, such as a sweep for each square, needs up to this many times the
/// quota of the unedited file.
const PATIENCE: u32 = 32;

/// One set of copies for each thread, and the terms on which they run.
pub struct Jobs<'a> {
    pub task: &'a Task<'a>,
    pub show: Show<'a>,
    pub copies: Vec<Box<dyn Copies + 'a>>,
    /// What the unedited file needs.
    pub quota: Quota,
    /// When the budget is spent.
    pub deadline: Instant,
}

impl Jobs<'_> {
    /// The index and the text of each candidate that belongs to this job. A text always goes to
    /// the same job, which may still have its build.
    fn share_of(task: &Task, job: usize, candidates: &[Candidate]) -> Vec<(usize, String)> {
        let texts = candidates
            .iter()
            .map(|candidate| candidate.text(task.original()));
        let is_its_own =
            |(_, text): &(usize, String)| fingerprint(text) as usize % task.jobs == job;
        texts.enumerate().filter(is_its_own).collect()
    }

    pub fn build_with_the_unedited_file(&mut self, candidates: &[Candidate]) -> Result<()> {
        let Jobs { task, deadline, .. } = *self;
        let is_over = || is_over(task, deadline);
        self.on_each_job(|job, copies| {
            let share = Jobs::share_of(task, job, candidates);
            let mut texts = vec![task.original()];
            texts.extend(share.iter().map(|(_, text)| text.as_str()));
            copies.build(&texts, &is_over)?;
            // A host starts, and may compile, at its first copy. So all jobs do that at once.
            copies
                .runner(task.original(), Quota::LEAST, &is_over)
                .map(drop)
        })
    }

    /// What `work` makes of each candidate, up to and including the first result that `is_last`.
    /// A candidate whose result is `known` is not built.
    pub fn run<T: Send>(
        &mut self,
        candidates: &[Candidate],
        known: impl Fn(&Candidate) -> Option<T> + Sync,
        work: impl Fn(Option<&mut dyn Runner>, Limits, Cancel) -> Result<T> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>> {
        let Jobs {
            task,
            show,
            quota,
            deadline,
            ..
        } = *self;
        let is_over = || is_over(task, deadline);
        let results = Mutex::new(BTreeMap::new());
        let wanted = AtomicUsize::new(candidates.len());
        let record = |index: usize, result: T| {
            if is_last(&result) {
                wanted.fetch_min(index + 1, Relaxed);
            }
            locked(&results).insert(index, result);
        };
        self.on_each_job(|job, copies| {
            let mut unknown = Vec::new();
            for (index, text) in Jobs::share_of(task, job, candidates) {
                match known(&candidates[index]) {
                    Some(result) => record(index, result),
                    None => unknown.push((index, text)),
                }
            }
            let texts: Vec<&str> = unknown.iter().map(|(_, text)| text.as_str()).collect();
            copies.build(&texts, &is_over)?;
            for (index, text) in unknown {
                let is_unwanted = || index >= wanted.load(Relaxed);
                if is_unwanted() {
                    break;
                }
                let left = deadline.saturating_duration_since(Instant::now());
                show(Progress::Doing(Activity::Editing { left }));
                let is_patient = candidates[index].is_patient;
                let quota = quota.times(if is_patient { PATIENCE } else { 1 });
                let mut runner = copies.runner(&text, quota, &is_over)?;
                let runner = runner
                    .as_mut()
                    .map(|runner| &mut **runner as &mut dyn Runner);
                let result = work(runner, task.limits_for(quota), &|| {
                    is_over() || is_unwanted()
                })?;
                // A run that was cut short has no true result.
                stop_if(&is_over)?;
                record(index, result);
            }
            Ok(())
        })?;
        let results = std::mem::take(&mut *locked(&results));
        Ok(results.into_values().take(wanted.into_inner()).collect())
    }

    fn on_each_job(
        &mut self,
        work: impl Fn(usize, &mut dyn Copies) -> Result<()> + Sync,
    ) -> Result<()> {
        let mut numbered: Vec<_> = self.copies.iter_mut().enumerate().collect();
        let results = on_each(&mut numbered, |(job, copies)| work(*job, &mut ***copies));
        if results.len() < numbered.len() {
            return fail("the system has too few threads to give; lower --jobs");
        }
        // A real error must not hide behind another job's end of time.
        let errors = results.into_iter().filter_map(Result::err);
        let gravest = errors.min_by_key(|error| matches!(error, Error::Cancelled));
        gravest.map_or(Ok(()), Err)
    }
}

/// Whether the budget is spent, or the search is no longer wanted.
pub fn is_over(task: &Task, deadline: Instant) -> bool {
    Instant::now() >= deadline || (task.cancel)()
}
