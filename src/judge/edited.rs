//! The real build of an edited solution. It stays out of the cache.

use super::build::build_throwaway;
use super::checked::CheckedBuild;
use super::solution::Solution;
use super::tool_check::working_recipe;
use crate::languages::Recipe;
use crate::support::error::{fail, Result};
use crate::support::pool::{Cancel, NO_CANCEL};

impl<'a> Solution<'a> {
    /// This solution with other text, built in the same way. `None` if that does not compile.
    pub fn edited(&self, text: String, cancel: Cancel) -> Result<Option<Solution<'a>>> {
        self.built_by(&self.recipe_for(text)?, cancel)
    }

    /// As `edited`, with the checked build under way beside it.
    pub fn edited_with_checks(&self, text: String) -> Result<Option<(Solution<'a>, CheckedBuild)>> {
        let recipe = self.recipe_for(text)?;
        let checked = CheckedBuild::of(&recipe, build_throwaway);
        let solution = self.built_by(&recipe, NO_CANCEL)?;
        Ok(solution.map(|solution| (solution, checked)))
    }

    fn recipe_for(&self, text: String) -> Result<Recipe> {
        let Some(file) = &self.submission.file else {
            return fail("a command has no source to edit");
        };
        let source = file.source_of(text);
        working_recipe(file.language, &self.request(&source))
    }

    fn built_by(&self, recipe: &Recipe, cancel: Cancel) -> Result<Option<Solution<'a>>> {
        let build = build_throwaway(recipe, cancel)?.ok();
        Ok(build.map(|build| Solution {
            known_starts: self.known_starts,
            ..Solution::of_build(self.submission, recipe, build)
        }))
    }
}
