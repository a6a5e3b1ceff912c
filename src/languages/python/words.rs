//! The words of Python that the edits look for.

use crate::source::{Words, WORDS_LIKE_C};

pub const WORDS: Words = Words {
    imports: &["import", "from"],
    truths: &["True", "False"],
    signs_of_truths: &["True", "False", "bool"],
    sizes: "len",
    narrow_types: "",
    tests_of_a_set: &["KEY in NAME"],
    add_to_a_queue: "add append appendleft extend insert put",
    take_from_a_queue: "get pop popleft",
    functions_that_add: "heappush heappush_max insort",
    own_object: "self",
    synonyms: &[
        &["add", "append", "push", "push_back", "offer"],
        &["popleft", "shift", "poll", "pop_front"],
    ],
    die_from_zero: &[("range ( « 6 » )", "1, 7"), ("range ( « 0 , 6 » )", "1, 7")],
    input_files: &[("open ( « STRING »", "0")],
    ..WORDS_LIKE_C
};
