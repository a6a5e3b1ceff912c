//! Code that belongs one level deeper: in a second test, or in a loop that repeats it.

use super::collector::Collector;
use super::edit::Kind;
use super::statements::contents;
use crate::source::{Block, BlockId, BlockKind, Change, Form};

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    for block in outline.live_blocks() {
        let Block { kind, test, .. } = &outline.blocks[block];
        if *kind == BlockKind::Loop {
            repeat_sweep(collector, block);
        } else if let Some(test) = test {
            let mut ands: Vec<usize> = outline.brackets.outermost(test.clone()).collect();
            ands.retain(|&token| matches!(outline.token(token), "&&" | "and"));
            for &and in ands.iter().rev() {
                split_test(collector, block, and);
            }
        }
    }
}

/// With `if a and b`, the `else` is taken where only `b` fails. Two tests mend that.
fn split_test(collector: &mut Collector, branch: BlockId, and: usize) -> Option<()> {
    let outline = collector.outline;
    let layout = &collector.layout;
    let block = &outline.blocks[branch];
    let test = block.test.clone()?;
    let has_else = outline.statements[block.owner?].bodies.last() != Some(&branch);
    if !has_else || !collector.is_copyable(and..test.end) {
        return None;
    }
    let body = contents(collector, branch)?;
    let mut lines = layout.if_then(
        outline.text(and + 1..test.end),
        &layout.lines_of(body.clone())?,
    );
    if block.form == Form::Bare {
        lines = vec![format!("{{ {} }}", lines.join(" "))];
    }
    let shorter_test = Change::removal(layout.with_spacing(layout.span_of(and..test.end)));
    let nested = layout.replacement(body, &lines)?;
    collector.add(Kind::SplitTest, vec![shorter_test, nested]);
    Some(())
}

fn repeat_sweep(collector: &mut Collector, sweep: BlockId) -> Option<()> {
    let outline = collector.outline;
    let statement = &outline.statements[outline.blocks[sweep].owner?];
    let tokens = statement.tokens.clone();
    if outline.is_in_a_loop(statement.block) || outline.token(tokens.start) != "for" {
        return None;
    }
    let assigns_an_entry = |&token: &usize| outline.source.has_at(token, "] =");
    let end_of_entry = tokens.clone().find(assigns_an_entry)?;
    let lines = collector.layout.lines_of(tokens.clone())?;
    let forms = [
        until_nothing_changes(collector, &lines, end_of_entry),
        Some(once_for_each_square(collector, &lines)),
    ];
    for repeated in forms.into_iter().flatten() {
        let change = collector.layout.replacement(tokens.clone(), &repeated)?;
        collector.add(Kind::RepeatedSweep, vec![change]);
    }
    Some(())
}

/// `end_of_entry` is the bracket that closes an entry of the table which the sweep fills.
fn until_nothing_changes(
    collector: &Collector,
    sweep: &[String],
    end_of_entry: usize,
) -> Option<Vec<String>> {
    let outline = collector.outline;
    let settling = outline.syntax.settling_loop.as_ref()?;
    let start = outline.tokens_of(outline.statement_of(end_of_entry)?).start;
    let first_bracket = (start..end_of_entry).find(|&token| outline.token(token) == "[")?;
    if !collector.is_copyable(start..first_bracket) {
        return None;
    }
    let with_table = |template: &str| template.replace("NAME", outline.text(start..first_bracket));
    let body = [&[with_table(settling.remember)], sweep].concat();
    let repeated = collector.layout.block(&with_table(settling.header), &body);
    Some([vec![settling.declare.into()], repeated].concat())
}

/// That is enough on any board.
fn once_for_each_square(collector: &Collector, sweep: &[String]) -> Vec<String> {
    let template = collector.outline.syntax.counted_loop;
    let header = template
        .replace("NAME", "sweep")
        .replace("COUNT", &collector.last_square());
    collector.layout.block(&header, sweep)
}
