//! Takes the passes in order, until a candidate is verified or the budget is spent.

use super::boards::Screened;
use super::candidate::{Candidate, Effort};
use super::fitted::safe_forms_if_fitted;
use super::passes::{further_edits, leads, pairs_of_slips, with_one_more_edit, Probed};
use super::policy::{self, first_effort, Allowance};
use super::probes::Probes;
use super::result::{Attempt, Inability, SearchEnd};
use super::rivals::{frailty, rivals_of, with_less};
use super::screening::Screening;
use super::shown::Repair;
use super::task::Task;
use super::verify::Verification;
use super::workbench::Workbench;
use crate::judge::{Activity, Progress, Runner, Show};
use crate::source::Outline;
use crate::support::error::{Error, Result};
use crate::support::pool::Cancel;
use std::collections::HashSet;

struct Search<'a> {
    task: &'a Task<'a>,
    workbench: &'a dyn Workbench,
    show: Show<'a>,
    screening: Screening<'a>,
    /// The survivors that have been considered, by their fingerprint and their effort.
    considered: HashSet<(u64, Effort)>,
}

/// What a pass that has found no repair leaves to the later ones.
#[derive(Default)]
struct Leftovers {
    /// The candidates that compile, in the order in which they were tried.
    tried: Vec<Candidate>,
    /// Those that are to be tried again with patience, at the end of the pass or of the search.
    slow: Vec<Candidate>,
    put_off: Vec<Candidate>,
    /// The first that has passed screening, and failed only when it was verified.
    nearly_right: Option<Candidate>,
}

/// Why a step ends the whole search.
enum Stop {
    Repaired(Candidate),
    Trouble(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Trouble(error)
    }
}

type Step<T = ()> = std::result::Result<T, Stop>;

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
    let unable = |inability| Ok(Attempt::with_only(SearchEnd::Unable(inability)));
    if let Some(risk) = task.risk.clone() {
        return unable(Inability::Unsafe(risk));
    }
    if let Some(repair) = kept {
        show(Progress::Doing(Activity::VerifyingAnEdit));
        let text = repair.candidate.text(task.original());
        if workbench.verify(&text, Effort::Patient, None)? == Verification::Passed {
            return Ok(Attempt::with_only(SearchEnd::Repaired(repair)));
        }
    }
    if let Err(unreadable) = Outline::of(&task.file.source, &task.file.language.syntax) {
        return unable(Inability::Unreadable(unreadable));
    }
    let singles = with_one_more_edit(&Candidate::default(), task.symptom(), task);
    // Screening builds the first round ahead, so it must get the very list that the pass will try.
    let singles = chosen_from(singles, policy::SINGLE_EDITS, task);
    let screening = match Screening::new(task, workbench, &singles, show) {
        Err(Error::Cancelled) => return Ok(Attempt::with_only(SearchEnd::OutOfTime)),
        result => result?,
    };
    let mut search = Search {
        task,
        workbench,
        show,
        screening,
        considered: HashSet::new(),
    };
    let end = match search.take_passes_with_each_quota(singles) {
        Ok(()) => SearchEnd::Exhausted,
        Err(Stop::Repaired(repair)) => SearchEnd::Repaired(Repair::of(repair, task)),
        Err(Stop::Trouble(Error::Cancelled)) => SearchEnd::OutOfTime,
        Err(Stop::Trouble(error)) => return Err(error),
    };
    let one_by_one = search.screening.one_by_one;
    Ok(Attempt { end, one_by_one })
}

/// The first candidates that have different texts, each with the effort that it gets at first.
fn chosen_from(mut proposed: Vec<Candidate>, allowance: Allowance, task: &Task) -> Vec<Candidate> {
    let mut texts = HashSet::new();
    proposed
        .retain(|one| texts.len() < allowance.candidates && texts.insert(task.fingerprint_of(one)));
    for candidate in &mut proposed {
        candidate.effort = first_effort(candidate, task);
    }
    proposed
}

