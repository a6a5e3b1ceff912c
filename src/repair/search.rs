//! Takes the passes in order, until a candidate is verified or the budget is spent.

use super::candidate::Candidate;
use super::fitted::safe_forms_if_fitted;
use super::passes::{Findings, Pass, PASSES};
use super::result::{Attempt, Ending, Inability};
use super::screening::{Screened, Screening};
use super::shown::Repair;
use super::tally::Tally;
use super::task::Task;
use super::verify::Verification;
use super::workbench::Workbench;
use crate::judge::{Activity, Progress, Show};
use crate::support::error::{Error, Result};
use std::collections::HashSet;
use std::time::Instant;

struct Search<'a> {
    task: &'a Task<'a>,
    workbench: &'a dyn Workbench,
    show: Show<'a>,
    screening: Screening<'a>,
    findings: Findings<'a>,
    /// The fingerprints of the survivors that have been refused for good.
    refused: HashSet<u64>,
    tally: Tally,
}

/// A repair that was `kept` from an earlier run is taken if it can be verified again.
///
/// # Errors
/// After Ctrl-C, or if the machine or its tools fail.
pub fn search(
    task: &Task,
    workbench: &dyn Workbench,
    kept: Option<Repair>,
    show: Show,
) -> Result<Attempt> {
    let unable = |inability| Ok(Attempt::with_only(Ending::Unable(inability)));
    if let Some(risk) = task.risk.clone() {
        return unable(Inability::Unsafe(risk));
    }
    if let Some(repair) = kept {
        show(Progress::Doing(Activity::VerifyingAnEdit));
        let text = repair.candidate.text(task.original());
        if workbench.verify(&text, true)? == Verification::Passed {
            return Ok(Attempt::with_only(Ending::Repaired(repair)));
        }
    }
    let edits = match task.edits_of(&task.file.source, task.symptom()) {
        Ok(edits) => edits,
        Err(unreadable) => return unable(Inability::Unreadable(unreadable)),
    };
    let alone = |edit| task.extended(&Candidate::default(), edit);
    // Screening builds the first round ahead, so it must get the very list that the pass will try.
    let singles = PASSES[0].choose_from(edits.into_iter().map(alone).collect(), task);
    let screening = match Screening::new(task, workbench, &singles, show) {
        Err(Error::Cancelled) => return Ok(Attempt::with_only(Ending::OutOfTime)),
        result => result?,
    };
    let mut search = Search {
        task,
        workbench,
        show,
        screening,
        findings: Findings::new(task, singles),
        refused: HashSet::new(),
        tally: Tally::default(),
    };
    let ending = match search.take_passes() {
        Err(Error::Cancelled) => Ending::OutOfTime,
        result => result?,
    };
    Ok(Attempt {
        ending,
        one_by_one: search.screening.one_by_one,
        tally: search.tally,
    })
}

impl Search<'_> {
    fn take_passes(&mut self) -> Result<Ending> {
        for pass in &PASSES {
            let started = Instant::now();
            let result = self.take(pass);
            self.tally.add_time(pass.name, started.elapsed());
            if let Some(repair) = result? {
                self.tally.add_win(pass.name, &repair);
                return Ok(Ending::Repaired(Repair::of(repair, self.task)));
            }
        }
        Ok(Ending::Exhausted)
    }

    fn take(&mut self, pass: &Pass) -> Result<Option<Candidate>> {
        let proposed = (pass.propose)(&mut self.findings, &mut self.screening)?;
        let candidates = pass.choose_from(proposed, self.task);
        for round in candidates.chunks(self.screening.round_size()) {
            if let Some(repair) = self.first_repair(round, pass)? {
                return Ok(Some(repair));
            }
        }
        Ok(None)
    }

    fn first_repair(
        &mut self,
        mut candidates: &[Candidate],
        pass: &Pass,
    ) -> Result<Option<Candidate>> {
        while !candidates.is_empty() {
            let results = self.screening.up_to_a_survivor(candidates)?;
            for (candidate, &(screened, time)) in candidates.iter().zip(&results) {
                self.tally.add_try(pass.name, candidate, time);
                match screened {
                    Screened::DoesNotCompile => {}
                    Screened::Failed => self.findings.failed.push(candidate.clone()),
                    Screened::OutOfTurns => self.keep_as_slow(candidate),
                    Screened::Passed => {
                        if let Some(repair) = self.repair_from(candidate, pass)? {
                            return Ok(Some(repair));
                        }
                    }
                }
            }
            candidates = &candidates[results.len()..];
        }
        Ok(None)
    }

    /// The survivor itself, or the same with fewer edits or with a safe bound, once it is verified.
    fn repair_from(&mut self, survivor: &Candidate, pass: &Pass) -> Result<Option<Candidate>> {
        if !self.refused.insert(self.task.fingerprint_of(survivor)) {
            return Ok(None);
        }
        if let Some(repair) = self.first_repair(&self.with_fewer_edits(survivor), pass)? {
            return Ok(Some(repair));
        }
        match safe_forms_if_fitted(survivor, self.task, &mut self.screening)? {
            Some(safe_forms) => self.first_repair(&safe_forms, pass),
            None => self.verified(survivor),
        }
    }

    /// An edit that only saves time is not needed, unless time is the fault.
    fn with_fewer_edits(&self, survivor: &Candidate) -> Vec<Candidate> {
        let mut shorter =
            Vec::from_iter((0..survivor.edits.len()).map(|index| survivor.without(index)));
        shorter.retain(|candidate| !candidate.edits.is_empty());
        for candidate in &mut shorter {
            candidate.is_patient |= !self.task.has_timed_out();
        }
        shorter
    }

    fn verified(&mut self, survivor: &Candidate) -> Result<Option<Candidate>> {
        (self.show)(Progress::Doing(Activity::VerifyingAnEdit));
        let text = survivor.text(self.task.original());
        match self.workbench.verify(&text, survivor.is_patient)? {
            Verification::Passed => return Ok(Some(survivor.clone())),
            Verification::Slow => {
                self.refused.remove(&self.task.fingerprint_of(survivor));
                self.keep_as_slow(survivor);
            }
            Verification::Failed(boards) if boards.is_empty() => {}
            Verification::Failed(boards) => {
                self.screening.boards.add(boards);
                self.findings.failed.push(survivor.clone());
                self.findings.nearly_right.push(survivor.clone());
                // If screening cannot see the failure, it is one of memory.
                if self.screening.still_passes(survivor)? {
                    self.screening.turn_checks_on()?;
                }
            }
        }
        Ok(None)
    }

    fn keep_as_slow(&mut self, candidate: &Candidate) {
        self.findings.slow.push(candidate.clone());
        if !candidate.is_patient {
            self.findings.failed.push(candidate.clone());
        }
    }
}
