//! From a source to its small edits, in the order in which to try them.

mod additions;
mod answers;
mod bounds;
mod collector;
mod conversions;
mod counting;
mod edit;
mod expressions;
mod grouping;
mod guards;
mod idioms;
mod lookups;
mod moves;
mod names;
mod nesting;
mod numbers;
mod output;
#[cfg(test)]
mod regression_tests;
mod repeats;
mod resets;
mod sections;
mod spelling;
mod statements;
#[cfg(test)]
mod tests;
mod words;

pub use bounds::Bound;
pub use edit::{Edit, Kind, Property};

use crate::problems::Problem;
use crate::source::{Outline, Source, Syntax, Unreadable, Variables};
use collector::Collector;
use std::collections::HashSet;

/// A change at the place of use is preferred to one in a macro or a helper that has other uses.
const FIRST_KIND_IN_SHARED_CODE: Kind = Kind::NearValue;
/// After a crash, a test that is missing or too late is as likely as a missing `continue`.
const RANK_OF_AVERTING_A_CRASH: Kind = Kind::Exit;

/// What the failure says about the fault.
#[derive(Clone, Copy)]
pub enum Symptom {
    WrongAnswer,
    Slow,
    Crash { line: usize },
    KeptState,
}

pub fn edits_of(
    source: &Source,
    syntax: &Syntax,
    problem: Problem,
    symptom: Symptom,
) -> Result<Vec<Edit>, Unreadable> {
    let outline = Outline::of(source, syntax)?;
    let variables = Variables::of(&outline);
    let mut collector = Collector::new(&outline, &variables, problem);
    if matches!(symptom, Symptom::KeptState) {
        resets::add(&mut collector);
    }
    if problem == Problem::Boj {
        output::add(&mut collector);
    }
    spelling::add(&mut collector);
    answers::add(&mut collector);
    words::add(&mut collector);
    bounds::add(&mut collector);
    conversions::add(&mut collector);
    statements::add(&mut collector);
    expressions::add(&mut collector);
    numbers::add(&mut collector);
    counting::add(&mut collector);
    moves::add(&mut collector);
    names::add(&mut collector);
    lookups::add(&mut collector);
    additions::add(&mut collector);
    guards::add(&mut collector);
    grouping::add(&mut collector);
    nesting::add(&mut collector);
    sections::add(&mut collector);
    idioms::add(&mut collector);
    repeats::add(&mut collector);

    let shared = outline.shared_code();
    let mut edits = collector.edits;
    edits.sort_by_key(|edit| {
        let line = outline.brackets.line_at(edit.changes[0].span.start);
        let distance = match symptom {
            // Of two lines that are alike, the later is the copy, and has the slip.
            _ if edit.kind == Kind::UnreadVariable => usize::MAX - line,
            Symptom::Crash { line: crash } => crash.abs_diff(line),
            _ => 0,
        };
        let is_shared = shared
            .iter()
            .any(|span| span.contains(&edit.changes[0].span.start));
        let has_crashed = matches!(symptom, Symptom::Crash { .. });
        let starts_by_adding = edit.changes[0].span.is_empty();
        let rank = if is_shared {
            edit.rank.max(FIRST_KIND_IN_SHARED_CODE)
        } else if has_crashed && starts_by_adding && edit.kind.has(Property::AvertsACrash) {
            RANK_OF_AVERTING_A_CRASH
        } else {
            edit.rank
        };
        let is_unlikely = match symptom {
            Symptom::Slow => edit.kind.has(Property::AboutNumbers),
            // The search starts from the line that has crashed, and from slips that lead there.
            Symptom::Crash { line: crash } => line != crash && !edit.kind.has(Property::Slip),
            Symptom::WrongAnswer | Symptom::KeptState => false,
        };
        (is_unlikely, rank, is_shared, distance)
    });
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.changes.clone()));
    Ok(edits)
}
