//! Screens edits on all cores: many to a build where the language has a way, else one by one.
//! An edit is known by its rank, which is its index in the list of all.

use super::boards::Boards;
use super::edits::Edit;
use super::turns::{Allowance, ORIGINAL};
use crate::judge::{
    Executor, Failure, Host, Progress, Show, Solution, SourceFile, Verdict, Warmth,
};
use crate::languages::{Checks, Numbered};
use crate::process::Keep;
use crate::support::error::{Error, Result};
use crate::support::pool::{locked, on_each, Cancel};
use std::collections::{BTreeSet, VecDeque};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;

/// A batch that fails for a reason that names no copy is cut down, to this size at the least.
const SMALLEST_BATCH: usize = 2;

#[derive(Clone, Copy)]
enum Way {
    /// The allowance is `None` until the host has been held against the real solution.
    Batches(Checks, Option<Allowance>),
    OneByOne,
}

/// The edits that one thread screens, best first.
struct Share {
    ranks: VecDeque<usize>,
    /// The edits that the host was built with. A copy's number is its place here, from 1.
    built: Vec<usize>,
    host: Option<Host>,
}

pub struct Screening<'a> {
    pub bench: Bench<'a>,
    way: Way,
    jobs: usize,
    /// The edits that no share has taken yet.
    waiting: VecDeque<usize>,
    shares: Vec<Share>,
    second_pass: Option<SecondPass>,
}

/// An original that needs many turns may have a slow method, or be slow through its fault. The
/// second is likelier, and makes each edit costly. So all edits first get the usual allowance.
struct SecondPass {
    way: Way,
    ranks: VecDeque<usize>,
}

/// What all threads share.
pub struct Bench<'a> {
    pub solution: &'a Solution<'a>,
    pub file: &'a SourceFile,
    pub failure: &'a Failure,
    pub edits: &'a [Edit],
    pub boards: Boards,
    pub is_out_of_time: Cancel<'a>,
    pub show: Show<'a>,
    pub tried: Mutex<BTreeSet<usize>>,
}

impl<'a> Screening<'a> {
    pub fn new(bench: Bench<'a>, jobs: usize) -> Screening<'a> {
        let has_crashed = bench.failure.outcome.verdict == Verdict::RuntimeError;
        let way = match bench.file.language.batches {
            Some(_) if has_crashed => Way::Batches(Checks::On, None),
            Some(_) => Way::Batches(Checks::Off, None),
            None => Way::OneByOne,
        };
        let waiting = (0..bench.edits.len()).collect();
        Screening {
            bench,
            way,
            jobs,
            waiting,
            shares: Vec::new(),
            second_pass: None,
        }
    }

    /// Leaves out the edits that are no longer of interest.
    pub fn keep_only(&mut self, is_wanted: impl Fn(usize) -> bool) {
        self.waiting.retain(|&rank| is_wanted(rank));
        for share in &mut self.shares {
            share.ranks.retain(|&rank| is_wanted(rank));
        }
    }

    /// For when a repair has shown that the present allowance is enough.
    pub fn cancel_second_pass(&mut self) {
        self.second_pass = None;
    }

    /// The best edit that passes screening, of those that are left. `None` if there is none, or
    /// the time has run out.
    pub fn next_survivor(&mut self) -> Result<Option<usize>> {
        while !(self.bench.is_out_of_time)() {
            if let Some(survivor) = self.screen_shares()? {
                self.keep_only(|rank| rank != survivor);
                return Ok(Some(survivor));
            }
            if self.waiting.is_empty() {
                let Some(pass) = self.second_pass.take() else {
                    break;
                };
                self.way = pass.way;
                self.waiting = pass.ranks;
                locked(&self.bench.tried).clear();
            }
            self.deal()?;
        }
        Ok(None)
    }

    /// Each thread goes on until it finds a survivor, or another has found a better one.
    fn screen_shares(&mut self) -> Result<Option<usize>> {
        let best = AtomicUsize::new(usize::MAX);
        let bench = &self.bench;
        let way = self.way;
        let results = on_each(&mut self.shares, |share| {
            while let Some(&rank) = share.ranks.front() {
                if rank > best.load(Relaxed) || (bench.is_out_of_time)() {
                    break;
                }
                if bench.screen(share, rank, way)? {
                    best.fetch_min(rank, Relaxed);
                    break;
                }
                share.ranks.pop_front();
            }
            Ok(())
        });
        results.into_iter().collect::<Result<()>>()?;
        Ok(Some(best.into_inner()).filter(|&rank| rank != usize::MAX))
    }

    /// Deals the next edits out in turn, so that all threads move down the ranks together.
    fn deal(&mut self) -> Result<()> {
        let batch = match (self.way, &self.bench.file.language.batches) {
            (Way::Batches(..), Some(batches)) => batches.size,
            _ => self.waiting.len(),
        };
        let count = self.waiting.len().min(batch * self.jobs);
        let round: Vec<usize> = self.waiting.drain(..count).collect();
        let share_from =
            |first: usize| Share::of(round[first..].iter().copied().step_by(self.jobs).collect());
        self.shares = (0..self.jobs.min(count)).map(share_from).collect();
        if let Way::Batches(checks, allowance) = self.way {
            self.build_hosts(checks)?;
            if allowance.is_none() && !self.calibrate(checks)? {
                self.shares.clear();
                self.waiting = round.into_iter().chain(self.waiting.drain(..)).collect();
            }
        }
        Ok(())
    }

    fn build_hosts(&mut self, checks: Checks) -> Result<()> {
        let bench = &self.bench;
        (bench.show)(Progress::Step(&format!("{}; building", bench.progress())));
        let results = on_each(&mut self.shares, |share| bench.build_host(share, checks));
        results.into_iter().collect()
    }

    /// Says whether the hosts can be trusted. If not, it turns to the next way.
    fn calibrate(&mut self, checks: Checks) -> Result<bool> {
        let bench = &self.bench;
        let mut hosts: Vec<&mut Host> = self
            .shares
            .iter_mut()
            .filter_map(|share| share.host.as_mut())
            .collect();
        let allowance = match hosts.first_mut() {
            Some(host) => {
                Allowance::calibrated(host, bench.solution, bench.failure, bench.is_out_of_time)?
            }
            None => None,
        };
        if allowance.is_some_and(|needed| needed != Allowance::USUAL) {
            self.second_pass = Some(SecondPass {
                way: Way::Batches(checks, allowance),
                ranks: (0..bench.edits.len()).collect(),
            });
        }
        self.way = match (allowance, checks) {
            (Some(_), _) => Way::Batches(checks, Some(Allowance::USUAL)),
            // Without checks, a fault of memory may not show in an unoptimised build.
            (None, Checks::Off) if !hosts.is_empty() => Way::Batches(Checks::On, None),
            (None, _) => Way::OneByOne,
        };
        Ok(allowance.is_some())
    }
}

impl Share {
    fn of(ranks: VecDeque<usize>) -> Share {
        Share {
            ranks,
            built: Vec::new(),
            host: None,
        }
    }

