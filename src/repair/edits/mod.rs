//! From a source to its small edits, in the order in which to try them.

mod additions;
mod counting;
mod edit;
mod expressions;
mod guards;
mod lookups;
mod maker;
mod moves;
mod names;
mod numbers;
mod resets;
mod statements;
mod words;

pub use edit::{Action, Edit, Kind};

use crate::source::{Outline, Source, Syntax, Unreadable, Variables};
use maker::Maker;
use std::collections::HashSet;

/// What the failure says about the fault.
#[derive(Clone, Copy)]
pub enum Symptom {
    WrongAnswer,
    Slow,
    Crash { line: Option<usize> },
    KeptState,
}

pub fn edits_of(
    source: &Source,
    syntax: &Syntax,
    symptom: Symptom,
) -> Result<Vec<Edit>, Unreadable> {
    let outline = Outline::of(source, syntax)?;
    let variables = Variables::of(&outline);
    let mut maker = Maker::new(&outline, &variables);
    if matches!(symptom, Symptom::KeptState) {
        resets::add(&mut maker);
    }
    words::add(&mut maker);
    statements::add(&mut maker);
    expressions::add(&mut maker);
    numbers::add(&mut maker);
    counting::add(&mut maker);
    moves::add(&mut maker);
    names::add(&mut maker);
    lookups::add(&mut maker);
    additions::add(&mut maker);
    guards::add(&mut maker);

    let mut edits = maker.edits;
    edits.sort_by_key(|edit| {
        let line = outline.brackets.line_at(edit.changes[0].span.start);
        let distance = match symptom {
            Symptom::Crash { line: Some(crash) } => crash.abs_diff(line),
            _ => 0,
        };
        (is_unlikely(edit.kind, symptom), edit.kind, distance)
    });
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.changes.clone()));
    Ok(edits)
}

/// A search that is right, and only slow, seldom has a wrong number in it.
fn is_unlikely(kind: Kind, symptom: Symptom) -> bool {
    let is_about_numbers = matches!(
        kind,
        Kind::MinusOneForNoRoute
            | Kind::OneMoreOrLess
            | Kind::OtherNumber
            | Kind::OtherEnd
            | Kind::WiderBound
            | Kind::Update
    );
    matches!(symptom, Symptom::Slow) && is_about_numbers
}
