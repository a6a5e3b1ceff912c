//! From a confirmed failure to the smallest one, and to what can be said about it.

use super::budget::Budget;
use super::investigation::Investigation;
use super::series::Series;
use super::shrink::{is_tiny, shrink, Tried};
use super::skills::Skills;
use super::slowness::name_of_slowness;
use super::smaller::size;
use super::twin;
use crate::generate::Generator;
use crate::judge::Activity;
use crate::judge::{Executor, Failure, Progress, Show, Verdict};
use crate::mistakes::{FalseRoute, Mistake, KEEPS_STATE};
use crate::problems::Puzzle;
use crate::support::error::Result;

/// A name rests on the same boards, whatever the seed of the run.
const SEED_FOR_EVIDENCE: u64 = 1;
const SURVEYED_BOARDS: usize = 200;
/// Boards that tell hypotheses apart are chosen from this many.
const POOL: usize = 600;
/// While no mistake is named, from this many.
const LARGEST_POOL: usize = 3000;
const BOARDS_AT_ONCE: usize = 16;
const SPARSE_BOARDS: usize = 120;
const ROLLS_THAT_ANY_SEARCH_MANAGES: usize = 5;

/// What runs have shown of a failure's cause.
#[derive(Default)]
pub struct Diagnosis {
    /// None, one or two.
    pub mistakes: Vec<&'static Mistake>,
    /// Whether the solution gives one output on every board.
    pub is_constant: bool,
    /// A board one change away from the failing one, on which the solution is right.
    pub twin: Option<Puzzle>,
    /// These are tested only where they would be shown.
    pub skills: Option<Skills>,
    pub false_route: Option<FalseRoute>,
    /// For a wrong answer: another board, on which a fresh process crashes.
    pub other_crash: Option<Failure>,
}

impl Diagnosis {
    pub fn has_named(&self, name: &str) -> bool {
        self.mistakes.iter().any(|mistake| mistake.name == name)
    }

    /// What the failure shows by itself, with no further run.
    pub fn of(failure: &Failure) -> Diagnosis {
        let mut diagnosis = Diagnosis::default();
        if failure.needs_earlier_boards() {
            diagnosis.mistakes.push(&KEEPS_STATE);
        }
        diagnosis
    }
}

/// Replaces `failure` with a smaller one as soon as that is confirmed.
pub fn diagnose(
    executor: &mut Executor,
    failure: &mut Failure,
    series: &Series,
    show: Show,
) -> Result<Diagnosis> {
    // These two have been made small while they were confirmed.
    if failure.needs_earlier_boards() {
        return Ok(Diagnosis::of(failure));
    }
    if failure.outcome.verdict.is_exhaustion() {
        let name = name_of_slowness(executor, failure.puzzle.problem)?;
        return Ok(Diagnosis {
            mistakes: Vec::from_iter(name),
            ..Diagnosis::default()
        });
    }
    executor.warm_or_else_cold(|executor| {
        let mut investigation = Investigation::new(executor, failure);
        if failure.outcome.verdict == Verdict::WrongAnswer {
            return diagnose_wrong_answer(&mut investigation, failure, series, show);
        }
        show(Progress::Doing(Activity::Shrinking));
        let smallest = smallest_board(&mut investigation, failure, series)?;
        adopt(&mut investigation, failure, smallest)?;
        Ok(Diagnosis::default())
    })
}

fn diagnose_wrong_answer(
    investigation: &mut Investigation,
    failure: &mut Failure,
    series: &Series,
    show: Show,
) -> Result<Diagnosis> {
    let generator = Generator::mixed(failure.puzzle.problem, SEED_FOR_EVIDENCE);
    show(Progress::Doing(Activity::TryingOtherBoards));
    survey(investigation, series, &generator)?;
    show(Progress::Doing(Activity::Naming));
    tell_hypotheses_apart(investigation, &generator)?;
    investigation.evidence.settle();
    investigation.observe(&failure.puzzle, &failure.outcome);
    show(Progress::Doing(Activity::Shrinking));
    let smallest = smallest_board(investigation, failure, series)?;
    adopt(investigation, failure, smallest)?;
    shrink_from_examples(investigation, failure)?;
    let twin = if investigation.has_passed {
        find_twin(investigation, failure)?
    } else {
        None
    };
    let other_crash = confirmed_crash(investigation)?;
    let evidence = &investigation.evidence;
    let explained = evidence.explanation().zip(failure.outcome.number());
    Ok(Diagnosis {
        mistakes: evidence.named(),
        skills: None,
        is_constant: evidence.is_constant(),
        twin,
        false_route: explained
            .and_then(|(hypothesis, answer)| hypothesis.false_route(&failure.puzzle, answer)),
        other_crash,
    })
}

fn survey(investigation: &mut Investigation, series: &Series, generator: &Generator) -> Result<()> {
    let mut budget = investigation.budget_for_evidence();
    investigation.run_all(series.built_in().cloned().collect(), &mut budget)?;
    let boards = (0..SURVEYED_BOARDS).map(|index| generator.board(index));
    investigation.run_all(boards.collect(), &mut budget)
}

