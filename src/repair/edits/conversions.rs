//! Text or fractions that should be whole numbers, and variables that are never given a first value.

use super::collector::Collector;
use super::edit::Kind;
use crate::source::BlockKind;

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    for token in outline.live_tokens() {
        if outline.source.has_at(token, ". split (") {
            let call = outline.start_of_operand(token)..outline.brackets.after(token + 2);
            collector.wrap(Kind::Conversion, call, outline.syntax.to_numbers);
        } else if outline.source.has_at(token, "input (") || is_an_entry_of_words(collector, token)
        {
            let text = outline.operand_from(token);
            collector.wrap(Kind::Conversion, text, outline.syntax.to_number);
        } else if outline.token(token) == "/" && outline.is_arithmetic(token) {
            round_down(collector, token);
        } else if collector.variables.is_declaration(token) {
            initialise(collector, token);
        }
    }
}

fn round_down(collector: &mut Collector, division: usize) {
    let outline = collector.outline;
    let last_part_of_dividend = outline.brackets.partner(division - 1);
    let start = outline.start_of_operand(last_part_of_dividend);
    let quotient = start..outline.operand_from(division + 1).end;
    collector.wrap(Kind::Conversion, quotient, outline.syntax.round_down);
}

/// Whether this is like `words[0]`, where `words` is what a `split` has given.
fn is_an_entry_of_words(collector: &Collector, token: usize) -> bool {
    let outline = collector.outline;
    let is_set_by_a_split = |&place: &usize| {
        let mut value = outline.condition_from(place + 2);
        outline.token(place + 1) == "=" && value.any(|inner| outline.token(inner) == "split")
    };
    let mut uses = collector.variables.uses(outline.token(token)).iter();
    outline.token(token + 1) == "[" && uses.any(is_set_by_a_split)
}

/// Gives a local variable a first value, in a language that does not do so itself.
fn initialise(collector: &mut Collector, name: usize) {
    let outline = collector.outline;
    let block = &outline.blocks[outline.block_of(name)];
    let declared = outline.operand_from(name);
    let is_local = block.kind != BlockKind::File && !block.header.contains(&name);
    let has_no_value = matches!(outline.token(declared.end), "," | ";");
    if outline.syntax.leaves_locals_unset && is_local && has_no_value {
        let zero = if declared.len() == 1 { "0" } else { "{0}" };
        let with_value = format!("{} = {zero}", outline.text(declared.clone()));
        collector.replace(Kind::FirstValue, declared, &with_value);
    }
}
