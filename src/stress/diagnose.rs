//! From a confirmed failure to the smallest one, and to what can be said about it.

use super::evidence::Evidence;
use super::find::Progress;
use super::pattern::Pattern;
use super::series::Series;
use super::shrink::{is_tiny, shrink, Tried};
use super::smaller::size;
use super::twin::{self, Twin};
use crate::judge::{Executor, Failure, Outcome, Verdict};
use crate::mistakes::{queue_sizes, Mistake};
use crate::problems::Puzzle;
use crate::support::error::Result;
use std::time::{Duration, Instant};

/// Generated boards that are run whatever the mistake may be.
const SURVEY: usize = 200;
/// Boards are chosen from this many to tell suspects apart, and from more while none is named.
const PROBE_POOLS: (usize, usize) = (600, 3000);
const SPARSE_BOARDS: usize = 120;
const BATCH: usize = 16;
/// The budgets are counts, so that the result depends on the seed alone.
const SHRINKING_RUNS: usize = 3000;
const MOST_TIMEOUTS: usize = 12;
/// Only a slow solution meets this, in each of the three steps.
const MOST_TIME: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Diagnosis {
    /// None, one or two.
    pub mistakes: Vec<&'static Mistake>,
    pub pattern: Option<Pattern>,
    pub twin: Option<Twin>,
}

/// For a failure that met no limit on time or memory.
pub fn diagnose(
    executor: &mut Executor,
    failure: &Failure,
    series: &Series,
    show: &(dyn Fn(Progress) + Sync),
) -> Result<(Failure, Diagnosis)> {
    // If warm runs mislead the first attempt, the executor runs the second cold.
    for _ in 0..2 {
        if let Some(found) = attempt(executor, failure, series, show)? {
            return Ok(found);
        }
    }
    Ok((failure.clone(), Diagnosis::default()))
}

/// `None` if a fresh process does not confirm the smallest board.
fn attempt(
    executor: &mut Executor,
    failure: &Failure,
    series: &Series,
    show: &(dyn Fn(Progress) + Sync),
) -> Result<Option<(Failure, Diagnosis)>> {
    let verdict = failure.outcome.verdict;
    let mut lab = Lab::new(executor, failure);
    let mut surveyed = Vec::new();
    if verdict == Verdict::WrongAnswer {
        show(Progress::Step("trying other boards"));
        lab.run_all(series.built_in().cloned())?;
        surveyed = lab.run_all((0..SURVEY).map(|index| series.generator.board(index)))?;
    }
    show(Progress::Step("shrinking the counterexample"));
    let smallest = match lab.shrink(&failure.puzzle, series)? {
        board if board == failure.puzzle => Some(failure.clone()),
        board => lab.executor.confirm_again(board, verdict)?,
    };
    let Some(smallest) = smallest else {
        return Ok(None);
    };
    if verdict != Verdict::WrongAnswer {
        return Ok(Some((smallest, Diagnosis::default())));
    }
    show(Progress::Step("looking for the mistake"));
    let mistakes = lab.name_mistakes(series)?;
    let answers = surveyed
        .into_iter()
        .filter_map(|(board, outcome)| Some((board, outcome.answer()?)));
    let pattern =
        Some(Pattern::of(&answers.collect::<Vec<_>>())).filter(|pattern| pattern.boards > 0);
    let twin = if lab.has_passed {
        twin_of(executor, &smallest)?
    } else {
        None
    };
    Ok(Some((
        smallest,
        Diagnosis {
            mistakes,
            pattern,
            twin,
        },
    )))
}

/// For a wrong answer: the nearest board on which a fresh process is right.
pub fn twin_of(executor: &mut Executor, failure: &Failure) -> Result<Option<Twin>> {
    if failure.outcome.verdict != Verdict::WrongAnswer {
        return Ok(None);
    }
    let twins = twin::candidates(&failure.puzzle, failure.outcome.number());
    let start = Instant::now();
    let boards: Vec<Puzzle> = twins.iter().map(|twin| twin.puzzle.clone()).collect();
    let mut next = 0;
    let mut timeouts = 0;
    while next < boards.len() && timeouts < MOST_TIMEOUTS / 4 && start.elapsed() < MOST_TIME {
        let is_last = |outcome: &Outcome| {
            outcome.verdict == Verdict::Accepted || outcome.verdict.is_exhaustion()
        };
        let outcomes =
            executor.screen(&boards[next..boards.len().min(next + 4 * BATCH)], is_last)?;
        next += outcomes.len();
        let verdict = outcomes[outcomes.len() - 1].verdict;
        timeouts += usize::from(verdict.is_exhaustion());
        if verdict == Verdict::Accepted
            && executor.screen_cold(&boards[next - 1])?.verdict == verdict
        {
            return Ok(Some(twins[next - 1].clone()));
        }
    }
    Ok(None)
}

/// Runs boards, and keeps what each run shows.
struct Lab<'a, 'b> {
    executor: &'a mut Executor<'b>,
    verdict: Verdict,
    evidence: Evidence,
    /// Boards that fail as the counterexample does.
    failing: Vec<Puzzle>,
    /// How each board that timed out is rated by the models of slow searches.
    timeouts: Vec<[f64; 3]>,
    has_passed: bool,
}

