//! Counters, flags and the bounds of loops.

use super::collector::Collector;
use super::edit::Kind;
use crate::source::{BlockId, BlockKind, TokenKind};

const CHANGING_SYMBOLS: [&str; 6] = ["+=", "-=", "*=", "^=", "++", "--"];
const TRUTH_VALUES: [&str; 4] = ["true", "false", "True", "False"];

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    for token in outline.live_tokens() {
        step_without_storing(collector, token);
        widen_bound(collector, token);
        if collector.variables.is_declaration(token) {
            add_update(collector, token);
        }
    }
    for block in outline.live_blocks() {
        read_bound_once(collector, block);
    }
}

/// `count + 1` for a `++count` or `count++` that is passed on or assigned.
fn step_without_storing(collector: &mut Collector, symbol: usize) {
    let outline = collector.outline;
    let step = match outline.token(symbol) {
        "++" => "+ 1",
        "--" => "- 1",
        _ => return,
    };
    let (operand, whole) = if symbol > 0 && outline.ends_a_value(symbol - 1) {
        let operand = outline.condition_before(symbol);
        (operand.clone(), operand.start..symbol + 1)
    } else {
        let operand = outline.operand_from(symbol + 1);
        (operand.clone(), symbol..operand.end)
    };
    let is_used = matches!(
        outline.source.token_before(whole.start),
        "," | "(" | "{" | "[" | "="
    );
    if is_used && collector.is_quotable(operand.clone()) {
        let new = format!("{} {step}", outline.text(operand));
        collector.replace(Kind::Operator, whole, &new);
    }
}

/// `n + m` or `n * n`, where a bound is `n` alone.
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
    collector.replace_token(Kind::WiderBound, token, &format!("{name} * {name}"));
    for other in variables.alternatives(token).into_iter().take(MOST_OTHERS) {
        collector.replace_token(Kind::WiderBound, token, &format!("{name} + {other}"));
    }
}

/// For a variable that only ever gets a fixed value: counts it up, or turns it over, at the end
/// of each block in a loop.
fn add_update(collector: &mut Collector, declaration: usize) {
    let outline = collector.outline;
    let name = outline.token(declaration);
    let uses = collector.variables.uses(name);
    let is_a_literal = |value: usize| {
        let is_fixed = matches!(outline.token(value), "0" | "1")
            || TRUTH_VALUES.contains(&outline.token(value));
        is_fixed && !outline.is_arithmetic(value + 1)
    };
    let assigns = |token: usize| matches!(outline.token(token + 1), "=" | ":=");
    let changes_otherwise = |&token: &usize| {
        let is_stepped = CHANGING_SYMBOLS.contains(&outline.token(token + 1))
            || matches!(outline.source.token_before(token), "++" | "--");
        is_stepped || (assigns(token) && !is_a_literal(token + 2))
    };
    if !assigns(declaration) || uses.iter().any(changes_otherwise) {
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

/// `i = queue.size(); i > 0; i--` for a loop that counts up to a size that its body changes.
fn read_bound_once(collector: &mut Collector, block: BlockId) {
    let outline = collector.outline;
    let header = outline.blocks[block].header.clone();
    let start = header
        .clone()
        .find(|&token| outline.source.has_at(token, "= 0 ;"));
    let Some(sign) = start.filter(|_| outline.blocks[block].kind == BlockKind::Loop) else {
        return;
    };
    let counter = outline.source.token_before(sign);
    let test = sign + "= 0 ;".split(' ').count();
    if !outline.source.has_at(test, &format!("{counter} <")) {
        return;
    }
    let bound = outline.operand_from(test + 2);
    let counts_up = [format!("; {counter} ++"), format!("; ++ {counter}")]
        .iter()
        .any(|step| outline.source.has_at(bound.end, step));
    if bound.len() > 1 && counts_up && collector.is_quotable(sign..header.end) {
        let counting_down = format!(
            "{}; {counter} > 0; {counter}--",
            outline.text(bound.clone())
        );
        collector.replace(Kind::Update, sign + 1..bound.end + 3, &counting_down);
    }
}
