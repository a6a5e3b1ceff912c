//! Many copies of a C++ solution in one file, as programs that each have a namespace. C shares most of this.

use super::switches::{Switched, PROGRAM_SWITCH};
use crate::languages::batch::{counting_turns, line_for_each, Numbered};
use crate::languages::request::Request;
use crate::source::{changed, Change, Source, Syntax};
use std::ops::Range;

/// Copies share most of their code, so a large batch compiles nearly as quickly as a small one.
pub const SIZE: usize = 1000;

/// `main` may or may not take arguments.
const CALL_MAIN: &str = "
template <class Code> int ladders_call(Code (*run)()) { return run(); }
template <class Code, class Count, class Words> int ladders_call(Code (*run)(Count, Words)) {
    return run(0, nullptr);
}
";

pub fn includes_all_headers(request: &Request) -> bool {
    request.is_leetcode() || request.source.has("< bits / stdc ++ . h >")
}

pub fn text(request: &Request, copies: &[Numbered], syntax: &Syntax) -> String {
    let switched = Switched::of(request.source, copies, syntax);
    let mut text = String::new();
    // First, so that the precompiled one is taken.
    if includes_all_headers(request) {
        text += "#include <bits/stdc++.h>\n";
    }
    if request.is_leetcode() {
        text += "#include \"serve.h\"\n";
    }
    text += &includes(request.source);
    text += &switched.tables();
    text += host_header(request);
    text += CALL_MAIN;
    for copy in &switched.programs {
        text += &format!("namespace {} {{\n{}}}\n", copy.name(), enclosed(copy));
    }
    text += &dispatcher(&switched.programs, |number| {
        if request.is_leetcode() {
            format!("ladders_driver::answer<copy_{number}::Solution>(ladders_board())")
        } else {
            format!("ladders_call(copy_{number}::main)")
        }
    });
    text
}

pub fn host_header(request: &Request) -> &'static str {
    if request.is_leetcode() {
        "#define LADDERS_LEETCODE\n#include \"host.h\"\n"
    } else {
        "#include \"host.h\"\n"
    }
}

/// The file's headers but for the precompiled one. They stand once above all copies.
pub fn includes(source: &Source) -> String {
    let line = |Include { header, .. }| {
        format!("#if __has_include({header})\n#include {header}\n#endif\n")
    };
    let mut includes = includes_in(source);
    includes.retain(|include| include.header != "<bits/stdc++.h>");
    includes.into_iter().map(line).collect()
}

struct Include<'a> {
    /// With its brackets.
    header: &'a str,
    directive: Range<usize>,
}

fn includes_in(source: &Source) -> Vec<Include<'_>> {
    let include = |hash: usize| {
        let bracket = source.span(hash + 2).start;
        let header = source.text[bracket..].split_inclusive('>').next()?;
        let directive = source.span(hash).start..bracket + header.len();
        (!header.contains('\n')).then_some(Include { header, directive })
    };
    source.find_all("# include <").filter_map(include).collect()
}

/// The copy under its own file name, with its turns counted, and its macros ended after it.
pub fn enclosed(copy: &Numbered) -> String {
    let source = &copy.source;
    let mut changes = counting_turns(source, "ladders_turn()");
    changes.extend(return_from_main(source));
    // Opening `bits/stdc++.h` again would cost as much as compiling the copy.
    let includes = includes_in(source).into_iter();
    changes.extend(includes.map(|include| Change::removal(include.directive)));
    let name = copy.name();
    let mut text = format!(
        "#line 1 \"{name}.txt\"\n{}\n",
        changed(&source.text, &changes)
    );
    for hash in source.find_all("# define") {
        text += &format!("#undef {}\n", source.token(hash + 2));
    }
    text + "#line 1 \"between-copies\"\n"
}

/// Only the real `main` may end without a `return`.
fn return_from_main(source: &Source) -> Option<Change> {
    let name = source.find("main (")?;
    let body = source.closing(name + 1)? + 1;
    let at = source.span(source.closing(body)?).start;
    Some(Change::insertion(at, " return 0; "))
}

/// `ladders_run_program`, which returns the value of the `call` of the program that is switched on.
pub fn dispatcher(programs: &[Numbered], call: impl Fn(usize) -> String) -> String {
    let cases = line_for_each(programs, |&Numbered { number, .. }| {
        let test = format!("ladders_switch[{PROGRAM_SWITCH}] == {number}");
        format!("    if ({test}) return {};", call(number))
    });
    format!("static int ladders_run_program(void) {{\n{cases}    return 1;\n}}\n")
}
