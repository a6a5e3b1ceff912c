//! What can keep a solution from passing, apart from its algorithm.

use crate::problems::Problem;
use crate::support::text::visible;

/// Something that the user should change or know. `report/notes.rs` has the words.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    NeedsMain,
    NeedsMainPackage,
    NeedsSolutionClass,
    NeedsCpp20,
    NeedsCommonJs,
    HasPackageLine(Problem),
    WrongClassName {
        problem: Problem,
        found: String,
        wanted: &'static str,
    },
    OpensFile(String),
    IsPython2,
    RunsWithoutSanitizers,
}

pub enum Cause {
    /// The judge would fail it too, and this says why.
    Advice(Advice),
    /// It may well pass on the judge.
    NoVerdict(String),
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
    (cfg!(windows) && super::phrases::says(text, marks)).then(|| Cause::NoVerdict(reason.into()))
}
