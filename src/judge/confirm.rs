//! From a suspected failure to a verdict, or to the reason for none.
//!
//! The suspect is run again, in a fresh process and under the real limits. The first row that
//! fits then decides.
//!
//! | That run | And then | Result |
//! |---|---|---|
//! | Is only just over a limit | A second run passes | Passed |
//! | Fails | Every repeat fails too | **Failed** |
//! | Fails | A repeat passes | No verdict: unsteady |
//! | Passes | The board fails after earlier ones, on LeetCode | See `kept_state.rs` |
//! | Passes | The board fails warm twice more, on BOJ | All is run again, cold |
//! | Passes | The suspect had met a limit on time or memory | Passed |
//! | Passes | The suspect had failed in any other way | No verdict: unsteady |

use super::executor::{Executor, Warmth};
use super::failure::{unsteady, Confirmation, Failure, SuspectedFailure};
use super::runner::AnyRunner;
use super::verdict::{Outcome, Verdict};
use super::{kept_state, limits};
use crate::problems::Puzzle;
use crate::process::{Ending, Limits};
use crate::support::error::{Error, Result};
use crate::support::pool::{cores, map_until, Cancel};
use std::time::{Duration, Instant};

/// A solution that fails at random would often fail twice, so a quick failure is repeated more.
const MOST_REPEATS: usize = 8;
const TIME_FOR_REPEATS: Duration = Duration::from_millis(150);
/// Shrinking picks out lucky failures, so the board that it ends on is screened this often.
const RUNS_TO_SHOW_STEADINESS: usize = 16;

/// How often a board that a fresh process has failed is run again.
#[derive(Clone, Copy)]
enum Repeats {
    /// The verdict hangs on this board.
    AsTimeAllows,
    /// It has been seen to pass too.
    Many,
    /// Another failure stands already.
    One,
    /// Two fresh processes have failed it and another failure stands, or each run costs seconds.
    None,
}

/// How well a run shows a failure, from the best down.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    Clear,
    Narrow,
    Passed,
}

impl Strength {
    fn of(outcome: &Outcome, real: Limits) -> Strength {
        if outcome.passed() {
            Strength::Passed
        } else if outcome.is_narrow(real) {
            Strength::Narrow
        } else {
            Strength::Clear
        }
    }
}

