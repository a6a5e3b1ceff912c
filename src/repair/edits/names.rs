//! One variable for another.

use super::collector::Collector;
use super::edit::Kind;
use crate::source::{Outline, TokenKind, Tokens};

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    let variables = collector.variables;
    let sizes = collector.sizes();
    for token in outline.live_tokens() {
        let Some(name) = variables
            .at(token)
            .filter(|_| !variables.is_declaration(token))
        else {
            continue;
        };
        for other in variables.alternatives(token) {
            if !is_paired_with(collector, token, other) {
                collector.replace_token(kind_of(collector, token, other), token, other);
            }
        }
        if variables.is_plain(name) {
            from_the_other_end(collector, token, &sizes);
        }
    }
    for statement in outline.actions() {
        let statement = &outline.statements[statement];
        let own_tokens = match statement.bodies.first() {
            Some(&body) => outline.blocks[body].header.clone(),
            None => statement.tokens.clone(),
        };
        swap_two(collector, own_tokens.clone());
        take_unread_pair(collector, own_tokens);
        rename_throughout(collector, statement.tokens.clone());
        if statement.bodies.len() > 1 {
            for &branch in &statement.bodies {
                rename_throughout(collector, outline.blocks[branch].with_header());
            }
        }
    }
    for token in outline.live_tokens() {
        exchange_with_loop_variable(collector, token);
    }
}

/// `max(b, b)` and `b < b` only switch a choice off, which other edits do more plainly.
fn is_paired_with(collector: &Collector, token: usize, other: &str) -> bool {
    let outline = collector.outline;
    let is_a_pair = |first: usize| {
        let is_in_a_choice = first >= 2
            && outline.is_among(first - 2, outline.syntax.words.choices)
            && outline.source.has_at(first + 1, ",");
        let before = outline.source.token_before(first);
        let stands_alone = matches!(before, "(" | "if" | "elif" | "while")
            && matches!(outline.token(first + 3), ")" | ":");
        stands_alone && (is_in_a_choice || outline.is_comparison(first + 1))
    };
    let precedes_it = outline.token(token + 2) == other && is_a_pair(token);
    let follows_it = token >= 2 && outline.token(token - 2) == other && is_a_pair(token - 2);
    precedes_it || follows_it
}

fn kind_of(collector: &Collector, token: usize, other: &str) -> Kind {
    let outline = collector.outline;
    let variables = collector.variables;
    let is_of_a_loop = |name: &str| {
        let declaration = variables.declaration(name, outline.block_of(token), token);
        declaration.is_some_and(|declaration| outline.is_in_a_loop(outline.block_of(declaration)))
    };
    if variables.is_never_read(other) && !variables.is_written(token) {
        Kind::UnreadVariable
    } else if is_related(collector, token, other) {
        Kind::RelatedVariable
    } else if is_of_a_loop(outline.token(token)) && is_of_a_loop(other) {
        Kind::NearVariable
    } else {
        Kind::OtherVariable
    }
}

/// `x, y` becomes `u, v`, in a line that was copied from above.
fn take_unread_pair(collector: &mut Collector, tokens: Tokens) {
    let variables = collector.variables;
    let names = variables.plain_within(tokens.clone());
    let [first, second] = names[..] else { return };
    let place = variables
        .uses(first)
        .iter()
        .find(|token| tokens.contains(token));
    let mut unread = place.map_or(Vec::new(), |&token| variables.alternatives(token));
    unread.retain(|name| variables.is_never_read(name) && !names.contains(name));
    let [one, other, ..] = unread[..] else { return };
    for new in [[one, other], [other, one]] {
        rename_two(
            collector,
            Kind::UnreadVariable,
            tokens.clone(),
            [first, second],
            new,
        );
    }
}

fn rename_two(
    collector: &mut Collector,
    kind: Kind,
    tokens: Tokens,
    old: [&str; 2],
    new: [&str; 2],
) {
    let place_of = |name| old.iter().position(|old| *old == name);
    let spelling = |name| place_of(name).map_or(name, |place| new[place]);
    let text = collector.variables.respelled(tokens.clone(), spelling);
    collector.replace(kind, tokens, &text);
}

/// `+ 1` becomes `+ face`, or the other way round.
fn exchange_with_loop_variable(collector: &mut Collector, token: usize) {
    let outline = collector.outline;
    let variables = collector.variables;
    if !matches!(outline.source.token_before(token), "+" | "-" | "+=") {
        return;
    }
    for around in outline.loops_around(outline.block_of(token)) {
        let header = outline.blocks[around].header.clone();
        let counter = header.clone().find(|&inner| variables.is_written(inner));
        let Some(name) = counter.and_then(|counter| variables.plain_at(counter)) else {
            continue;
        };
        if outline.token(token) == name {
            collector.replace_token(Kind::NearVariable, token, "1");
        } else if outline.source.is(token, TokenKind::Number) && !header.contains(&token) {
            collector.replace_token(Kind::NearVariable, token, name);
        }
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
            rename_two(
                collector,
                Kind::Swap,
                tokens.clone(),
                [first, second],
                [second, first],
            );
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
            let kind = if variables.is_never_read(other) {
                Kind::UnreadVariable
            } else {
                Kind::OtherVariable
            };
            collector.replace(kind, tokens.clone(), &renamed);
        }
    }
}

/// Counts a value from the other end, if it is an index, a coordinate that is returned, one arm of
/// a choice by parity, or a number whose parity is tested.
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
    let is_tested_for_parity = takes_parity(outline, token + 1);
    for size in sizes.iter().filter(|&&size| size != name) {
        if is_whole_index || (is_returned && is_one_of_a_pair) || is_an_arm(collector, token) {
            collector.replace_token(Kind::OtherEnd, token, &format!("{size} - 1 - {name}"));
        } else if is_tested_for_parity {
            collector.replace_token(Kind::Parity, token, &format!("({size} - 1 - {name})"));
            collector.replace_token(Kind::Parity, token, &format!("({size} - {name})"));
        }
    }
}

fn takes_parity(outline: &Outline, operator: usize) -> bool {
    outline.source.has_at(operator, "% 2") || outline.source.has_at(operator, "& 1")
}

/// Whether the token is all of one value, in a statement that chooses by an odd or even row.
fn is_an_arm(collector: &Collector, token: usize) -> bool {
    let outline = collector.outline;
    let starts_a_value = matches!(
        outline.source.token_before(token),
        "else" | "?" | ":" | "=" | "[" | "{" | ")"
    );
    let ends_it = outline.arithmetic_from(token, |_| true).len() == 1;
    let own = outline.statement_of(token);
    let around = outline.blocks[outline.block_of(token)].owner;
    let choice = around.filter(|&owner| outline.first_word_of(owner) == "if");
    let tests_parity = |statement: usize| {
        let mut tokens = outline.tokens_of(statement);
        tokens.any(|at| takes_parity(outline, at))
    };
    starts_a_value && ends_it && own.into_iter().chain(choice).any(tests_parity)
}
