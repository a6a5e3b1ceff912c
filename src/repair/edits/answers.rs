//! An answer that goes the wrong way, or nowhere. LeetCode takes what is returned, and BOJ what is
//! printed.

use super::collector::Collector;
use super::edit::Kind;
use crate::problems::Problem;
use crate::source::{Outline, StatementId, Tokens};

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    for statement in outline.actions() {
        let tokens = outline.without_semicolon(outline.tokens_of(statement));
        let Some(value) = stray_value(collector, statement, tokens.clone()) else {
            continue;
        };
        let delivery = match collector.problem {
            Problem::Boj => outline.syntax.print,
            Problem::LeetCode => "return TEXT",
        };
        if collector.is_copyable(tokens.clone()) && !delivery.is_empty() {
            let new = delivery.replace("TEXT", outline.text(value));
            collector.replace(Kind::Answer, tokens, &new);
        }
    }
}

/// What the statement hands to the other judge, or works out and drops.
fn stray_value(collector: &Collector, statement: StatementId, tokens: Tokens) -> Option<Tokens> {
    let outline = collector.outline;
    let printed = printed_by(outline, tokens.clone());
    let is_in_main = outline.is_in_main(outline.statements[statement].block);
    let is_a_value = outline.operand_from(tokens.start) == tokens && !outline.is_exit(statement);
    let is_last = outline
        .statement_after(outline.place_after(statement))
        .is_none();
    let is_outside_loops = !outline.is_in_a_loop(outline.statements[statement].block);
    match collector.problem {
        Problem::LeetCode if printed.is_some() => printed,
        Problem::Boj if is_in_main && outline.token(tokens.start) == "return" => {
            Some(tokens.start + 1..tokens.end)
        }
        _ => (is_a_value && is_last && is_outside_loops && printed.is_none()).then_some(tokens),
    }
    .filter(|value| !value.is_empty())
}

/// What stands in the brackets, if the statement calls the language's usual function for printing.
fn printed_by(outline: &Outline, tokens: Tokens) -> Option<Tokens> {
    let start_of_call = outline.syntax.print.strip_suffix("TEXT)")?;
    let is_a_print = outline.text(tokens.clone()).starts_with(start_of_call);
    let open = tokens.clone().find(|&token| outline.token(token) == "(")?;
    is_a_print.then_some(open + 1..tokens.end - 1)
}
