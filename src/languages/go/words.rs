//! The words of Go that the edits look for.

use crate::source::{Words, WORDS_LIKE_C};

pub const WORDS: Words = Words {
    imports: &["import", "package"],
    called_from_outside: "init len less pop push swap",
    choices: "min max Min Max",
    sizes: "len",
    far_values: "inf Inf INF MAX Max",
    tests_of_a_set: &[],
    add_to_a_queue: "Enqueue Push PushBack push",
    take_from_a_queue: "Dequeue Front Pop pop",
    functions_that_add: "append",
    exit_codes: &[("Exit ( « PART » )", "0")],
    moving_bounds: &[(
        "« NAME := 0 ; NAME < MEMBER » ;",
        "NAME, levelSize := 0, MEMBER; NAME < levelSize",
    )],
    ..WORDS_LIKE_C
};
