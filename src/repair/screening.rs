//! Tries candidates quickly, in the cheapest way of building them that can be trusted.

use super::baseline::{baseline, Baseline};
use super::boards::{Boards, Screened};
use super::candidate::{Candidate, Effort};
use super::jobs::Jobs;
use super::policy::Policy;
use super::task::Task;
use super::workbench::{Building, Workbench};
use crate::judge::{Quota, Runner, Show, Verdict, WhyOneByOne};
use crate::languages::Checks;
use crate::process::Limits;
use crate::support::error::{fail, Result};
use crate::support::pool::{stop_if, Cancel};
use std::collections::HashMap;
use std::time::Instant;

/// The state of screening, which lasts for a whole search.
pub struct Screening<'a> {
    pub policy: Policy<'a>,
    pub boards: Boards,
    pub one_by_one: Option<WhyOneByOne>,
    builder: Builder<'a>,
    /// The results so far, by a candidate's fingerprint and its effort.
    known: HashMap<(u64, Effort), Screened>,
}

/// The jobs, and the way in which their copies are built.
struct Builder<'a> {
    jobs: Jobs<'a>,
    workbench: &'a dyn Workbench,
    building: Building,
}

impl<'a> Screening<'a> {
    /// The `first` candidates share a build with the unedited file, which saves one.
    pub fn new(
        task: &'a Task,
        workbench: &'a dyn Workbench,
        first: &[Candidate],
        show: Show<'a>,
    ) -> Result<Screening<'a>> {
        let copies = Vec::new();
        let mut builder = Builder {
            jobs: Jobs { task, show, copies },
            workbench,
            building: Building::InBatches(Checks::Off),
        };
        let has_crashed = task.failure.outcome.verdict == Verdict::RuntimeError;
        let may_have_a_fault_of_memory = has_crashed || task.faulty_line.is_some();
        if !(may_have_a_fault_of_memory && builder.turn_checks_on()?) {
            builder.build_by(Building::InBatches(Checks::Off))?;
        }
        // Setting up the tools can take long the first time, so the budget counts from here.
        let started = Instant::now();
        let is_over = || started.elapsed() >= task.budget() || (task.cancel)();
        let baseline = builder.find_a_batch_to_trust(first, &is_over)?;
        let policy = Policy::of(task, &baseline, started);
        if baseline.is_err() {
            builder.build_by(Building::OneByOne)?;
            let unedited = builder.jobs.copies[0]
                .runner(task.original(), Quota::LEAST, &|| policy.is_over())?;
            if unedited.is_none() {
                return fail("even the unedited file no longer builds");
            }
        }
        Ok(Screening {
            policy,
            boards: Boards::new(task),
            one_by_one: baseline.err(),
            builder,
            known: HashMap::new(),
        })
    }

    /// Screens the candidates up to and including the first that passes.
    pub fn up_to_a_survivor(&mut self, candidates: &[Candidate]) -> Result<Vec<Screened>> {
        let jobs = &mut self.builder.jobs;
        let task = jobs.task;
        let mut results = Vec::new();
        for round in candidates.chunks(jobs.round_size()) {
            let keys = Vec::from_iter(round.iter().map(|one| task.key_of(one)));
            let known = |index: &usize| self.known.get(&keys[*index]).copied();
            let before_a_survivor =
                (0..round.len()).take_while(|index| known(index) != Some(Screened::Passed));
            let unknown: Vec<usize> = before_a_survivor
                .filter(|index| known(index).is_none())
                .collect();
            let new = Vec::from_iter(unknown.iter().map(|&index| round[index].clone()));
            let screen = |runner: &mut dyn Runner, limits, cancel: Cancel| {
                self.boards.screen(runner, limits, cancel)
            };
            let screened = jobs.run(&new, &self.policy, screen, |one| *one == Screened::Passed)?;
            for (index, result) in unknown.into_iter().zip(screened) {
                self.known
                    .insert(keys[index], result.unwrap_or(Screened::DoesNotCompile));
            }
            for key in &keys {
                results.push(self.known[key]);
                if self.known[key] == Screened::Passed {
                    return Ok(results);
                }
            }
        }
        Ok(results)
    }

    pub fn passes(&mut self, candidate: &Candidate) -> Result<bool> {
        let results = self.up_to_a_survivor(std::slice::from_ref(candidate))?;
        Ok(results == [Screened::Passed])
    }

    /// Verifying has added boards that the survivor fails. If screening still cannot see that, the
    /// fault is one of memory, and later candidates are built with checks.
    pub fn learn_from_failure_of(&mut self, survivor: &Candidate) -> Result<()> {
        self.known.retain(|_, result| *result != Screened::Passed);
        if self.passes(survivor)? {
            self.builder.turn_checks_on()?;
        }
        Ok(())
    }

    /// Says whether the candidates that were slow are now worth another try.
    pub fn raise_the_quota(&mut self) -> bool {
        let was_slow = |result: &Screened| matches!(result, Screened::Slow { .. });
        self.known.retain(|_, result| !was_slow(result));
        self.policy.raise_the_quota()
    }

    /// What `work` makes of each candidate, or `None` for one that does not compile.
    pub fn run_each<T: Send>(
        &mut self,
        candidates: &[Candidate],
        work: impl Fn(&mut dyn Runner, Limits, Cancel) -> Result<T> + Sync,
    ) -> Result<Vec<Option<T>>> {
        let jobs = &mut self.builder.jobs;
        let mut results = Vec::new();
        for round in candidates.chunks(jobs.round_size()) {
            results.extend(jobs.run(round, &self.policy, &work, |_| false)?);
        }
        Ok(results)
    }
}

impl Builder<'_> {
    /// The jobs are left with no copies if the language cannot be built in this way.
    fn build_by(&mut self, building: Building) -> Result<()> {
        self.building = building;
        self.jobs.copies.clear();
        for _ in 0..self.jobs.task.jobs {
            let copies = self.workbench.copies(building, self.jobs.task.cancel)?;
            self.jobs.copies.extend(copies);
        }
        Ok(())
    }

    /// Has later candidates built with the sanitizers. Says whether that is a change.
    fn turn_checks_on(&mut self) -> Result<bool> {
        let batches = &self.jobs.task.file.language.batches;
        let has_checks = batches.as_ref().is_some_and(|batches| batches.has_checks);
        let is_a_change = has_checks && self.building == Building::InBatches(Checks::Off);
        if is_a_change {
            self.build_by(Building::InBatches(Checks::On))?;
        }
        Ok(is_a_change)
    }

    fn find_a_batch_to_trust(&mut self, first: &[Candidate], cancel: Cancel) -> Result<Baseline> {
        let (Building::InBatches(checks), false) = (self.building, self.jobs.copies.is_empty())
        else {
            return Ok(Err(WhyOneByOne::NoBatchesOnThisSystem));
        };
        let round = &first[..first.len().min(self.jobs.round_size())];
        self.jobs.build_with_the_unedited_file(round, cancel)?;
        let copies = &mut *self.jobs.copies[0];
        let baseline = baseline(
            self.jobs.task,
            copies,
            checks,
            &mut *self.workbench.unedited()?,
            cancel,
        )?;
        stop_if(cancel)?;
        // Without checks, a fault of memory may not show in an unoptimised build.
        if baseline.is_err() && self.turn_checks_on()? {
            return self.find_a_batch_to_trust(first, cancel);
        }
        Ok(baseline)
    }
}
