//! Finds the calls that change a file whose name the source does not spell out.

use super::effects::{is_a_reading_mode, FileCalls};
use crate::source::{Source, TokenKind};

/// A name that ends so is a stream, or the type of one. Its own making is checked by itself.
const ENDINGS_OF_STREAMS: [&str; 5] = ["Stream", "Writer", "StandardOutput", "stdout", "stderr"];
const OWNERS_OF_STREAMS: [&str; 2] = ["System", "FileDescriptor"];
/// These take a value out of a list, where they are members or get more than one argument.
const ALSO_FOR_LISTS: [&str; 1] = ["remove"];

/// The first token of each such call.
pub fn with_unknown_names(source: &Source, calls: &FileCalls) -> Vec<usize> {
    let mut found = Vec::new();
    for &phrase in [calls.open, calls.change, calls.take_paths].concat().iter() {
        for start in source.find_all(phrase) {
            let after = start + phrase.split(' ').count();
            let is_unknown = |arguments: &Vec<Vec<&str>>| {
                let is_about_a_list = ALSO_FOR_LISTS.contains(&phrase)
                    && (arguments.len() > 1 || matches!(source.token_before(start), "." | "->"));
                let only_reads =
                    calls.open.contains(&phrase) && only_reads(source, start, arguments);
                let paths = if calls.take_paths.contains(&phrase) {
                    arguments.len()
                } else {
                    1
                };
                let mut paths = arguments.iter().take(paths);
                !is_about_a_list && !only_reads && !paths.all(|path| is_known(source, path))
            };
            if argument_lists(source, after).iter().any(is_unknown) {
                found.push(start);
            }
        }
    }
    found
}

/// The arguments of a call, or those of each variable in `ofstream one("a"), other{"b"}`.
fn argument_lists(source: &Source, after_the_name: usize) -> Vec<Vec<Vec<&str>>> {
    if source.token(after_the_name) == "(" {
        return vec![source.parameters_from(after_the_name + 1)];
    }
    let mut lists = Vec::new();
    let mut next = after_the_name;
    while source.is(next, TokenKind::Name) {
        next += 1;
        // C# writes `StreamWriter log = new("a")`.
        if source.has_at(next, "= new (") {
            next += 2;
        }
        if matches!(source.token(next), "(" | "{") {
            lists.push(source.parameters_from(next + 1));
            next = source.closing(next).unwrap_or(next) + 1;
        }
        if source.token(next) != "," {
            break;
        }
        next += 1;
    }
    lists
}

/// A stream's own `open` has no mode, and may be that of a stream which writes.
pub fn only_reads(source: &Source, name: usize, arguments: &[Vec<&str>]) -> bool {
    let is_harmless = |argument: &Vec<&str>| match &argument[..] {
        ["mode", "=", mode @ ..] => is_a_reading_mode(mode),
        ["encoding", "=", ..] | ["stdin"] => true,
        mode => is_a_reading_mode(mode),
    };
    let is_a_member = matches!(source.token_before(name), "." | "->");
    let has_a_mode = arguments.len() > 1;
    (has_a_mode || !is_a_member) && arguments.iter().skip(1).all(is_harmless)
}

/// Whether an argument is a plain string, a descriptor, or a stream that is open already.
fn is_known(source: &Source, argument: &[&str]) -> bool {
    let is_a_stream = |name: &str| ENDINGS_OF_STREAMS.iter().any(|end| name.ends_with(end));
    let is_declared_as_a_stream = |name: &str| {
        let mut places = source.find_all(name);
        places.any(|at| is_a_stream(source.token_before(at)))
    };
    match argument {
        [only] if is_a_plain_string(only) || only.parse::<u8>().is_ok() => true,
        [only] => is_a_stream(only) || is_declared_as_a_stream(only),
        ["new", "File", "(", name, ")"] | ["File", "(", name, ")"] => is_a_plain_string(name),
        [owner, ".", "out" | "err"] => OWNERS_OF_STREAMS.contains(owner),
        _ => {
            let mut callee = argument.iter().take_while(|&&token| token != "(");
            callee.any(|name| is_a_stream(name))
        }
    }
}

/// It has no prefix, no escape, and no hole for a value.
fn is_a_plain_string(token: &str) -> bool {
    token.starts_with(['"', '\'', '`']) && !token.contains(['\\', '$', '{'])
}