impl<'a, 'b> Lab<'a, 'b> {
    fn new(executor: &'a mut Executor<'b>, failure: &Failure) -> Lab<'a, 'b> {
        let verdict = failure.outcome.verdict;
        let evidence = Evidence::new(failure.puzzle.problem);
        let failing = Vec::new();
        let timeouts = Vec::new();
        let mut lab = Lab {
            executor,
            verdict,
            evidence,
            failing,
            timeouts,
            has_passed: false,
        };
        lab.record(&failure.puzzle, &failure.outcome);
        lab.failing.clear();
        lab
    }

    fn record(&mut self, board: &Puzzle, outcome: &Outcome) {
        if let Some(output) = outcome
            .answer()
            .filter(|_| self.verdict == Verdict::WrongAnswer)
        {
            self.evidence.observe(board, &output);
        }
        if outcome.verdict == self.verdict {
            self.failing.push(board.clone());
        } else if outcome.verdict.is_exhaustion() {
            self.timeouts.push(queue_sizes(board));
        }
        self.has_passed |= outcome.verdict == Verdict::Accepted;
    }

    /// A timeout tells nothing and is costly, so after one, boards like it are left out.
    fn may_time_out(timeouts: &[[f64; 3]], evidence: &Evidence, board: &Puzzle) -> bool {
        let is_as_bad = |sizes: [f64; 3]| {
            timeouts.iter().any(|slow| {
                (0..3).all(|i| sizes[i] * 10.0 >= slow[i] && slow.iter().any(|&size| size > 1e4))
            })
        };
        !timeouts.is_empty() && (evidence.is_uncharted(board) || is_as_bad(queue_sizes(board)))
    }

    /// Runs the boards up to the first that times out, or with `stops_at_failure`, fails.
    fn run(&mut self, boards: &[Puzzle], stops_at_failure: bool) -> Result<Vec<Outcome>> {
        let verdict = self.verdict;
        let is_last = |outcome: &Outcome| {
            outcome.verdict.is_exhaustion() || stops_at_failure && outcome.verdict == verdict
        };
        let outcomes = self.executor.screen(boards, is_last)?;
        boards
            .iter()
            .zip(&outcomes)
            .for_each(|(board, outcome)| self.record(board, outcome));
        Ok(outcomes)
    }

    /// Runs each board that is not likely to time out.
    fn run_all(&mut self, boards: impl Iterator<Item = Puzzle>) -> Result<Vec<(Puzzle, Outcome)>> {
        let mut waiting = Vec::from_iter(boards);
        let mut results = Vec::new();
        let start = Instant::now();
        while !waiting.is_empty()
            && self.timeouts.len() < MOST_TIMEOUTS
            && start.elapsed() < MOST_TIME
        {
            let outcomes = self.run(&waiting[..waiting.len().min(4 * BATCH)], false)?;
            results.extend(waiting.drain(..outcomes.len()).zip(outcomes));
            waiting.retain(|board| !Lab::may_time_out(&self.timeouts, &self.evidence, board));
        }
        Ok(results)
    }

    fn shrink(&mut self, start: &Puzzle, series: &Series) -> Result<Puzzle> {
        let mut runs = 0;
        let began = Instant::now();
        let timeouts_before = self.timeouts.len();
        let others = std::mem::take(&mut self.failing);
        let mut try_boards = |boards: &[Puzzle]| {
            let mut next = 0;
            while next < boards.len() {
                if runs >= SHRINKING_RUNS
                    || self.timeouts.len() - timeouts_before >= MOST_TIMEOUTS / 2
                    || began.elapsed() > MOST_TIME
                {
                    return Ok(Tried::OutOfBudget);
                }
                let outcomes = self.run(&boards[next..], true)?;
                (next, runs) = (next + outcomes.len(), runs + outcomes.len());
                if outcomes
                    .last()
                    .is_some_and(|outcome| outcome.verdict == self.verdict)
                {
                    return Ok(Tried::Fails(next - 1));
                }
            }
            Ok(Tried::AllPass)
        };
        let smallest = shrink(start, &others, |_| true, &mut try_boards)?;
        // A mistake's smallest board often has another shape altogether.
        let mut sparse: Vec<Puzzle> = (0..SPARSE_BOARDS)
            .map(|index| series.generator.sparse_board(index))
            .collect();
        sparse.retain(|board| !is_tiny(&smallest) && size(board) < size(&smallest));
        sparse.sort_by_key(size);
        match try_boards(&sparse)? {
            Tried::Fails(index) => shrink(&sparse[index], &[], |_| true, try_boards),
            _ => Ok(smallest),
        }
    }

    fn name_mistakes(&mut self, series: &Series) -> Result<Vec<&'static Mistake>> {
        let start = Instant::now();
        for first in (SURVEY..PROBE_POOLS.1).step_by(BATCH) {
            let is_settled = first >= PROBE_POOLS.0 && !self.evidence.named().is_empty();
            if is_settled || !self.evidence.has_suspects() || start.elapsed() > MOST_TIME {
                break;
            }
            let mut boards: Vec<Puzzle> = (first..first + BATCH)
                .map(|index| series.generator.board(index))
                .collect();
            boards.retain(|board| {
                self.evidence.is_useful(board)
                    && !Lab::may_time_out(&self.timeouts, &self.evidence, board)
            });
            self.run_all(boards.into_iter())?;
        }
        Ok(self.evidence.named())
    }
}