impl Executor<'_> {
    /// Applies the table above. `preferred` are other boards that screening has failed; they run
    /// first, and the first that fails clearly is the result.
    ///
    /// # Errors
    /// If the failure comes and goes, and `Error::MustRunCold` if warm runs cannot be trusted.
    pub fn confirm(
        &mut self,
        suspect: SuspectedFailure,
        preferred: &[Puzzle],
    ) -> Result<Confirmation> {
        if let Some(reason) = suspect.outcome.needs_cold {
            return Err(Error::MustRunCold(reason));
        }
        let (puzzle, outcome) = self.strongest_run(&suspect, preferred)?;
        let confirmation = if outcome.passed() {
            self.explain_passing(suspect, outcome)?
        } else {
            let repeats = self.repeats_for(&suspect);
            self.repeat(puzzle, outcome, repeats)?
        };
        if matches!(confirmation, Confirmation::Passed(_)) {
            // More jobs than cores would only raise the next false alarm.
            self.runners.truncate(cores());
        }
        Ok(confirmation)
    }

    /// Confirms a board that screening gave `verdict`, in the search for a smaller failure.
    /// `None` if a fresh process fails it in another way. The errors are those of `confirm`.
    pub fn confirm_smaller(&mut self, puzzle: Puzzle, verdict: Verdict) -> Result<Option<Failure>> {
        let copies = vec![puzzle.clone(); RUNS_TO_SHOW_STEADINESS];
        let screened = self.screen(&copies, |outcome| outcome.verdict != verdict)?;
        // A slow crash may meet the short limit first, which is no sign of luck.
        let is_the_same = |run: &Outcome| run.verdict == verdict || run.verdict.is_exhaustion();
        let is_steady = screened.iter().all(is_the_same);
        let outcome = self.run_cold(&puzzle, self.real_limits)?;
        // In a shared process, earlier boards may explain why screening varies.
        let warm_runs_mislead = self.warmth == Warmth::Warm && (is_steady || self.shares_a_process);
        if outcome.verdict != verdict && warm_runs_mislead {
            return Err(warm_and_cold_disagree());
        }
        if outcome.passed() {
            return Err(unsteady(&puzzle, verdict));
        }
        let repeats = if is_steady {
            Repeats::One
        } else {
            Repeats::Many
        };
        match self.repeat(puzzle, outcome, repeats)? {
            Confirmation::Failed(failure) if failure.outcome.verdict == verdict => {
                Ok(Some(failure))
            }
            _ => Ok(None),
        }
    }

    fn strongest_run(
        &mut self,
        suspect: &SuspectedFailure,
        preferred: &[Puzzle],
    ) -> Result<(Puzzle, Outcome)> {
        let real = self.real_limits;
        let limits = match suspect.outcome.ending {
            Ending::Stopped => limits::with_margin(real),
            _ => real,
        };
        let mut boards = preferred.to_vec();
        boards.push(suspect.puzzle.clone());
        let run = |runner: &mut AnyRunner, board: &Puzzle, cancel: Cancel| {
            runner.cold(board, limits, cancel)
        };
        let is_clear = |outcome: &Outcome| Strength::of(outcome, real) == Strength::Clear;
        // One at a time: the first is nearly always clear, and `fix` has use for the other cores.
        let outcomes = map_until(&mut self.runners[..1], &boards, run, is_clear)?;
        for outcome in &outcomes {
            self.learn_from(outcome);
        }
        // From the back, so that of equals the suspect's own run wins.
        let runs = boards.into_iter().zip(outcomes).rev();
        let strongest = runs.min_by_key(|(_, outcome)| Strength::of(outcome, real));
        Ok(strongest.expect("at least one board has run"))
    }

    fn repeats_for(&self, suspect: &SuspectedFailure) -> Repeats {
        if !self.has_confirmed {
            Repeats::AsTimeAllows
        } else if suspect.was_warm() {
            Repeats::One
        } else {
            Repeats::None
        }
    }

    /// For a board that a fresh process has just failed.
    fn repeat(
        &mut self,
        puzzle: Puzzle,
        mut outcome: Outcome,
        mut repeats: Repeats,
    ) -> Result<Confirmation> {
        let verdict = outcome.verdict;
        if outcome.is_narrow(self.real_limits) {
            let again = self.run_cold(&puzzle, self.real_limits)?;
            if again.passed() {
                return Ok(Confirmation::Passed(again));
            }
        }
        if verdict.is_exhaustion() {
            repeats = Repeats::None;
        }
        let start = Instant::now();
        let mut done = 0;
        while repeats.wants_another(done, start.elapsed()) {
            outcome = self.run_cold(&puzzle, self.real_limits)?;
            if outcome.passed() {
                return Err(unsteady(&puzzle, verdict));
            }
            done += 1;
        }
        self.has_confirmed = true;
        Ok(Confirmation::Failed(Failure::alone(puzzle, outcome)))
    }

    /// For a suspect that a fresh process has passed, with the outcome `cold`.
    fn explain_passing(
        &mut self,
        suspect: SuspectedFailure,
        cold: Outcome,
    ) -> Result<Confirmation> {
        let SuspectedFailure {
            puzzle,
            outcome,
            before,
        } = suspect;
        let history = before.filter(|_| !was_only_heavy(&outcome, &cold, self.real_limits));
        if let Some(history) = history {
            if !self.shares_a_process {
                self.check_warm_runs_agree(&history, &puzzle)?;
            } else if let Some(before) = kept_state::cause(self, history, &puzzle)? {
                return kept_state::confirm(self, before, puzzle, outcome.verdict, cold);
            }
        }
        if outcome.verdict.is_exhaustion() {
            Ok(Confirmation::Passed(cold))
        } else {
            Err(unsteady(&puzzle, outcome.verdict))
        }
    }

    /// Fails if a board that passes cold fails warm twice more.
    fn check_warm_runs_agree(&mut self, history: &[Puzzle], puzzle: &Puzzle) -> Result<()> {
        let limits = self.screening_limits();
        for _ in 0..2 {
            if self.runners[0]
                .failure_after(history, puzzle, limits)?
                .is_none()
            {
                return Ok(());
            }
        }
        Err(warm_and_cold_disagree())
    }
}

impl Repeats {
    fn wants_another(self, done: usize, elapsed: Duration) -> bool {
        match self {
            Repeats::AsTimeAllows => {
                done == 0 || (done < MOST_REPEATS && elapsed < TIME_FOR_REPEATS)
            }
            Repeats::Many => done < RUNS_TO_SHOW_STEADINESS,
            Repeats::One => done == 0,
            Repeats::None => false,
        }
    }
}

/// Whether screening met its shorter limit only because the board takes much time or memory in
/// any process.
fn was_only_heavy(screened: &Outcome, cold: &Outcome, real: Limits) -> bool {
    match screened.verdict {
        Verdict::MemoryLimit => cold.peak_bytes > real.memory_bytes / 3,
        Verdict::TimeLimit => screened.ending != Ending::Slept && cold.cpu > screened.cpu / 3,
        _ => false,
    }
}

fn warm_and_cold_disagree() -> Error {
    Error::MustRunCold("a warm process and a fresh one disagree".into())
}
