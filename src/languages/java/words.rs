//! The words of Java that the edits look for.

use crate::source::{Words, WORDS_LIKE_C};

pub const WORDS: Words = Words {
    imports: &["import", "package"],
    called_from_outside: "compare compareto equals hashcode run",
    signs_of_truths: &["true", "false", "boolean"],
    add_to_a_queue: "add addFirst addLast offer offerFirst offerLast push put",
    take_from_a_queue:
        "first get peek poll pollFirst pollLast pop remove removeAt removeFirst removeLast",
    input_files: &[
        (
            "« new FileReader ( STRING ) »",
            "new InputStreamReader(System.in)",
        ),
        ("« new File|FileInputStream ( STRING ) »", "System.in"),
    ],
    identities: &[
        ("« VALUE == VALUE2 » )|&&|?", "VALUE.equals(VALUE2)"),
        ("« VALUE != VALUE2 » )|&&|?", "!VALUE.equals(VALUE2)"),
    ],
    ..WORDS_LIKE_C
};
