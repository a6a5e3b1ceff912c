//! Spreads numbered work over the cores, with a result that does not depend on timing.

use super::error::{Error, Result};
use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

/// Asked now and then during long work; `true` means that its result is no longer wanted.
pub type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);
pub const NO_CANCEL: Cancel<'static> = &|| false;

pub fn stop_if(cancel: Cancel) -> Result<()> {
    if cancel() {
        return Err(Error::Cancelled);
    }
    Ok(())
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Calls `work` on each worker, each in a thread, and returns the results in no order.
/// If the system has no more threads to give, the workers that get none are left out.
pub fn on_each<W: Send, T: Send>(workers: &mut [W], work: impl Fn(&mut W) -> T + Sync) -> Vec<T> {
    let Some((own, others)) = workers.split_first_mut() else {
        return Vec::new();
    };
    thread::scope(|scope| {
        let mut helpers = Vec::new();
        for worker in others {
            helpers.extend(thread::Builder::new().spawn_scoped(scope, || work(worker)));
        }
        let mut results = vec![work(own)];
        for helper in helpers {
            results.push(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        results
    })
}

/// The lowest index at which `job` finds something or fails. Every index below it is run to its
/// end, and those above it are cancelled.
pub fn earliest<W: Send, T: Send>(
    workers: &mut [W],
    indices: Range<usize>,
    job: impl Fn(&mut W, usize, Cancel) -> Result<Option<T>> + Sync,
) -> Option<(usize, Result<T>)> {
    let next = AtomicUsize::new(indices.start);
    let end = AtomicUsize::new(indices.end);
    let needed = workers.len().min(indices.len());
    let findings = on_each(&mut workers[..needed], |worker| loop {
        let index = next.fetch_add(1, Relaxed);
        let is_unwanted = || index >= end.load(Relaxed);
        if is_unwanted() {
            return None;
        }
        if let Some(found) = job(worker, index, &is_unwanted).transpose() {
            end.fetch_min(index, Relaxed);
            return Some((index, found));
        }
    });
    findings
        .into_iter()
        .flatten()
        .min_by_key(|(index, _)| *index)
}

/// What `job` makes of each item, in order, up to and including the first result that `is_last`.
pub fn map_until<W: Send, I: Sync, T: Send>(
    workers: &mut [W],
    items: &[I],
    job: impl Fn(&mut W, &I, Cancel) -> Result<T> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>> {
    let results = Mutex::new(BTreeMap::new());
    let last = earliest(workers, 0..items.len(), |worker, index, cancel| {
        let result = job(worker, &items[index], cancel)?;
        let stops_here = is_last(&result);
        locked(&results).insert(index, result);
        Ok(stops_here.then_some(()))
    });
    let count = match last {
        None => items.len(),
        Some((index, Ok(()))) => index + 1,
        Some((_, Err(error))) => return Err(error),
    };
    let results = std::mem::take(&mut *locked(&results));
    Ok(results.into_values().take(count).collect())
}

/// Locks a mutex, even if another thread has panicked while holding it.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
