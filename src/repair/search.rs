//! Tries edits in order of rank, until one is verified or the budget is spent. If no single edit
//! passes, it goes on from those that make progress.

use super::candidate::{Candidate, Pace};
use super::edits::{edits_of, Edit, Symptom};
use super::frontier::{Branch, Frontier, Turn, Urgency, Work, MOST_STEPS};
use super::probes::Standing;
use super::result::{Attempt, Repair};
use super::screening::Screening;
use super::sieve::Screened;
use super::survey::{nearly_right, Survey};
use super::task::Task;
use super::verify::Verification;
use super::workbench::Workbench;
use crate::judge::Activity;
use crate::judge::{Progress, Show};
use crate::source::{Method, Unreadable};
use crate::support::error::{Error, Result};
use crate::support::pool::Cancel;
use std::collections::{HashSet, VecDeque};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

/// The likely pairs come first, so it is enough if this part of them can be tried.
const MOST_PAIRS_FOR_EACH_TRIED: f64 = 2.0;

struct Search<'a> {
    task: &'a Task<'a>,
    workbench: &'a dyn Workbench,
    method: Method,
    screening: Screening<'a>,
    frontier: Frontier,
    survey: Survey,
    /// The texts that have been screened to the end, and failed.
    failed: HashSet<String>,
    tried: AtomicUsize,
    started: Instant,
    is_over: Cancel<'a>,
    show: Show<'a>,
}

/// How a round of screening has ended.
enum Round {
    Repaired(Candidate),
    Finished,
    /// The budget has ended, or the copies must be built in another way.
    Unfinished,
}

pub fn search(task: &Task, workbench: &dyn Workbench, show: Show) -> Result<Attempt> {
    let started = Instant::now();
    let is_over = || started.elapsed() >= task.budget || (task.cancel)();
    if let Some(risk) = task.file.risk_under(task.confinement) {
        return Ok(Attempt::Unsafe(risk));
    }
    let text = &task.file.source.text;
    let mut unedited = Branch::new(Candidate::unedited(text), Vec::new(), Standing::default());
    match edits_for(task, text, task.symptom()) {
        Ok(edits) => unedited.untried = Some(edits.into()),
        Err(unreadable) => return Ok(Attempt::Unreadable(unreadable)),
    }
    let mut search = Search {
        task,
        workbench,
        method: Method::of(&task.file.source, &task.file.language.syntax),
        screening: Screening::new(task, workbench, &is_over)?,
        frontier: Frontier {
            branches: vec![unedited],
        },
        survey: Survey::default(),
        failed: HashSet::from([text.clone()]),
        tried: AtomicUsize::new(0),
        started,
        is_over: &is_over,
        show,
    };
    match search.run() {
        Ok(Some(found)) => return Ok(Attempt::Repaired(Repair::of(&found, task))),
        Ok(None) => {}
        // The end of the budget cuts builds short.
        Err(Error::Message(_)) if is_over() => {}
        Err(error) => return Err(error),
    }
    Ok(Attempt::NoRepair {
        tried: search.tried.into_inner(),
        was_cut_short: search.frontier.branches[0].has_untried_edits(),
    })
}

fn edits_for(
    task: &Task,
    text: &str,
    symptom: Symptom,
) -> std::result::Result<Vec<Edit>, Unreadable> {
    let source = task.file.source_of(text.into());
    edits_of(&source, &task.file.language.syntax, task.problem(), symptom)
}

