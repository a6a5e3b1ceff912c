//! The words of C# that the edits look for.

use crate::source::{Words, WORDS_LIKE_C};

pub const WORDS: Words = Words {
    imports: &["using"],
    called_from_outside: "compare compareto equals",
    choices: "Min Max",
    sizes: "Length Count",
    far_values: "inf Inf INF MAX MaxV",
    add_to_a_set: "Add",
    ask_a_set: "Contains",
    tests_of_a_set: &["NAME.Contains(KEY)"],
    add_to_a_queue: "Add AddLast Enqueue Push",
    take_from_a_queue: "Dequeue Pop TryDequeue",
    exit_codes: &[("Exit ( « PART » )", "0")],
    input_files: &[("StreamReader ( « STRING » )", "Console.OpenStandardInput()")],
    ..WORDS_LIKE_C
};
