//! Many copies of a Go solution in one package, which builds far sooner than a package for each.

use crate::languages::batch::{line_for_each, Numbered};
use crate::languages::request::Request;
use crate::source::{changed, Change, Outline, Source, Syntax, TokenKind};

/// Go would run those of all copies at every start, so they are renamed, and the host calls them.
const INIT: &str = "func init (";

/// Maps each copy's number to the function to call, and to its `init` functions.
pub fn table(request: &Request, copies: &[Numbered]) -> String {
    let function = if request.is_leetcode() {
        "snakesAndLadders"
    } else {
        "main"
    };
    let entries = line_for_each(copies, |Numbered { number, source, .. }| {
        let count = source.find_all(INIT).count();
        let inits = Vec::from_iter((0..count).map(|index| format!("init_{number}_{index}")));
        let inits = inits.join(", ");
        format!("\t\"{number}\": {{{function}_{number}, []func(){{{inits}}}}},")
    });
    format!("package main\n\nvar laddersCopies = map[string]laddersCopy{{\n{entries}}}\n")
}

/// The text, with the copy's number after each name that it declares outside a function.
pub fn with_own_names(source: &Source, syntax: &Syntax, number: usize) -> String {
    let names = Outline::of(source, syntax).map_or(Vec::new(), |outline| outer_names(&outline));
    let is_renamed = |&token: &usize| {
        let name = source.token(token);
        let is_of_a_library =
            source.token_before(token) == "." && name.starts_with(char::is_uppercase);
        names.contains(&name) && !is_of_a_library && source.token_before(token) != "package"
    };
    let renamed = (0..source.tokens.len()).filter(is_renamed);
    let endings =
        renamed.map(|token| Change::insertion(source.span(token).end, format!("_{number}")));
    let mut changes: Vec<Change> = endings.collect();
    for (index, keyword) in source.find_all(INIT).enumerate() {
        let ending = format!("_{number}_{index}");
        changes.push(Change::insertion(source.span(keyword + 1).end, ending));
    }
    changed(&source.text, &changes)
}

fn outer_names<'a>(outline: &Outline<'a>) -> Vec<&'a str> {
    let brackets = &outline.brackets;
    let mut firsts = Vec::new();
    for keyword in brackets.outermost(0..outline.source.tokens.len()) {
        let starts_a_declaration =
            brackets.starts_line(keyword) || outline.source.token_before(keyword) == ";";
        match (outline.token(keyword), outline.token(keyword + 1)) {
            _ if !starts_a_declaration => {}
            ("var" | "const" | "type", "(") => {
                let group = brackets.outermost(keyword + 2..brackets.partner(keyword + 1));
                firsts.extend(
                    group.filter(|&token| token == keyword + 2 || brackets.starts_line(token)),
                );
            }
            ("var" | "const" | "type" | "func", _) => firsts.push(keyword + 1),
            _ => {}
        }
    }
    let next_in_list = |&name: &usize| (outline.token(name + 1) == ",").then_some(name + 2);
    let declared = firsts
        .into_iter()
        .flat_map(|first| std::iter::successors(Some(first), next_in_list));
    let names = declared
        .filter(|&token| outline.source.is(token, TokenKind::Name))
        .map(|token| outline.token(token));
    names
        .filter(|name| !matches!(*name, "_" | "init"))
        .collect()
}
