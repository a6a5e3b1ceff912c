//! What can keep a solution from passing, apart from its algorithm.

use super::phrases::says;
use crate::problems::Problem;
use crate::process::small_stack_bytes;
use crate::support::error::Obstacle;

/// Something that the user should change or know. `report/notes.rs` has the words.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    NeedsMain,
    NeedsUsualMain,
    NeedsMainPackage,
    NeedsSolutionClass,
    NeedsCpp20,
    NeedsNewerJava,
    /// It calls this function, which BOJ's Node.js lacks.
    NeedsNewerNode(&'static str),
    NeedsCommonJs,
    /// The standard library has this name too.
    ClashesWithTheLibrary(String),
    ImportsPackage(String),
    HasPackageLine(Problem),
    WrongClassName {
        problem: Problem,
        found: String,
        wanted: &'static str,
    },
    OpensFile(String),
    /// Its answer goes to this file, and not to standard output.
    PrintsToFile(String),
    WritesOutsideItsFolder,
    IsPython2,
    RunsWithoutSanitizers,
}

impl Advice {
    /// Whether the solution never got to play the game, so that no mistake in it can be named.
    pub fn is_about_files(&self) -> bool {
        matches!(
            self,
            Advice::OpensFile(_) | Advice::PrintsToFile(_) | Advice::WritesOutsideItsFolder
        )
    }
}

/// Why a solution has failed, if that is not its algorithm.
pub enum Cause {
    /// The judge would fail it too, and this says why.
    Advice(Advice),
    /// It may well pass on the judge.
    NoVerdict(Obstacle),
}

pub(super) fn missing_library(name: &str) -> Obstacle {
    Obstacle::MissingLibrary(name.into())
}

/// For a runtime whose stack is the system's, which on Windows cannot be raised.
pub(super) fn small_stack(text: &str, phrases: &[&str]) -> Option<Cause> {
    let is_small = cfg!(windows) || small_stack_bytes().is_some();
    (is_small && says(text, phrases)).then_some(Cause::NoVerdict(Obstacle::OutOfStack))
}

/// For machine code that has crashed. It says that its stack has run out only if it has checks.
/// Otherwise the sign is a bad access, after as much memory as the stack holds.
pub fn native_stack(text: &str, peak_bytes: u64) -> Option<Cause> {
    let stack_bytes = small_stack_bytes()?;
    let says_so = says(text, &["stack-overflow", "has overflowed its stack"]);
    let has_filled_it = says(text, &["SIGSEGV", "SIGBUS"]) && peak_bytes >= stack_bytes;
    (says_so || has_filled_it).then_some(Cause::NoVerdict(Obstacle::OutOfStack))
}
