//! How each language is built and run. Its drivers lie beside its file.

mod cpp;
mod java;
mod javascript;
mod python;
mod rust;
pub mod source;
pub mod tool;

use crate::problems::Problem;
use crate::process::Limits;
use crate::support::error::{fail, Result};
use crate::support::text::visible_path;
use source::Source;
use std::path::Path;
use tool::Words;

const LANGUAGES: [&Language; 6] =
    [&cpp::C, &cpp::CPP, &java::JAVA, &python::PYTHON, &javascript::JAVASCRIPT, &rust::RUST];

/// BOJ's limits for a compiled program.
pub const BASE_LIMITS: (u64, u64) = (1, 512);

pub struct Language {
    pub name: &'static str,
    extensions: &'static [&'static str],
    pub line_comment: &'static str,
    /// Seconds and megabytes, with BOJ's allowance for the language.
    pub limits: (u64, u64),
    pub is_for_leetcode: fn(&Source) -> bool,
    pub recipe: fn(&Source, Problem, Limits) -> Result<Recipe>,
}

/// In `cold` and `warm`, a word that starts with `./` is a path inside the build folder.
pub struct Recipe {
    /// What to write into the build folder. The solution comes first.
    pub files: Vec<(String, Vec<u8>)>,
    pub compiler_version: String,
    /// Tried in turn, until one succeeds or `is_worth_another_attempt` refuses its message.
    pub attempts: Vec<Words>,
    pub is_worth_another_attempt: fn(&str) -> bool,
    /// Answers one board and exits. A LeetCode driver answers all that it is sent.
    pub cold: Words,
    /// For BOJ: stays up, and runs the solution afresh for each line that it is sent.
    pub warm: Option<Words>,
    pub notes: Vec<String>,
}

impl Recipe {
    fn new(
        solution: (&str, &[u8]),
        compiler_version: String,
        attempt: Words,
        cold: Words,
    ) -> Recipe {
        Recipe {
            files: vec![(solution.0.into(), solution.1.into())],
            compiler_version,
            attempts: vec![attempt],
            is_worth_another_attempt: |_| true,
            cold,
            warm: None,
            notes: Vec::new(),
        }
    }

    fn add(&mut self, name: &str, content: &str) {
        self.files.push((name.into(), content.into()));
    }
}

/// The name of a compiled program, on every platform.
const EXECUTABLE: &str = if cfg!(windows) { "./main.exe" } else { "./main" };

fn executable() -> Words {
    Words(vec![EXECUTABLE.into()])
}

/// A runtime's heap may pass the memory limit, so that resident size is what decides.
fn heap_megabytes(limits: Limits) -> u64 {
    2 * (limits.memory_bytes >> 20) + 64
}

pub fn by_extension(path: &Path) -> Result<&'static Language> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match LANGUAGES.into_iter().find(|language| language.extensions.contains(&&*extension)) {
        Some(language) => Ok(language),
        None => {
            let known = LANGUAGES.map(|language| language.extensions[0]).join(", .");
            let otherwise = "for any other program, write -- COMMAND... in place of the file";
            fail(format!("{} does not end in .{known}; {otherwise}", visible_path(path)))
        }
    }
}
