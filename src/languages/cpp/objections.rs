//! What LeetCode's Clang refuses, where the compiler here only warns.

use super::warnings::{warnings_on, Warning};
use crate::languages::cause::{Advice, Objection, Refusal};
use crate::languages::phrases::between;
use crate::source::Source;

pub const WARNINGS: &[&str] = &["-Wreturn-type", "-Wvla"];
pub const CLANG_ON_A_SIZED_ARRAY: &str = "variable-sized object may not be initialized";

/// A certain refusal comes before a doubt.
pub fn of_leetcodes_clang(source: &Source, message: &str) -> Option<Objection> {
    let objection = |warning: &Warning| {
        if warning.words.ends_with("[-Wreturn-type]") {
            to_a_missing_return(source, warning)
        } else if warning.words.ends_with("[-Wvla]") {
            to_a_sized_array(source, warning)
        } else {
            None
        }
    };
    let warnings = warnings_on("solution.cpp", message);
    let objections = warnings.iter().filter_map(objection);
    objections.min_by_key(|objection| matches!(objection, Objection::Doubt(_)))
}

fn to_a_missing_return(source: &Source, warning: &Warning) -> Option<Objection> {
    let line = warning.line;
    // Our driver renames `main`, which then loses its right to end without a `return`.
    if is_in_main(source, line) {
        return None;
    }
    // GCC also warns of a `switch` that returns for each value of its type, and Clang does not.
    let is_from_clang = warning.words.contains("does not return a value");
    Some(if source.has("switch") && !is_from_clang {
        Objection::Doubt(Advice::MayLackAReturn { line })
    } else {
        Objection::Certain(Refusal::MissingReturn { line })
    })
}

fn is_in_main(source: &Source, line: usize) -> bool {
    let holds_the_line = |name: usize| {
        let end = source.closing(source.closing(name + 1)? + 1)?;
        Some((source.line_of(name)..=source.line_of(end)).contains(&line))
    };
    source
        .find_all("main (")
        .any(|name| holds_the_line(name) == Some(true))
}

/// GCC warns of every array of variable size, so the declaration must show its first value.
fn to_a_sized_array(source: &Source, warning: &Warning) -> Option<Objection> {
    let line = warning.line;
    let name = between(warning.words, "‘", "’").or(between(warning.words, "'", "'"))?;
    let start = format!("{name} [");
    let mut uses = source.find_all(&start);
    let Some(declared) = uses.find(|&token| source.line_of(token) == line) else {
        // A macro declares it, and hides whether it has a first value.
        return Some(Objection::Doubt(Advice::MayFillASizedArray { line }));
    };
    let mut next = declared + 1;
    while source.token(next) == "[" {
        next = source.closing(next)? + 1;
    }
    let has_a_first_value = matches!(source.token(next), "=" | "{");
    has_a_first_value.then_some(Objection::Certain(Refusal::FilledSizedArray { line }))
}
