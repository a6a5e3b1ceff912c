//! What the user hands in: a source file or a command, with its problem and its limits.

use super::build::Build;
use super::note::Note;
use super::own_name::with_own_name;
use crate::languages::{language_of, Language, Request, Risk, BASE_LIMITS};
use crate::problems::Problem;
use crate::process::{CommandLine, Confinement, Limits};
use crate::source::{Outline, Source};
use crate::support::error::{Error, Obstacle, Result};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// What the user has set. The rest is told from the source.
#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub problem: Option<Problem>,
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
}

/// What the user names: a file or a command.
#[derive(Clone)]
pub enum Program {
    File(PathBuf),
    /// Reads one board on standard input.
    Command(CommandLine),
}

/// A source, and the language that it is in.
#[derive(Clone)]
pub struct SourceFile {
    pub language: &'static Language,
    pub source: Source,
}

impl SourceFile {
    pub fn read(path: &Path) -> Result<SourceFile> {
        let language = language_of(path)?;
        let source = Source::read(path, &language.syntax.lexicon)?;
        Ok(SourceFile { language, source })
    }

    fn reads_input(&self) -> bool {
        self.language.effects.has_input(&self.source)
    }

    pub fn has_a_queue(&self) -> bool {
        let outline = Outline::of(&self.source, &self.language.syntax);
        outline.is_ok_and(|outline| outline.has_a_queue())
    }

    /// A file that reads no input is not for BOJ, so a function of a grid decides under any name.
    fn is_for_leetcode(&self) -> bool {
        let source = &self.source;
        let has_no_input = !self.reads_input() && source.file_names().next().is_none();
        (self.language.is_for_leetcode)(source)
            || (has_no_input && source.function_of_a_grid().is_some())
    }

    /// Why copies of it must not run on a system with this confinement, if they must not.
    pub fn risk_under(&self, confinement: Confinement) -> Option<Risk> {
        match confinement {
            Confinement::Full => None,
            Confinement::Lacking => Risk::first_in(&self.source, &self.language.effects),
        }
    }

    /// The same for the user's headers that a build has included.
    pub(super) fn risk_in_headers(&self, build: &Build, confinement: Confinement) -> Option<Risk> {
        if confinement == Confinement::Full {
            return None;
        }
        build.users_headers().into_iter().find_map(|path| {
            let risk = match Source::read(path.as_ref(), &self.language.syntax.lexicon) {
                Ok(header) => Risk::first_in(&header, &self.language.effects)?,
                Err(_) => Risk::of_unreadable_text(),
            };
            Some(Risk {
                header: Some(path.into()),
                ..risk
            })
        })
    }

    pub(super) fn has_code_outside_markers(&self) -> bool {
        let outside = self.source.storage.text_outside_markers();
        !self.source_of(outside).tokens.is_empty()
    }

    /// Other text in the same language.
    pub fn source_of(&self, text: String) -> Source {
        Source::new(text, &self.language.syntax.lexicon)
    }
}

/// A program as it was read, with its problem and its limits.
#[derive(Clone)]
pub struct Submission {
    pub program: Program,
    pub problem: Problem,
    pub limits: Limits,
    /// `None` for a command.
    pub file: Option<SourceFile>,
}

impl Submission {
    pub fn read(program: &Program, settings: Settings) -> Result<Submission> {
        let file = match program {
            Program::File(path) => Some(SourceFile::read(path)?),
            Program::Command(_) => None,
        };
        let guessed = match &file {
            Some(file) if file.is_for_leetcode() => Problem::LeetCode,
            _ => Problem::Boj,
        };
        let mut limits = file
            .as_ref()
            .map_or(BASE_LIMITS, |file| file.language.limits);
        if let Some(seconds) = settings.seconds {
            limits.cpu = Duration::from_secs_f64(seconds);
        }
        if let Some(megabytes) = settings.megabytes {
            limits.memory_bytes = megabytes << 20;
        }
        Ok(Submission {
            program: program.clone(),
            problem: settings.problem.unwrap_or(guessed),
            limits,
            file,
        })
    }

    pub fn language_name(&self) -> &'static str {
        self.file
            .as_ref()
            .map_or("command", |file| file.language.name)
    }

    /// Whether the answer is a returned value, which our driver passes on, and not the output.
    /// One process then answers many boards, as on the judge.
    pub fn has_driver(&self) -> bool {
        self.file.is_some() && self.problem == Problem::LeetCode
    }

    /// # Errors
    /// If LeetCode's function has another name, so that no driver could call it.
    pub(super) fn check_name_of_function(&self) -> Result<()> {
        let Some(file) = self.file.as_ref().filter(|_| self.has_driver()) else {
            return Ok(());
        };
        let source = &file.source;
        let wanted = file.language.leetcode_function;
        match source.function_of_a_grid() {
            Some(name) if !source.has(wanted) => Err(Error::NoVerdict(Obstacle::WrongName {
                found: source.token(name).into(),
                line: source.line_of(name),
                wanted,
                is_in_a_class: file.language.leetcode_needs_a_class,
            })),
            _ => Ok(()),
        }
    }

    /// Whether the source has the form of a solution to each problem.
    pub fn could_be_for_either_problem(&self) -> bool {
        let has_both =
            |file: &SourceFile| file.reads_input() && file.source.defines_leetcode_function();
        self.file.as_ref().is_some_and(has_both)
    }

    /// `None` unless the user's tool is older than the judge's, or has another library, and the
    /// error could come from that.
    pub fn note_on_tools(&self, error: &str) -> Option<Note> {
        let problem = self.problem;
        let toolchains = self.file.as_ref()?.language.toolchains;
        if !toolchains.signs.iter().any(|sign| error.contains(sign)) {
            return None;
        }
        let judges = match problem {
            Problem::Boj => toolchains.boj?,
            Problem::LeetCode => toolchains.leetcode?,
        };
        let own = (toolchains.own)()?;
        own.may_differ_from(judges).then_some(Note::JudgeMayDiffer {
            problem,
            own,
            judges,
        })
    }

    pub(super) fn out_of_memory_phrases(&self) -> &'static [&'static str] {
        self.file
            .as_ref()
            .map_or(&[], |file| file.language.out_of_memory)
    }

    /// Asks for a build of `source` in the usual dialect.
    pub(super) fn request<'a>(&self, source: &'a Source) -> Request<'a> {
        Request {
            source,
            problem: self.problem,
            limits: self.limits,
            dialect: None,
            fills_variables: false,
        }
    }

    /// Puts the user's file name in place of our copy's.
    pub(super) fn with_own_name(&self, message: &str, copy: &str) -> String {
        let (Program::File(path), Some(file)) = (&self.program, &self.file) else {
            return message.into();
        };
        with_own_name(message, &file.source.text, copy, &path.to_string_lossy())
    }
}
