//! Before a solution that has passed nothing is blamed, a trivial right program must work with
//! the same tools and limits.

use super::build::{build, compile, Build};
use super::cases;
use super::runner::Runner;
use super::solution::Solution;
use super::submission::Submission;
use super::verdict::Verdict;
use crate::languages::{Recipe, Source};
use crate::process::{describe_exit, inherited_limits, Ending};
use crate::support::error::{Error, Result};
use crate::support::pool::NO_CANCEL;
use crate::support::text::{cut, visible_lines};

fn broken<T>(submission: &Submission, what: &str, message: &str) -> Result<T> {
    let language = submission.language_name();
    let message = visible_lines(&cut(message.trim(), 800));
    let text = format!(
        "the {language} tools do not work here, so there is no verdict:\n\
         even a trivial program {what}\n{message}"
    );
    Err(Error::BrokenTools(text.trim_end().into()))
}

/// The trivial program's build is cached like any other, so a check that has passed costs nothing
/// until the tools or the limits change.
fn trivial_recipe(submission: &Submission, recipe_index: usize) -> Result<Option<Recipe>> {
    let Some((language, _)) = &submission.code else {
        return Ok(None);
    };
    let text = language.trivial[submission.problem as usize];
    let source = Source::new(text.into(), language.line_comment);
    let recipe = (language.recipes)(&submission.request(&source, ""))?
        .into_iter()
        .nth(recipe_index);
    Ok(recipe.map(|recipe| Recipe {
        tool_version: recipe.tool_version + &inherited_limits(),
        ..recipe
    }))
}

fn built(submission: &Submission, recipe: &Recipe, is_in_doubt: bool) -> Result<Build> {
    // Without its shared part, which must not come due on account of this program.
    let alone = Recipe {
        precompiled: None,
        ..recipe.clone()
    };
    let built = if is_in_doubt {
        compile(&alone, NO_CANCEL)
    } else {
        build(&alone, NO_CANCEL)
    };
    built?.or_else(|message| broken(submission, "does not compile", &message))
}

/// `is_in_doubt` says not to trust an earlier success.
///
/// # Errors
/// `Error::BrokenTools` if the trivial program does not compile.
pub fn check_compiler(
    submission: &Submission,
    recipe_index: usize,
    is_in_doubt: bool,
) -> Result<()> {
    let Some(recipe) = trivial_recipe(submission, recipe_index)? else {
        return Ok(());
    };
    built(submission, &recipe, is_in_doubt).map(drop)
}

/// # Errors
/// `Error::BrokenTools` if the trivial program does not compile, or does not give its answer.
pub fn check_runtime(solution: &Solution) -> Result<()> {
    let submission = solution.submission;
    let index = solution
        .built
        .as_ref()
        .map_or(0, |built| built.recipe_index);
    let Some(recipe) = trivial_recipe(submission, index)? else {
        return Ok(());
    };
    let trivial = Solution::of_build(
        submission,
        &recipe,
        index,
        built(submission, &recipe, false)?,
    );
    let sample = &cases::built_in(submission.problem)[0].puzzle;
    let outcome = Runner::new(&trivial)?.cold(sample, submission.limits, NO_CANCEL)?;
    let what = match outcome.ending {
        _ if outcome.verdict >= Verdict::WrongAnswer && outcome.number() == Some(1) => {
            return Ok(())
        }
        _ if outcome.verdict.is_exhaustion() => format!("gets {}", outcome.verdict.code()),
        Ending::Exited(status) if !status.success() => {
            format!("ends with {}", describe_exit(status))
        }
        _ => "prints something else than it should".into(),
    };
    broken(
        submission,
        &what,
        &String::from_utf8_lossy(&[outcome.printed, outcome.stderr].concat()),
    )
}
