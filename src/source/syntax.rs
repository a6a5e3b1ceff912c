//! How code is written in a language, as far as editing it needs.

use super::tokens::{Lexicon, C_LIKE};
use super::words::{Words, WORDS_LIKE_C};

/// How code is written in one language.
pub struct Syntax {
    pub lexicon: Lexicon,
    /// With spaces between them, beside those that all languages share. One language's keyword,
    /// such as `new`, is another's variable.
    pub keywords: &'static str,
    pub words: Words,
    pub blocks: Blocks,
    /// Whether the end of a line can end a statement.
    pub semicolons_are_optional: bool,
    /// Whether statements can stand outside any function.
    pub is_a_script: bool,
    /// Whether `<` and `>` can be brackets around types.
    pub has_generics: bool,
    /// With any space that must follow it.
    pub not: &'static str,
    pub equals: &'static str,
    pub differs: &'static str,
    pub truth: &'static str,
    /// Groups of phrases that are easily written for each other, beside those that all languages
    /// share. A phrase has spaces between its tokens.
    pub look_alikes: &'static [&'static [&'static str]],
    /// For a script: the names in its library that solutions use, with spaces between them.
    pub library: &'static str,
    /// The statement that prints the number TEXT. It is empty where that needs a format.
    pub print: &'static str,
    pub set: SetSyntax,
    /// Statements that may empty the variable NAME.
    pub resets: &'static [&'static str],
    /// The header of a loop whose variable NAME takes COUNT values.
    pub counted_loop: &'static str,
    /// For a language in which a sweep for each square is too slow for the judge.
    pub settling_loop: Option<SettlingLoop>,
    /// Ways to turn the word TEXT into a number, and the list of words TEXT into numbers, where the
    /// language lets one forget that.
    pub to_number: &'static [&'static str],
    pub to_numbers: &'static [&'static str],
    /// Ways to round the quotient TEXT down, where the language has no division that does.
    pub round_down: &'static [&'static str],
    /// Ways to go through the list TEXT from its end.
    pub reversed: &'static [&'static str],
    /// Ways to look up KEY in the map NAME that give -1 if it is missing.
    pub entry_or_minus_one: &'static [&'static str],
    pub leaves_locals_unset: bool,
}

/// How a language sets off the body of an `if`.
#[derive(Clone, Copy, PartialEq)]
pub enum Blocks {
    /// `if (test) statement`, with braces around several statements.
    AfterParentheses,
    /// `if test { statements }`.
    AlwaysBraced,
    /// `if test:`.
    Indented,
}

/// Code for the set of squares NAME, and for the square KEY.
pub struct SetSyntax {
    pub declare: &'static str,
    pub contains: &'static str,
    pub add: &'static str,
}

/// Code for a loop that goes on until a turn leaves the table NAME as it was.
pub struct SettlingLoop {
    pub declare: &'static str,
    pub header: &'static str,
    /// The first statement of each turn.
    pub remember: &'static str,
}

pub const LIKE_C: Syntax = Syntax {
    lexicon: C_LIKE,
    keywords: "",
    words: WORDS_LIKE_C,
    blocks: Blocks::AfterParentheses,
    semicolons_are_optional: false,
    is_a_script: false,
    has_generics: true,
    not: "!",
    equals: "==",
    differs: "!=",
    truth: "true",
    look_alikes: &[],
    library: "",
    print: "",
    // An array needs no header, and this one is larger than any board.
    set: SetSyntax {
        declare: "bool NAME[500] = {}",
        contains: "NAME[KEY]",
        add: "NAME[KEY] = true",
    },
    resets: &[],
    counted_loop: "for (int NAME = 0; NAME < COUNT; NAME++)",
    settling_loop: None,
    to_number: &[],
    to_numbers: &[],
    round_down: &[],
    reversed: &[],
    entry_or_minus_one: &[],
    leaves_locals_unset: false,
};
