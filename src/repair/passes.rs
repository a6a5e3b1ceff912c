//! The passes of the search, in order. Each proposes candidates, the best first, from what the
//! earlier ones have found. None looks at the clock.

use super::candidate::Candidate;
use super::edits::Symptom;
use super::leads::{Leads, Probed};
use super::probes::Behaviour;
use super::screening::Screening;
use super::task::Task;
use crate::support::error::Result;
use std::collections::HashSet;

/// One way to propose candidates.
pub struct Pass {
    pub name: &'static str,
    most_candidates: usize,
    pub propose: fn(&mut Findings, &mut Screening) -> Result<Vec<Candidate>>,
}

impl Pass {
    /// The first candidates that have different texts, up to this pass's cap.
    pub fn choose_from(&self, proposed: Vec<Candidate>, task: &Task) -> Vec<Candidate> {
        let mut texts = HashSet::new();
        let is_new = |candidate: &Candidate| texts.insert(task.fingerprint_of(candidate));
        let different = proposed.into_iter().filter(is_new);
        different.take(self.most_candidates).collect()
    }
}

pub const PASSES: [Pass; 5] = [
    Pass {
        name: "1. Single edits",
        most_candidates: 4000,
        propose: |findings, _| Ok(std::mem::take(&mut findings.singles)),
    },
    Pass {
        name: "2. Slow single edits",
        most_candidates: 200,
        propose: |findings, _| Ok(findings.slow_ones_with_patience()),
    },
    Pass {
        name: "3. Second edits",
        most_candidates: 4000,
        propose: |findings, screening| findings.next_edits_after(1, screening),
    },
    Pass {
        name: "4. Pairs of slips",
        most_candidates: 6000,
        propose: |findings, _| Ok(findings.pairs_of_slips()),
    },
    Pass {
        name: "5. Third edits",
        most_candidates: 2000,
        propose: |findings, screening| findings.next_edits_after(2, screening),
    },
];

/// Of the candidates with a given number of edits, the first this many are probed.
const MOST_PROBED: usize = 600;
/// Pairs are made of this many slips at most, so that a long file cannot fill the memory with them.
const MOST_SLIPS: usize = 200;

/// What the passes so far have found.
pub struct Findings<'a> {
    task: &'a Task<'a>,
    singles: Vec<Candidate>,
    /// The candidates that have compiled and failed, in the order in which they were tried.
    pub failed: Vec<Candidate>,
    /// Those among them that may only have been slow.
    pub slow: Vec<Candidate>,
    /// Those among them that have passed screening, and failed only when they were verified.
    pub nearly_right: Vec<Candidate>,
    /// This is made when the first candidate is probed.
    leads: Option<Leads<'a>>,
    probed: Vec<Probed>,
}

impl<'a> Findings<'a> {
    pub fn new(task: &'a Task, singles: Vec<Candidate>) -> Findings<'a> {
        Findings {
            task,
            singles,
            failed: Vec::new(),
            slow: Vec::new(),
            nearly_right: Vec::new(),
            leads: None,
            probed: Vec::new(),
        }
    }

    fn slow_ones_with_patience(&mut self) -> Vec<Candidate> {
        let mut slow = std::mem::take(&mut self.slow);
        slow.retain(|candidate| !candidate.is_patient);
        for candidate in &mut slow {
            candidate.is_patient = true;
        }
        slow
    }

    /// Probes the failed candidates that have this many edits, and edits the best of them again.
    fn next_edits_after(
        &mut self,
        edits: usize,
        screening: &mut Screening,
    ) -> Result<Vec<Candidate>> {
        let leads = match &mut self.leads {
            Some(leads) => leads,
            None => self.leads.insert(Leads::new(self.task, screening)?),
        };
        let mut failed = std::mem::take(&mut self.failed);
        failed.retain(|candidate| candidate.edits.len() == edits);
        failed.truncate(MOST_PROBED);
        self.probed = leads.probe(failed, screening)?;
        // A fault of memory can spoil every probe of a candidate that is one edit from right.
        let mut nearly_right = self.nearly_right.iter();
        let nearest = nearly_right.find(|candidate| candidate.edits.len() == edits);
        let mut proposed = nearest.map_or(Vec::new(), |lead| {
            leads.edits_of(lead, Symptom::WrongAnswer)
        });
        proposed.extend(leads.edits_of_the_best(&self.probed));
        Ok(proposed)
    }

    /// Two slips can hide each other, so that mending either one shows no progress. A slip that
    /// changes some answer comes first, and one that breaks the program comes last.
    fn pairs_of_slips(&self) -> Vec<Candidate> {
        let unedited = self.leads.as_ref().map(|leads| &leads.unedited);
        let doubt_of = |behaviour: &Behaviour| {
            usize::from(Some(behaviour) == unedited) + 2 * usize::from(!behaviour.has_a_number())
        };
        let is_a_slip = |single: &&Probed| single.candidate.edits[0].kind.mends_a_slip();
        let slips: Vec<&Probed> = self
            .probed
            .iter()
            .filter(is_a_slip)
            .take(MOST_SLIPS)
            .collect();
        let mut pairs = Vec::new();
        for (index, later) in slips.iter().enumerate() {
            let edit = &later.candidate.edits[0];
            for earlier in &slips[..index] {
                if !edit.touches(&earlier.candidate.edits[0]) {
                    let doubt = doubt_of(&earlier.behaviour) + doubt_of(&later.behaviour);
                    pairs.push((doubt, earlier.candidate.with(edit.clone())));
                }
            }
        }
        pairs.sort_by_key(|(doubt, _)| *doubt);
        pairs.into_iter().map(|(_, pair)| pair).collect()
    }
}
