//! A copy of a C# solution in a namespace of its own.

use crate::languages::batch::{counting_turns, Numbered};
use crate::source::{changed, BlockKind, Change, Outline, Source, Syntax};

/// What would reach the host's own process, and what stands in for it.
const STAND_INS: [(&str, &str); 2] = [
    ("Console . OpenStandardInput", "LaddersCopy.OpenInput"),
    ("Environment . Exit", "LaddersCopy.Exit"),
];

pub fn in_own_namespace(copy: &Numbered, syntax: &Syntax) -> String {
    let source = &copy.source;
    let mut changes = counting_turns(source, "LaddersCopy.TakeTurn()");
    for (phrase, stand_in) in STAND_INS {
        for class in source.find_all(phrase) {
            let is_qualified = source.token_before(class) == ".";
            let first = if is_qualified { class - 2 } else { class };
            changes.push(Change {
                span: source.span(first).start..source.span(class + 2).end,
                text: stand_in.into(),
            });
        }
    }
    changes.extend(with_braced_namespace(source).into_iter().flatten());
    if let Ok(outline) = Outline::of(source, syntax) {
        changes.extend(with_a_main(&outline).into_iter().flatten());
    }
    format!(
        "namespace {} {{ {}\n}}\n",
        copy.name(),
        changed(&source.text, &changes)
    )
}

/// `namespace A;` cannot stand inside another.
fn with_braced_namespace(source: &Source) -> Option<[Change; 2]> {
    let mut after_keyword = source.find("namespace")?..source.tokens.len();
    let end = after_keyword.find(|&token| matches!(source.token(token), ";" | "{"))?;
    let opening = Change {
        span: source.span(end),
        text: "{".into(),
    };
    (source.token(end) == ";").then(|| [opening, Change::insertion(source.text.len(), "\n}")])
}

/// Only one file of a program may have statements outside a class.
fn with_a_main(outline: &Outline) -> Option<[Change; 2]> {
    let source = outline.source;
    if source.has_any(&["Main (", "SnakesAndLadders (", "namespace"]) {
        return None;
    }
    let statements = outline
        .top_level()
        .iter()
        .map(|&id| &outline.statements[id]);
    let mut actions = statements
        .skip_while(|statement| {
            let start = statement.tokens.start;
            source.token(start) == "using"
                && !statement
                    .tokens
                    .clone()
                    .any(|token| source.token(token) == "(")
        })
        .take_while(|statement| {
            let is_a_class = |&body: &usize| outline.blocks[body].kind == BlockKind::Class;
            !statement.bodies.iter().any(is_a_class)
                && source.token(statement.tokens.start) != "record"
        });
    let first = actions.next()?;
    let last = actions.last().unwrap_or(first);
    Some([
        Change::insertion(
            source.span(first.tokens.start).start,
            "static class Program { static void Main() { ",
        ),
        Change::insertion(source.span(last.tokens.end - 1).end, " } }"),
    ])
}