impl Search<'_> {
    fn run(&mut self) -> Result<Option<Candidate>> {
        let mut pairs_have_had_a_turn = false;
        while !(self.is_over)() {
            let urgency = Urgency {
                has_time_for_every_edit: self.started.elapsed() < self.task.budget / 3,
                has_time_for_a_slow_method: self.screening.has_met_a_slow_method()
                    && self.started.elapsed() < self.task.budget / 2,
            };
            let turn = self.frontier.next(urgency);
            let frontier_goes_first =
                turn.is_some_and(|turn| turn.is_urgent || pairs_have_had_a_turn);
            pairs_have_had_a_turn = !frontier_goes_first && self.has_time_for_pairs();
            let round = match turn {
                _ if pairs_have_had_a_turn => self.screen_pairs()?,
                Some(turn) => self.take(turn)?,
                None => break,
            };
            if let Round::Repaired(candidate) = round {
                return Ok(Some(candidate));
            }
        }
        Ok(None)
    }

    fn take(&mut self, Turn { branch, work, .. }: Turn) -> Result<Round> {
        match work {
            Work::Screen => self.screen_next_edits(branch),
            Work::Wait => self.screen_slow_ones(branch),
            Work::Survey => self.survey_next(branch),
        }
    }

    /// Where copies are costly, the few pairs that could be tried are a poor use of the budget.
    fn has_time_for_pairs(&self) -> bool {
        let tried = self.tried.load(Relaxed) as f64;
        let copies_a_second = tried / self.started.elapsed().as_secs_f64();
        let within_the_budget = copies_a_second * self.task.budget.as_secs_f64();
        let left = self.survey.pairs.count_left();
        left > 0 && left as f64 <= MOST_PAIRS_FOR_EACH_TRIED * within_the_budget
    }

    fn screen_pairs(&mut self) -> Result<Round> {
        let original = &self.task.file.source.text;
        let pace = self.pace_of(0);
        let pairs = self.survey.pairs.take(self.screening.round_size());
        let candidate = |pair: [Edit; 2]| Candidate::of(original, pair.into(), pace);
        let mut candidates = Vec::from_iter(pairs.into_iter().map(candidate));
        candidates.retain(|new| !self.failed.contains(&new.text));
        self.round(0, &candidates)
    }

    /// The edits of a candidate that already has some.
    fn further_edits(&self, branch: &Branch) -> VecDeque<Edit> {
        let symptom = if branch.hangs() {
            Symptom::Slow
        } else if self.task.shares_a_process() {
            // The probes cannot show kept state, so it is not ruled out.
            Symptom::KeptState
        } else {
            Symptom::WrongAnswer
        };
        let text = &branch.candidate.text;
        let mut edits = edits_for(self.task, text, symptom).unwrap_or_default();
        self.survey.apply_lessons(&mut edits, text);
        edits.into()
    }

    fn screen_next_edits(&mut self, index: usize) -> Result<Round> {
        let branch = &self.frontier.branches[index];
        let mut untried = branch
            .untried
            .clone()
            .unwrap_or_else(|| self.further_edits(branch));
        let count = untried.len().min(self.screening.round_size());
        let original = &self.task.file.source.text;
        let pace = self.pace_of(index);
        let mut texts = HashSet::new();
        let mut candidates = Vec::from_iter(
            untried
                .range(..count)
                .map(|edit| branch.candidate.then(original, edit, pace)),
        );
        candidates.retain(|new| !self.failed.contains(&new.text) && texts.insert(new.text.clone()));
        let round = self.round_of_branch(index, &candidates)?;
        let branch = &mut self.frontier.branches[index];
        if matches!(round, Round::Finished) {
            untried.drain(..count);
            branch.rounds += 1;
        }
        branch.untried = Some(untried);
        Ok(round)
    }

    fn screen_slow_ones(&mut self, index: usize) -> Result<Round> {
        /// Each of these may take as long as many quick ones.
        const MOST_AT_ONCE: usize = 60;
        let slow = &mut self.frontier.branches[index].slow;
        let mut candidates: Vec<Candidate> = slow.drain(..slow.len().min(MOST_AT_ONCE)).collect();
        for candidate in &mut candidates {
            candidate.pace = candidate.pace.slower();
        }
        self.round_of_branch(index, &candidates)
    }

    fn survey_next(&mut self, index: usize) -> Result<Round> {
        /// The likely edits come first, and one that makes progress need not wait for the rest.
        const MOST_AT_ONCE: usize = 60;
        (self.show)(Progress::Step(Activity::SeekingAnotherFault));
        let branch = &mut self.frontier.branches[index];
        let count = branch.unsurveyed.len().min(MOST_AT_ONCE);
        let children = branch.unsurveyed.drain(..count).collect();
        branch.surveys += 1;
        let branches = self
            .survey
            .of_children(self.task, &mut self.screening, branch, children)?;
        self.frontier.branches.extend(branches);
        Ok(Round::Finished)
    }

    /// As `round`, and keeps those that fail for the branch to go on from.
    fn round_of_branch(&mut self, index: usize, candidates: &[Candidate]) -> Result<Round> {
        let round = self.round(index, candidates)?;
        if matches!(round, Round::Finished) {
            self.keep_rejected(index);
        }
        Ok(round)
    }

    /// Screens edits of the branch with this index, and verifies each that passes.
    fn round(&mut self, index: usize, candidates: &[Candidate]) -> Result<Round> {
        self.screening.start_round(candidates)?;
        while let Some(survivor) = self.next_survivor()? {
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
                    self.keep_slow(index, survivor);
                    continue;
                }
                Verification::Failed(boards) => (boards, false),
                Verification::Unclean(board) => (vec![board], true),
            };
            self.screening.put_first(&boards);
            self.failed.insert(survivor.text.clone());
            let passes_by_luck =
                is_unclean || (!boards.is_empty() && self.screening.passes(&survivor)?);
            if survivor.steps < MOST_STEPS && !boards.is_empty() {
                self.frontier.branches.push(nearly_right(survivor));
            }
            if passes_by_luck && self.screening.turn_checks_on()? {
                return Ok(Round::Unfinished);
            }
        }
        if !self.screening.has_finished_its_round() {
            return Ok(Round::Unfinished);
        }
        Ok(Round::Finished)
    }

    fn next_survivor(&mut self) -> Result<Option<Candidate>> {
        let on_tried = || {
            let tried = self.tried.fetch_add(1, Relaxed) + 1;
            (self.show)(Progress::Step(Activity::Editing { tried }));
        };
        self.screening.next_survivor(&on_tried)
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
        let mut passing = Vec::new();
        for mut shorter in chain.with_fewer_edits(&self.task.file.source.text) {
            // An edit that only saves time is not needed, unless time is the fault.
            shorter.pace = if self.task.failure.outcome.was_slow() && chain.pace != Pace::Patient {
                Pace::Quick
            } else {
                Pace::Patient
            };
            if !self.failed.contains(&shorter.text) && self.screening.passes(&shorter)? {
                passing.push(shorter);
            }
        }
        Ok(passing)
    }

    fn keep_rejected(&mut self, index: usize) {
        for rejected in self.screening.take_rejected() {
            let candidate = &rejected.candidate;
            match rejected.screened {
                Screened::Slow if candidate.pace != Pace::Patient => {
                    self.keep_slow(index, candidate.clone())
                }
                Screened::DoesNotCompile => self.survey.note_refusal(candidate, self.task),
                _ => drop(self.failed.insert(candidate.text.clone())),
            }
            let hangs = rejected.screened == Screened::Slow && candidate.pace == Pace::Patient;
            // A number that merely fits our boards must not come back as the start of a chain.
            let may_go_on = candidate.steps < MOST_STEPS
                && candidate.safe_form.is_none()
                && rejected.screened != Screened::DoesNotCompile
                && !hangs;
            if may_go_on && self.screening.keeps_its_builds() {
                self.frontier.branches[index].unsurveyed.push_back(rejected);
            }
        }
    }

    /// The one at which the edits of the branch with this index are first screened.
    fn pace_of(&self, index: usize) -> Pace {
        let branch = &self.frontier.branches[index];
        let is_unedited = branch.candidate.steps == 0;
        let hangs = branch.hangs() || (is_unedited && self.task.failure.outcome.was_slow());
        if branch.candidate.pace == Pace::Patient {
            Pace::Patient
        } else if hangs && self.method == Method::Queue {
            Pace::Brief
        } else {
            Pace::Quick
        }
    }

    /// Where a program hangs, nearly all its edits do, so none gets patience.
    fn keep_slow(&mut self, index: usize, candidate: Candidate) {
        let branch = &mut self.frontier.branches[index];
        let hangs = self.task.failure.outcome.was_slow() || branch.hangs();
        if candidate.pace == Pace::Brief || !hangs {
            branch.slow.push_back(candidate);
        }
    }
}
