//! The words of Rust that the edits look for.

use crate::source::{Words, WORDS_LIKE_C};

pub const WORDS: Words = Words {
    imports: &["use"],
    called_from_outside: "cmp partialcmp",
    sizes: "len",
    ranges: &[&["..", "..="]],
    add_to_a_set: "insert",
    tests_of_a_set: &["NAME.contains(&KEY)", "NAME.contains(KEY)"],
    add_to_a_queue: "extend insert push push_back push_front",
    take_from_a_queue: "front pop pop_back pop_front remove",
    die_from_zero: &[("« 0 .. 6 »", "1..7"), ("« 0 ..= 5 »", "1..=6")],
    ..WORDS_LIKE_C
};
