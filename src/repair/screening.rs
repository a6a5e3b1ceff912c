//! Tries candidates quickly, on all cores, a round at a time.

use super::agreement::needed_quota;
use super::candidate::Candidate;
use super::probes::{Behaviour, Probes, Reply};
use super::sieve::{Screened, Sieve};
use super::task::Task;
use super::workbench::{Building, Workbench};
use crate::judge::{Copies, Quota};
use crate::languages::Checks;
use crate::problems::Puzzle;
use crate::support::error::{fail, Result};
use crate::support::pool::{locked, on_each, Cancel};
use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;

/// The jobs that screen candidates, and the way in which they build them.
pub struct Screening<'a> {
    sieve: Sieve<'a>,
    workbench: &'a dyn Workbench,
    building: Building,
    /// Whether that way has been held against the real build.
    is_trusted: bool,
    jobs: Vec<Job<'a>>,
}

/// A candidate that screening has not passed.
pub struct Rejected {
    pub candidate: Candidate,
    pub screened: Screened,
    /// The index of the job that has built it.
    job: usize,
}

/// One thread's part of a round. A candidate's rank is its place in the round.
struct Job<'a> {
    copies: Box<dyn Copies + 'a>,
    waiting: VecDeque<(usize, Candidate)>,
    /// Screened before a better one had been, and not yet handed out.
    survivor: Option<(usize, Candidate)>,
    rejected: Vec<(usize, Candidate, Screened)>,
}