    fn copy_number(&self, rank: usize) -> Option<usize> {
        Some(self.built.binary_search(&rank).ok()? + 1)
    }
}

impl Bench<'_> {
    pub fn text_with(&self, rank: usize) -> String {
        self.edits[rank].applied_to(&self.file.source.text)
    }

    fn progress(&self) -> String {
        format!(
            "tried {} of {} edits",
            locked(&self.tried).len(),
            self.edits.len()
        )
    }

    /// Builds a host for as many of the share's next edits as will go into one.
    fn build_host(&self, share: &mut Share, checks: Checks) -> Result<()> {
        share.built = share.ranks.iter().copied().collect();
        loop {
            let original = self.file.source.text.clone();
            let texts = [original]
                .into_iter()
                .chain(share.built.iter().map(|&rank| self.text_with(rank)));
            let numbered = |(number, text)| Numbered {
                number,
                source: self.file.source_of(text),
            };
            let copies = (ORIGINAL..).zip(texts).map(numbered).collect();
            share.host = Host::build(self.solution, copies, checks, self.is_out_of_time)?;
            if share.host.is_some() || share.built.len() < SMALLEST_BATCH || (self.is_out_of_time)()
            {
                return Ok(());
            }
            share.built.truncate(share.built.len() / 4 + 1);
        }
    }

    /// Whether the edit passes. One that the end of the time cuts short does not count as tried.
    fn screen(&self, share: &mut Share, rank: usize, way: Way) -> Result<bool> {
        let has_passed = match way {
            Way::Batches(checks, Some(allowance)) => {
                self.screen_in_host(share, rank, checks, allowance)?
            }
            _ => self.screen_alone(rank)?,
        };
        if has_passed || !(self.is_out_of_time)() {
            locked(&self.tried).insert(rank);
            (self.show)(Progress::Step(&self.progress()));
        }
        Ok(has_passed)
    }

    fn screen_in_host(
        &self,
        share: &mut Share,
        rank: usize,
        checks: Checks,
        allowance: Allowance,
    ) -> Result<bool> {
        if share.copy_number(rank).is_none() {
            self.build_host(share, checks)?;
        }
        let (Some(copy), Some(host)) = (share.copy_number(rank), &mut share.host) else {
            return Ok(false);
        };
        let cancel = self.is_out_of_time;
        if !host.make_ready(copy, cancel)? {
            return Ok(false);
        }
        self.boards
            .all(|boards| allowance.passes(host, copy, boards, cancel))
    }

    fn screen_alone(&self, rank: usize) -> Result<bool> {
        let Some(edited) = self
            .solution
            .edited(self.text_with(rank), self.is_out_of_time)?
        else {
            return Ok(false);
        };
        let mut executor = Executor::new(&edited, 1, Warmth::Cold, Keep::ForErrors)?;
        self.boards
            .all(|boards| rejected_on_error(executor.passes_in_order(boards)))
    }
}

/// An edit can make a solution do anything, such as ask for a library that we lack.
fn rejected_on_error(result: Result<bool>) -> Result<bool> {
    match result {
        Err(Error::Message(_)) => Ok(false),
        result => result,
    }
}
