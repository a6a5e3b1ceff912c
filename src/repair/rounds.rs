//! Screens some candidates, and verifies each that passes.

use super::candidate::{Candidate, Pace};
use super::screening::Screening;
use super::task::Task;
use super::verify::Verification;
use super::workbench::Workbench;
use crate::judge::{Activity, Progress, Show};
use crate::support::error::Result;
use crate::support::pool::Cancel;
use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// How a round has ended.
pub enum Round {
    Repaired(Candidate),
    Finished,
    /// Its time has run out, or the budget. Screening holds those that it has not reached.
    Paused,
    /// The copies must be built in another way, so nothing has been learnt of them.
    Void,
}

/// Candidates that have passed screening, and then not been verified.
#[derive(Default)]
pub struct NearMisses {
    pub slow: Vec<Candidate>,
    pub wrong: Vec<Candidate>,
}

/// What all rounds of a search share.
pub struct Rounds<'a> {
    task: &'a Task<'a>,
    workbench: &'a dyn Workbench,
    show: Show<'a>,
    pub screening: Screening<'a>,
    /// The texts that have been screened to the end, and failed.
    pub failed: HashSet<String>,
    pub near_misses: NearMisses,
    tried: AtomicUsize,
    /// For one candidate, in the round that was quickest.
    least_time: Duration,
}

impl<'a> Rounds<'a> {
    pub fn new(
        task: &'a Task,
        workbench: &'a dyn Workbench,
        is_over: Cancel<'a>,
        show: Show<'a>,
    ) -> Result<Rounds<'a>> {
        Ok(Rounds {
            task,
            workbench,
            show,
            screening: Screening::new(task, workbench, is_over)?,
            failed: HashSet::from([task.file.source.text.clone()]),
            near_misses: NearMisses::default(),
            tried: AtomicUsize::new(0),
            least_time: Duration::MAX,
        })
    }

    pub fn tried(&self) -> usize {
        self.tried.load(Relaxed)
    }

    /// How long that many more candidates would take at best, going by the rounds so far.
    pub fn time_for(&self, candidates: usize) -> Duration {
        self.least_time.saturating_mul(candidates as u32)
    }

    /// The candidates come best first. `longest` does not count the time for building them.
    pub fn run(&mut self, mut candidates: Vec<Candidate>, longest: Duration) -> Result<Round> {
        let started = Instant::now();
        let tried_before = self.tried();
        let mut texts = HashSet::new();
        candidates.retain(|new| !self.failed.contains(&new.text) && texts.insert(new.text.clone()));
        self.screening.start_round(&candidates)?;
        let built = Instant::now();
        let round = self.verify_survivors(&|| built.elapsed() > longest);
        let tried = (self.tried() - tried_before) as u32;
        if let Some(time) = started.elapsed().checked_div(tried) {
            self.least_time = self.least_time.min(time);
        }
        round
    }

    fn verify_survivors(&mut self, pause: Cancel) -> Result<Round> {
        while let Some(survivor) = self.next_survivor(pause)? {
            let survivor = self.in_its_safe_form(survivor)?;
            for shorter in self.passing_with_fewer_edits(&survivor)? {
                if self.verify(&shorter)? == Verification::Passed {
                    return Ok(Round::Repaired(shorter));
                }
            }
            let (boards, is_unclean) = match self.verify(&survivor)? {
                Verification::Passed => return Ok(Round::Repaired(survivor)),
                Verification::Slow(board) => {
                    self.screening.put_first(&[board]);
                    self.near_misses.slow.push(survivor);
                    continue;
                }
                Verification::Failed(boards) => (boards, false),
                Verification::Unclean(board) => (vec![board], true),
            };
            self.screening.put_first(&boards);
            self.failed.insert(survivor.text.clone());
            let passes_by_luck =
                is_unclean || (!boards.is_empty() && self.screening.passes(&survivor)?);
            if !boards.is_empty() {
                self.near_misses.wrong.push(survivor);
            }
            if passes_by_luck && self.screening.turn_checks_on()? {
                return Ok(Round::Void);
            }
        }
        Ok(if self.screening.has_finished_its_round() {
            Round::Finished
        } else {
            Round::Paused
        })
    }

    fn next_survivor(&mut self, pause: Cancel) -> Result<Option<Candidate>> {
        let on_tried = || {
            let tried = self.tried.fetch_add(1, Relaxed) + 1;
            (self.show)(Progress::Step(Activity::Editing { tried }));
        };
        self.screening.next_survivor(pause, &on_tried)
    }

    fn verify(&self, candidate: &Candidate) -> Result<Verification> {
        (self.show)(Progress::Step(Activity::VerifyingAnEdit));
        self.workbench.verify(&candidate.text, candidate.pace)
    }

    /// If a raised number passes when it is raised much further too, it is a bound that merely fits
    /// our boards.
    fn in_its_safe_form(&mut self, mut survivor: Candidate) -> Result<Candidate> {
        match survivor.safe_form.take() {
            Some(safe) if self.screening.passes(&safe)? => Ok(*safe),
            _ => Ok(survivor),
        }
    }

    /// Each edit that is shown must be needed.
    fn passing_with_fewer_edits(&mut self, chain: &Candidate) -> Result<Vec<Candidate>> {
        // An edit that only saves time is not needed, unless time is the fault.
        let needs_speed = self.task.failure.outcome.was_slow() && chain.pace != Pace::Patient;
        let pace = if needs_speed {
            Pace::Quick
        } else {
            Pace::Patient
        };
        let mut passing = Vec::new();
        for mut shorter in chain.with_fewer_edits(&self.task.file.source.text) {
            shorter.pace = pace;
            if !self.failed.contains(&shorter.text) && self.screening.passes(&shorter)? {
                passing.push(shorter);
            }
        }
        Ok(passing)
    }
}
