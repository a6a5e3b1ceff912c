//! One folder a language, holding all that is known of it. `language.rs` says what that is.

mod batch;
mod cause;
mod crash;
mod effects;
mod file_calls;
mod language;
mod phrases;
mod recipe;
mod request;
mod risk;
#[cfg(test)]
mod tests;
mod tool;
mod toolchain;

mod c;
mod cpp;
mod csharp;
mod go;
mod java;
mod javascript;
mod kotlin;
mod python;
mod rust;
mod typescript;

pub use batch::{copies_blamed_by, Batches, Checks, Numbered, RunBy, OUT_OF_TURNS};
pub use cause::{native_stack, Advice, Cause, Objection};
pub use crash::Crash;
pub use language::{Language, BASE_LIMITS};
pub use phrases::says;
pub use recipe::{Recipe, DEPENDENCY_LIST, PRECOMPILED_FOLDER};
pub use request::{Dialect, Request};
pub use risk::Risk;
pub use tool::run_tool;
pub use toolchain::{JudgesTool, OwnTool};

use crate::support::error::{fail, Result};
use crate::support::text::visible_path;
use std::path::Path;

pub const LANGUAGES: &[&Language] = &[
    &c::C,
    &cpp::CPP,
    &csharp::CSHARP,
    &go::GO,
    &java::JAVA,
    &javascript::JAVASCRIPT,
    &kotlin::KOTLIN,
    &python::PYTHON,
    &rust::RUST,
    &typescript::TYPESCRIPT,
];

/// A file's language, by its extension.
pub fn language_of(path: &Path) -> Result<&'static Language> {
    let extension = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    match LANGUAGES
        .iter()
        .find(|language| language.extensions.contains(&&*extension))
    {
        Some(language) => Ok(language),
        None => {
            let known: Vec<&str> = LANGUAGES.iter().map(|known| known.extensions[0]).collect();
            fail(format!(
                "{} does not end in .{}.\n\
                 For another language, build it yourself and give -- COMMAND in place of the file:\n  \
                 swiftc -O my.swift -o my\n  \
                 ladders stress -- ./my\n\
                 A LeetCode function then needs its own main, which reads one line of JSON and\n\
                 prints the answer, and the flag --problem leetcode.",
                visible_path(path),
                known.join(" .")
            ))
        }
    }
}
