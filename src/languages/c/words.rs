//! The words of C that the edits look for.

use crate::source::{Words, WORDS_LIKE_C};

pub const WORDS: Words = Words {
    imports: &["using", "# include", "# pragma"],
    printing: "print cout puts write log",
    sizes: "size length len boardSize",
    input_files: &[("« fopen GROUP »", "stdin")],
    ..WORDS_LIKE_C
};