impl Search<'_> {
    fn take_passes_with_each_quota(&mut self, singles: Vec<Candidate>) -> Step {
        self.take_passes(singles.clone())?;
        if self.screening.raise_the_quota() {
            self.take_passes(singles)?;
        }
        Ok(())
    }

    fn take_passes(&mut self, singles: Vec<Candidate>) -> Step {
        let task = self.task;
        let singles = self.take(singles, policy::SINGLE_EDITS)?;

        let probes = Probes::choose(task);
        let unedited = self.probe(&probes, &[Candidate::default()])?.remove(0);
        let probed_singles = self.probe(&probes, &singles.tried)?;
        let mut followed = leads(&probed_singles, &[&unedited], &probes);
        let proposed = further_edits(singles.nearly_right.as_ref(), &followed, task);
        let mut seconds = self.take(proposed, policy::SECOND_EDITS)?;

        let proposed = pairs_of_slips(&probed_singles, &unedited.behaviour);
        let pairs = self.take(proposed, policy::PAIRS_OF_SLIPS)?;

        seconds.tried.retain(|candidate| candidate.edits.len() == 2);
        let probed_seconds = self.probe(&probes, &seconds.tried)?;
        followed.push(&unedited);
        let next_leads = leads(&probed_seconds, &followed, &probes);
        let nearly_right = seconds.nearly_right.or(pairs.nearly_right);
        let proposed = further_edits(nearly_right.as_ref(), &next_leads, task);
        let thirds = self.take(proposed, policy::THIRD_EDITS)?;

        let put_off = [
            singles.put_off,
            seconds.put_off,
            pairs.put_off,
            thirds.put_off,
        ];
        self.retry(put_off.concat(), &mut Leftovers::default())
    }

    fn take(&mut self, proposed: Vec<Candidate>, allowance: Allowance) -> Step<Leftovers> {
        let mut leftovers = Leftovers::default();
        self.try_each(&chosen_from(proposed, allowance, self.task), &mut leftovers)?;
        leftovers.slow.truncate(allowance.retries);
        leftovers.put_off.truncate(allowance.retries);
        self.retry(std::mem::take(&mut leftovers.slow), &mut leftovers)?;
        Ok(leftovers)
    }

    fn retry(&mut self, mut slow: Vec<Candidate>, leftovers: &mut Leftovers) -> Step {
        for candidate in &mut slow {
            candidate.effort = Effort::Patient;
        }
        self.try_each(&slow, leftovers)
    }

    fn probe(&mut self, probes: &Probes, candidates: &[Candidate]) -> Result<Vec<Probed>> {
        let candidates = &candidates[..candidates.len().min(self.screening.policy.most_probed)];
        let run = |runner: &mut dyn Runner, limits, cancel: Cancel| {
            probes.behaviour(runner, limits, cancel)
        };
        let behaviours = self.screening.run_each(candidates, run)?;
        let probed = |(candidate, behaviour): (&Candidate, Option<_>)| Probed {
            candidate: candidate.clone(),
            behaviour: behaviour.unwrap_or_default(),
        };
        Ok(candidates.iter().zip(behaviours).map(probed).collect())
    }

    fn try_each(&mut self, mut candidates: &[Candidate], leftovers: &mut Leftovers) -> Step {
        while !candidates.is_empty() {
            let results = self.screening.up_to_a_survivor(candidates)?;
            for (candidate, &screened) in candidates.iter().zip(&results) {
                match screened {
                    Screened::DoesNotCompile => {}
                    Screened::Wrong => leftovers.tried.push(candidate.clone()),
                    Screened::Slow {
                        passed_the_counterexample,
                    } => {
                        let policy = self.screening.policy;
                        let is_put_off = policy.puts_off_a_retry(passed_the_counterexample);
                        leftovers.add_slow(candidate, is_put_off);
                    }
                    Screened::Passed => self.consider(candidate, leftovers)?,
                }
            }
            candidates = &candidates[results.len()..];
        }
        Ok(())
    }

    /// The survivor is the repair, unless a better one is, or it fits a bound to our boards.
    fn consider(&mut self, survivor: &Candidate, leftovers: &mut Leftovers) -> Step {
        let task = self.task;
        if !self.considered.insert(task.key_of(survivor)) {
            return Ok(());
        }
        self.consider_if(&with_less(survivor, task), |_| true, leftovers)?;
        if let Some(safe_forms) = safe_forms_if_fitted(survivor, task, &mut self.screening)? {
            // A safe form that is in hand must not give way to a higher one.
            let is_in_hand = |form: &Candidate| self.considered.contains(&task.key_of(form));
            if safe_forms.iter().any(is_in_hand) {
                return Ok(());
            }
            return self.try_each(&safe_forms, leftovers);
        }
        match self.consider_rivals_of(survivor, leftovers) {
            // Time that runs out among the rivals must not cost the survivor that is in hand.
            Ok(()) | Err(Stop::Trouble(Error::Cancelled)) => self.verify(survivor, leftovers),
            stop => stop,
        }
    }

    fn consider_rivals_of(&mut self, survivor: &Candidate, leftovers: &mut Leftovers) -> Step {
        // A build for each rival would take minutes.
        if self.screening.one_by_one.is_some() {
            return Ok(());
        }
        let own_frailty = frailty(survivor, self.task, &mut self.screening)?;
        let rivals = rivals_of(survivor, self.task);
        self.consider_if(&rivals.plainer, |frailty| frailty <= own_frailty, leftovers)?;
        if own_frailty > 0 {
            self.consider_if(&rivals.others, |frailty| frailty < own_frailty, leftovers)?;
        }
        Ok(())
    }

    /// Considers each rival that survives screening and is sturdy enough.
    fn consider_if(
        &mut self,
        mut rivals: &[Candidate],
        is_sturdy_enough: impl Fn(usize) -> bool,
        leftovers: &mut Leftovers,
    ) -> Step {
        while !rivals.is_empty() {
            let results = self.screening.up_to_a_survivor(rivals)?;
            let last = &rivals[results.len() - 1];
            if results.ends_with(&[Screened::Passed])
                && is_sturdy_enough(frailty(last, self.task, &mut self.screening)?)
            {
                self.consider(last, leftovers)?;
            }
            rivals = &rivals[results.len()..];
        }
        Ok(())
    }

    fn verify(&mut self, survivor: &Candidate, leftovers: &mut Leftovers) -> Step {
        (self.show)(Progress::Doing(Activity::VerifyingAnEdit));
        let text = survivor.text(self.task.original());
        let time = self.screening.policy.time_to_verify(survivor.effort);
        match self.workbench.verify(&text, survivor.effort, time)? {
            Verification::Passed => return Err(Stop::Repaired(survivor.clone())),
            Verification::Slow => leftovers.add_slow(survivor, false),
            Verification::NoVerdict => {}
            Verification::Failed(boards) => {
                self.screening.boards.add(boards);
                self.screening.learn_from_failure_of(survivor)?;
                leftovers.tried.push(survivor.clone());
                leftovers
                    .nearly_right
                    .get_or_insert_with(|| survivor.clone());
            }
        }
        Ok(())
    }
}

impl Leftovers {
    fn add_slow(&mut self, candidate: &Candidate, is_put_off: bool) {
        // A candidate that hangs even with patience would make the probes slow too.
        if candidate.effort == Effort::Patient {
            return;
        }
        self.tried.push(candidate.clone());
        if is_put_off {
            self.put_off.push(candidate.clone());
        } else {
            self.slow.push(candidate.clone());
        }
    }
}
