//! Counters, flags and the bounds of loops.

use super::collector::Collector;
use super::edit::Kind;
use crate::source::TokenKind;

const CHANGING_SYMBOLS: [&str; 6] = ["+=", "-=", "*=", "^=", "++", "--"];

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    for token in outline.live_tokens() {
        widen_bound(collector, token);
        if collector.variables.is_declaration(token) {
            add_update(collector, token);
        }
    }
}

/// A bound that is `n` alone becomes `n + m` or `n * n`. A count of sweeps becomes one for each square.
fn widen_bound(collector: &mut Collector, token: usize) {
    const MOST_OTHERS: usize = 4;
    let outline = collector.outline;
    let variables = collector.variables;
    let Some(name) = variables.plain_at(token) else {
        return;
    };
    let is_compared = token > 0 && outline.is_comparison(token - 1);
    let is_a_range = outline.source.has_before(token, "range (")
        || matches!(outline.source.token_before(token), ".." | "until" | "..=");
    if !(is_compared || is_a_range) || outline.is_arithmetic(token + 1) {
        return;
    }
    let block = outline.block_of(token);
    let is_outermost = outline.loops_around(block).eq([block]);
    let holds_a_sweep = |inner| {
        outline
            .loops_around(inner)
            .skip(1)
            .any(|around| around == block)
    };
    let is_in_its_header = outline.blocks[block].header.contains(&token);
    if is_outermost && is_in_its_header && outline.live_blocks().any(holds_a_sweep) {
        collector.replace_token(Kind::SafeBound, token, &collector.last_square());
    }
    collector.replace_token(Kind::WiderBound, token, &format!("{name} * {name}"));
    for other in variables.alternatives(token).into_iter().take(MOST_OTHERS) {
        collector.replace_token(Kind::WiderBound, token, &format!("{name} + {other}"));
    }
}

/// A variable that only ever gets a fixed value is counted up, or flipped, at the end
/// of each block in a loop.
fn add_update(collector: &mut Collector, declaration: usize) {
    let outline = collector.outline;
    let name = outline.token(declaration);
    let uses = collector.variables.uses(name);
    let is_a_literal = |value: usize| {
        let is_fixed = matches!(outline.token(value), "0" | "1")
            || outline.syntax.words.truths.contains(&outline.token(value));
        is_fixed && !outline.is_arithmetic(value + 1)
    };
    let changes_otherwise = |&token: &usize| {
        let is_stepped = CHANGING_SYMBOLS.contains(&outline.token(token + 1))
            || matches!(outline.source.token_before(token), "++" | "--");
        is_stepped || (outline.is_assigned(token) && !is_a_literal(token + 2))
    };
    if !outline.is_assigned(declaration) || uses.iter().any(changes_otherwise) {
        return;
    }
    let updates = if outline.source.is(declaration + 2, TokenKind::Number) {
        [format!("{name} += 1"), format!("{name} = 1 - {name}")]
    } else {
        [
            format!("{name} = {}", outline.syntax.truth),
            format!("{name} = {}{name}", outline.syntax.not),
        ]
    };
    for block in outline
        .live_blocks()
        .filter(|&block| outline.is_in_a_loop(block))
    {
        let end = outline.end_of(block);
        if collector.places.contains(&end) && collector.variables.is_known_at(name, end) {
            for update in &updates {
                collector.insert(Kind::Update, end, &[collector.layout.statement(update)]);
            }
        }
    }
}
