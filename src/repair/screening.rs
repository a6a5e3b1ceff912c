//! Tries candidates quickly, in the cheapest way of building them that can be trusted.

use super::agreement::agreement;
use super::boards::Boards;
use super::candidate::Candidate;
use super::jobs::{is_over, Jobs};
use super::task::Task;
use super::workbench::{Building, Workbench};
use crate::judge::{Quota, Runner, Show, WhyOneByOne};
use crate::languages::Checks;
use crate::process::Limits;
use crate::support::error::{fail, Error, Result};
use crate::support::pool::{stop_if, Cancel};
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// What screening has made of a candidate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screened {
    Passed,
    Failed,
    /// Its loops used up their turns before it gave any wrong answer.
    OutOfTurns,
    DoesNotCompile,
}

/// The state of screening, which lasts for a whole search.
pub struct Screening<'a> {
    pub boards: Boards,
    pub one_by_one: Option<WhyOneByOne>,
    jobs: Jobs<'a>,
    workbench: &'a dyn Workbench,
    building: Building,
    /// The results so far, by a candidate's fingerprint and whether it was patient.
    known: HashMap<(u64, bool), Screened>,
}

impl<'a> Screening<'a> {
    /// The `first` candidates share a build with the unedited file, which saves one.
    pub fn new(
        task: &'a Task,
        workbench: &'a dyn Workbench,
        first: &[Candidate],
        show: Show<'a>,
    ) -> Result<Screening<'a>> {
        let mut screening = Screening {
            boards: Boards::new(task),
            one_by_one: None,
            jobs: Jobs {
                task,
                show,
                copies: Vec::new(),
                quota: Quota::LEAST,
                deadline: Instant::now(),
            },
            workbench,
            building: Building::InBatches(Checks::Off),
            known: HashMap::new(),
        };
        if !(task.may_have_a_fault_of_memory() && screening.turn_checks_on()?) {
            screening.build_by(Building::InBatches(Checks::Off))?;
        }
        screening.find_a_way_to_build(first)?;
        Ok(screening)
    }

    fn build_by(&mut self, building: Building) -> Result<()> {
        self.building = building;
        self.jobs.copies.clear();
        for _ in 0..self.jobs.task.jobs {
            let Some(copies) = self.workbench.copies(building, self.jobs.task.cancel)? else {
                return self.fall_back(WhyOneByOne::NoBatchesOnThisSystem);
            };
            self.jobs.copies.push(copies);
        }
        Ok(())
    }

    fn fall_back(&mut self, why: WhyOneByOne) -> Result<()> {
        self.one_by_one = Some(why);
        self.build_by(Building::OneByOne)
    }

    /// Has later candidates built with the sanitizers. Says whether that is a change.
    pub fn turn_checks_on(&mut self) -> Result<bool> {
        let batches = &self.jobs.task.file.language.batches;
        let has_checks = batches.as_ref().is_some_and(|batches| batches.has_checks);
        let is_a_change = has_checks && self.building == Building::InBatches(Checks::Off);
        if is_a_change {
            self.build_by(Building::InBatches(Checks::On))?;
        }
        Ok(is_a_change)
    }

    fn find_a_way_to_build(&mut self, first: &[Candidate]) -> Result<()> {
        let task = self.jobs.task;
        // Setting up the tools can take long the first time, so the budget counts from here.
        let started = Instant::now();
        self.jobs.deadline = started + task.budget();
        let is_over = || is_over(task, started + task.budget());
        while let Building::InBatches(checks) = self.building {
            let round = &first[..first.len().min(self.round_size())];
            self.jobs.build_with_the_unedited_file(round)?;
            let copies = &mut *self.jobs.copies[0];
            let mut real = self.workbench.unedited()?;
            let agreement = agreement(task, copies, checks, &mut *real, &is_over)?;
            stop_if(&is_over)?;
            match agreement {
                Ok(quota) => {
                    self.jobs.quota = quota;
                    return Ok(());
                }
                // Without checks, a fault of memory may not show in an unoptimised build.
                Err(_) if self.turn_checks_on()? => {}
                Err(why) => self.fall_back(why)?,
            }
        }
        self.jobs.deadline = started + task.budget_one_by_one();
        match self.jobs.copies[0].runner(task.original(), Quota::LEAST, &is_over)? {
            Some(_) => Ok(()),
            None => fail("even the unedited file no longer builds"),
        }
    }

    /// How many candidates are worth building at once.
    pub fn round_size(&self) -> usize {
        let sizes = self.jobs.copies.iter().map(|copies| copies.batch_size());
        sizes.sum()
    }

    /// Screens the candidates up to and including the first that passes. Each result comes with
    /// the time that its runs took.
    pub fn up_to_a_survivor(
        &mut self,
        candidates: &[Candidate],
    ) -> Result<Vec<(Screened, Duration)>> {
        let task = self.jobs.task;
        let key = |candidate: &Candidate| (task.fingerprint_of(candidate), candidate.is_patient);
        let known =
            |candidate: &Candidate| Some((*self.known.get(&key(candidate))?, Duration::ZERO));
        let screen = |runner: Option<&mut dyn Runner>, limits: Limits, cancel: Cancel| {
            let started = Instant::now();
            let screened = screen(&self.boards, runner, limits, cancel)?;
            Ok((screened, started.elapsed()))
        };
        let has_passed = |(screened, _): &(Screened, Duration)| *screened == Screened::Passed;
        let results = self.jobs.run(candidates, known, screen, has_passed)?;
        for (candidate, (screened, _)) in candidates.iter().zip(&results) {
            self.known.insert(key(candidate), *screened);
        }
        Ok(results)
    }

    pub fn passes(&mut self, candidate: &Candidate) -> Result<bool> {
        let results = self.up_to_a_survivor(std::slice::from_ref(candidate))?;
        Ok(matches!(results[..], [(Screened::Passed, _)]))
    }

    /// Runs the survivor again, on the boards that verifying has added. Says whether it passes.
    pub fn still_passes(&mut self, survivor: &Candidate) -> Result<bool> {
        self.known
            .retain(|_, screened| *screened != Screened::Passed);
        self.passes(survivor)
    }

    /// Gives each candidate's runner to `work`, or `None` if the candidate does not compile.
    pub fn run_each<T: Send>(
        &mut self,
        candidates: &[Candidate],
        work: impl Fn(Option<&mut dyn Runner>, Limits, Cancel) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let mut results = Vec::new();
        for round in candidates.chunks(self.round_size()) {
            results.extend(self.jobs.run(round, |_| None, &work, |_| false)?);
        }
        Ok(results)
    }
}

fn screen(
    boards: &Boards,
    runner: Option<&mut dyn Runner>,
    limits: Limits,
    cancel: Cancel,
) -> Result<Screened> {
    let Some(runner) = runner else {
        return Ok(Screened::DoesNotCompile);
    };
    match boards.first_miss(runner, limits, cancel) {
        Ok(None) => Ok(Screened::Passed),
        Ok(Some(miss)) if miss.may_only_be_slow => Ok(Screened::OutOfTurns),
        // An edit can make a solution do anything, such as ask for a library that we lack.
        Ok(Some(_)) | Err(Error::NoVerdict(_)) => Ok(Screened::Failed),
        Err(error) => Err(error),
    }
}
