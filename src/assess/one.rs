//! Assesses one solution: reads it, gathers its cases, builds it, runs it, and looks at any crash.

use super::assessment::Assessment;
use super::last_failure;
use super::modes::{self, Show};
use super::plan::{Mode, Plan};
use crate::generate::Generator;
use crate::judge::cases::{self, Case, OwnCases};
use crate::judge::{
    cache, with_solution, CheckedBuild, Executor, Program, Solution, Submission, Verdict,
};
use crate::languages::Crash;
use crate::problems::Puzzle;
use crate::process::check_interrupt;
use crate::stress::{Origin, Progress, Series};
use crate::support::error::{fail, Error, Result};
use crate::support::text::{visible, visible_path};

pub fn assess(program: &Program, plan: &Plan, show: Show) -> Assessment {
    let failed = |error| Assessment {
        error: Some(error),
        ..Assessment::default()
    };
    let mut assessment = match Submission::read(program, plan.settings) {
        Err(error) => Assessment {
            problem: plan.settings.problem,
            ..failed(error)
        },
        Ok(submission) => {
            let (own, error) = own_cases(&submission, plan);
            let found =
                error.map_or_else(|| build_and_run(&submission, plan, &own.cases, show), Err);
            let found = found.unwrap_or_else(failed);
            Assessment {
                problem: Some(submission.problem),
                setting: Some((submission.language_name(), submission.limits)),
                returns_answer: submission.has_driver(),
                notes: [own.notes, found.notes].concat(),
                ..found
            }
        }
    };
    if let Program::File(path) = program {
        assessment.file = Some(path.clone());
    }
    if let Mode::Stress { seed, .. } = plan.mode {
        assessment.seed = Some(seed);
    }
    // A step that Ctrl-C cut short may have looked like one with nothing to report.
    assessment.error = check_interrupt().err().or(assessment.error);
    assessment
}

/// The notes on skipped cases are of use beside an error too.
fn own_cases(submission: &Submission, plan: &Plan) -> (OwnCases, Option<Error>) {
    let problem = submission.problem;
    let mut own = OwnCases::default();
    let source = match (&plan.mode, &plan.cases) {
        (
            Mode::Run {
                input: Some((name, bytes)),
            },
            _,
        ) => own
            .add(name, "board", bytes.clone(), problem)
            .map(|_| name.clone()),
        (Mode::Run { input: None }, _) => {
            let boards = last_failure::recall(submission).into_iter();
            own.cases.extend(boards.map(|puzzle| Case {
                name: "the last counterexample".into(),
                puzzle,
            }));
            Ok("the cache".into())
        }
        (_, Some(path)) => OwnCases::at(path, problem)
            .map(|found| own = found)
            .map(|()| visible_path(path)),
        (_, None) => return (own, None),
    };
    let checked = source.and_then(|source| {
        if own.cases.is_empty() {
            fail(format!(
                "{source} has no case to run: no legal {} board",
                problem.title()
            ))
        } else {
            Ok(())
        }
    });
    (own, checked.err())
}

fn build_and_run(
    submission: &Submission,
    plan: &Plan,
    own: &[Case],
    show: Show,
) -> Result<Assessment> {
    let built_in = cases::built_in(submission.problem);
    let fixed = if own.is_empty() { &built_in } else { own };
    show(Progress::Step("building"));
    let compiled = with_solution(submission, |solution, checked| {
        let may_be_warm = !matches!(
            plan.mode,
            Mode::Stress {
                may_be_warm: false,
                ..
            }
        );
        let mut executor = Executor::new(solution, plan.jobs, may_be_warm)?;
        let mut found = match plan.mode {
            Mode::Test => modes::test(&mut executor, fixed, show),
            Mode::Run { .. } => modes::run(&mut executor, fixed),
            Mode::Stress {
                seed,
                count,
                tries_last_failure,
                ..
            } => {
                let remembered = if tries_last_failure {
                    last_failure::recall(submission)
                } else {
                    Vec::new()
                };
                let fixed = (remembered
                    .into_iter()
                    .map(|board| (Origin::Remembered, board)))
                .chain(
                    own.iter()
                        .map(|case| (Origin::Own(case.name.clone()), case.puzzle.clone())),
                )
                .chain(
                    built_in
                        .iter()
                        .map(|case| (Origin::BuiltIn, case.puzzle.clone())),
                );
                let generator = Generator::mixed(submission.problem, seed);
                modes::stress(
                    &mut executor,
                    &Series {
                        fixed: fixed.collect(),
                        generator,
                        generated: count,
                    },
                    show,
                )
            }
        };
        if let Some(Error::BrokenTools(message)) = found.error {
            return Err(Error::BrokenTools(message));
        }
        found.notes = [solution.notes.clone(), executor.into_notes(), found.notes].concat();
        show(Progress::Step("running the checked build"));
        Ok(with_details(found, solution, checked, fixed, plan))
    })?;
    Ok(compiled.unwrap_or_else(|error| Assessment {
        compile_error: Some(error.message),
        notes: Vec::from_iter(error.note),
        ..Assessment::default()
    }))
}

/// Adds the line of a crash or of a hidden fault, and keeps a copy of the counterexample.
fn with_details(
    mut found: Assessment,
    solution: &Solution,
    checked: CheckedBuild,
    fixed: &[Case],
    plan: &Plan,
) -> Assessment {
    let submission = solution.submission;
    let Some(counterexample) = &mut found.counterexample else {
        let boards: Vec<Puzzle> = fixed.iter().map(|case| case.puzzle.clone()).collect();
        if found.error.is_none() && checked.is_always_wanted() {
            found.notes.extend(
                checked
                    .first_fault(submission, &boards)
                    .map(|(index, crash)| {
                        let case = &fixed[index].name;
                        format!(
                    "it passes here by luck, and may not on the judge.\nOn the case {case}, {}",
                    fault_in_words(&crash)
                )
                    }),
            );
        }
        return found;
    };
    let failure = &counterexample.failure;
    let input = counterexample.input();
    let boards = failure.boards();
    counterexample.crash = solution.crash(&failure.outcome);
    if failure.outcome.verdict == Verdict::RuntimeError {
        if let Some((_, crash)) = checked.first_fault(submission, &boards) {
            counterexample.crash = crash;
        }
    } else if checked.is_always_wanted() && !failure.outcome.verdict.is_exhaustion() {
        let fault = checked.first_fault(submission, &boards);
        found.notes.extend(
            fault.map(|(_, crash)| format!("on the failing board, {}", fault_in_words(&crash))),
        );
    }
    counterexample.copy = cache::keep_boards(&input);
    if !matches!(plan.mode, Mode::Run { .. }) {
        last_failure::remember(submission, &input);
    }
    found
}

fn fault_in_words(crash: &Crash) -> String {
    let line = crash.line.as_ref().map_or(String::new(), |(number, text)| {
        format!("line {number}: {}", visible(text))
    });
    format!(
        "a build with extra checks finds this:\n  {}\n  {line}",
        visible(&crash.error.join(" "))
    )
}
