//! Many edited copies of a solution in one build, to be run by one host process.
//!
//! A host reads requests of the form "COPY TURNS". It runs that copy afresh on the file
//! `dev/stdin`, ends it once its loops have taken that many turns, and replies as a BOJ warm runner
//! does. With 0 turns it only makes the copy ready. On LeetCode the file holds one grid a line,
//! and each answer is printed after `ANSWER_PREFIX`.

use crate::source::Source;

pub const ANSWER_PREFIX: &str = "\x02answer=";

/// One copy in a batch.
pub struct Numbered {
    pub number: usize,
    pub source: Source,
}

/// Whether to catch faults of memory, in a language that does not always do so.
#[derive(Clone, Copy, PartialEq)]
pub enum Checks {
    Off,
    On,
}

/// What a compiler's messages call a copy.
pub fn file_of_copy(number: usize) -> String {
    format!("copy_{number}.txt")
}

/// For languages with C's loops: calls `turn`, which returns false, in every turn of every loop.
pub(super) fn counting_turns(source: &Source, turn: &str) -> Vec<Insertion> {
    let keywords = source.find_all("for (").chain(source.find_all("while ("));
    let closers = keywords.filter_map(|keyword| source.closing(keyword + 1));
    // What `;` follows may be the end of a `do`.
    let with_body = closers.filter(|&closer| source.token(closer + 1) != ";");
    let count = |closer| Insertion {
        at: source.span(closer).end,
        text: format!(" if ({turn}) {{}} else "),
    };
    with_body.map(count).collect()
}

/// Text to put in at an offset.
pub(super) struct Insertion {
    pub at: usize,
    pub text: String,
}

pub(super) fn inserted(source: &Source, mut insertions: Vec<Insertion>) -> String {
    let mut text = source.text.clone();
    insertions.sort_by_key(|insertion| insertion.at);
    for insertion in insertions.iter().rev() {
        text.insert_str(insertion.at, &insertion.text);
    }
    text
}
