//! The three ways to put a built solution through its cases.

use super::assessment::{Assessment, Conclusion, Counterexample, Original, Row, Tally};
use crate::judge::cases::Case;
use crate::judge::Activity;
use crate::judge::{
    check_blame, there_and_back, Confirmation, Executor, Failure, Note, Outcome, Progress, Show,
    Solution, SuspectedFailure, Verdict,
};
use crate::problems::Puzzle;
use crate::stress::{check_own_search, diagnose, twin_of, Meanwhile, Origin, Scan, Series, Skills};
use crate::support::error::{Error, Obstacle, Result};

/// Each method either runs every case, confirms a failure, or returns an error. What has been
/// found is kept in any event.
pub struct Assessor<'a> {
    solution: &'a Solution<'a>,
    executor: Executor<'a>,
    show: Show<'a>,
    tally: Tally,
    counterexample: Option<Counterexample>,
    /// On the cause of the counterexample.
    notes: Vec<Note>,
}

impl<'a> Assessor<'a> {
    pub fn new(solution: &'a Solution<'a>, executor: Executor<'a>, show: Show<'a>) -> Assessor<'a> {
        Assessor {
            solution,
            executor,
            show,
            tally: Tally::default(),
            counterexample: None,
            notes: Vec::new(),
        }
    }

    /// `result` is what the method that ran the cases has returned.
    pub fn conclude(mut self, result: Result<()>) -> Assessment {
        if self.notes.is_empty() {
            self.notes.extend(self.note_on_tools());
        }
        let conclusion = match self.counterexample {
            Some(mut found) => {
                found.starts = self.executor.start_times();
                Conclusion::Failed(Box::new(found))
            }
            None => Conclusion::Accepted,
        };
        let mut assessment = Assessment::of(conclusion);
        assessment.tally = self.tally;
        assessment.notes = [self.solution.notes(), self.executor.notes, self.notes].concat();
        if let Err(error) = result {
            assessment.record(error);
        }
        if let Some(found) = assessment.counterexample() {
            if let Err(fault @ Error::OwnFault { .. }) = check_own_search(&found.failure.boards()) {
                assessment.conclusion = Conclusion::NoVerdict(fault);
            }
        }
        assessment
    }

    /// For a solution that has only crashed.
    fn note_on_tools(&self) -> Option<Note> {
        let outcome = &self.counterexample.as_ref()?.failure.outcome;
        let has_passed = self.executor.has_passed_in_any_run() || self.tally.has_a_pass();
        if has_passed || outcome.verdict != Verdict::RuntimeError {
            return None;
        }
        let error = String::from_utf8_lossy(&outcome.stderr);
        self.solution.submission.note_on_tools(&error)
    }

    /// Each case gets a fresh process. The counterexample is the first of the verdict that takes
    /// precedence. Stops at a case that meets a limit, since each further one would cost seconds.
    pub fn test(&mut self, cases: &[Case]) -> Result<()> {
        self.tally.planned = cases.len();
        for case in cases {
            (self.show)(Progress::Doing(Activity::Cases {
                done: self.tally.run,
                all: cases.len(),
            }));
            let outcome = self.test_one(&case.puzzle)?;
            let is_last = outcome.verdict.is_over_a_limit();
            self.add_row(case, outcome);
            if is_last {
                break;
            }
        }
        match &mut self.counterexample {
            None => self.look_for_kept_state(&Case::boards(cases))?,
            Some(found) if self.executor.has_passed() => {
                found.diagnosis.twin = twin_of(&mut self.executor, &found.failure)?
            }
            Some(_) => {}
        }
        Ok(())
    }

    fn test_one(&mut self, puzzle: &Puzzle) -> Result<Outcome> {
        let screened = self.executor.screen_cold(puzzle)?;
        if screened.passed() {
            return Ok(screened);
        }
        if screened.verdict.is_exhaustion() {
            (self.show)(Progress::Unconfirmed(puzzle));
        }
        let suspect = SuspectedFailure::cold(puzzle.clone(), screened);
        let failure = match self.executor.confirm(suspect, &[])? {
            Confirmation::Passed(outcome) => return Ok(outcome),
            Confirmation::Failed(failure) => failure,
        };
        let outcome = failure.outcome.clone();
        let is_worse = |found: &Counterexample| outcome.verdict < found.failure.outcome.verdict;
        if self.counterexample.as_ref().map_or(true, is_worse) {
            self.blame(failure)?;
        }
        Ok(outcome)
    }

    /// The cases run once, in order.
    pub fn run(&mut self, cases: &[Case]) -> Result<()> {
        self.tally.planned = cases.len();
        let mut outcomes = Vec::new();
        let failure = self
            .executor
            .run_in_order(&Case::boards(cases), &mut outcomes);
        for (case, outcome) in cases.iter().zip(outcomes) {
            self.add_row(case, outcome);
        }
        if let Some(failure) = failure? {
            self.blame(failure)?;
        }
        Ok(())
    }

    /// For boards that are not legal. What the solution does with them is shown, and never blamed.
    pub fn run_unjudged(&mut self, cases: &[Case]) -> Result<()> {
        for case in cases.iter().cloned() {
            let limits = self.executor.real_limits();
            let outcome = self.executor.run_cold(&case.puzzle, limits)?;
            let is_last = outcome.verdict.is_over_a_limit();
            self.tally.unjudged.push(Row { case, outcome });
            if is_last {
                break;
            }
        }
        if self.tally.planned == 0 {
            return Err(Error::NoVerdict(Obstacle::NoLegalBoard));
        }
        Ok(())
    }

    pub fn stress(&mut self, series: &Series, meanwhile: Meanwhile) -> Result<()> {
        self.tally.planned = series.total();
        self.retry_kept_state(&series.remembered())?;
        if self.counterexample.is_none() {
            self.search(series, meanwhile)?;
        }
        if self.counterexample.is_none() {
            self.look_for_kept_state(&series.fixed_boards())?;
        }
        if let Some(found) = &mut self.counterexample {
            found.diagnosis = diagnose(&mut self.executor, &mut found.failure, series, self.show)?;
        }
        Ok(())
    }

    /// For a case that has failed. That case stays the counterexample, and is not made smaller.
    pub fn name_the_cause(&mut self) -> Result<()> {
        const SEED_FOR_SHRINKING: u64 = 1;
        let Some(found) = &mut self.counterexample else {
            return Ok(());
        };
        let mut failure = found.failure.clone();
        let problem = failure.puzzle.problem;
        let series = Series::new(problem, Vec::new(), &[], SEED_FOR_SHRINKING, 0);
        let diagnosis = diagnose(&mut self.executor, &mut failure, &series, self.show)?;
        found.diagnosis.mistakes = diagnosis.mistakes;
        self.test_skills()
    }

    /// Skills are for a program with no queue, and for one whose failure nothing else explains.
    pub fn test_skills(&mut self) -> Result<()> {
        let Some(found) = &mut self.counterexample else {
            return Ok(());
        };
        let failure = &found.failure;
        let has_crashed = failure.outcome.verdict == Verdict::RuntimeError;
        let is_explained = has_crashed || !found.diagnosis.mistakes.is_empty();
        let file = self.solution.submission.file.as_ref();
        let lacks_a_queue = file.is_some_and(|file| !file.has_a_queue());
        if (lacks_a_queue || !is_explained) && !failure.needs_earlier_boards() {
            found.diagnosis.skills = Skills::of(&mut self.executor, failure)?;
        }
        Ok(())
    }

    /// A last counterexample of several boards fails only if one process answers them all.
    fn retry_kept_state(&mut self, remembered: &[Puzzle]) -> Result<()> {
        if remembered.len() < 2 {
            return Ok(());
        }
        if let Some(failure) = self.executor.run_in_order(remembered, &mut Vec::new())? {
            self.tally.run = remembered.len();
            let original = Original {
                origin: Origin::Remembered,
                puzzle: failure.puzzle.clone(),
            };
            self.blame(failure)?.original = Some(original);
        }
        Ok(())
    }

    fn search(&mut self, series: &Series, meanwhile: Meanwhile) -> Result<()> {
        let mut scan = Scan::default();
        let result = scan.run(&mut self.executor, series, self.show, meanwhile);
        self.tally.run = scan.cases;
        if let Some(failure) = scan.failure {
            let index = scan.cases - 1;
            let original = Original {
                origin: series.origin(index),
                puzzle: series.board(index),
            };
            self.blame(failure)?.original = Some(original);
        }
        result
    }

    /// For boards that have each passed alone.
    fn look_for_kept_state(&mut self, boards: &[Puzzle]) -> Result<()> {
        let boards = there_and_back(&self.executor, boards);
        let Some(failure) = self.executor.run_in_order(&boards, &mut Vec::new())? else {
            return Ok(());
        };
        self.blame(failure.clone())?;
        let mut rows = self.tally.rows.iter_mut();
        if let Some(row) = rows.find(|row| row.case.puzzle == failure.puzzle) {
            row.outcome = failure.outcome;
        }
        Ok(())
    }

    /// Makes the failure the counterexample, unless it is not the solution's fault.
    fn blame(&mut self, failure: Failure) -> Result<&mut Counterexample> {
        self.notes = check_blame(self.solution, &mut self.executor, &failure)?;
        Ok(self.counterexample.insert(Counterexample::of(failure)))
    }

    fn add_row(&mut self, case: &Case, outcome: Outcome) {
        let case = case.clone();
        self.tally.rows.push(Row { case, outcome });
        self.tally.run += 1;
    }
}
