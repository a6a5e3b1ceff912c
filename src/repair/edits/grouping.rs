//! A bracket that closes too early or too late.

use super::collector::Collector;
use super::edit::Kind;

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    for operator in outline
        .live_tokens()
        .filter(|&token| outline.is_arithmetic(token))
    {
        move_bracket_past(collector, operator);
    }
}

/// `a[i] + 1` becomes `a[i + 1]`, or the other way round.
fn move_bracket_past(collector: &mut Collector, operator: usize) {
    let outline = collector.outline;
    let is_a_closer = |token: usize| matches!(outline.token(token), ")" | "]");
    let term = operator..outline.operand_from(operator + 1).end;
    let text = outline.text(term.clone());
    if !collector.is_quotable(term.clone()) {
        return;
    }
    if is_a_closer(operator - 1) {
        let inside = format!(" {text}{}", outline.token(operator - 1));
        collector.replace(Kind::Bracket, operator - 1..term.end, &inside);
    }
    if is_a_closer(term.end) {
        let outside = format!(
            "{}{} {text}",
            outline.token(operator - 1),
            outline.token(term.end)
        );
        collector.replace(Kind::Bracket, operator - 1..term.end + 1, &outside);
    }
}
