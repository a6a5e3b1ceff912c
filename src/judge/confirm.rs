//! The executor's second half: from a suspected failure to a verdict, or to the reason for none.

use super::executor::Executor;
use super::failure::{Failure, SuspectedFailure};
use super::runner::Runner;
use super::state::shortest_history;
use super::tool_check::check_runtime;
use super::verdict::{Outcome, Verdict};
use crate::languages::Cause;
use crate::problems::Puzzle;
use crate::process::{Ending, Limits};
use crate::support::error::{fail, Result};
use crate::support::pool::{cores, map_until, Cancel, NO_CANCEL};
use crate::support::text::visible;
use std::time::{Duration, Instant};

/// LeetCode has about this many tests, so state that needs more boards to show does no harm.
const MOST_BOARDS_BEFORE: usize = 215;
/// A solution that fails at random would often fail twice, so a quick failure is repeated more.
const MAX_REPEATS: usize = 8;
const TIME_FOR_REPEATS: Duration = Duration::from_millis(150);

pub enum Confirmation {
    Failed(Failure),
    /// A false alarm: it met a limit that was shorter than the real one, or did not meet it again.
    Passed(Outcome),
    /// Warm runs misjudge this solution, so those so far prove nothing. From now on all are cold.
    StartAgain,
}

impl Executor<'_> {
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
        let beyond = Limits {
            cpu: real.cpu.mul_f64(1.3),
            memory_bytes: real.memory_bytes / 10 * 11,
        };
        let limits = if suspect.outcome.ending == Ending::Stopped {
            beyond
        } else {
            real
        };
        let boards = [preferred, std::slice::from_ref(&suspect.puzzle)].concat();
        let is_clear =
            |outcome: &Outcome| outcome.verdict != Verdict::Accepted && !outcome.is_narrow(real);
        let run = |runner: &mut Runner, board: &Puzzle, cancel: Cancel| {
            runner.cold(board, limits, cancel)
        };
        let workers = self.runners.len().min(cores());
        let outcomes = map_until(&mut self.runners[..workers], &boards, run, is_clear)?;
        outcomes
            .iter()
            .for_each(|outcome| self.note_if_passed(outcome));
        let mut results: Vec<_> = boards.into_iter().zip(outcomes).collect();
        // A clear failure first, then a narrow one, and of passes the suspect's own.
        results.reverse();
        results
            .sort_by_key(|(_, outcome)| (!is_clear(outcome), outcome.verdict == Verdict::Accepted));
        let (puzzle, outcome) = results.swap_remove(0);
        let confirmation = match outcome.verdict {
            Verdict::Accepted => self.explain_passing(suspect, outcome)?,
            _ => self.repeat(puzzle, outcome, suspect.before.is_none())?,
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
        Ok(match self.repeat(puzzle, outcome, false)? {
            Confirmation::Failed(failure) if failure.outcome.verdict == verdict => Some(failure),
            _ => None,
        })
    }

    /// For a board that a fresh process has just failed, perhaps for the second time.
    fn repeat(
        &mut self,
        puzzle: Puzzle,
        mut outcome: Outcome,
        is_second: bool,
    ) -> Result<Confirmation> {
        let limits = self.limits();
        let start = Instant::now();
        let first = outcome.verdict;
        if outcome.is_narrow(limits) {
            let again = self.runners[0].cold(&puzzle, limits, NO_CANCEL)?;
            self.note_if_passed(&again);
            if again.verdict == Verdict::Accepted {
                return Ok(Confirmation::Passed(again));
            }
        }
        // Once a failure stands, the verdict no longer hangs on a further one.
        let repeats = if self.has_confirmed {
            usize::from(!is_second)
        } else {
            MAX_REPEATS
        };
        for _ in (0..repeats).take_while(|&done| {
            !first.is_exhaustion() && (done == 0 || start.elapsed() < TIME_FOR_REPEATS)
        }) {
            outcome = self.runners[0].cold(&puzzle, limits, NO_CANCEL)?;
            if outcome.verdict == Verdict::Accepted {
                return unsteady(&puzzle, first);
            }
        }
        self.has_confirmed = true;
        Ok(Confirmation::Failed(Failure {
            puzzle,
            outcome,
            before: Vec::new(),
        }))
    }

    /// For a suspect that a fresh process has passed.
    fn explain_passing(
        &mut self,
        suspect: SuspectedFailure,
        cold: Outcome,
    ) -> Result<Confirmation> {
        let SuspectedFailure {
            puzzle,
            outcome: Outcome { verdict, cpu, .. },
            before,
        } = suspect;
        let real = self.limits();
        let screening = self.screening_limits();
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
        if verdict.is_exhaustion() {
            Ok(Confirmation::Passed(cold))
        } else {
            unsteady(&puzzle, verdict)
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
            self.note(format!(
                "it fails once one process has answered over {MOST_BOARDS_BEFORE} boards, which is \
                 more than the judge gives it"
            ));
            return Ok(Confirmation::Passed(cold));
        }
        let limits = self.limits();
        let runner = &mut self.runners[0];
        let mut repeats = 0;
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
                return Ok(Confirmation::Failed(Failure {
                    puzzle,
                    outcome,
                    before,
                }));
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
        self.note(format!(
            "running cold, a fresh process for each case: {}",
            visible(reason)
        ));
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
