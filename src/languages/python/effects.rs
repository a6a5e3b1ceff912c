//! Python's words for input, output, files and programs.

use super::imports;
use crate::languages::effects::{is_a_reading_mode, is_among, other_members, Effects};
use crate::source::Source;

pub const EFFECTS: Effects = Effects {
    reads_input: &[
        "input (",
        "raw_input (",
        "sys . stdin",
        "stdin .",
        "import stdin",
        "in stdin",
        "open ( 0",
        "read ( 0",
    ],
    prints: &["print", "stdout", "write ( 1", "open ( 1"],
    starts_programs: &["subprocess", "os . system", "os . popen"],
    changes_files: &["FileIO", "__import__", "exec ("],
    other_changes,
    silent_output: |_| None,
};

/// None of these changes a file, but for the members of `os` and `io` that are looked at below.
const HARMLESS_MODULES: &str = "__future__ abc array ast bisect collections copy dataclasses \
    decimal enum fractions functools heapq io itertools math operator os pprint queue random re \
    string sys threading time typing";
const HARMLESS_IN_OS: &str = "_exit environ fstat getcwd getenv name path read write";

fn other_changes(source: &Source) -> Vec<usize> {
    let is_risky = |&package: &usize| {
        // Then its members would go by other names.
        let is_renamed = matches!(source.token(package + 1), "import" | "as");
        let name = source.token(package);
        !is_among(name, HARMLESS_MODULES) || (name == "os" && is_renamed)
    };
    let packages = imports::packages(source).into_iter().filter(is_risky);
    let openings = source
        .find_all("open")
        .filter(|&name| !only_reads(source, name));
    let members = other_members(source, "os", HARMLESS_IN_OS);
    packages.chain(openings).chain(members).collect()
}

fn only_reads(source: &Source, open: usize) -> bool {
    let is_harmless = |argument: &Vec<&str>| match &argument[..] {
        ["mode", "=", mode @ ..] => is_a_reading_mode(mode),
        [_, "=", ..] => true,
        mode => is_a_reading_mode(mode),
    };
    let arguments = source.parameters_from(open + 2);
    source.token(open + 1) == "(" && arguments.iter().skip(1).all(is_harmless)
}
