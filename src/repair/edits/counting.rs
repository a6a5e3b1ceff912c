//! Counters, flags and the bounds of loops.

use super::edit::Kind;
use super::maker::Maker;
use crate::source::{BlockId, BlockKind, TokenKind};

const CHANGING_MARKS: [&str; 6] = ["+=", "-=", "*=", "^=", "++", "--"];
const TRUTH_VALUES: [&str; 4] = ["true", "false", "True", "False"];

pub fn add(maker: &mut Maker) {
    let code = maker.code;
    for token in code.live_tokens() {
        step_without_storing(maker, token);
        widen_bound(maker, token);
        if maker.variables.is_declaration(token) {
            add_update(maker, token);
        }
    }
    for block in code.live_blocks() {
        read_bound_once(maker, block);
    }
}

/// `count + 1` for a `++count` or `count++` that is passed on or assigned.
fn step_without_storing(maker: &mut Maker, mark: usize) {
    let code = maker.code;
    let step = match code.token(mark) {
        "++" => "+ 1",
        "--" => "- 1",
        _ => return,
    };
    let (operand, whole) = if mark > 0 && code.ends_a_value(mark - 1) {
        let operand = code.condition_before(mark);
        (operand.clone(), operand.start..mark + 1)
    } else {
        let operand = code.operand_from(mark + 1);
        (operand.clone(), mark..operand.end)
    };
    let is_used = matches!(
        code.source.token_before(whole.start),
        "," | "(" | "{" | "[" | "="
    );
    if is_used && maker.is_quotable(operand.clone()) {
        let new = format!("{} {step}", code.text(operand));
        maker.replace(Kind::Operator, whole, &new);
    }
}

/// `n + m` or `n * n`, where a bound is `n` alone.
fn widen_bound(maker: &mut Maker, token: usize) {
    const MOST_OTHERS: usize = 4;
    let code = maker.code;
    let variables = maker.variables;
    let Some(name) = variables.plain_at(token) else {
        return;
    };
    let is_compared = token > 0 && code.is_comparison(token - 1);
    let is_a_range = code.source.has_at(token.saturating_sub(2), "range (")
        || matches!(code.source.token_before(token), ".." | "until" | "..=");
    if !(is_compared || is_a_range) || code.is_arithmetic(token + 1) {
        return;
    }
    maker.replace_token(Kind::WiderBound, token, &format!("{name} * {name}"));
    for other in variables.alternatives(token).into_iter().take(MOST_OTHERS) {
        maker.replace_token(Kind::WiderBound, token, &format!("{name} + {other}"));
    }
}

/// For a variable that only ever gets a fixed value: counts it up, or turns it over, at the end
/// of each block in a loop.
fn add_update(maker: &mut Maker, declaration: usize) {
    let code = maker.code;
    let name = code.token(declaration);
    let uses = maker.variables.uses(name);
    let is_a_literal = |value: usize| {
        let is_fixed =
            matches!(code.token(value), "0" | "1") || TRUTH_VALUES.contains(&code.token(value));
        is_fixed && !code.is_arithmetic(value + 1)
    };
    let assigns = |token: usize| matches!(code.token(token + 1), "=" | ":=");
    let changes_otherwise = |&token: &usize| {
        let is_stepped = CHANGING_MARKS.contains(&code.token(token + 1))
            || matches!(code.source.token_before(token), "++" | "--");
        is_stepped || (assigns(token) && !is_a_literal(token + 2))
    };
    if !assigns(declaration) || uses.iter().any(changes_otherwise) {
        return;
    }
    let updates = if code.source.is(declaration + 2, TokenKind::Number) {
        [format!("{name} += 1"), format!("{name} = 1 - {name}")]
    } else {
        [
            format!("{name} = {}", code.syntax.truth),
            format!("{name} = {}{name}", code.syntax.not),
        ]
    };
    for block in code.live_blocks().filter(|&block| code.is_in_a_loop(block)) {
        let end = code.end_of(block);
        if maker.places.contains(&end) && maker.variables.is_known_at(name, end) {
            for update in &updates {
                maker.insert(Kind::Update, end, &[maker.layout.statement(update)]);
            }
        }
    }
}

/// `i = queue.size(); i > 0; i--` for a loop that counts up to a size that its body changes.
fn read_bound_once(maker: &mut Maker, block: BlockId) {
    let code = maker.code;
    let header = code.blocks[block].header.clone();
    let start = header
        .clone()
        .find(|&token| code.source.has_at(token, "= 0 ;"));
    let Some(sign) = start.filter(|_| code.blocks[block].kind == BlockKind::Loop) else {
        return;
    };
    let counter = code.source.token_before(sign);
    let test = sign + "= 0 ;".split(' ').count();
    if !code.source.has_at(test, &format!("{counter} <")) {
        return;
    }
    let bound = code.operand_from(test + 2);
    let counts_up = [format!("; {counter} ++"), format!("; ++ {counter}")]
        .iter()
        .any(|step| code.source.has_at(bound.end, step));
    if bound.len() > 1 && counts_up && maker.is_quotable(sign..header.end) {
        let counting_down = format!("{}; {counter} > 0; {counter}--", code.text(bound.clone()));
        maker.replace(Kind::Update, sign + 1..bound.end + 3, &counting_down);
    }
}
