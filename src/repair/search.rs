//! Tries edits in order of rank, until one is verified or the budget is spent.

use super::candidate::Candidate;
use super::edits::edits_of;
use super::result::{Attempt, Repair};
use super::screening::Screening;
use super::sieve::{Pace, Screened};
use super::task::Task;
use super::verify::Verification;
use super::workbench::Workbench;
use crate::judge::{Progress, Show};
use crate::support::error::{Error, Result};
use crate::support::pool::NO_CANCEL;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

struct Search<'a> {
    task: &'a Task<'a>,
    workbench: &'a dyn Workbench,
    screening: Screening<'a>,
    show: Show<'a>,
    tried: AtomicUsize,
    /// Those that were too slow for a quick pace.
    slow: Vec<Candidate>,
}

pub fn search(task: &Task, workbench: &dyn Workbench, show: Show) -> Result<Attempt> {
    let deadline = Instant::now() + task.budget;
    let is_over = || Instant::now() > deadline || (task.cancel)();
    if let Some(risk) = task.file.risk_under(task.confinement) {
        return Ok(Attempt::Unsafe(risk));
    }
    let source = &task.file.source;
    let edits = match edits_of(
        source,
        &task.file.language.syntax,
        task.problem(),
        task.symptom(),
    ) {
        Ok(edits) => edits,
        Err(unreadable) => return Ok(Attempt::Unreadable(unreadable)),
    };
    let mut search = Search {
        task,
        workbench,
        screening: Screening::new(task, workbench, &is_over)?,
        show,
        tried: AtomicUsize::new(0),
        slow: Vec::new(),
    };
    let candidates: Vec<Candidate> = edits
        .into_iter()
        .map(|edit| Candidate::of(&source.text, edit))
        .collect();
    match search.run(&candidates) {
        Ok(Some(found)) => return Ok(Attempt::Repaired(Repair::of(&found, task))),
        Ok(None) => {}
        // The end of the budget cuts builds short.
        Err(Error::Message(_)) if is_over() => {}
        Err(error) => return Err(error),
    }
    Ok(Attempt::NoRepair {
        tried: search.tried.into_inner(),
        edits: candidates.len(),
    })
}

impl Search<'_> {
    fn run(&mut self, candidates: &[Candidate]) -> Result<Option<Candidate>> {
        for round in candidates.chunks(self.screening.round_size()) {
            if let Some(found) = self.round(round, Pace::Quick)? {
                return Ok(Some(found));
            }
            self.slow.extend(self.screening.rejected_as(Screened::Slow));
        }
        if self.task.failure.outcome.was_slow() {
            return Ok(None);
        }
        let slow = std::mem::take(&mut self.slow);
        self.round(&slow, Pace::Patient)
    }

    fn round(&mut self, candidates: &[Candidate], pace: Pace) -> Result<Option<Candidate>> {
        self.screening.start_round(candidates, pace)?;
        loop {
            let on_tried = || {
                let tried = self
                    .tried
                    .fetch_add(usize::from(pace == Pace::Quick), Relaxed);
                (self.show)(Progress::Step(&format!("tried {tried} edits")));
            };
            let Some(survivor) = self.screening.next_survivor(NO_CANCEL, &on_tried)? else {
                return Ok(None);
            };
            let (survivor, pace) = self.in_its_safe_form(survivor, pace)?;
            (self.show)(Progress::Step("giving an edit the whole run"));
            match self.workbench.verify(&survivor.text, pace)? {
                Verification::Passed => return Ok(Some(survivor)),
                Verification::Failed(boards) if boards.is_empty() => {}
                Verification::Failed(boards) => self.screening.put_first(&boards),
                Verification::Unclean(board) => self.screening.put_first(&[board]),
                Verification::Slow(board) => {
                    self.screening.put_first(&[board]);
                    self.slow.push(survivor);
                }
            }
        }
    }

    /// If a raised number passes when it is raised much further too, it is a bound that merely fits
    /// our boards.
    fn in_its_safe_form(&mut self, survivor: Candidate, pace: Pace) -> Result<(Candidate, Pace)> {
        if let Some(safe) = survivor.edits[0].safe_form.clone() {
            let safe = Candidate::of(&self.task.file.source.text, *safe);
            if self.screening.passes(&safe)? {
                return Ok((safe, Pace::Patient));
            }
        }
        Ok((survivor, pace))
    }
}
