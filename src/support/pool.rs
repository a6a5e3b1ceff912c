//! Spreads numbered work over the cores, with a result that does not depend on timing.

use super::error::Result;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;

/// Asked now and then during long work; `true` means that its result is no longer wanted.
pub type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);
pub const NO_CANCEL: Cancel<'static> = &|| false;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The lowest index at which `job` finds something or fails. Each worker has a thread. Every
/// index below it is run to its end, and those above it are cancelled.
pub fn earliest<W: Send, T: Send>(
    workers: &mut [W],
    indices: Range<usize>,
    job: impl Fn(&mut W, usize, Cancel) -> Result<Option<T>> + Sync,
) -> Option<(usize, Result<T>)> {
    let next = AtomicUsize::new(indices.start);
    let end = AtomicUsize::new(indices.end);
    let work = |worker: &mut W| loop {
        let index = next.fetch_add(1, Relaxed);
        let is_unwanted = || index >= end.load(Relaxed);
        if is_unwanted() {
            return None;
        }
        if let Some(found) = job(worker, index, &is_unwanted).transpose() {
            end.fetch_min(index, Relaxed);
            return Some((index, found));
        }
    };
    let needed = workers.len().min(indices.len());
    let (own, others) = workers[..needed].split_first_mut()?;
    thread::scope(|scope| {
        // If the system has no more threads to give, those that started do all the work.
        let spawn = |worker| {
            thread::Builder::new()
                .spawn_scoped(scope, || work(worker))
                .ok()
        };
        let helpers: Vec<_> = others.iter_mut().filter_map(spawn).collect();
        let found = work(own);
        let joined = helpers.into_iter().map(|helper| {
            helper
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        joined
            .chain([found])
            .flatten()
            .min_by_key(|(index, _)| *index)
    })
}

/// What `job` makes of each item, in order, up to and including the first result that `is_last`.
pub fn map_until<W: Send, I: Sync, T: Send>(
    workers: &mut [W],
    items: &[I],
    job: impl Fn(&mut W, &I, Cancel) -> Result<T> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>> {
    let results = Mutex::new(Vec::new());
    let last = earliest(workers, 0..items.len(), |worker, index, cancel| {
        let result = job(worker, &items[index], cancel)?;
        let stops = is_last(&result);
        results
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push((index, result));
        Ok(stops.then_some(()))
    });
    let count = last.map_or(Ok(items.len()), |(index, stop)| stop.map(|()| index + 1))?;
    let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    results.sort_by_key(|(index, _)| *index);
    Ok(results
        .into_iter()
        .take(count)
        .map(|(_, result)| result)
        .collect())
}
