//! The words that the edits look for. Each language fills these in, in its own folder.

/// A pattern, and the code that replaces the marked part of it. `repair/edits/idioms.rs` has the form.
pub type Rewrite = (&'static str, &'static str);

/// A text here is a list of words with spaces between them.
pub struct Words {
    /// The phrases with which an import starts.
    pub imports: &'static [&'static str],
    /// Functions that the library calls, in small letters and without underscores.
    pub called_from_outside: &'static str,
    /// The functions that give the least or the greatest of their arguments.
    pub choices: &'static str,
    pub truths: &'static [&'static str],
    /// A file that has one of these keeps its marks as truth values, and not as numbers.
    pub signs_of_truths: &'static [&'static str],
    pub sizes: &'static str,
    /// The name of a value that stands for "never reached" holds one of these.
    pub far_values: &'static str,
    /// The name of a function that prints holds one of these, in small letters.
    pub printing: &'static str,
    /// Groups of operators that differ only in whether they take in the end of a range.
    pub ranges: &'static [&'static [&'static str]],
    /// Types that may be too small for a count.
    pub narrow_types: &'static str,
    pub add_to_a_set: &'static str,
    pub ask_a_set: &'static str,
    /// The tests whether the set NAME holds KEY.
    pub tests_of_a_set: &'static [&'static str],
    pub add_to_a_queue: &'static str,
    pub take_from_a_queue: &'static str,
    /// These get the queue as their first argument.
    pub functions_that_add: &'static str,
    /// For a script: how a method names its own object.
    pub own_object: &'static str,
    /// For a script: groups of what different languages and collections call the same thing.
    pub synonyms: &'static [&'static [&'static str]],
    pub die_from_zero: &'static [Rewrite],
    pub exit_codes: &'static [Rewrite],
    pub input_files: &'static [Rewrite],
    /// Comparisons of objects, where their values were meant.
    pub identities: &'static [Rewrite],
    /// Loops over one level of a queue, which read a size that their own body changes.
    pub moving_bounds: &'static [Rewrite],
}

/// Whether one of the words is a part of the name.
pub fn holds_one_of(name: &str, words: &str) -> bool {
    words.split_whitespace().any(|word| name.contains(word))
}

/// What the languages of C's family share.
pub const WORDS_LIKE_C: Words = Words {
    imports: &["import"],
    called_from_outside: "",
    choices: "min max",
    truths: &["true", "false"],
    signs_of_truths: &["true", "false", "bool"],
    sizes: "size length",
    far_values: "inf Inf INF MAX",
    printing: "print write",
    ranges: &[],
    narrow_types: "byte char short bool",
    add_to_a_set: "add",
    ask_a_set: "contains",
    tests_of_a_set: &["NAME.contains(KEY)"],
    add_to_a_queue: "",
    take_from_a_queue: "",
    functions_that_add: "",
    own_object: "",
    synonyms: &[],
    die_from_zero: &[
        ("« 0 ; NAME < 6 »", "1; NAME <= 6"),
        ("« 0 ; NAME <= 5 »", "1; NAME <= 6"),
    ],
    exit_codes: &[("exit ( « PART » )", "0")],
    input_files: &[],
    identities: &[],
    moving_bounds: &[(
        "= « 0 ; NAME < MEMBER » ;",
        "0, levelSize = MEMBER; NAME < levelSize",
    )],
};
