//! The candidates that the search goes on from, and which of them has the next turn.

use super::candidate::Candidate;
use super::edits::Edit;
use super::probes::{Behaviour, Reply, Standing, MOST_POINTS};
use super::screening::Rejected;
use std::collections::VecDeque;

pub const MOST_STEPS: usize = 3;
/// The index of the user's own file among the branches.
pub const UNEDITED_BRANCH: usize = 0;
/// Beside the unedited file. A chain that more would find is seldom one that a teacher would show.
const MOST_OPENED: usize = 24;
const MOST_SURVEYED: usize = 4;

/// Priorities are on the scale of a standing's points. The unedited file's first survey lies above
/// all plain progress, and a candidate that is one step away lies above that.
const UNEDITED: i64 = MOST_POINTS as i64 + 10;
const ONE_STEP_AWAY: i64 = MOST_POINTS as i64 + 10;
const BEFORE_ALL: i64 = 1000;
const COST_OF_A_ROUND: i64 = 20;
const COST_OF_A_LOOK_ALIKE: i64 = 15;
const LIKELY_GAIN: i64 = MOST_POINTS as i64 / 2;
const COST_OF_A_STEP: i64 = 5;
const COST_OF_A_SURVEY: i64 = 10;
const COST_OF_A_FURTHER_SURVEY: i64 = 4;
/// The last edits of the unedited file, and further waits for its slow ones, are seldom of use.
const UNLIKELY_SINGLE_EDIT: i64 = MOST_POINTS as i64 / 2;

/// A candidate, and what is left to do with its edits.
pub struct Branch {
    pub candidate: Candidate,
    /// Empty until it is known.
    pub behaviour: Behaviour,
    pub standing: Standing,
    /// How many branches had its behaviour before it.
    pub earlier_look_alikes: usize,
    /// Whether it mends one slip, and is right more often for that.
    pub is_a_likely_gain: bool,
    /// `None` until the branch is opened.
    pub untried: Option<VecDeque<Edit>>,
    /// Those that were too slow, each with the slower pace that it gets next.
    pub slow: VecDeque<Candidate>,
    /// Those that have failed, and may be worth going on from.
    pub unsurveyed: VecDeque<Rejected>,
    pub rounds: usize,
    pub waits: usize,
    pub surveys: usize,
}

/// One round of work on a branch.
#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    /// Screen its next edits.
    Screen,
    /// Screen again, at a slower pace, those that were slow.
    Wait,
    /// See which of those that failed make progress.
    Survey,
}

/// What the frontier would have done next.
#[derive(Clone, Copy)]
pub struct Turn {
    pub branch: usize,
    pub work: Work,
    /// Whether it ranks above all plain progress.
    pub is_urgent: bool,
}

/// All branches.
pub struct Frontier {
    pub branches: Vec<Branch>,
}

impl Branch {
    pub fn new(candidate: Candidate, behaviour: Behaviour, standing: Standing) -> Branch {
        Branch {
            candidate,
            behaviour,
            standing,
            earlier_look_alikes: 0,
            is_a_likely_gain: false,
            untried: None,
            slow: VecDeque::new(),
            unsurveyed: VecDeque::new(),
            rounds: 0,
            waits: 0,
            surveys: 0,
        }
    }

    pub fn has_untried_edits(&self) -> bool {
        self.untried
            .as_ref()
            .map_or(true, |edits| !edits.is_empty())
    }

    pub fn hangs(&self) -> bool {
        self.behaviour.contains(&Reply::Slow)
    }

    fn priority(&self, work: Work, urgency: Urgency) -> i64 {
        let Standing {
            points,
            is_one_step_away,
        } = self.standing;
        let surveyed = COST_OF_A_FURTHER_SURVEY * self.surveys as i64;
        if self.candidate.steps == 0 {
            // An edit that lifts a cap is slower than the file, and must not wait behind the chains.
            let is_the_first_wait = self.waits == 0;
            return match work {
                Work::Screen if urgency.has_time_for_every_edit || is_one_step_away => BEFORE_ALL,
                Work::Wait if is_the_first_wait || urgency.has_time_for_a_slow_method => {
                    BEFORE_ALL - 1
                }
                Work::Survey => UNEDITED - surveyed,
                Work::Screen => UNLIKELY_SINGLE_EDIT + 1,
                Work::Wait => UNLIKELY_SINGLE_EDIT,
            };
        }
        let worth = i64::from(points)
            - COST_OF_A_STEP * self.candidate.steps as i64
            - COST_OF_A_LOOK_ALIKE * self.earlier_look_alikes as i64;
        match work {
            Work::Screen if is_one_step_away => {
                worth + ONE_STEP_AWAY - COST_OF_A_ROUND * self.rounds as i64
            }
            Work::Screen if self.is_a_likely_gain && self.rounds == 0 => {
                (worth + LIKELY_GAIN).min(i64::from(MOST_POINTS))
            }
            Work::Screen => worth - COST_OF_A_ROUND * self.rounds as i64 / 2,
            Work::Survey if is_one_step_away => worth + ONE_STEP_AWAY / 4 - surveyed,
            Work::Survey => worth - COST_OF_A_SURVEY - surveyed,
            Work::Wait => worth - 2 * COST_OF_A_SURVEY,
        }
    }
}

/// What bears on the unedited file's turn.
#[derive(Clone, Copy)]
pub struct Urgency {
    /// One edit is preferred to two, so all are tried first, unless the budget runs low.
    pub has_time_for_every_edit: bool,
    /// The edits of a slow method all need patience. But it may be slow through a second fault.
    pub has_time_for_a_slow_method: bool,
}

impl Frontier {
    /// Of equals, the earliest.
    pub fn next(&self, urgency: Urgency) -> Option<Turn> {
        let count = |is_it: fn(&Branch) -> bool| {
            self.branches[1..]
                .iter()
                .filter(|branch| is_it(branch))
                .count()
        };
        let may_open = count(|branch| branch.untried.is_some()) < MOST_OPENED;
        let may_survey = count(|branch| branch.surveys > 0) < MOST_SURVEYED;
        let mut turns = Vec::new();
        for (index, branch) in self.branches.iter().enumerate() {
            if branch.has_untried_edits() && (may_open || branch.untried.is_some()) {
                turns.push((index, Work::Screen));
            }
            if !branch.slow.is_empty() {
                turns.push((index, Work::Wait));
            }
            if !branch.unsurveyed.is_empty()
                && may_open
                && (may_survey || branch.surveys > 0 || index == UNEDITED_BRANCH)
            {
                turns.push((index, Work::Survey));
            }
        }
        let priority =
            |&(index, work): &(usize, Work)| self.branches[index].priority(work, urgency);
        let best = turns.into_iter().rev().max_by_key(priority)?;
        let (branch, work) = best;
        Some(Turn {
            branch,
            work,
            is_urgent: priority(&best) > i64::from(MOST_POINTS),
        })
    }
}
