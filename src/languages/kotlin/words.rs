//! The words of Kotlin that the edits look for.

use crate::source::{Words, WORDS_LIKE_C};

pub const WORDS: Words = Words {
    imports: &["import", "package"],
    called_from_outside: "compare compareto equals hashcode run",
    choices: "min max minOf maxOf",
    ranges: &[&["..", "..<"], &["..", "until"]],
    tests_of_a_set: &["KEY in NAME"],
    add_to_a_queue: "add addFirst addLast offer offerFirst offerLast push put",
    take_from_a_queue:
        "first get peek poll pollFirst pollLast pop remove removeAt removeFirst removeLast",
    die_from_zero: &[("« 0 .. 5 »", "1..6"), ("« 0 until 6 »", "1..6")],
    exit_codes: &[("exit|exitProcess ( « PART » )", "0")],
    ..WORDS_LIKE_C
};
