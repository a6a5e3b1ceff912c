//! The words of C++ that the edits look for.

use crate::source::{Words, WORDS_LIKE_C};

pub const WORDS: Words = Words {
    imports: &["using", "# include", "# pragma"],
    printing: "print cout puts write log",
    sizes: "size length len boardSize",
    called_from_outside: "swap",
    add_to_a_set: "insert",
    ask_a_set: "contains count find",
    tests_of_a_set: &["NAME.count(KEY)"],
    add_to_a_queue: "emplace emplace_back insert push push_back push_front",
    take_from_a_queue: "front pop pop_back pop_front top",
    input_files: &[("« fopen GROUP »", "stdin")],
    ..WORDS_LIKE_C
};