impl<'a> Screening<'a> {
    pub fn new(
        task: &'a Task,
        workbench: &'a dyn Workbench,
        is_over: Cancel<'a>,
    ) -> Result<Screening<'a>> {
        let mut screening = Screening {
            sieve: Sieve::new(task, is_over),
            workbench,
            building: Building::OneByOne,
            is_trusted: false,
            jobs: Vec::new(),
        };
        let checks = if task.may_have_a_fault_of_memory() && screening.has_checks() {
            Checks::On
        } else {
            Checks::Off
        };
        screening.turn_to(Building::InBatches(checks))?;
        Ok(screening)
    }

    fn turn_to(&mut self, building: Building) -> Result<()> {
        self.building = building;
        self.jobs.clear();
        for _ in 0..self.sieve.task.jobs {
            let Some(copies) = self.workbench.copies(building, self.sieve.is_over)? else {
                return self.turn_to(Building::OneByOne);
            };
            self.jobs.push(Job {
                copies,
                waiting: VecDeque::new(),
                survivor: None,
                rejected: Vec::new(),
            });
        }
        Ok(())
    }

    fn has_checks(&self) -> bool {
        let batches = &self.sieve.task.file.language.batches;
        batches.as_ref().is_some_and(|batches| batches.has_checks)
    }

    /// Says whether that is a change. The round must then be started again.
    pub fn turn_checks_on(&mut self) -> Result<bool> {
        let is_a_change = self.building == Building::InBatches(Checks::Off) && self.has_checks();
        if is_a_change {
            self.turn_to(Building::InBatches(Checks::On))?;
        }
        Ok(is_a_change)
    }

    /// Whether a candidate can be run again without another build.
    pub fn keeps_its_builds(&self) -> bool {
        self.building != Building::OneByOne
    }

    pub fn has_met_a_slow_method(&self) -> bool {
        self.sieve.is_a_slow_method()
    }

    pub fn telling_boards(&self) -> Vec<Puzzle> {
        self.sieve.boards.most_telling()
    }

    pub fn has_finished_its_round(&self) -> bool {
        self.jobs.iter().all(|job| job.waiting.is_empty())
    }

    pub fn round_size(&self) -> usize {
        self.jobs.iter().map(|job| job.copies.batch_size()).sum()
    }

    /// Has these boards meet every later candidate first.
    pub fn put_first(&self, boards: &[Puzzle]) {
        self.sieve.boards.put_first(boards);
    }

    /// Builds the candidates, which come best first. What is left of the last round is dropped.
    pub fn start_round(&mut self, candidates: &[Candidate]) -> Result<()> {
        loop {
            self.deal(candidates);
            self.build()?;
            if self.is_trusted || (self.sieve.is_over)() {
                return Ok(());
            }
            self.is_trusted = self.agrees_with_the_real_build()?;
            if self.is_trusted || (self.sieve.is_over)() {
                return Ok(());
            }
            if self.building == Building::OneByOne {
                return fail("even the unedited file no longer builds");
            }
            // Without checks, a fault of memory may not show in an unoptimised build.
            if !self.turn_checks_on()? {
                self.turn_to(Building::OneByOne)?;
            }
        }
    }

    /// In turn, so that all jobs move down the ranks together.
    fn deal(&mut self, candidates: &[Candidate]) {
        let jobs = self.jobs.len();
        for (first, job) in self.jobs.iter_mut().enumerate() {
            let ranked = candidates.iter().cloned().enumerate();
            job.waiting = ranked.skip(first).step_by(jobs).collect();
            job.survivor = None;
            job.rejected.clear();
        }
    }

    fn build(&mut self) -> Result<()> {
        let Sieve { task, is_over, .. } = self.sieve;
        let unedited = (!self.is_trusted).then_some(&*task.file.source.text);
        let results = on_each(&mut self.jobs, |job| {
            let edited = job.waiting.iter().map(|(_, candidate)| &*candidate.text);
            let texts: Vec<&str> = unedited.into_iter().chain(edited).collect();
            job.copies.build(&texts, is_over)?;
            // A host starts, and may compile, at its first copy. So all do that at once.
            if let (Some(text), Building::InBatches(_)) = (unedited, self.building) {
                job.copies.runner(text, Quota::USUAL, is_over)?;
            }
            Ok(())
        });
        results.into_iter().collect()
    }

    fn agrees_with_the_real_build(&mut self) -> Result<bool> {
        let Sieve { task, is_over, .. } = self.sieve;
        let copies = &mut *self.jobs[0].copies;
        let Building::InBatches(checks) = self.building else {
            let runner = copies.runner(&task.file.source.text, Quota::USUAL, is_over)?;
            return Ok(runner.is_some());
        };
        let mut real = self.workbench.unedited()?;
        let needed = needed_quota(task, copies, checks, &mut *real, is_over)?;
        self.sieve.needed = needed.unwrap_or(Quota::USUAL);
        Ok(needed.is_some())
    }

    /// The best candidate that passes, of those that are left in the round. `None` if there is
    /// none before the `pause`, or the end of the search. `on_tried` is called for each that has
    /// been screened.
    pub fn next_survivor(
        &mut self,
        pause: Cancel,
        on_tried: &(dyn Fn() + Sync),
    ) -> Result<Option<Candidate>> {
        let held = self.jobs.iter().filter_map(Job::rank_of_survivor);
        let best = AtomicUsize::new(held.min().unwrap_or(usize::MAX));
        let sieve = &self.sieve;
        let results = on_each(&mut self.jobs, |job| {
            // Each job goes on until it finds a survivor, or another has found a better one.
            while job
                .waiting
                .front()
                .is_some_and(|(rank, _)| *rank < best.load(Relaxed))
            {
                let has_survivor = best.load(Relaxed) != usize::MAX;
                let must_stop = (sieve.is_over)() || (pause() && !has_survivor);
                if must_stop || !job.screen_next(sieve)? {
                    break;
                }
                on_tried();
                best.fetch_min(job.rank_of_survivor().unwrap_or(usize::MAX), Relaxed);
            }
            Ok(())
        });
        results.into_iter().collect::<Result<()>>()?;
        let is_best = |job: &&mut Job| job.rank_of_survivor() == Some(best.load(Relaxed));
        let survivor = self
            .jobs
            .iter_mut()
            .find(is_best)
            .and_then(|job| job.survivor.take());
        Ok(survivor.map(|(_, candidate)| candidate))
    }

    /// Screens one candidate beside the round.
    pub fn passes(&mut self, candidate: &Candidate) -> Result<bool> {
        let copies = &mut *self.jobs[0].copies;
        copies.build(&[&candidate.text], self.sieve.is_over)?;
        Ok(self.sieve.screen(copies, candidate)? == Screened::Passed)
    }

    /// Those that this round has not reached, best first.
    pub fn take_waiting(&mut self) -> Vec<Candidate> {
        let mut ranked = Vec::from_iter(self.jobs.iter_mut().flat_map(|job| job.waiting.drain(..)));
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, candidate)| candidate).collect()
    }

    /// Those of this round, best first.
    pub fn take_rejected(&mut self) -> Vec<Rejected> {
        let mut ranked = Vec::new();
        for (index, job) in self.jobs.iter_mut().enumerate() {
            for (rank, candidate, screened) in job.rejected.drain(..) {
                ranked.push((
                    rank,
                    Rejected {
                        candidate,
                        screened,
                        job: index,
                    },
                ));
            }
        }
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, rejected)| rejected).collect()
    }

    pub fn behaviour_of(&mut self, candidate: &Candidate, probes: &Probes) -> Result<Behaviour> {
        let copies = &mut *self.jobs[0].copies;
        copies.build(&[&candidate.text], self.sieve.is_over)?;
        let behaviour = self.sieve.behaviour(copies, candidate, &[], probes)?;
        Ok(behaviour.unwrap_or_default())
    }

    /// One for each candidate, from the job that has built it. `None` if it is broken where its
    /// `parent` is not, or the search is over.
    pub fn behaviours(
        &mut self,
        children: &[Rejected],
        parent: &[Reply],
        probes: &Probes,
    ) -> Result<Vec<Option<Behaviour>>> {
        let sieve = &self.sieve;
        let behaviours = Mutex::new(vec![None; children.len()]);
        let mut jobs: Vec<_> = self.jobs.iter_mut().enumerate().collect();
        let results = on_each(&mut jobs, |(number, job)| {
            for (index, child) in children.iter().enumerate() {
                if child.job == *number && !(sieve.is_over)() {
                    let behaviour =
                        sieve.behaviour(&mut *job.copies, &child.candidate, parent, probes)?;
                    locked(&behaviours)[index] = behaviour;
                }
            }
            Ok(())
        });
        results.into_iter().collect::<Result<()>>()?;
        let all = std::mem::take(&mut *locked(&behaviours));
        Ok(all)
    }
}

impl Job<'_> {
    fn rank_of_survivor(&self) -> Option<usize> {
        self.survivor.as_ref().map(|(rank, _)| *rank)
    }

    /// Says whether it got to the end. A candidate that the end of the search cuts short stays.
    fn screen_next(&mut self, sieve: &Sieve) -> Result<bool> {
        let Some((rank, candidate)) = self.waiting.pop_front() else {
            return Ok(false);
        };
        match sieve.screen(&mut *self.copies, &candidate)? {
            Screened::Passed => self.survivor = Some((rank, candidate)),
            _ if (sieve.is_over)() => {
                self.waiting.push_front((rank, candidate));
                return Ok(false);
            }
            screened => self.rejected.push((rank, candidate, screened)),
        }
        Ok(true)
    }
}
