//! Parts of an expression, dropped, negated or put in another order.

use super::edit::Kind;
use super::maker::Maker;
use crate::source::{TokenKind, Tokens};

pub fn add(maker: &mut Maker) {
    let code = maker.code;
    for index in code.live_tokens() {
        let token = code.token(index);
        if code.is_connective(index) {
            around_connective(maker, index);
        } else if code.is_arithmetic(index) {
            drop_term(maker, index);
        } else if token == code.syntax.not.trim()
            && !(index > 0 && code.ends_a_value(index - 1) && token == "!")
        {
            maker.replace_token(Kind::Operator, index, "");
        } else if token == "-" {
            maker.replace_token(Kind::NearNumber, index, "");
        } else if token == "[" {
            swap_indices(maker, index);
        } else if token == "." {
            drop_method_call(maker, index);
        } else if matches!(token, "min" | "max" | "Min" | "Max" | "minOf" | "maxOf") {
            drop_choice(maker, index);
        } else if code.source.has_at(index, "input (") && code.source.is(index + 2, TokenKind::Text)
        {
            // A prompt is printed, and so spoils the answer.
            maker.replace(
                Kind::Deletion,
                index + 2..code.brackets.partner(index + 1),
                "",
            );
        }
    }
    for condition in code.conditions() {
        if code.operand_from(condition.start) == condition {
            let negated = format!("{}{}", code.syntax.not, code.text(condition.clone()));
            maker.replace(Kind::Operator, condition, &negated);
        }
    }
}

/// Drops either condition, or tests the second one first.
fn around_connective(maker: &mut Maker, index: usize) {
    let code = maker.code;
    let left = code.condition_before(index);
    let right = code.condition_from(index + 1);
    if left.is_empty() || right.is_empty() {
        return;
    }
    maker.replace(Kind::Deletion, index..right.end, "");
    maker.replace(Kind::Deletion, left.start..index + 1, "");
    swap(maker, Kind::Move, left, right);
}

fn drop_term(maker: &mut Maker, operator: usize) {
    let code = maker.code;
    let is_sum = matches!(code.token(operator), "+" | "-");
    let term = code.arithmetic_from(operator + 1, |next| is_sum && !matches!(next, "+" | "-"));
    maker.replace(Kind::Deletion, operator..term.end, "");
    let first = operator - 1;
    let is_first_term = code.operand_from(first).end == operator
        && !code.is_member(first)
        && !code.is_arithmetic(first.saturating_sub(1));
    if is_sum && is_first_term && !code.source.is(first, TokenKind::Mark) {
        maker.replace(Kind::Deletion, first..operator + 1, "");
        // `n - 1 - row`, where `row` was meant.
        if code.token(term.end) == "-" {
            maker.replace(Kind::Deletion, first..term.end + 1, "");
        }
    }
}

/// Only for a call on the result of another call or of a lookup, whose value is then used.
fn drop_method_call(maker: &mut Maker, dot: usize) {
    let code = maker.code;
    let is_on_a_result = matches!(code.source.token_before(dot), ")" | "]");
    let arguments = dot + 2;
    let is_assigned = code
        .statement_of(dot)
        .and_then(|statement| code.assignment_in(code.statements[statement].tokens.clone()))
        .is_some_and(|assignment| assignment < dot);
    if is_on_a_result && is_assigned && code.token(arguments) == "(" {
        let call = dot..code.brackets.after(arguments);
        maker.replace(Kind::DroppedCall, call, "");
    }
}

/// `max(a, b)` becomes `a`, or `b`.
fn drop_choice(maker: &mut Maker, name: usize) {
    let code = maker.code;
    let open = name + 1;
    if code.token(open) != "(" {
        return;
    }
    let close = code.brackets.partner(open);
    let mut inside = code.brackets.outermost(open + 1..close);
    let Some(comma) = inside.find(|&index| code.token(index) == ",") else {
        return;
    };
    let call = code.start_with_owner(name)..close + 1;
    if maker.is_quotable(call.clone()) {
        for argument in [open + 1..comma, comma + 1..close] {
            maker.replace(Kind::DroppedCall, call.clone(), code.text(argument));
        }
    }
}

/// `[column][row]` for `[row][column]`.
fn swap_indices(maker: &mut Maker, open: usize) {
    let brackets = &maker.code.brackets;
    let second = brackets.after(open);
    if maker.code.token(second) == "[" {
        let first_index = open + 1..second - 1;
        let second_index = second + 1..brackets.partner(second);
        swap(maker, Kind::Swap, first_index, second_index);
    }
}

fn swap(maker: &mut Maker, kind: Kind, first: Tokens, second: Tokens) {
    let code = maker.code;
    let whole = first.start..second.end;
    if first.is_empty() || second.is_empty() || !maker.is_quotable(whole.clone()) {
        return;
    }
    let between = code.source.span(first.end - 1).end..code.source.span(second.start).start;
    let swapped = [
        code.text(second),
        &code.source.text[between],
        code.text(first),
    ]
    .concat();
    maker.replace(kind, whole, &swapped);
}
