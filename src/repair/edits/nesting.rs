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

/// One sweep for each square is enough on any board.
fn repeat_sweep(collector: &mut Collector, sweep: BlockId) -> Option<()> {
    let outline = collector.outline;
    let layout = &collector.layout;
    let statement = &outline.statements[outline.blocks[sweep].owner?];
    let tokens = statement.tokens.clone();
    let fills_a_table = tokens
        .clone()
        .any(|token| outline.source.has_at(token, "] ="));
    if outline.is_in_a_loop(statement.block)
        || !fills_a_table
        || outline.token(tokens.start) != "for"
    {
        return None;
    }
    let header = outline
        .syntax
        .counted_loop
        .replace("NAME", "sweep")
        .replace("COUNT", &collector.last_square());
    let repeated = layout.block(&header, &layout.lines_of(tokens.clone())?);
    let change = layout.replacement(tokens, &repeated)?;
    collector.add(Kind::RepeatedSweep, vec![change]);
    Some(())
}
