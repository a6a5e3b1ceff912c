//! Many copies of a C solution in one file. C has no namespaces, so macros rename what each
//! copy declares.

use crate::languages::batch::Numbered;
use crate::languages::cpp::batch::{dispatcher, enclosed, host_header, includes};
use crate::languages::cpp::switches::Switched;
use crate::languages::request::Request;
use crate::source::{Source, Syntax, TokenKind};
use std::collections::BTreeSet;

/// What may follow a name that is being declared.
const AFTER_A_DECLARED_NAME: [&str; 6] = ["(", "[", "=", ",", ";", "{"];
const KEYWORDS: [&str; 5] = ["struct", "union", "enum", "sizeof", "__attribute__"];

pub fn text(request: &Request, copies: &[Numbered], syntax: &Syntax) -> String {
    let switched = Switched::of(request.source, copies, syntax);
    let mut text = includes(request.source) + "#include \"serve.h\"\n";
    text += &switched.tables();
    text += host_header(request);
    for copy in &switched.programs {
        let names = global_names(&copy.source);
        for name in &names {
            text += &format!("#define {name} {name}_{}\n", copy.number);
        }
        text += &enclosed(copy);
        for name in &names {
            text += &format!("#undef {name}\n");
        }
    }
    text += &dispatcher(&switched.programs, |number| {
        if request.is_leetcode() {
            format!("ladders_answer(snakesAndLadders_{number}, ladders_board())")
        } else {
            format!("((int (*)(int, char **))main_{number})(0, NULL)")
        }
    });
    text
}

fn global_names(source: &Source) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    let mut index = 0;
    while index < source.tokens.len() {
        let token = source.token(index);
        let is_declared = source.is(index, TokenKind::Name)
            && AFTER_A_DECLARED_NAME.contains(&source.token(index + 1));
        if is_declared && !KEYWORDS.contains(&token) && !is_in_a_directive(source, index) {
            names.insert(token);
        }
        if matches!(token, "(" | "[" | "{") {
            index = source.closing(index).unwrap_or(index);
        }
        index += 1;
    }
    names
}

fn is_in_a_directive(source: &Source, index: usize) -> bool {
    let before = &source.text[..source.span(index).start];
    let line = before.rsplit('\n').next().unwrap_or_default();
    line.trim_start().starts_with('#')
}
