//! The words of JavaScript that the edits look for.

use crate::source::{Words, WORDS_LIKE_C};

pub const WORDS: Words = Words {
    imports: &["import"],
    called_from_outside: "compare",
    printing: "print write log",
    narrow_types: "",
    ask_a_set: "has",
    tests_of_a_set: &["NAME.has(KEY)"],
    add_to_a_queue: "add enqueue push set unshift",
    take_from_a_queue: "dequeue front pop shift",
    own_object: "this",
    synonyms: &[
        &["add", "append", "push", "push_back", "offer"],
        &["shift", "popleft", "poll", "pop_front"],
        &["length", "size"],
        &["has", "includes", "contains"],
    ],
    input_files: &[("readFileSync ( « STRING »", "0")],
    ..WORDS_LIKE_C
};
