//! The real build of an edited solution. It stays out of the cache.

use super::build::build_throwaway;
use super::checked::CheckedBuild;
use super::copies::Copies;
use super::limits::Quota;
use super::process_runner::ProcessRunner;
use super::runner::AnyRunner;
use super::solution::Solution;
use super::tool_check::working_recipe;
use crate::languages::{Objection, Recipe, Request};
use crate::process::Keep;
use crate::source::Source;
use crate::support::error::{fail, Result};
use crate::support::pool::{Cancel, NO_CANCEL};

/// Copies that each get the real build, where batches cannot be trusted.
pub struct OneByOne<'a> {
    solution: &'a Solution<'a>,
    /// The copy that is being run.
    latest: Option<Solution<'a>>,
}

impl<'a> OneByOne<'a> {
    pub fn of(solution: &'a Solution<'a>) -> OneByOne<'a> {
        OneByOne {
            solution,
            latest: None,
        }
    }
}

impl Copies for OneByOne<'_> {
    /// Enough that a job seldom waits for the others.
    fn batch_size(&self) -> usize {
        50
    }

    fn build(&mut self, _: &[&str], _: Cancel) -> Result<()> {
        Ok(())
    }

    fn runner(&mut self, text: &str, _: Quota, cancel: Cancel) -> Result<Option<AnyRunner<'_>>> {
        self.latest = self.solution.edited(text.into(), cancel)?;
        let Some(edited) = &self.latest else {
            return Ok(None);
        };
        Ok(Some(Box::new(ProcessRunner::new(edited, Keep::ForErrors)?)))
    }
}

impl<'a> Solution<'a> {
    /// This solution with other text, built in the same way. `None` if that does not compile.
    pub(super) fn edited(&self, text: String, cancel: Cancel) -> Result<Option<Solution<'a>>> {
        let (source, recipe) = self.recipe_for(text)?;
        self.built_by(&recipe, &source, cancel)
    }

    /// As `edited`, with the checked build under way beside it.
    pub fn edited_with_checks(&self, text: String) -> Result<Option<(Solution<'a>, CheckedBuild)>> {
        let (source, recipe) = self.recipe_for(text)?;
        let checked = CheckedBuild::of(&recipe, build_throwaway);
        let solution = self.built_by(&recipe, &source, NO_CANCEL)?;
        Ok(solution.map(|solution| (solution, checked)))
    }

    fn recipe_for(&self, text: String) -> Result<(Source, Recipe)> {
        let Some(file) = &self.submission.file else {
            return fail("a command has no source to edit");
        };
        let source = file.source_of(text);
        let request = Request {
            fills_variables: true,
            ..self.request(&source)
        };
        let recipe = working_recipe(file.language, &request)?;
        Ok((source, recipe))
    }

    fn built_by(
        &self,
        recipe: &Recipe,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Option<Solution<'a>>> {
        let Ok(build) = build_throwaway(recipe, cancel)? else {
            return Ok(None);
        };
        let edited = Solution {
            known_starts: self.known_starts,
            ..Solution::of_build(self.submission, recipe, build)
        };
        let is_refused = matches!(edited.objection_to(source), Some(Objection::Certain(_)));
        // An edit can switch on the inclusion of another header.
        Ok((!is_refused && edited.risk().is_none()).then_some(edited))
    }
}
