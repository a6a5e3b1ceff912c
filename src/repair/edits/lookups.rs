//! A square confused with what a table holds for it, as a jump's start is with its end.

use super::edit::Kind;
use super::maker::Maker;
use crate::source::{Outline, Tokens};

pub fn add(maker: &mut Maker) {
    for lookup in &lookups(maker) {
        key_for_lookup(maker, lookup);
        compare_with_zero(maker, lookup);
        lookup_for_key(maker, lookup);
    }
}

/// `table[key]`, where the key is one variable.
struct Lookup<'a> {
    tokens: Tokens,
    key: &'a str,
}

fn lookups<'a>(maker: &Maker<'a>) -> Vec<Lookup<'a>> {
    let code = maker.code;
    let lookup_at = |table: usize| {
        maker.variables.at(table)?;
        let key = maker.variables.at(table + 2)?;
        let tokens = code.operand_from(table);
        let is_one_index = code.token(table + 1) == "[" && code.token(table + 3) == "]";
        let is_whole = tokens.end == table + 4 && !code.is_member(table);
        (is_one_index && is_whole).then_some(Lookup { tokens, key })
    };
    code.live_tokens().filter_map(lookup_at).collect()
}

/// `seen[jump[next]]` becomes `seen[next]`.
fn key_for_lookup(maker: &mut Maker, lookup: &Lookup) {
    if is_index_or_argument(maker.code, lookup.tokens.clone()) {
        maker.replace(Kind::Lookup, lookup.tokens.clone(), lookup.key);
    }
}

/// `seen[next]` becomes `seen[jump[next]]`, if the file takes `jump[next]` for a square elsewhere.
fn lookup_for_key(maker: &mut Maker, lookup: &Lookup) {
    let code = maker.code;
    let is_assigned_on = code.source.token_before(lookup.tokens.start) == "=";
    if !is_assigned_on && !is_index_or_argument(code, lookup.tokens.clone()) {
        return;
    }
    let function_of = |token: usize| code.function_of(code.block_of(token));
    for &token in maker.variables.uses(lookup.key) {
        let is_near = function_of(token) == function_of(lookup.tokens.start);
        let is_a_use = !maker.variables.is_declaration(token) && !lookup.tokens.contains(&token);
        if is_near && is_a_use && is_index_or_argument(code, token..token + 1) {
            maker.replace_token(Kind::Lookup, token, code.text(lookup.tokens.clone()));
        }
    }
}

/// `jump[next] > next` becomes `jump[next] > 0`.
fn compare_with_zero(maker: &mut Maker, lookup: &Lookup) {
    let code = maker.code;
    let comparison = lookup.tokens.end;
    let other_side = comparison + 1;
    if code.is_comparison(comparison) && maker.variables.at(other_side).is_some() {
        let value = code.arithmetic_from(other_side, |_| true);
        maker.replace(Kind::Lookup, value, "0");
    }
}

fn is_index_or_argument(code: &Outline, tokens: Tokens) -> bool {
    let before = code.source.token_before(tokens.start);
    let after = code.token(tokens.end);
    let is_a_test = code.blocks[code.block_of(tokens.start)].test == Some(tokens);
    matches!(before, "[" | "(" | "{" | ",") && matches!(after, "]" | ")" | "}" | ",") && !is_a_test
}
