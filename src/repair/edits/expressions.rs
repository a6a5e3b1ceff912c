//! Parts of an expression, dropped, negated or put in another order.

use super::collector::Collector;
use super::edit::Kind;
use crate::problems::Problem;
use crate::source::{TokenKind, Tokens};

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    for index in outline.live_tokens() {
        let token = outline.token(index);
        if outline.is_connective(index) {
            around_connective(collector, index);
        } else if outline.is_arithmetic(index) {
            drop_term(collector, index);
        } else if token == outline.syntax.not.trim()
            && !(index > 0 && outline.ends_a_value(index - 1) && token == "!")
        {
            collector.replace_token(Kind::Operator, index, "");
        } else if token == "-" {
            collector.replace_token(Kind::NearValue, index, "");
        } else if token == "." {
            drop_method_call(collector, index);
        } else if outline.is_among(index, outline.syntax.words.choices) {
            drop_choice(collector, index);
        } else if collector.problem == Problem::LeetCode {
            reverse_list(collector, index);
            compare_with_minus_one(collector, index);
        }
    }
    for condition in outline.conditions() {
        if outline.operand_from(condition.start) == condition {
            let negated = format!("{}{}", outline.syntax.not, outline.text(condition.clone()));
            collector.replace(Kind::Operator, condition, &negated);
        }
    }
}

/// Drops either condition, or tests the second one first.
fn around_connective(collector: &mut Collector, index: usize) {
    let outline = collector.outline;
    let left = outline.condition_before(index);
    let right = outline.condition_from(index + 1);
    if left.is_empty() || right.is_empty() {
        return;
    }
    collector.replace(Kind::Deletion, index..right.end, "");
    collector.replace(Kind::Deletion, left.start..index + 1, "");
    swap(collector, left, right);
}

fn drop_term(collector: &mut Collector, operator: usize) {
    let outline = collector.outline;
    let is_sum = matches!(outline.token(operator), "+" | "-");
    let term = outline.arithmetic_from(operator + 1, |next| is_sum && !matches!(next, "+" | "-"));
    collector.replace(Kind::DroppedTerm, operator..term.end, "");
    let first = operator - 1;
    let is_first_term = outline.operand_from(first).end == operator
        && !outline.is_member(first)
        && !outline.is_arithmetic(first.saturating_sub(1));
    if is_sum && is_first_term && !outline.source.is(first, TokenKind::Symbol) {
        collector.replace(Kind::DroppedTerm, first..operator + 1, "");
        // `n - 1 - row`, where `row` was meant.
        if outline.token(term.end) == "-" {
            collector.replace(Kind::DroppedTerm, first..term.end + 1, "");
        }
    }
}

/// Drops a call on the result of another call or of a lookup, if its value is then used.
fn drop_method_call(collector: &mut Collector, dot: usize) {
    let outline = collector.outline;
    let is_on_a_result = matches!(outline.source.token_before(dot), ")" | "]");
    let arguments = dot + 2;
    let is_assigned = outline
        .statement_of(dot)
        .and_then(|statement| outline.assignment_in(outline.tokens_of(statement)))
        .is_some_and(|assignment| assignment < dot);
    if is_on_a_result && is_assigned && outline.token(arguments) == "(" {
        let call = dot..outline.brackets.after(arguments);
        collector.replace(Kind::DroppedChoice, call, "");
    }
}

/// `max(a, b)` becomes `a`, or `b`.
fn drop_choice(collector: &mut Collector, name: usize) {
    let outline = collector.outline;
    let open = name + 1;
    if outline.token(open) != "(" {
        return;
    }
    let close = outline.brackets.partner(open);
    let mut inside = outline.brackets.outermost(open + 1..close);
    let Some(comma) = inside.find(|&index| outline.token(index) == ",") else {
        return;
    };
    let call = outline.start_with_owner(name)..close + 1;
    if collector.is_quotable(call.clone()) {
        for argument in [open + 1..comma, comma + 1..close] {
            collector.replace(Kind::DroppedChoice, call.clone(), outline.text(argument));
        }
    }
}

/// The grid's rows count from the bottom, and every other one from the right.
fn reverse_list(collector: &mut Collector, list: usize) {
    const WAYS_THROUGH: [&str; 5] = ["in", "of", "+=", "enumerate (", "extend ("];
    let outline = collector.outline;
    let follows = |phrase: &&str| outline.source.has_before(list, phrase);
    if collector.variables.at(list).is_none() || !WAYS_THROUGH.iter().any(follows) {
        return;
    }
    let value = outline.operand_from(list);
    collector.wrap(Kind::OtherEnd, value, outline.syntax.reversed);
}

/// A cell with no jump holds -1, which is true where a number stands for a test.
fn compare_with_minus_one(collector: &mut Collector, start: usize) {
    let outline = collector.outline;
    if collector.variables.at(start).is_none() {
        return;
    }
    let value = outline.operand_from(start);
    let before = outline.source.token_before(start);
    let after = outline.token(value.end);
    let is_a_test = outline.is_a_test(&value);
    let chooses_a_value = (before == "if" && after == "else") || (before == "=" && after == "?");
    if (is_a_test || chooses_a_value) && collector.is_quotable(value.clone()) {
        let cell = outline.text(value.clone());
        let test = format!("{cell} {} -1", outline.syntax.differs);
        collector.replace(Kind::Operator, value, &test);
    }
}

fn swap(collector: &mut Collector, first: Tokens, second: Tokens) {
    let outline = collector.outline;
    let whole = first.start..second.end;
    if first.is_empty() || second.is_empty() || !collector.is_quotable(whole.clone()) {
        return;
    }
    let between = outline.source.span(first.end - 1).end..outline.source.span(second.start).start;
    let swapped = [
        outline.text(second),
        &outline.source.text[between],
        outline.text(first),
    ]
    .concat();
    collector.replace(Kind::Move, whole, &swapped);
}
