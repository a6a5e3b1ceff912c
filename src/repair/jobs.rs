//! Builds and runs candidates on all cores. The results come in the candidates' own order, and are
//! the same with any number of jobs.

use super::candidate::Candidate;
use super::policy::Policy;
use super::task::Task;
use crate::judge::{Activity, Copies, Progress, Quota, Runner, Show};
use crate::process::Limits;
use crate::support::error::{fail, Error, Result};
use crate::support::pool::{locked, on_each, stop_if, Cancel};
use crate::support::text::fingerprint;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;

/// One set of copies for each thread.
pub struct Jobs<'a> {
    pub task: &'a Task<'a>,
    pub show: Show<'a>,
    pub copies: Vec<Box<dyn Copies + 'a>>,
}

impl Jobs<'_> {
    /// How many candidates are worth building at once.
    pub fn round_size(&self) -> usize {
        self.copies.iter().map(|copies| copies.batch_size()).sum()
    }

    pub fn build_with_the_unedited_file(
        &mut self,
        candidates: &[Candidate],
        cancel: Cancel,
    ) -> Result<()> {
        let task = self.task;
        self.on_each_job(|job, copies| {
            let share = share_of(task, job, candidates);
            let mut texts = vec![task.original()];
            texts.extend(share.iter().map(|(_, text)| text.as_str()));
            copies.build(&texts, cancel)?;
            // A host starts, and may compile, at its first copy. So all jobs do that at once.
            copies
                .runner(task.original(), Quota::LEAST, cancel)
                .map(drop)
        })
    }

    /// What `work` makes of each candidate, up to and including the first result that `is_last`.
    /// A candidate that does not compile has `None` for its result.
    pub fn run<T: Send>(
        &mut self,
        candidates: &[Candidate],
        policy: &Policy,
        work: impl Fn(&mut dyn Runner, Limits, Cancel) -> Result<T> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<Option<T>>> {
        let Jobs { task, show, .. } = *self;
        let is_over = || policy.is_over();
        let results = Mutex::new(BTreeMap::new());
        let wanted = AtomicUsize::new(candidates.len());
        self.on_each_job(|job, copies| {
            let share = share_of(task, job, candidates);
            let texts: Vec<&str> = share.iter().map(|(_, text)| text.as_str()).collect();
            copies.build(&texts, &is_over)?;
            for (index, text) in share {
                let is_unwanted = || index >= wanted.load(Relaxed);
                if is_unwanted() {
                    break;
                }
                let left = policy.time_left();
                show(Progress::Doing(Activity::Editing { left }));
                let quota = policy.quota_for(candidates[index].effort);
                let limits = quota.limits(task.limits, task.starts);
                let result = match copies.runner(&text, quota, &is_over)? {
                    Some(mut runner) => {
                        Some(work(&mut *runner, limits, &|| is_over() || is_unwanted())?)
                    }
                    None => None,
                };
                // A run that was cut short has no true result.
                stop_if(&is_over)?;
                if result.as_ref().is_some_and(&is_last) {
                    wanted.fetch_min(index + 1, Relaxed);
                }
                locked(&results).insert(index, result);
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

/// The index and the text of each candidate that belongs to this job. A text always goes to the
/// same job, which may still have its build.
fn share_of(task: &Task, job: usize, candidates: &[Candidate]) -> Vec<(usize, String)> {
    let texts = candidates.iter().map(|one| one.text(task.original()));
    let is_its_own = |(_, text): &(usize, String)| fingerprint(text) as usize % task.jobs == job;
    texts.enumerate().filter(is_its_own).collect()
}
