//! A square confused with what a table holds for it, as a jump's start is with its end.

use super::collector::Collector;
use super::edit::Kind;
use crate::source::{Outline, Tokens};

pub fn add(collector: &mut Collector) {
    for lookup in &lookups(collector) {
        key_for_lookup(collector, lookup);
        lookup_for_key(collector, lookup);
    }
}

/// `table[key]`, where the key is one variable.
struct Lookup<'a> {
    tokens: Tokens,
    key: &'a str,
}

fn lookups<'a>(collector: &Collector<'a>) -> Vec<Lookup<'a>> {
    let outline = collector.outline;
    let lookup_at = |table: usize| {
        collector.variables.at(table)?;
        let key = collector.variables.at(table + 2)?;
        let tokens = outline.operand_from(table);
        let is_one_index = outline.token(table + 1) == "[" && outline.token(table + 3) == "]";
        let is_whole = tokens.end == table + 4 && !outline.is_member(table);
        (is_one_index && is_whole).then_some(Lookup { tokens, key })
    };
    outline.live_tokens().filter_map(lookup_at).collect()
}

/// `seen[jump[next]]` becomes `seen[next]`.
fn key_for_lookup(collector: &mut Collector, lookup: &Lookup) {
    if is_index_or_argument(collector.outline, lookup.tokens.clone()) {
        collector.replace(Kind::Lookup, lookup.tokens.clone(), lookup.key);
    }
}

/// `seen[next]` becomes `seen[jump[next]]`, if the file takes `jump[next]` for a square elsewhere.
fn lookup_for_key(collector: &mut Collector, lookup: &Lookup) {
    let outline = collector.outline;
    let is_assigned_on = outline.source.token_before(lookup.tokens.start) == "=";
    if !is_assigned_on && !is_index_or_argument(outline, lookup.tokens.clone()) {
        return;
    }
    let function_of = |token: usize| outline.function_of(outline.block_of(token));
    for &token in collector.variables.uses(lookup.key) {
        let is_near = function_of(token) == function_of(lookup.tokens.start);
        let is_a_use =
            !collector.variables.is_declaration(token) && !lookup.tokens.contains(&token);
        if is_near && is_a_use && is_index_or_argument(outline, token..token + 1) {
            collector.replace_token(Kind::Lookup, token, outline.text(lookup.tokens.clone()));
        }
    }
}

fn is_index_or_argument(outline: &Outline, tokens: Tokens) -> bool {
    let before = outline.source.token_before(tokens.start);
    let after = outline.token(tokens.end);
    let is_a_test = outline.is_a_test(&tokens);
    matches!(before, "[" | "(" | "{" | ",") && matches!(after, "]" | ")" | "}" | ",") && !is_a_test
}
