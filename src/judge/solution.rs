//! A submission that is ready to run, and what its failures mean.

use super::build::Build;
use super::submission::Submission;
use super::verdict::Outcome;
use crate::languages::{Cause, Crash, Recipe};
use crate::process::{describe_exit, CommandLine, Ending};

pub struct Solution<'a> {
    pub submission: &'a Submission,
    /// What the judge would refuse although we can run it, and how our build differs.
    pub notes: Vec<String>,
    pub(super) cold: CommandLine,
    pub(super) warm: Option<CommandLine>,
    /// `None` for a command.
    pub(super) built: Option<Built>,
}

pub(super) struct Built {
    build: Build,
    /// The name of the solution's copy in the build folder.
    copy: String,
    /// Which of the language's recipes was used.
    pub recipe_index: usize,
}

impl<'a> Solution<'a> {
    pub(super) fn of_command(submission: &'a Submission, cold: CommandLine) -> Solution<'a> {
        Solution {
            submission,
            notes: Vec::new(),
            cold,
            warm: None,
            built: None,
        }
    }

    pub(super) fn of_build(
        submission: &'a Submission,
        recipe: &Recipe,
        recipe_index: usize,
        build: Build,
    ) -> Solution<'a> {
        let warm = if submission.has_driver() {
            Some(&recipe.cold)
        } else {
            recipe.warm.as_ref()
        };
        Solution {
            submission,
            notes: recipe.notes.clone(),
            cold: recipe.cold.inside(&build.folder),
            warm: warm.map(|warm| warm.inside(&build.folder)),
            built: Some(Built {
                build,
                copy: recipe.solution_name().into(),
                recipe_index,
            }),
        }
    }

    /// The error on a run's standard error, and the user's line that it names.
    pub fn crash(&self, outcome: &Outcome) -> Crash {
        let stderr = String::from_utf8_lossy(&outcome.stderr);
        let (Some((language, source)), Some(built)) = (&self.submission.code, &self.built) else {
            return Crash::unread(&stderr);
        };
        // A compiler records the folder that it ran in, which has been renamed since.
        let folder = &built.build.folder;
        let cache = folder.parent().unwrap_or(folder).to_string_lossy();
        let mut parts = stderr.split(&*cache);
        let start = parts.next().unwrap_or_default().to_string();
        let past_folder = |part: &'_ str| part.splitn(3, ['/', '\\']).last().map(String::from);
        let stderr = parts
            .filter_map(past_folder)
            .fold(start, |text, part| text + &part);
        let mut crash = Crash::read(&stderr, language, source, &built.copy);
        for line in &mut crash.error {
            *line = self.submission.with_own_name(line, &built.copy);
        }
        crash
    }

    /// A cause of a failure that is plain from the source or the error, apart from the algorithm.
    pub fn outside_cause(&self, outcome: &Outcome) -> Option<Cause> {
        let (language, source) = self.submission.code.as_ref()?;
        let mut text = String::from_utf8_lossy(&outcome.stderr).into_owned();
        if let Ending::Exited(status) = outcome.ending {
            text += &describe_exit(status);
        }
        let lacks_a_file = [
            "such file",
            "NoSuchFile",
            "FileNotFound",
            "cannot find the file",
        ];
        let opened = source
            .opened_file()
            .filter(|_| lacks_a_file.iter().any(|s| text.contains(s)));
        (language.outside_cause)(&self.submission.request(source, ""), &text)
            .or(opened.map(Cause::opens))
    }
}
