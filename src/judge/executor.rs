//! The one place that knows warm from cold. Callers ask it to screen boards, which is quick and
//! only raises suspicion, or to confirm a suspected failure, which gives a verdict.

use super::runner::Runner;
use super::solution::Solution;
use super::state::shortest_history;
use super::tool_check::check_runtime;
use super::verdict::{Outcome, Verdict};
use crate::languages::Cause;
use crate::problems::Puzzle;
use crate::process::{Ending, Keep, Limits};
use crate::support::error::{fail, Result};
use crate::support::pool::{cores, earliest, map_until, Cancel, NO_CANCEL};
use crate::support::text::visible;
use std::ops::Range;
use std::time::{Duration, Instant};

/// In a warm search, one case in this many runs cold as well.
const COLD_EVERY: usize = 250;
/// A driver gets this many cases in one process first, so that kept state shows the same way
/// with any number of jobs.
const CASES_IN_ORDER: usize = 40;
/// LeetCode has about this many tests, so state that needs more boards to show does no harm.
const MOST_BOARDS_BEFORE: usize = 215;
/// A solution that fails at random would often fail twice, so a quick failure is repeated more.
const MAX_REPEATS: usize = 8;
const TIME_FOR_REPEATS: Duration = Duration::from_millis(150);

pub struct SuspectedFailure {
    pub puzzle: Puzzle,
    pub outcome: Outcome,
    /// What the same process had answered before. `None` if it was a cold run.
    pub before: Option<Vec<Puzzle>>,
}

/// A legal board, and what a fresh process did with it, more than once.
#[derive(Clone)]
pub struct Failure {
    pub puzzle: Puzzle,
    pub outcome: Outcome,
    /// The boards that the same process must answer first for it to fail; usually none.
    pub before: Vec<Puzzle>,
}

impl Failure {
    /// What one process must answer to fail.
    pub fn boards(&self) -> Vec<Puzzle> {
        self.before.iter().chain([&self.puzzle]).cloned().collect()
    }
}

pub enum Confirmation {
    Failed(Failure),
    /// A false alarm: it met a limit that was shorter than the real one, or did not meet it again.
    Passed(Outcome),
    /// Warm runs misjudge this solution, so those so far prove nothing. From now on all are cold.
    StartAgain,
}

pub struct Executor<'a> {
    solution: &'a Solution<'a>,
    runners: Vec<Runner<'a>>,
    is_warm: bool,
    /// The most CPU time that a fresh process has needed for a right answer.
    slowest_pass: Option<Duration>,
    has_confirmed: bool,
    has_checked_tools: bool,
    notes: Vec<String>,
}

