//! A solution made ready to run: its problem, its limits and its commands.

use super::cache::{build, Build};
use super::{hints, Outcome};
use crate::languages::source::Source;
use crate::languages::tool::Words;
use crate::languages::{self, Language, BASE_LIMITS};
use crate::problems::Problem;
use crate::process::{Limits, HAS_FULL_SUPPORT};
use crate::support::error::{Error, Result};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

/// What the user has set. The rest is told from the source.
#[derive(Clone, Copy)]
pub struct Settings {
    pub problem: Option<Problem>,
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
}

impl Settings {
    fn limits(&self, (seconds, megabytes): (u64, u64)) -> Limits {
        let cpu = self.seconds.map_or(Duration::from_secs(seconds), Duration::from_secs_f64);
        Limits { cpu, memory_bytes: self.megabytes.unwrap_or(megabytes) << 20 }
    }
}

/// A source file that is read and not yet built.
pub struct SolutionFile {
    name: String,
    language: &'static Language,
    source: Source,
    pub problem: Problem,
    limits: Limits,
}

pub struct CompileError {
    pub message: String,
    pub hint: Option<String>,
}

pub struct Solution {
    pub problem: Problem,
    pub limits: Limits,
    /// What the judge would refuse although we can run it.
    pub notes: Vec<String>,
    pub(super) cold: Words,
    pub(super) warm: Option<Words>,
    /// `None` for `-- COMMAND`.
    pub(super) built: Option<Built>,
}

pub(super) struct Built {
    file: SolutionFile,
    build: Build,
    /// The name of the solution's copy in the build folder.
    copy: String,
}

impl SolutionFile {
    pub fn read(path: &Path, settings: Settings) -> Result<SolutionFile> {
        let language = languages::by_extension(path)?;
        let source = Source::read(path, language.line_comment)?;
        let told =
            if (language.is_for_leetcode)(&source) { Problem::LeetCode } else { Problem::Boj };
        let (problem, limits) =
            (settings.problem.unwrap_or(told), settings.limits(language.limits));
        Ok(SolutionFile { name: path.to_string_lossy().into(), language, source, problem, limits })
    }

    pub fn build(self) -> Result<std::result::Result<Solution, CompileError>> {
        let (problem, limits) = (self.problem, self.limits);
        let mut recipe = (self.language.recipe)(&self.source, problem, limits)?;
        let copy = recipe.files[0].0.clone();
        let build = match build(&recipe)? {
            Ok(build) => build,
            Err(message) => {
                if let (Problem::LeetCode, Some(library)) =
                    (problem, hints::missing_crate(&message))
                {
                    return Err(missing_library(library));
                }
                let hint = hints::for_compile_error(&message, problem);
                return Ok(Err(CompileError { message: message.replace(&copy, &self.name), hint }));
            }
        };
        if problem == Problem::Boj && self.source.raw.len() > 512 << 10 {
            recipe.notes.push("BOJ would refuse this file: it is longer than 512 KB".into());
        }
        let in_build = |words: &Words| {
            let placed = |word: &OsString| {
                Some(build.folder.join(word.to_str()?.strip_prefix("./")?).into())
            };
            Words(words.0.iter().map(|word| placed(word).unwrap_or(word.clone())).collect())
        };
        let warm =
            if problem == Problem::LeetCode { Some(&recipe.cold) } else { recipe.warm.as_ref() };
        let (cold, warm) =
            (in_build(&recipe.cold), warm.filter(|_| HAS_FULL_SUPPORT).map(in_build));
        let built = Some(Built { file: self, build, copy });
        Ok(Ok(Solution { problem, limits, notes: recipe.notes, cold, warm, built }))
    }
}

pub(super) fn missing_library(library: &str) -> Error {
    let library = crate::support::text::visible(library);
    Error::Message(format!(
        "the solution needs {library}, which LeetCode has and we lack here, so there is no verdict"
    ))
}

impl Solution {
    /// Any program that reads one board on standard input. `words` is not empty.
    pub fn command(words: Vec<OsString>, problem: Problem, settings: Settings) -> Solution {
        let limits = settings.limits(BASE_LIMITS);
        Solution { problem, limits, notes: Vec::new(), cold: Words(words), warm: None, built: None }
    }

    pub fn language(&self) -> &'static str {
        self.built.as_ref().map_or("command", |built| built.file.language.name)
    }

    pub fn can_run_warm(&self) -> bool {
        self.warm.is_some()
    }

    /// Whether the answer is a returned value, which our driver passes on, and not the output.
    pub fn has_driver(&self) -> bool {
        self.built.is_some() && self.problem == Problem::LeetCode
    }

    /// Standard error, with the user's file name in place of our copy's.
    pub fn stderr_of(&self, outcome: &Outcome) -> String {
        let text = String::from_utf8_lossy(&outcome.stderr);
        let Some(Built { file, build, copy }) = &self.built else { return text.into() };
        // A compiler records the folder that it ran in, which has been renamed since.
        let cache = build.folder.parent().unwrap_or(&build.folder).to_string_lossy();
        let mut parts = text.split(&*cache);
        let start = parts.next().unwrap_or_default().to_string();
        let past_folder =
            |part: &str| part.splitn(3, ['/', '\\']).last().unwrap_or_default().to_string();
        parts.fold(start, |text, part| text + &past_folder(part)).replace(copy, &file.name)
    }

    /// A cause that is plain from the source or the error, apart from the algorithm.
    pub fn hint(&self, outcome: &Outcome) -> Option<String> {
        hints::for_failure(&self.built.as_ref()?.file.source, outcome)
    }
}
