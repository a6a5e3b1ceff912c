//! What can keep a solution from passing, apart from its algorithm.

use super::phrases::says;
use crate::problems::Problem;
use crate::process::small_stack_bytes;
use crate::source::Source;
use crate::support::error::Obstacle;

/// Something that the user should change or know. `report/notes.rs` has the words.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    NeedsMain,
    NeedsUsualMain,
    NeedsMainPackage,
    NeedsSolutionClass,
    /// It compiles only in this standard of C++.
    NeedsStandard(&'static str),
    OnlyClangRefusesTheArray,
    /// The function that ends on this line may not return a value.
    MayLackAReturn {
        line: usize,
    },
    /// This line declares an array of variable size, perhaps with a first value.
    MayFillASizedArray {
        line: usize,
    },
    /// The compiler here warns of this line in these words, and a newer one refuses it.
    NewerCompilerMayRefuse {
        line: usize,
        words: String,
    },
    /// The file has code outside the markers of an editor's plug-in.
    OnlyMarkedPartIsBuilt,
    /// The code holds a character that is invisible, or only looks like a plain one.
    StrayCharacter {
        line: usize,
        character: char,
    },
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
    /// Its answer goes to this file, and its function never returns.
    AnswersThroughFile(String),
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

/// What the judge's compiler would say to a file that has compiled here.
pub enum Objection {
    Certain(Refusal),
    Doubt(Advice),
}

/// An error of the judge's compiler.
#[derive(Clone, Copy)]
pub enum Refusal {
    MissingReturn { line: usize },
    FilledSizedArray { line: usize },
}

impl Refusal {
    /// This takes the place of a compiler's message, and so is in English only.
    pub fn message(self, file: &str, source: &Source) -> String {
        let (line, error) = match self {
            Refusal::MissingReturn { line } => {
                (line, "this function can end without returning a value")
            }
            Refusal::FilledSizedArray { line } => {
                (line, "an array of variable size cannot have a first value")
            }
        };
        let code = source.text.lines().nth(line - 1).unwrap_or_default();
        format!("{file}:{line}: error: {error}\n{line:>5} | {code}\n")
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
