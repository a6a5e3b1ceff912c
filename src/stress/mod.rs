//! Search for a failure, shrink it, and name the mistake.

mod diagnose;
mod hunt;
mod pool;
mod reduce;
mod shrink;

use crate::generate::Generator;
use crate::judge::cases::{self, Case};
use crate::judge::{Failure, Solution, Verdict};
use crate::mistakes::Mistake;
use crate::problems::{Problem, Puzzle};
use crate::support::error::Result;
use pool::Pool;
use std::time::Instant;

pub struct Plan {
    pub seed: u64,
    /// Generated cases, after the built-in ones.
    pub count: usize,
    pub jobs: usize,
    pub cold: bool,
    /// When the user's wait began, before the build.
    pub started: Instant,
    pub on_progress: fn(&str),
    pub on_note: fn(&str),
}

/// Filled in as the run goes, so that it is of use after Ctrl-C too.
#[derive(Default)]
pub struct Findings {
    /// Cases run, up to and including the one that failed.
    pub cases: usize,
    /// The failing case's family or "built-in", and its board before shrinking.
    pub origin: Option<(&'static str, Puzzle)>,
    /// The smallest failure that a fresh process has confirmed.
    pub failure: Option<Failure>,
    pub mistake: Option<&'static Mistake>,
}

/// The built-in cases, then the generated ones.
pub struct Series {
    pub built_in: Vec<Case>,
    pub generator: Generator,
}

impl Series {
    pub fn new(problem: Problem, seed: u64) -> Result<Series> {
        Ok(Series {
            built_in: cases::built_in(problem)?,
            generator: Generator::mixed(problem, seed),
        })
    }

    fn board(&self, index: usize) -> Puzzle {
        match self.built_in.get(index) {
            Some(case) => case.puzzle.clone(),
            None => self.generator.board(index - self.built_in.len()),
        }
    }

    fn describe(&self, index: usize) -> &'static str {
        match self.built_in.get(index) {
            Some(_) => "built-in",
            None => self.generator.family(index - self.built_in.len()).name,
        }
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

pub fn stress(
    solution: &Solution,
    series: &Series,
    plan: &Plan,
    findings: &mut Findings,
) -> Result<()> {
    let mut pool = Pool::new(solution, plan)?;
    let Some((failure, found_at)) = hunt::first_failure(&mut pool, series, &mut findings.cases)?
    else {
        return Ok(());
    };
    let passed = findings.cases - 1;
    findings.origin = Some((series.describe(passed), failure.puzzle.clone()));
    let best = findings.failure.insert(failure);
    (plan.on_progress)("shrinking the counterexample");
    if best.outcome.verdict.is_exhaustion() {
        return reduce::within_time(&mut pool, best, found_at);
    }
    let mut seen = reduce::within_runs(&mut pool, &series.generator, best)?;
    if best.outcome.verdict == Verdict::WrongAnswer {
        (plan.on_progress)("looking for the mistake");
        seen.push((best.puzzle.clone(), best.outcome.number()));
        let passed = (0..passed).map(|index| series.board(index)).map(|board| {
            let answer = board.answer();
            (board, Some(answer))
        });
        let seen = seen.into_iter().rev().chain(passed);
        let limits = reduce::screening_limits(solution.limits, best);
        let probes =
            (0..series.built_in.len() + diagnose::PROBE_POOL).map(|index| series.board(index));
        findings.mistake = diagnose::name_mistake(solution.problem, seen, probes, |board| {
            Ok(pool.screen(board, limits)?.number())
        })?;
    }
    Ok(())
}
