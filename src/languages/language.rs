//! What the judge needs to know of a language.

use super::recipe::Recipe;
use super::source::Source;
use crate::problems::Problem;
use crate::process::Limits;
use crate::support::error::Result;
use crate::support::text::visible;

/// BOJ's seconds and megabytes for a compiled program.
pub const BASE_LIMITS: (u64, u64) = (1, 512);

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub line_comment: &'static str,
    /// Seconds and megabytes, with BOJ's allowance for the language.
    pub limits: (u64, u64),
    pub is_for_leetcode: fn(&Source) -> bool,
    /// The ways to build a solution, from the one most like the judge's to the plainest.
    /// A later one is used only where the tools cannot run `trivial` with an earlier one.
    pub recipes: fn(&Request) -> Result<Vec<Recipe>>,
    /// Given a compile error, another dialect that the judge takes and that may mend it.
    pub other_dialect: fn(&Request, &str) -> Option<&'static str>,
    /// Programs that give the answer 1: for BOJ, and for LeetCode.
    pub trivial: [&'static str; 2],
    /// The part of a crash's standard error that states the error.
    pub read_error: fn(&str) -> Option<&str>,
    /// How the runtime reports an allocation too large even to try.
    pub out_of_memory: &'static [&'static str],
    /// Given a compile error, or how a failing run ended, a cause outside the algorithm.
    pub outside_cause: fn(&Request, &str) -> Option<Cause>,
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub source: &'a Source,
    pub problem: Problem,
    pub limits: Limits,
    /// Empty, or a name from `Language::other_dialect`.
    pub dialect: &'a str,
}

impl Request<'_> {
    pub(super) fn is_leetcode(&self) -> bool {
        self.problem == Problem::LeetCode
    }

    /// A runtime's heap may pass the memory limit, so that resident size is what decides.
    pub(super) fn heap_megabytes(&self) -> u64 {
        2 * (self.limits.memory_bytes >> 20) + 64
    }
}

pub enum Cause {
    /// The judge would fail it too, and this says why.
    Note(String),
    /// It may well pass on the judge.
    NoVerdict(String),
}

impl Cause {
    pub(super) fn lacks_main() -> Cause {
        let hint =
            "a BOJ solution needs a main; if this one is for LeetCode, add --problem leetcode";
        Cause::Note(hint.into())
    }

    pub fn opens(file: &str) -> Cause {
        let file = visible(file);
        Cause::Note(format!(
            "it opens {file}, which the judge does not have either; read standard input"
        ))
    }
}

pub fn missing_library(name: &str) -> String {
    format!(
        "the solution needs {}, which is not installed here. LeetCode may have it, so there is no \
         verdict",
        visible(name)
    )
}

/// For runtimes whose stack on Windows is smaller than the judge's, and cannot be raised.
pub(super) fn small_stack(text: &str, marks: &[&str]) -> Option<Cause> {
    let reason =
        "the solution ran out of stack, which is smaller on Windows than on the judge, so \
                  there is no verdict. Check first that its recursion ends";
    (cfg!(windows) && says(text, marks)).then(|| Cause::NoVerdict(reason.into()))
}

pub(super) fn says(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}

/// What stands between the first `before` and the next `after`.
pub(super) fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    Some(text.split_once(before)?.1.split_once(after)?.0)
}

/// The rest of the line after the last `mark`.
pub(super) fn line_after<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    text.rsplit_once(mark)?.1.lines().next()
}