impl<'a> Executor<'a> {
    pub fn new(solution: &'a Solution<'a>, jobs: usize, may_be_warm: bool) -> Result<Executor<'a>> {
        let runners = (0..jobs).map(|_| Runner::new(solution)).collect::<Result<_>>()?;
        let is_warm = may_be_warm && solution.warm.is_some();
        Ok(Executor {
            solution,
            runners,
            is_warm,
            slowest_pass: None,
            has_confirmed: false,
            has_checked_tools: false,
            notes: Vec::new(),
        })
    }

    /// The real limits.
    pub fn limits(&self) -> Limits {
        self.solution.submission.limits
    }

    /// Whether the judge answers all boards in one process.
    pub fn shares_a_process(&self) -> bool {
        self.solution.submission.has_driver()
    }

    /// How the solution had to be run, where the user should know.
    pub fn into_notes(self) -> Vec<String> {
        self.notes
    }

    /// A right solution needs a tiny part of the real time, and one that blows up shows it early.
    fn screening_limits(&self) -> Limits {
        let real = self.limits();
        let usual = self.slowest_pass.unwrap_or((real.cpu / 10).min(Duration::from_millis(150)));
        real.at_most((real.cpu / 30).max(Duration::from_millis(30)) + 2 * usual)
    }

    fn note_if_passed(&mut self, cold: &Outcome) {
        if cold.verdict == Verdict::Accepted {
            self.slowest_pass = self.slowest_pass.max(Some(cold.cpu));
        }
    }

    /// Screens one board in a fresh process.
    pub fn screen_cold(&mut self, puzzle: &Puzzle) -> Result<Outcome> {
        let limits = self.screening_limits();
        let outcome = self.runners[0].cold(puzzle, limits, NO_CANCEL)?;
        self.note_if_passed(&outcome);
        Ok(outcome)
    }

    /// Screens the boards on all cores, up to and including the first whose outcome `is_last`.
    pub fn screen(
        &mut self,
        boards: &[Puzzle],
        is_last: impl Fn(&Outcome) -> bool + Sync,
    ) -> Result<Vec<Outcome>> {
        let (limits, is_warm) = (self.screening_limits(), self.is_warm);
        let run = |runner: &mut Runner, board: &Puzzle, cancel: Cancel| match is_warm
            .then(|| runner.warm(board, limits, cancel))
            .transpose()?
        {
            Some(outcome) if outcome.needs_cold.is_none() => Ok(outcome),
            _ => runner.cold(board, limits, cancel),
        };
        map_until(&mut self.runners, boards, run, is_last)
    }

    /// Screens numbered boards on all cores, and returns the first that does not pass.
    /// An error comes with the number at which it arose.
    pub fn first_suspect(
        &mut self,
        mut indices: Range<usize>,
        board: impl Fn(usize) -> Puzzle + Sync,
    ) -> Option<(usize, Result<SuspectedFailure>)> {
        if indices.start == 0 && self.slowest_pass.is_none() {
            // Shows how long a start takes, which the limit for all the others allows for.
            let (puzzle, before) = (board(0), None);
            match self.screen_cold(&puzzle) {
                Ok(outcome) if outcome.verdict == Verdict::Accepted => {
                    indices.start += usize::from(!self.is_warm)
                }
                outcome => {
                    return Some((
                        0,
                        outcome.map(|outcome| SuspectedFailure { puzzle, outcome, before }),
                    ))
                }
            }
        }
        let (limits, is_warm) = (self.screening_limits(), self.is_warm);
        // A fresh process may need more memory than a warm one.
        let warm_limits = Limits { memory_bytes: limits.memory_bytes / 4 * 3, ..limits };
        let job = |runner: &mut Runner, index: usize, cancel: Cancel| {
            let puzzle = board(index);
            if !is_warm || index == 1 || (index + 1) % COLD_EVERY == 0 {
                let outcome = runner.cold(&puzzle, limits, cancel)?;
                if outcome.verdict != Verdict::Accepted {
                    return Ok(Some(SuspectedFailure { puzzle, outcome, before: None }));
                }
            }
            let outcome = is_warm.then(|| runner.warm(&puzzle, warm_limits, cancel)).transpose()?;
            let failed = outcome.filter(|outcome| outcome.verdict != Verdict::Accepted);
            Ok(failed.map(|outcome| SuspectedFailure {
                puzzle,
                outcome,
                before: Some(runner.before_latest()),
            }))
        };
        let in_order = if is_warm && self.shares_a_process() { CASES_IN_ORDER } else { 0 };
        let middle = in_order.clamp(indices.start, indices.end);
        earliest(&mut self.runners[..1], indices.start..middle, job)
            .or_else(|| earliest(&mut self.runners, middle..indices.end, job))
    }

    /// Runs the boards as the judge would: in order, under the real limits, and in one process if
    /// there is a driver. Stops at a limit. Returns each outcome, and the failures.
    pub fn run_in_order(
        &mut self,
        boards: &[Puzzle],
        keep: Keep,
    ) -> Result<(Vec<Outcome>, Vec<SuspectedFailure>)> {
        let (limits, has_driver) = (self.limits(), self.shares_a_process());
        let (mut runner, mut outcomes, mut suspects) =
            (Runner::new(self.solution)?, Vec::new(), Vec::new());
        runner.keep = keep;
        for puzzle in boards {
            let outcome = runner.in_order(puzzle, limits)?;
            let verdict = outcome.verdict;
            if verdict != Verdict::Accepted {
                let before = has_driver.then(|| runner.before_latest());
                suspects.push(SuspectedFailure {
                    puzzle: puzzle.clone(),
                    outcome: outcome.clone(),
                    before,
                });
            }
            self.note_if_passed(&outcome);
            outcomes.push(outcome);
            if verdict.is_over_a_limit() {
                break;
            }
        }
        Ok((outcomes, suspects))
    }

    /// Runs the suspect again, cold and under the real limits. `preferred` are other boards that
    /// screening has failed; they run at the same time, and the first that fails is the result.
    ///
    /// # Errors
    /// If the failure comes and goes, or is the fault of the tools: neither is a verdict.
    pub fn confirm(
        &mut self,
        suspect: SuspectedFailure,
        preferred: &[Puzzle],
    ) -> Result<Confirmation> {
        if let Some(reason) = &suspect.outcome.needs_cold {
            self.go_cold(reason);
            return Ok(Confirmation::StartAgain);
        }
        // Past the real limits by a margin, so that the board fails for the user too.
        let real = self.limits();
        let beyond =
            Limits { cpu: real.cpu.mul_f64(1.3), memory_bytes: real.memory_bytes / 10 * 11 };
        let limits = if suspect.outcome.ending == Ending::Stopped { beyond } else { real };
        let boards = [preferred, std::slice::from_ref(&suspect.puzzle)].concat();
        let is_clear =
            |outcome: &Outcome| outcome.verdict != Verdict::Accepted && !outcome.is_narrow(real);
        let run = |runner: &mut Runner, board: &Puzzle, cancel: Cancel| {
            runner.cold(board, limits, cancel)
        };
        let workers = self.runners.len().min(cores());
        let outcomes = map_until(&mut self.runners[..workers], &boards, run, is_clear)?;
        outcomes.iter().for_each(|outcome| self.note_if_passed(outcome));
        let mut results: Vec<_> = boards.into_iter().zip(outcomes).collect();
        // A clear failure first, then a narrow one, and of passes the suspect's own.
        results.reverse();
        results
            .sort_by_key(|(_, outcome)| (!is_clear(outcome), outcome.verdict == Verdict::Accepted));
        let (puzzle, outcome) = results.swap_remove(0);
        let confirmation = match outcome.verdict {
            Verdict::Accepted => self.explain_passing(suspect, outcome)?,
            _ => self.repeat(puzzle, outcome)?,
        };
        match &confirmation {
            Confirmation::Failed(failure) => self.check_blame(&failure.outcome)?,
            // More jobs than cores would only raise the next false alarm.
            _ => self.runners.truncate(cores()),
        }
        Ok(confirmation)
    }

    /// Confirms a board that screening gave `verdict`, in the search for a smaller failure.
    /// `None` if a fresh process does not agree; screening is then cold from here on.
    pub fn confirm_again(&mut self, puzzle: Puzzle, verdict: Verdict) -> Result<Option<Failure>> {
        let limits = self.limits();
        let outcome = self.runners[0].cold(&puzzle, limits, NO_CANCEL)?;
        if outcome.verdict != verdict && self.is_warm {
            self.go_cold("a warm process and a fresh one disagree");
            return Ok(None);
        } else if outcome.verdict == Verdict::Accepted {
            return unsteady(&puzzle, verdict);
        }
        Ok(match self.repeat(puzzle, outcome)? {
            Confirmation::Failed(failure) if failure.outcome.verdict == verdict => Some(failure),
            _ => None,
        })
    }

    /// For a board that a fresh process has just failed.
    fn repeat(&mut self, puzzle: Puzzle, mut outcome: Outcome) -> Result<Confirmation> {
        let (limits, start, first) = (self.limits(), Instant::now(), outcome.verdict);
        if outcome.is_narrow(limits) {
            let again = self.runners[0].cold(&puzzle, limits, NO_CANCEL)?;
            self.note_if_passed(&again);
            if again.verdict == Verdict::Accepted {
                return Ok(Confirmation::Passed(again));
            }
        }
        // Once a failure stands, the verdict no longer hangs on a further one.
        let repeats = if self.has_confirmed { 1 } else { MAX_REPEATS };
        for _ in (0..repeats).take_while(|&done| {
            !first.is_exhaustion() && (done == 0 || start.elapsed() < TIME_FOR_REPEATS)
        }) {
            outcome = self.runners[0].cold(&puzzle, limits, NO_CANCEL)?;
            if outcome.verdict == Verdict::Accepted {
                return unsteady(&puzzle, first);
            }
        }
        self.has_confirmed = true;
        Ok(Confirmation::Failed(Failure { puzzle, outcome, before: Vec::new() }))
    }

    /// For a suspect that a fresh process has passed.
    fn explain_passing(
        &mut self,
        suspect: SuspectedFailure,
        cold: Outcome,
    ) -> Result<Confirmation> {
        let SuspectedFailure { puzzle, outcome: Outcome { verdict, cpu, .. }, before } = suspect;
        let (real, screening) = (self.limits(), self.screening_limits());
        let is_heavy = match verdict {
            Verdict::MemoryLimit => cold.peak_bytes > real.memory_bytes / 3,
            _ => {
                verdict.is_exhaustion()
                    && suspect.outcome.ending != Ending::Slept
                    && cold.cpu > cpu / 3
            }
        };
        let has_driver = self.shares_a_process();
        let limits = if has_driver { real } else { screening };
        let runner = &mut self.runners[0];
        let mut failure_after = |before: &[Puzzle]| {
            let outcome = runner.after(before, &puzzle, limits)?;
            Ok(outcome.filter(|outcome| outcome.verdict != Verdict::Accepted))
        };
        if let Some(history) = before.filter(|_| !is_heavy) {
            if failure_after(&history)?.is_some() {
                if !has_driver && failure_after(&history)?.is_some() {
                    self.go_cold("a warm process and a fresh one disagree");
                    return Ok(Confirmation::StartAgain);
                } else if has_driver && !history.is_empty() {
                    let before = shortest_history(&puzzle, history, |before| {
                        Ok(failure_after(before)?.is_some())
                    })?;
                    return self.confirm_kept_state(puzzle, before, verdict, cold);
                }
            }
        }
        match verdict.is_exhaustion() {
            true => Ok(Confirmation::Passed(cold)),
            false => unsteady(&puzzle, verdict),
        }
    }

    /// The board must fail every time after `before`, and pass every time alone.
    fn confirm_kept_state(
        &mut self,
        puzzle: Puzzle,
        before: Vec<Puzzle>,
        first: Verdict,
        cold: Outcome,
    ) -> Result<Confirmation> {
        if before.len() > MOST_BOARDS_BEFORE {
            self.runners.iter_mut().for_each(Runner::restart);
            self.note(format!("it fails once one process has answered over {MOST_BOARDS_BEFORE} boards, which is more than the judge gives it"));
            return Ok(Confirmation::Passed(cold));
        }
        let (limits, runner, mut repeats) = (self.limits(), &mut self.runners[0], 0);
        loop {
            let alone = runner.cold(&puzzle, limits, NO_CANCEL)?.verdict;
            let after = runner.after(&before, &puzzle, limits)?;
            let Some(outcome) = after
                .filter(|after| after.verdict != Verdict::Accepted && alone == Verdict::Accepted)
            else {
                return unsteady(&puzzle, first);
            };
            repeats += 1;
            if repeats == MAX_REPEATS / 2 || outcome.verdict.is_exhaustion() {
                return Ok(Confirmation::Failed(Failure { puzzle, outcome, before }));
            }
        }
    }

    /// Fails if the solution is not the one to blame for this outcome.
    fn check_blame(&mut self, outcome: &Outcome) -> Result<()> {
        let gave_a_number = outcome.verdict >= Verdict::WrongAnswer && outcome.number().is_some();
        if self.slowest_pass.is_none() && !gave_a_number && !self.has_checked_tools {
            check_runtime(self.solution)?;
            self.has_checked_tools = true;
        }
        match self.solution.outside_cause(outcome) {
            Some(Cause::NoVerdict(reason)) => return fail(reason),
            Some(Cause::Note(note)) => self.note(note),
            None => {}
        }
        Ok(())
    }

    fn go_cold(&mut self, reason: &str) {
        self.is_warm = false;
        self.runners.iter_mut().for_each(Runner::restart);
        self.note(format!("running cold, a fresh process for each case: {}", visible(reason)));
    }

    fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}

fn unsteady<T>(puzzle: &Puzzle, failure: Verdict) -> Result<T> {
    fail(format!(
        "the solution is unsteady: on the input below it got {} in one run and AC in\n\
         another. Look for uninitialised memory, randomness, or a dependence on hash order.\n{}",
        failure.code(),
        puzzle.to_string().trim_end()
    ))
}
