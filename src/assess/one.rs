//! Assesses one solution: reads it, gathers its cases, builds it, and runs it.

use super::assessment::{Assessment, Conclusion, Setting};
use super::assessor::Assessor;
use super::details::add_details;
use super::doubt::Fit;
use super::last_failure;
use super::plan::{Mode, Plan, StressPlan};
use crate::judge::cases::{self, Case, OwnCases};
use crate::judge::Activity;
use crate::judge::{
    prepare, Executor, Note, Prepared, Program, Progress, Show, Solution, Submission, Warmth,
};
use crate::process::{check_interrupt, Keep};
use crate::stress::{check_on_unaided_boards, Meanwhile, Series, NOTHING_MEANWHILE};
use crate::support::error::{fail, Error, Result};
use crate::support::text::visible_path;

/// Whoever is waiting, and any work to do during a long wait.
#[derive(Clone, Copy)]
pub struct Company<'a> {
    pub show: Show<'a>,
    pub meanwhile: Meanwhile<'a>,
}

impl<'a> Company<'a> {
    pub fn with_nothing_to_do(show: Show<'a>) -> Company<'a> {
        let meanwhile = NOTHING_MEANWHILE;
        Company { show, meanwhile }
    }
}

pub fn assess(program: &Program, plan: &Plan, show: Show) -> Assessment {
    assess_as_read(
        program,
        Submission::read(program, plan.settings),
        plan,
        Company::with_nothing_to_do(show),
    )
}

pub fn assess_as_read(
    program: &Program,
    read: Result<Submission>,
    plan: &Plan,
    company: Company,
) -> Assessment {
    let mut assessment = match read {
        Ok(submission) => assess_and_remember(submission, plan, company),
        Err(error) => Assessment {
            problem: plan.settings.problem,
            ..no_verdict(error)
        },
    };
    if let Program::File(path) = program {
        assessment.file = Some(path.clone());
    }
    if let Mode::Stress(stress) = &plan.mode {
        assessment.seed = Some(stress.seed);
    }
    // A step that Ctrl-C cut short may have looked like one with nothing to report.
    if let (Err(interruption), None) = (check_interrupt(), assessment.interruption()) {
        assessment.record(interruption);
    }
    assessment
}

fn no_verdict(error: Error) -> Assessment {
    Assessment::of(Conclusion::NoVerdict(error))
}

fn assess_and_remember(mut submission: Submission, plan: &Plan, company: Company) -> Assessment {
    let mut assessment = assess_submission(&submission, plan, company);
    let is_doubtful = plan.settings.problem.is_none() && submission.could_be_for_either_problem();
    if is_doubtful && Fit::of(&assessment) < Fit::PassesACase && assessment.interruption().is_none()
    {
        assessment = best_fitting(assessment, &mut submission, plan, company);
    }
    if let (Some(found), Mode::Test { .. } | Mode::Stress(_)) =
        (assessment.counterexample(), &plan.mode)
    {
        last_failure::remember(&submission, &found.input());
    }
    assessment
}

/// Tries the other problem too, and leaves the submission set to the one that fits better.
fn best_fitting(
    first: Assessment,
    submission: &mut Submission,
    plan: &Plan,
    company: Company,
) -> Assessment {
    let guessed = submission.problem;
    submission.problem = guessed.other();
    let mut best = assess_submission(submission, plan, company);
    if Fit::of(&best) <= Fit::of(&first) {
        submission.problem = guessed;
        best = first;
    }
    best.notes.push(Note::DoubtfulProblem(submission.problem));
    best
}

fn assess_submission(submission: &Submission, plan: &Plan, company: Company) -> Assessment {
    let mut own = OwnCases::default();
    let result = gather_cases(&mut own, submission, plan)
        .and_then(|()| build_and_run(submission, plan, &own, company));
    let mut assessment = result.unwrap_or_else(no_verdict);
    assessment.problem = Some(submission.problem);
    assessment.setting = Some(Setting::of(submission));
    // The notes on skipped cases are of use beside an error too.
    assessment.notes = [own.notes, assessment.notes].concat();
    assessment
}

fn gather_cases(own: &mut OwnCases, submission: &Submission, plan: &Plan) -> Result<()> {
    let problem = submission.problem;
    let source = match (&plan.mode, &plan.cases) {
        (Mode::Run(Some(input)), _) => {
            own.add(&input.name, "board", input.bytes.clone(), problem)?;
            input.name.clone()
        }
        (Mode::Run(None), _) => {
            for puzzle in last_failure::recall(submission) {
                let name = "last-counterexample".into();
                own.cases.push(Case { name, puzzle });
            }
            "the cache".into()
        }
        (_, Some(path)) => {
            own.add_from(path, problem)?;
            visible_path(path)
        }
        (_, None) => return Ok(()),
    };
    let shows_illegal_boards = matches!(plan.mode, Mode::Run(_)) && !own.illegal.is_empty();
    if own.cases.is_empty() && !shows_illegal_boards {
        return fail(format!(
            "{source} has no case to run: no legal {} board",
            problem.title()
        ));
    }
    Ok(())
}

fn build_and_run(
    submission: &Submission,
    plan: &Plan,
    own: &OwnCases,
    company: Company,
) -> Result<Assessment> {
    let show = company.show;
    if let Mode::Stress(stress) = &plan.mode {
        check_on_unaided_boards(submission.problem, stress.seed)?;
    }
    let (solution, checked) = match prepare(submission, show)? {
        Prepared::Ready(solution, checked) => (solution, checked),
        Prepared::CompileError { message, notes } => {
            return Ok(Assessment {
                notes,
                ..Assessment::of(Conclusion::CompileError(message))
            });
        }
    };
    let built_in = cases::built_in(submission.problem);
    let fixed = if own.cases.is_empty() {
        &built_in
    } else {
        &own.cases
    };
    let mut assessment = match &plan.mode {
        Mode::Test { wants_the_cause } => {
            test(&solution, fixed, *wants_the_cause, plan.jobs, show)?
        }
        Mode::Run(_) => run(&solution, own, show)?,
        Mode::Stress(stress_plan) => {
            stress(&solution, &own.cases, stress_plan, plan.jobs, company)?
        }
    };
    show(Progress::Doing(Activity::CheckingMemory));
    add_details(&mut assessment, &solution, *checked, fixed);

    Ok(assessment)
}

fn test(
    solution: &Solution,
    cases: &[Case],
    wants_the_cause: bool,
    jobs: usize,
    show: Show,
) -> Result<Assessment> {
    let executor = Executor::new(solution, jobs, Warmth::Warm, Keep::ForErrors)?;
    let mut assessor = Assessor::new(solution, executor, show);
    let mut result = assessor.test(cases);
    if wants_the_cause {
        result = result.and_then(|()| assessor.name_the_cause());
    }
    Ok(assessor.conclude(result))
}

fn run(solution: &Solution, own: &OwnCases, show: Show) -> Result<Assessment> {
    let executor = Executor::new(solution, 1, Warmth::Cold, Keep::ForShowing)?;
    let mut assessor = Assessor::new(solution, executor, show);
    let result = assessor
        .run(&own.cases)
        .and_then(|()| assessor.run_unjudged(&own.illegal));
    Ok(assessor.conclude(result))
}

fn stress(
    solution: &Solution,
    own: &[Case],
    plan: &StressPlan,
    jobs: usize,
    company: Company,
) -> Result<Assessment> {
    let submission = solution.submission;
    let mut remembered = Vec::new();
    if plan.tries_last_failure {
        remembered = last_failure::recall(submission);
    }
    let series = Series::new(submission.problem, remembered, own, plan.seed, plan.count);
    let executor = Executor::new(solution, jobs, plan.warmth, Keep::ForErrors)?;
    let mut assessor = Assessor::new(solution, executor, company.show);
    let result = assessor
        .stress(&series, company.meanwhile)
        .and_then(|()| assessor.test_skills());
    let mut assessment = assessor.conclude(result);
    let news = last_failure::news(submission, &series.remembered(), &assessment);
    assessment.notes.extend(news);
    Ok(assessment)
}
