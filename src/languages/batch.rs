//! Many edited copies of a solution in one build, and what the languages share for that.
//!
//! A host reads requests of the form "COPY TURNS FOLDER", where the folder holds the batch. With 0
//! turns it makes that copy ready, forgetting any earlier boards, and replies "=0" if it compiles.
//! Otherwise it runs the copy on the file `dev/stdin`, and replies as a warm runner or a driver
//! does. A copy that fails gets the reply "?" and the error's name, which is `OUT_OF_TURNS` once
//! its loops have taken that many turns.

use super::recipe::Recipe;
use super::request::Request;
use crate::source::{changed, BlockKind, Change, Form, Outline, Source, Syntax};
use crate::support::error::Result;
use std::collections::HashSet;

pub const OUT_OF_TURNS: &str = "out of turns";
const START_OF_A_NAME: &str = "copy_";

/// A language's quick way to try many edits.
pub struct Batches {
    /// How many copies to build at once.
    pub size: usize,
    pub recipe: fn(&Request, &[Numbered], Checks) -> Result<Recipe>,
    pub run_by: RunBy,
    /// Whether `Checks::On` makes a difference.
    pub has_checks: bool,
}

/// What runs the copies of a batch.
#[derive(Clone, Copy)]
pub enum RunBy {
    /// The batch's `cold` command is a host.
    OwnHost,
    /// One host, which this makes, serves every batch. It holds none of the user's code.
    SharedHost(fn(&Request) -> Result<Recipe>),
    /// The batch's `cold` command, with the arguments COPY and TURNS, acts as that copy's real build
    /// would. It ends with `OUT_OF_TURNS` on standard error, and with no arguments it does nothing.
    Arguments,
}

/// One copy in a batch.
#[derive(Clone)]
pub struct Numbered {
    pub number: usize,
    pub source: Source,
    /// Whether it may share code with other copies, in a language that can do that.
    pub may_share: bool,
}

/// Whether to catch faults of memory, in a language that does not always do so.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Checks {
    Off,
    On,
}

impl Numbered {
    /// Of its file without the ending, and of its package or namespace.
    pub(super) fn name(&self) -> String {
        format!("{START_OF_A_NAME}{}", self.number)
    }
}

/// The name under which the compiler reports an error in code that these copies share.
pub(super) fn name_of_file_for(copies: &[usize]) -> String {
    let numbers = Vec::from_iter(copies.iter().map(usize::to_string));
    format!("{START_OF_A_NAME}{}.txt", numbers.join("_"))
}

/// The numbers of the copies in which a compiler's message has an error. A note may name any copy,
/// but for the one that says where a faulty macro was used.
pub fn copies_blamed_by(message: &str) -> HashSet<usize> {
    const SEPARATORS: [char; 3] = ['.', '/', '\\'];
    let is_a_place_of_error =
        |line: &&str| !line.contains(" note: ") || line.contains(" note: in expansion of macro");
    let names = message
        .lines()
        .filter(is_a_place_of_error)
        .filter_map(|line| {
            let rest = line
                .trim_start_matches(SEPARATORS)
                .strip_prefix(START_OF_A_NAME)?;
            let (numbers, rest) = rest.split_once(SEPARATORS)?;
            // GCC names the function of the next errors under the file in which one of them stands.
            (!rest.starts_with("txt: In ")).then_some(numbers)
        });
    let numbers = names.flat_map(|numbers| numbers.split('_'));
    numbers.filter_map(|number| number.parse().ok()).collect()
}

/// For languages with C's loops: calls `turn`, which returns false, in every turn of every loop.
/// It goes by tokens, and so reaches into macros too.
pub(super) fn counting_turns(source: &Source, turn: &str) -> Vec<Change> {
    let bodies_of_do = source.find_all("do {");
    let ends_of_do: Vec<usize> = bodies_of_do
        .filter_map(|at| source.closing(at + 1))
        .collect();
    let keywords = source.find_each(&["for (", "foreach (", "while ("]);
    let starts = keywords.filter(|keyword| !ends_of_do.contains(&keyword.wrapping_sub(1)));
    let closers = starts.filter_map(|keyword| source.closing(keyword + 1));
    let with_body = closers.filter(|&closer| source.token(closer + 1) != ";");
    let count =
        |closer| Change::insertion(source.span(closer).end, format!(" if ({turn}) {{}} else "));
    with_body.map(count).collect()
}

/// For the other languages: puts the statement `turn` first in every loop and every function.
pub(super) fn starting_with_turns(source: &Source, syntax: &Syntax, turn: &str) -> String {
    let Ok(outline) = Outline::of(source, syntax) else {
        return source.text.clone();
    };
    let mut changes = Vec::new();
    for block in &outline.blocks {
        let repeats = match block.kind {
            BlockKind::Loop => true,
            // In braces, a value or a list of fields may look like a function's body.
            BlockKind::Function => block.form == Form::Indented,
            _ => false,
        };
        let Some(&first) = block.statements.first().filter(|_| repeats) else {
            continue;
        };
        let token = outline.statements[first].tokens.start;
        let separator = if outline.brackets.starts_line(token) {
            format!(";\n{}", outline.brackets.indent_of(token))
        } else {
            "; ".into()
        };
        changes.push(Change::insertion(
            source.span(token).start,
            format!("{turn}{separator}"),
        ));
    }
    changed(&source.text, &changes)
}

/// One line for each copy, as in a table of them.
pub(super) fn line_for_each(copies: &[Numbered], line: impl Fn(&Numbered) -> String) -> String {
    copies.iter().map(|copy| line(copy) + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_is_blamed_for_its_errors_and_its_macros_but_not_for_other_notes() {
        let message = "copy_1.txt:3:1: error: no such name\n\
            copy_2.txt:3:1: note: declared here\n\
            between-copies:5:13: error: size of array 'q_3' is negative\n\
            copy_3_40.txt:2:15: note: in expansion of macro 'q'\n";
        assert_eq!(copies_blamed_by(message), HashSet::from([1, 3, 40]));
    }
}
