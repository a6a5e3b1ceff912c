//! Tests the tools. Flags that they may lack are tried before they are used, and before a
//! solution that has passed nothing is blamed, a trivial right program must work.

use super::build::{self, build, build_throwaway, Built};
use super::process_runner::ProcessRunner;
use super::runner::Runner;
use super::solution::Solution;
use super::submission::Submission;
use super::verdict::Outcome;
use super::workplace::Workplace;
use super::{cache, cases};
use crate::languages::{Language, Recipe, Request};
use crate::problems::Problem;
use crate::process::{describe_exit, inherited_limits, Capture, CommandLine, Ending, Keep, Limits};
use crate::support::error::{Error, Result};
use crate::support::pool::NO_CANCEL;
use crate::support::text::{cut, visible_lines};

const MOST_CHARACTERS_SHOWN: usize = 800;

/// The language's first recipe whose flag test passes here, which is remembered. If none does, the
/// very first, whose failure will then be explained.
pub fn working_recipe(language: &Language, request: &Request) -> Result<Recipe> {
    let mut recipes = (language.recipes)(request)?;
    let flag_tests: Vec<&Recipe> = recipes
        .iter()
        .filter_map(|recipe| recipe.flag_test.as_deref())
        .collect();
    let index = first_passing(&flag_tests, request.limits)?;
    Ok(recipes.swap_remove(index))
}

fn first_passing(flag_tests: &[&Recipe], limits: Limits) -> Result<usize> {
    let [first, _, ..] = flag_tests else {
        return Ok(0);
    };
    let topic = (
        "first flag test that passes",
        build::key(first),
        limits,
        inherited_limits(),
    );
    let known = cache::recall(&topic).and_then(|index| index.parse().ok());
    if let Some(index) = known.filter(|&index| index < flag_tests.len()) {
        return Ok(index);
    }
    for (index, flag_test) in flag_tests.iter().enumerate() {
        if passes(flag_test, limits)? {
            cache::remember(&topic, &index.to_string());
            return Ok(index);
        }
    }
    Ok(0)
}

/// Whether the tools support these flags. A pass is remembered.
pub fn has_ever_passed(flag_test: &Recipe, limits: Limits) -> Result<bool> {
    const PASSED: &str = "passed";
    let topic = ("flag test", build::key(flag_test), inherited_limits());
    if cache::recall(&topic).as_deref() == Some(PASSED) {
        return Ok(true);
    }
    let has_passed = passes(flag_test, limits)?;
    if has_passed {
        cache::remember(&topic, PASSED);
    }
    Ok(has_passed)
}

fn passes(flag_test: &Recipe, limits: Limits) -> Result<bool> {
    let Ok(build) = build_throwaway(flag_test, NO_CANCEL)? else {
        return Ok(false);
    };
    exits_well(&flag_test.cold.inside(&build.folder), limits)
}

/// Runs a program with no input.
pub fn exits_well(command: &CommandLine, limits: Limits) -> Result<bool> {
    let workplace = Workplace::new()?;
    let mut process = workplace.start_cold(command, limits)?;
    let run = process.watch(limits, Capture::new(Keep::ForErrors), NO_CANCEL)?;
    let has_succeeded = matches!(run.ending, Ending::Exited(status) if status.success());
    Ok(has_succeeded && run.peak_bytes <= limits.memory_bytes)
}

/// For a solution, built under the name `copy`, that the compiler has refused with `message`.
///
/// # Errors
/// If the trivial program does not compile either.
pub fn check_compiler(submission: &Submission, message: &str, copy: &str) -> Result<()> {
    let Some(recipe) = trivial_recipe(submission)? else {
        return Ok(());
    };
    // A compiler that finds fault with the solution names it. If not, it may have broken since
    // the trivial program was cached.
    let built = if message.contains(copy) {
        build(&recipe, NO_CANCEL)?
    } else {
        build_throwaway(&recipe, NO_CANCEL)?
    };
    must_compile(submission, built)?;
    Ok(())
}

/// # Errors
/// If the trivial program does not compile, or does not give its answer.
pub fn check_runtime(submission: &Submission) -> Result<()> {
    let Some(recipe) = trivial_recipe(submission)? else {
        return Ok(());
    };
    let build = must_compile(submission, build(&recipe, NO_CANCEL)?)?;
    let trivial = Solution::of_build(submission, &recipe, build);
    let sample = &cases::built_in(submission.problem)[0].puzzle;
    let mut runner = ProcessRunner::new(&trivial, Keep::ForErrors)?;
    let outcome = runner.cold(sample, submission.limits, NO_CANCEL)?;
    if outcome.verdict.ended_normally() && outcome.number() == Some(1) {
        return Ok(());
    }
    let output = [&outcome.printed[..], &outcome.stderr].concat();
    Err(broken(
        submission,
        &what_went_wrong(&outcome),
        &String::from_utf8_lossy(&output),
    ))
}

/// Its build is cached like any other, so a check that has passed costs nothing until the tools
/// or the limits change. `None` for a command.
fn trivial_recipe(submission: &Submission) -> Result<Option<Recipe>> {
    let Some(file) = &submission.file else {
        return Ok(None);
    };
    let text = match submission.problem {
        Problem::Boj => file.language.trivial.boj,
        Problem::LeetCode => file.language.trivial.leetcode,
    };
    let source = file.source_of(text.into());
    let mut recipe = working_recipe(file.language, &submission.request(&source))?;
    recipe.tool_version += &inherited_limits();
    // The shared part must not come due on account of this program.
    recipe.precompiled = None;
    Ok(Some(recipe))
}

fn must_compile(submission: &Submission, built: Built) -> Result<build::Build> {
    built.map_err(|message| broken(submission, "does not compile", &message))
}

fn what_went_wrong(outcome: &Outcome) -> String {
    match outcome.ending {
        _ if outcome.verdict.is_exhaustion() => format!("gets {}", outcome.verdict.code()),
        Ending::Exited(status) if !status.success() => {
            format!("ends with {}", describe_exit(status))
        }
        _ => "prints the wrong text".into(),
    }
}

fn broken(submission: &Submission, what: &str, message: &str) -> Error {
    let language = submission.language_name();
    let message = visible_lines(&cut(message.trim(), MOST_CHARACTERS_SHOWN));
    let text = format!(
        "the {language} tools do not work here, so there is no verdict:\n\
         even a trivial program {what}\n{message}"
    );
    Error::Message(text.trim_end().into())
}
