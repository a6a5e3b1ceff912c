//! One variable for another.

use super::collector::Collector;
use super::edit::Kind;
use crate::source::Tokens;

/// What gives the size of a list.
const SIZE_WORDS: [&str; 6] = ["len", "size", "length", "Length", "Count", "boardSize"];

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    let variables = collector.variables;
    let sizes = sizes(collector);
    for token in outline.live_tokens() {
        let Some(name) = variables
            .at(token)
            .filter(|_| !variables.is_declaration(token))
        else {
            continue;
        };
        for other in variables.alternatives(token) {
            let kind = if is_related(collector, token, other) {
                Kind::RelatedVariable
            } else {
                Kind::OtherVariable
            };
            collector.replace_token(kind, token, other);
        }
        if variables.is_plain(name) {
            from_the_other_end(collector, token, &sizes);
        }
    }
    for statement in outline.steps() {
        let statement = &outline.statements[statement];
        let own_tokens = match statement.bodies.first() {
            Some(&body) => outline.blocks[body].header.clone(),
            None => statement.tokens.clone(),
        };
        swap_two(collector, own_tokens);
        rename_throughout(collector, statement.tokens.clone());
    }
}

/// Whether the file has `other` where this token stands: as an index of the same table, say, or
/// an argument of the same call.
fn is_related(collector: &Collector, token: usize, other: &str) -> bool {
    let source = collector.outline.source;
    let context = |token: usize| {
        [
            source.token_before(token.saturating_sub(1)),
            source.token_before(token),
        ]
    };
    let is_an_argument = matches!(source.token_before(token), "[" | "(");
    is_an_argument
        && collector
            .variables
            .uses(other)
            .iter()
            .any(|&elsewhere| context(elsewhere) == context(token))
}

/// Two variables of one statement change places.
fn swap_two(collector: &mut Collector, tokens: Tokens) {
    let variables = collector.variables;
    let mut names = variables.within(tokens.clone());
    let is_declared_here = |name: &str| {
        let mut uses = variables.uses(name).iter();
        uses.any(|&token| tokens.contains(&token) && variables.is_declaration(token))
    };
    names.retain(|name| variables.is_plain(name) && !is_declared_here(name));
    const MOST_NAMES: usize = 4;
    if names.len() > MOST_NAMES || !collector.is_quotable(tokens.clone()) {
        return;
    }
    for (index, &first) in names.iter().enumerate() {
        for &second in &names[index + 1..] {
            let swapped = variables.respelled(tokens.clone(), |name| {
                if name == first {
                    second
                } else if name == second {
                    first
                } else {
                    name
                }
            });
            collector.replace(Kind::Swap, tokens.clone(), &swapped);
        }
    }
}

/// A variable that a statement uses more than once becomes a related one in all those places.
fn rename_throughout(collector: &mut Collector, tokens: Tokens) {
    const MOST_TOKENS: usize = 80;
    let variables = collector.variables;
    if tokens.len() > MOST_TOKENS {
        return;
    }
    for name in variables.within(tokens.clone()) {
        let uses: Vec<usize> = tokens
            .clone()
            .filter(|&token| variables.at(token) == Some(name))
            .collect();
        if uses.len() < 2 || variables.is_declaration(uses[0]) {
            continue;
        }
        for other in variables.alternatives(uses[0]) {
            let renamed = variables.renamed(tokens.clone(), name, other);
            collector.replace(Kind::OtherVariable, tokens.clone(), &renamed);
        }
    }
}

/// The variables that are set to the size of a list.
fn sizes<'a>(collector: &Collector<'a>) -> Vec<&'a str> {
    let outline = collector.outline;
    let mut names = Vec::new();
    for token in outline
        .live_tokens()
        .filter(|&token| matches!(outline.token(token + 1), "=" | ":="))
    {
        let mut value = outline.condition_from(token + 2);
        if value.any(|inner| SIZE_WORDS.contains(&outline.token(inner))) {
            names.extend(collector.variables.plain_at(token));
        }
    }
    names.truncate(2);
    names
}

/// For an index, a coordinate that is returned, or a number whose parity is tested.
fn from_the_other_end(collector: &mut Collector, token: usize, sizes: &[&str]) {
    let outline = collector.outline;
    let name = outline.token(token);
    let is_whole_index =
        outline.source.token_before(token) == "[" && outline.token(token + 1) == "]";
    let is_returned = outline
        .statement_of(token)
        .is_some_and(|statement| outline.is_exit(statement));
    let is_one_of_a_pair =
        outline.source.token_before(token) == "," || outline.token(token + 1) == ",";
    let is_tested_for_parity =
        outline.source.has_at(token + 1, "% 2") || outline.source.has_at(token + 1, "& 1");
    for size in sizes.iter().filter(|&&size| size != name) {
        if is_whole_index || (is_returned && is_one_of_a_pair) {
            collector.replace_token(Kind::OtherEnd, token, &format!("{size} - 1 - {name}"));
        } else if is_tested_for_parity {
            collector.replace_token(Kind::OtherEnd, token, &format!("({size} - 1 - {name})"));
            collector.replace_token(Kind::OtherEnd, token, &format!("({size} - {name})"));
        }
    }
}
