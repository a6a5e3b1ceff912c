//! A submission that is ready to run.

use super::build::Build;
use super::limits::StartTimes;
use super::note::Note;
use super::submission::Submission;
use super::verdict::Outcome;
use crate::languages::{Crash, Dialect, Objection, Recipe, Request, Risk};
use crate::problems::Problem;
use crate::process::{CommandLine, Confinement};
use crate::source::Source;
use std::path::Path;

const MOST_BYTES_ON_BOJ: usize = 512 << 10;

/// A submission that has been built, with the commands that run it.
pub struct Solution<'a> {
    pub submission: &'a Submission,
    pub(super) cold: CommandLine,
    pub(super) warm: Option<CommandLine>,
    /// `None` for a command.
    pub(super) built: Option<Box<Built>>,
    /// The one in which it compiles, if that is not the usual one.
    pub(super) dialect: Option<Dialect>,
    /// From earlier runs. Without them, a slow start would count against every edit.
    pub known_starts: StartTimes,
}

/// A build, and the recipe that made it.
pub(super) struct Built {
    pub recipe: Recipe,
    build: Build,
}

impl<'a> Solution<'a> {
    pub(super) fn of_command(submission: &'a Submission, cold: CommandLine) -> Solution<'a> {
        Solution {
            submission,
            cold,
            warm: None,
            built: None,
            known_starts: StartTimes::default(),
            dialect: None,
        }
    }

    pub(super) fn of_build(
        submission: &'a Submission,
        recipe: &Recipe,
        build: Build,
    ) -> Solution<'a> {
        // A driver answers as many boards as it is sent.
        let warm = if submission.has_driver() {
            Some(&recipe.cold)
        } else {
            recipe.warm.as_ref()
        };
        Solution {
            submission,
            cold: recipe.cold.inside(&build.folder),
            warm: warm.map(|warm| warm.inside(&build.folder)),
            built: Some(Box::new(Built {
                recipe: recipe.clone(),
                build,
            })),
            known_starts: StartTimes::default(),
            dialect: None,
        }
    }

    /// Asks for a build of other source, in the dialect in which this solution compiles.
    pub(super) fn request<'s>(&self, source: &'s Source) -> Request<'s> {
        Request {
            dialect: self.dialect,
            ..self.submission.request(source)
        }
    }

    /// What the judge's compiler would say to `source`, which this solution was built from.
    pub(super) fn objection_to(&self, source: &Source) -> Option<Objection> {
        let built = self.built.as_ref()?;
        (built.recipe.objection)(source, &built.build.warnings())
    }

    /// Why edited copies must not run on this system, if they must not.
    pub fn risk(&self) -> Option<Risk> {
        let file = self.submission.file.as_ref()?;
        let confinement = Confinement::here();
        let in_headers = || file.risk_in_headers(&self.built.as_ref()?.build, confinement);
        file.risk_under(confinement).or_else(in_headers)
    }

    /// What the judge would refuse although we can run it, and how our build differs.
    pub fn notes(&self) -> Vec<Note> {
        let (Some(file), Some(built)) = (&self.submission.file, &self.built) else {
            return Vec::new();
        };
        let advice = built.recipe.advice.iter().cloned();
        let mut notes: Vec<Note> = advice.map(Note::Advice).collect();
        if let Some(Objection::Doubt(advice)) = self.objection_to(&file.source) {
            notes.push(Note::Advice(advice));
        }
        let bytes = file.source.text.len();
        if self.submission.problem == Problem::Boj && bytes > MOST_BYTES_ON_BOJ {
            notes.push(Note::TooLongForBoj);
        }
        notes
    }

    /// The error on a run's standard error, and the user's line that it names.
    pub fn crash(&self, outcome: &Outcome) -> Crash {
        let stderr = String::from_utf8_lossy(&outcome.stderr);
        let (Some(file), Some(built)) = (&self.submission.file, &self.built) else {
            return Crash::unread(&stderr);
        };
        let copy = built.recipe.solution_name();
        let stderr = without_build_folders(&stderr, &built.build.folder);
        let mut crash = Crash::read(&stderr, file.language, &file.source, copy);
        for line in &mut crash.error {
            *line = self.submission.with_own_name(line, copy);
        }
        crash
    }
}

/// A compiler records the folder that it ran in, which has been renamed since. So this drops the
/// path of any folder beside `build`.
fn without_build_folders(text: &str, build: &Path) -> String {
    let parent = build.parent().unwrap_or(build).to_string_lossy();
    let mut parts = text.split(&*parent);
    let mut shortened = parts.next().unwrap_or_default().to_string();
    for from_folder in parts {
        shortened += from_folder
            .splitn(3, ['/', '\\'])
            .last()
            .unwrap_or_default();
    }
    shortened
}
