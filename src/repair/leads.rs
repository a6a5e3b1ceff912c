//! A lead is a candidate that has failed, but has come closer to right. This chooses the leads, and
//! makes their further edits.

use super::candidate::Candidate;
use super::edits::Symptom;
use super::probes::{Behaviour, Probes};
use super::screening::Screening;
use super::task::Task;
use crate::support::error::Result;
use std::cmp::Reverse;
use std::collections::HashSet;

const MOST_LEADS: usize = 8;
const MOST_EDITS_OF_A_LEAD: usize = 500;

/// A failed candidate, and what it does on the probes.
pub struct Probed {
    pub candidate: Candidate,
    pub behaviour: Behaviour,
}

/// The probes, and the behaviours that have been followed.
pub struct Leads<'a> {
    task: &'a Task<'a>,
    probes: Probes,
    pub unedited: Behaviour,
    /// Most edits change nothing or break everything, so each behaviour is followed only once.
    followed: HashSet<Behaviour>,
}

impl<'a> Leads<'a> {
    pub fn new(task: &'a Task, screening: &mut Screening) -> Result<Leads<'a>> {
        let mut leads = Leads {
            task,
            probes: Probes::choose(task),
            unedited: Behaviour::default(),
            followed: HashSet::new(),
        };
        let mut probed = leads.probe(vec![Candidate::default()], screening)?;
        leads.unedited = probed.remove(0).behaviour;
        leads.followed.insert(leads.unedited.clone());
        Ok(leads)
    }

    pub fn probe(
        &self,
        candidates: Vec<Candidate>,
        screening: &mut Screening,
    ) -> Result<Vec<Probed>> {
        let probes = &self.probes;
        let behaviours =
            screening.run_each(&candidates, |runner, limits, cancel| match runner {
                Some(runner) => probes.behaviour(runner, limits, cancel),
                None => Ok(Behaviour::default()),
            })?;
        let probed = |(candidate, behaviour)| Probed {
            candidate,
            behaviour,
        };
        Ok(candidates.into_iter().zip(behaviours).map(probed).collect())
    }

    /// The edits of the best lead come first, then those of the next, and so on.
    pub fn edits_of_the_best(&mut self, probed: &[Probed]) -> Vec<Candidate> {
        let mut ranked: Vec<&Probed> = probed.iter().collect();
        ranked.sort_by_cached_key(|probed| Reverse(self.probes.standing(&probed.behaviour)));
        let is_new = |probed: &&Probed| self.followed.insert(probed.behaviour.clone());
        let leads: Vec<&Probed> = ranked.into_iter().filter(is_new).take(MOST_LEADS).collect();
        leads
            .into_iter()
            .flat_map(|lead| self.edits_of(&lead.candidate, self.symptom_of(&lead.behaviour)))
            .collect()
    }

    fn symptom_of(&self, behaviour: &Behaviour) -> Symptom {
        if behaviour.hangs() {
            Symptom::Slow
        } else if self.task.shares_a_process() {
            // The probes cannot show kept state, so it is not ruled out.
            Symptom::KeptState
        } else {
            Symptom::WrongAnswer
        }
    }

    pub fn edits_of(&self, lead: &Candidate, symptom: Symptom) -> Vec<Candidate> {
        let task = self.task;
        let source = task.file.source_of(lead.text(task.original()));
        let edits = task.edits_of(&source, symptom).unwrap_or_default();
        let longer = edits
            .iter()
            .filter_map(|edit| lead.followed_by(edit, &source.text, task.original()));
        let storage = &task.file.source.storage;
        let is_submitted = |candidate: &Candidate| storage.are_submitted(&candidate.changes());
        longer
            .filter(is_submitted)
            .take(MOST_EDITS_OF_A_LEAD)
            .collect()
    }
}
