//! What the user hands in: a source file or a command, with its problem and its limits.

use crate::languages::{language_of, Language, Request, Source, BASE_LIMITS};
use crate::problems::Problem;
use crate::process::{CommandLine, Limits};
use crate::support::error::Result;
use std::path::PathBuf;
use std::time::Duration;

/// What the user has set. The rest is told from the source.
#[derive(Clone, Copy)]
pub struct Settings {
    pub problem: Option<Problem>,
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
}

#[derive(Clone)]
pub enum Program {
    File(PathBuf),
    /// Reads one board on standard input.
    Command(CommandLine),
}

pub struct Submission {
    pub program: Program,
    pub problem: Problem,
    pub limits: Limits,
    /// `None` for a command.
    pub(super) code: Option<(&'static Language, Source)>,
}

impl Submission {
    pub fn read(program: &Program, settings: Settings) -> Result<Submission> {
        let mut problem = Problem::Boj;
        let mut limits = BASE_LIMITS;
        let mut code = None;
        if let Program::File(path) = program {
            let language = language_of(path)?;
            let source = Source::read(path, language.line_comment)?;
            if (language.is_for_leetcode)(&source) {
                problem = Problem::LeetCode;
            }
            (limits, code) = (language.limits, Some((language, source)));
        }
        let limits = Limits {
            cpu: settings
                .seconds
                .map_or(Duration::from_secs(limits.0), Duration::from_secs_f64),
            memory_bytes: settings.megabytes.unwrap_or(limits.1) << 20,
        };
        let problem = settings.problem.unwrap_or(problem);
        Ok(Submission {
            program: program.clone(),
            problem,
            limits,
            code,
        })
    }

    pub fn language_name(&self) -> &'static str {
        self.code
            .as_ref()
            .map_or("command", |(language, _)| language.name)
    }

    /// Whether the answer is a returned value, which our driver passes on, and not the output.
    /// One process then answers many boards, as on the judge.
    pub fn has_driver(&self) -> bool {
        self.code.is_some() && self.problem == Problem::LeetCode
    }

    pub(super) fn request<'a>(&self, source: &'a Source, dialect: &'a str) -> Request<'a> {
        Request {
            source,
            problem: self.problem,
            limits: self.limits,
            dialect,
        }
    }

    /// Puts the user's file name in place of our copy's.
    pub(super) fn with_own_name(&self, text: &str, copy: &str) -> String {
        match &self.program {
            Program::File(path) => text
                .replace(&format!("./{copy}"), copy)
                .replace(copy, &path.to_string_lossy()),
            Program::Command(_) => text.into(),
        }
    }
}