fn confirmed_crash(investigation: &mut Investigation) -> Result<Option<Failure>> {
    let Some(board) = investigation.crashing.take() else {
        return Ok(None);
    };
    let fresh = investigation.executor.screen_cold(&board)?;
    let crashes_again = fresh.verdict == Verdict::RuntimeError;
    Ok(crashes_again.then(|| Failure::alone(board, fresh)))
}

/// Shrinking cannot get from one shape of board to another, so it starts again from the
/// example of each mistake that is named.
fn shrink_from_examples(investigation: &mut Investigation, failure: &mut Failure) -> Result<()> {
    let mut budget = Budget::for_shrinking();
    for mistake in investigation.evidence.named() {
        let shown = &failure.puzzle;
        let is_better =
            |example: &Puzzle| example.problem == shown.problem && size(example) < size(shown);
        let Some(example) = mistake.example_board().filter(is_better) else {
            continue;
        };
        let mut try_boards =
            |boards: &[Puzzle]| investigation.first_with(Verdict::WrongAnswer, boards, &mut budget);
        if let Tried::Found(_) = try_boards(std::slice::from_ref(&example))? {
            let smallest = shrink(&example, &[], |_| true, try_boards)?;
            adopt(investigation, failure, smallest)?;
        }
    }
    Ok(())
}

/// The smallest board that screening fails in the same way.
fn smallest_board(
    investigation: &mut Investigation,
    failure: &Failure,
    series: &Series,
) -> Result<Puzzle> {
    let others = std::mem::take(&mut investigation.failing);
    // A search that is slow on some boards is slowest on long games.
    let most_rolls = if investigation.has_met_a_slow_board() {
        size(&failure.puzzle)
            .rolls
            .max(ROLLS_THAT_ANY_SEARCH_MANAGES)
    } else {
        usize::MAX
    };
    let is_quick = |board: &Puzzle| size(board).rolls <= most_rolls;
    let mut budget = Budget::for_shrinking();
    let mut try_boards =
        |boards: &[Puzzle]| investigation.first_with(failure.outcome.verdict, boards, &mut budget);
    let smallest = shrink(&failure.puzzle, &others, is_quick, &mut try_boards)?;
    if is_tiny(&smallest) {
        return Ok(smallest);
    }
    // A mistake's smallest board often has another shape altogether.
    let mut sparse: Vec<Puzzle> = (0..SPARSE_BOARDS)
        .map(|index| series.generator.sparse_board(index))
        .collect();
    sparse.retain(|board| size(board) < size(&smallest) && is_quick(board));
    sparse.sort_by_cached_key(size);
    match try_boards(&sparse)? {
        Tried::Found(index) => shrink(&sparse[index], &[], is_quick, try_boards),
        Tried::NotFound | Tried::OutOfBudget => Ok(smallest),
    }
}

/// Makes `board` the counterexample, if a fresh process fails it in the same way.
fn adopt(investigation: &mut Investigation, failure: &mut Failure, board: Puzzle) -> Result<()> {
    if board == failure.puzzle {
        return Ok(());
    }
    if let Some(smaller) = investigation
        .executor
        .confirm_smaller(board, failure.outcome.verdict)?
    {
        investigation.observe(&smaller.puzzle, &smaller.outcome);
        *failure = smaller;
    }
    Ok(())
}

/// Runs the boards that can tell the remaining hypotheses apart.
fn tell_hypotheses_apart(investigation: &mut Investigation, generator: &Generator) -> Result<()> {
    let mut budget = investigation.budget_for_evidence();
    for first in (SURVEYED_BOARDS..LARGEST_POOL).step_by(BOARDS_AT_ONCE) {
        let is_settled = first >= POOL && !investigation.evidence.named().is_empty();
        if is_settled || !investigation.evidence.has_hypotheses() || budget.is_spent() {
            break;
        }
        let boards = (first..first + BOARDS_AT_ONCE).map(|index| generator.board(index));
        let useful = boards
            .filter(|board| investigation.evidence.is_useful(board))
            .collect();
        investigation.run_all(useful, &mut budget)?;
    }
    Ok(())
}

/// For a wrong answer: the nearest board on which a fresh process is right.
pub fn twin_of(executor: &mut Executor, failure: &Failure) -> Result<Option<Puzzle>> {
    if failure.outcome.verdict != Verdict::WrongAnswer || failure.needs_earlier_boards() {
        return Ok(None);
    }
    find_twin(&mut Investigation::new(executor, failure), failure)
}

fn find_twin(investigation: &mut Investigation, failure: &Failure) -> Result<Option<Puzzle>> {
    let twins = twin::candidates(&failure.puzzle, failure.outcome.number());
    let mut budget = Budget::for_twin();
    let mut next = 0;
    while let Tried::Found(offset) =
        investigation.first_with(Verdict::Accepted, &twins[next..], &mut budget)?
    {
        let twin = &twins[next + offset];
        let fresh = investigation.executor.screen_cold(twin)?;
        investigation.observe(twin, &fresh);
        if fresh.passed() {
            return Ok(Some(twin.clone()));
        }
        next += offset + 1;
    }
    Ok(None)
}
