//! Tries edits in order of rank, until one is verified or the budget is spent. If no single edit
//! passes, it goes on from those that make progress, in turns with pairs of slips.

use super::candidate::{Candidate, Pace};
use super::edits::{edits_of, Edit, Symptom};
use super::frontier::{Branch, Frontier, Turn, Urgency, Work, MOST_STEPS, UNEDITED_BRANCH};
use super::probes::Standing;
use super::result::{Attempt, Repair};
use super::rounds::{Round, Rounds};
use super::sieve::Screened;
use super::survey::{nearly_right, Survey};
use super::task::Task;
use super::workbench::Workbench;
use crate::judge::{Activity, Progress, Show};
use crate::source::{Method, Unreadable};
use crate::support::error::{Error, Result};
use crate::support::pool::Cancel;
use std::collections::VecDeque;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// For a round that is only ended by the budget.
const NO_PAUSE: Duration = Duration::MAX;

struct Search<'a> {
    task: &'a Task<'a>,
    method: Method,
    rounds: Rounds<'a>,
    frontier: Frontier,
    survey: Survey,
    started: Instant,
    is_over: Cancel<'a>,
    show: Show<'a>,
}

pub fn search(task: &Task, workbench: &dyn Workbench, show: Show) -> Result<Attempt> {
    if let Some(risk) = task.file.risk_under(task.confinement) {
        return Ok(Attempt::Unsafe(risk));
    }
    let text = &task.file.source.text;
    let mut unedited = Branch::new(Candidate::unedited(text), Vec::new(), Standing::default());
    match edits_for(task, text, task.symptom()) {
        Ok(edits) => unedited.untried = Some(edits.into()),
        Err(unreadable) => return Ok(Attempt::Unreadable(unreadable)),
    }
    // The clock starts after the tools are set up, which can take long the first time.
    let started = OnceLock::<Instant>::new();
    let is_spent = |started: &Instant| started.elapsed() >= task.budget;
    let is_over = || started.get().is_some_and(is_spent) || (task.cancel)();
    let rounds = Rounds::new(task, workbench, &is_over, show)?;
    let mut search = Search {
        task,
        method: task.method(),
        rounds,
        frontier: Frontier {
            branches: vec![unedited],
        },
        survey: Survey::default(),
        started: *started.get_or_init(Instant::now),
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
        tried: search.rounds.tried(),
        was_cut_short: search.frontier.branches[UNEDITED_BRANCH].has_untried_edits(),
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

fn timed<T>(total: &mut Duration, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    *total += started.elapsed();
    result
}

impl Search<'_> {
    fn run(&mut self) -> Result<Option<Candidate>> {
        // Unless a turn is urgent, pairs and the frontier get equal time.
        let mut time_of_pairs = Duration::ZERO;
        let mut time_of_frontier = Duration::ZERO;
        while !(self.is_over)() {
            let turn = self.frontier.next(self.urgency());
            let round = match turn {
                Some(turn) if turn.is_urgent => self.take(turn)?,
                Some(turn) if time_of_frontier <= time_of_pairs || !self.has_time_for_pairs() => {
                    timed(&mut time_of_frontier, || self.take(turn))?
                }
                _ if self.has_time_for_pairs() => {
                    timed(&mut time_of_pairs, || self.screen_pairs())?
                }
                _ => break,
            };
            if let Round::Repaired(candidate) = round {
                return Ok(Some(candidate));
            }
        }
        Ok(None)
    }

    fn urgency(&self) -> Urgency {
        let elapsed = self.started.elapsed();
        let is_a_slow_method = self.rounds.screening.has_met_a_slow_method();
        Urgency {
            has_time_for_every_edit: elapsed < self.task.budget / 3,
            has_time_for_a_slow_method: is_a_slow_method && elapsed < self.task.budget / 2,
        }
    }

    /// Where copies are costly, the few pairs that could be tried are a poor use of the budget.
    /// The likely pairs come first, so it is enough if there is time for half.
    fn has_time_for_pairs(&self) -> bool {
        let left = self.survey.pairs.count_left();
        left > 0 && self.rounds.time_for(left / 2) <= self.task.budget
    }

    fn take(&mut self, Turn { branch, work, .. }: Turn) -> Result<Round> {
        match work {
            Work::Screen => self.screen_next_edits(branch),
            Work::Wait => self.screen_slow_ones(branch),
            Work::Survey => self.survey_next(branch),
        }
    }

    /// One edit is preferred to two, so any single ones that are left come first.
    fn screen_pairs(&mut self) -> Result<Round> {
        if self.frontier.branches[UNEDITED_BRANCH].has_untried_edits() {
            return self.screen_next_edits(UNEDITED_BRANCH);
        }
        let original = &self.task.file.source.text;
        let pace = self.pace_of(UNEDITED_BRANCH);
        let pairs = self.survey.pairs.take(self.rounds.screening.round_size());
        let candidate = |pair: [Edit; 2]| Candidate::of(original, pair.into(), pace);
        let candidates = pairs.into_iter().map(candidate).collect();
        let round = self.rounds.run(candidates, NO_PAUSE)?;
        self.keep_near_misses(UNEDITED_BRANCH);
        Ok(round)
    }

    fn screen_next_edits(&mut self, index: usize) -> Result<Round> {
        let known_edits = self.frontier.branches[index].untried.take();
        let branch = &self.frontier.branches[index];
        let mut untried = known_edits.unwrap_or_else(|| self.further_edits(branch));
        let count = untried.len().min(self.rounds.screening.round_size());
        let original = &self.task.file.source.text;
        let pace = self.pace_of(index);
        let with = |edit: &Edit| branch.candidate.then(original, edit, pace);
        let candidates = untried.range(..count).map(with).collect();
        let round = self.rounds.run(candidates, NO_PAUSE)?;
        self.keep_near_misses(index);
        if matches!(round, Round::Finished) {
            self.keep_rejected(index);
            untried.drain(..count);
            self.frontier.branches[index].rounds += 1;
        }
        self.frontier.branches[index].untried = Some(untried);
        Ok(round)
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

    /// Each of these may take as long as many quick ones, so their turn has a limit.
    fn screen_slow_ones(&mut self, index: usize) -> Result<Round> {
        const MOST_AT_ONCE: usize = 60;
        const TURNS_IN_THE_BUDGET: u32 = 15;
        let branch = &mut self.frontier.branches[index];
        let count = branch.slow.len().min(MOST_AT_ONCE);
        let candidates = branch.slow.drain(..count).collect();
        branch.waits += 1;
        let longest = self.task.budget / TURNS_IN_THE_BUDGET;
        let round = self.rounds.run(candidates, longest)?;
        self.keep_near_misses(index);
        self.keep_rejected(index);
        for unreached in self.rounds.screening.take_waiting().into_iter().rev() {
            self.frontier.branches[index].slow.push_front(unreached);
        }
        Ok(round)
    }

    fn survey_next(&mut self, index: usize) -> Result<Round> {
        /// The likely edits come first, and one that makes progress need not wait for the rest.
        const MOST_AT_ONCE: usize = 60;
        (self.show)(Progress::Step(Activity::SeekingAnotherFault));
        if self.frontier.branches[index].behaviour.is_empty() {
            self.place(index)?;
        }
        let branch = &mut self.frontier.branches[index];
        let count = branch.unsurveyed.len().min(MOST_AT_ONCE);
        let children = branch.unsurveyed.drain(..count).collect();
        branch.surveys += 1;
        let screening = &mut self.rounds.screening;
        let branches = self
            .survey
            .of_children(self.task, screening, branch, children)?;
        self.frontier.branches.extend(branches);
        Ok(Round::Finished)
    }

    /// Runs the branch on the probes. If that shows a hang, its edits get the pace for one.
    fn place(&mut self, index: usize) -> Result<()> {
        let old_pace = self.pace_of(index);
        let branch = &mut self.frontier.branches[index];
        self.survey
            .place(self.task, &mut self.rounds.screening, branch)?;
        let new_pace = self.pace_of(index);
        for rejected in &mut self.frontier.branches[index].unsurveyed {
            if rejected.candidate.pace == old_pace {
                rejected.candidate.pace = new_pace;
            }
        }
        Ok(())
    }

    /// The one at which the edits of the branch with this index are first screened. A right
    /// recursion often needs more than a brief pace allows.
    fn pace_of(&self, index: usize) -> Pace {
        let branch = &self.frontier.branches[index];
        let has_timed_out = index == UNEDITED_BRANCH && self.task.failure.outcome.was_slow();
        if branch.candidate.pace == Pace::Patient {
            Pace::Patient
        } else if (has_timed_out || branch.hangs()) && self.method != Method::Recursion {
            Pace::Brief
        } else {
            Pace::Quick
        }
    }

    fn keep_near_misses(&mut self, index: usize) {
        let near_misses = std::mem::take(&mut self.rounds.near_misses);
        for slow in near_misses.slow {
            self.keep_slow(index, slow);
        }
        for wrong in near_misses.wrong {
            if wrong.steps < MOST_STEPS {
                self.frontier.branches.push(nearly_right(wrong));
            }
        }
    }

    fn keep_rejected(&mut self, index: usize) {
        for rejected in self.rounds.screening.take_rejected() {
            let candidate = &rejected.candidate;
            match rejected.screened {
                Screened::Slow if candidate.pace != Pace::Patient => {
                    self.keep_slow(index, candidate.clone())
                }
                Screened::DoesNotCompile => self.survey.note_refusal(candidate, self.task),
                _ => drop(self.rounds.failed.insert(candidate.text.clone())),
            }
            let hangs = rejected.screened == Screened::Slow && candidate.pace == Pace::Patient;
            // A number that merely fits our boards must not come back as the start of a chain.
            let may_go_on = candidate.steps < MOST_STEPS
                && candidate.safe_form.is_none()
                && rejected.screened != Screened::DoesNotCompile
                && !hangs;
            if may_go_on && self.rounds.screening.keeps_its_builds() {
                self.frontier.branches[index].unsurveyed.push_back(rejected);
            }
        }
    }

    /// For another try at a slower pace. Where a program hangs, nearly all its edits do, so none
    /// gets patience.
    fn keep_slow(&mut self, index: usize, mut candidate: Candidate) {
        let branch = &mut self.frontier.branches[index];
        let hangs = self.task.failure.outcome.was_slow() || branch.hangs();
        candidate.pace = candidate.pace.slower();
        if candidate.pace != Pace::Patient || !hangs {
            branch.slow.push_back(candidate);
        }
    }
}
