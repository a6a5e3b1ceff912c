//! Statements and branches that go, and exits and `else`s that come.

use super::collector::Collector;
use super::edit::{Edit, Kind};
use crate::source::{BlockId, BlockKind, Blocks, Change, Form, StatementId, Tokens};

pub fn add(collector: &mut Collector) {
    let outline = collector.outline;
    for statement in outline.actions() {
        delete(collector, statement);
    }
    for statement in outline
        .actions()
        .filter(|&action| outline.first_word_of(action) == "if")
    {
        for &branch in &outline.statements[statement].bodies {
            drop_branch(collector, statement, branch);
            keep_only(collector, statement, branch);
            add_exit(collector, branch);
            drop_else(collector, statement, branch);
        }
        add_else(collector, statement);
    }
}

/// Whether its block can do without it.
pub fn can_leave(collector: &Collector, statement: StatementId) -> bool {
    let block = &collector.outline.blocks[collector.outline.statements[statement].block];
    block.statements.len() > 1 || (block.form == Form::Braced && block.kind != BlockKind::Branch)
}

/// The later uses of the variables that a statement declares.
pub fn dependent_uses(collector: &Collector, statement: StatementId) -> Vec<usize> {
    let outline = collector.outline;
    let variables = collector.variables;
    let tokens = outline.tokens_of(statement);
    let mut uses = Vec::new();
    for token in tokens
        .clone()
        .filter(|&token| variables.is_declaration(token))
    {
        let name = outline.token(token);
        let depends = |&later: &usize| {
            let declaration = variables.declaration(name, outline.block_of(later), later);
            later >= tokens.end
                && declaration == Some(token)
                && !is_assigned_afresh(collector, later)
        };
        uses.extend(variables.uses(name).iter().copied().filter(depends));
    }
    uses
}

/// In a language without declarations, any assignment can be the first.
fn is_assigned_afresh(collector: &Collector, token: usize) -> bool {
    collector.outline.syntax.blocks == Blocks::Indented && collector.outline.token(token + 1) == "="
}

fn delete(collector: &mut Collector, statement: StatementId) {
    let outline = collector.outline;
    let is_needed = outline.syntax.blocks != Blocks::Indented
        && !dependent_uses(collector, statement).is_empty();
    if can_leave(collector, statement) && !is_needed {
        collector.keep(deletion_of(
            collector,
            Kind::Deletion,
            outline.tokens_of(statement),
        ));
    }
}

/// A line that goes takes its own comment with it.
pub fn deletion_of(collector: &Collector, kind: Kind, tokens: Tokens) -> Option<Edit> {
    collector.edit_of(kind, vec![collector.layout.taking_out(tokens)])
}

fn drop_branch(collector: &mut Collector, statement: StatementId, branch: BlockId) {
    let outline = collector.outline;
    let tokens = outline.blocks[branch].with_header();
    let is_first = tokens.start == outline.statements[statement].tokens.start;
    if !is_first {
        collector.keep(deletion_of(collector, Kind::Deletion, tokens));
    } else if outline.source.has_at(tokens.end, "else if")
        && tokens.end < outline.statements[statement].tokens.end
    {
        collector.replace(Kind::Deletion, tokens.start..tokens.end + 1, "");
    }
}

/// The statements of a block, without its braces.
pub fn contents(collector: &Collector, block: BlockId) -> Option<Tokens> {
    let outline = collector.outline;
    let statements = &outline.blocks[block].statements;
    let first = &outline.statements[*statements.first()?];
    let last = &outline.statements[*statements.last()?];
    Some(first.tokens.start..last.tokens.end)
}

/// Puts one branch in place of the whole `if`.
fn keep_only(collector: &mut Collector, statement: StatementId, branch: BlockId) {
    let whole = collector.outline.tokens_of(statement);
    let Some(kept) = contents(collector, branch) else {
        return;
    };
    let loses_comment = collector.has_comment(whole.start..kept.start + 1)
        || collector.has_comment(kept.end - 1..whole.end);
    let only_leaves = collector.outline.blocks[branch]
        .statements
        .iter()
        .any(|&inner| collector.outline.is_exit(inner));
    if loses_comment || only_leaves {
        return;
    }
    let lines = collector.layout.lines_of(kept);
    if let Some(change) = lines.and_then(|lines| collector.layout.replacement(whole, &lines)) {
        collector.add(Kind::Deletion, vec![change]);
    }
}

fn add_exit(collector: &mut Collector, branch: BlockId) {
    let outline = collector.outline;
    let end = outline.end_of(branch);
    if !collector.places.contains(&end) {
        return;
    }
    let exits: &[&str] = if outline.is_in_a_loop(branch) {
        &["continue", "break", "return"]
    } else {
        &["return"]
    };
    for exit in exits {
        collector.insert(Kind::Exit, end, &[collector.layout.statement(exit)]);
    }
}

/// `else if` becomes `if`.
fn drop_else(collector: &mut Collector, statement: StatementId, branch: BlockId) {
    let outline = collector.outline;
    let start = outline.blocks[branch].header.start;
    if outline.token(start) == "elif" {
        collector.replace_token(Kind::DroppedElse, start, "if");
    } else if outline.source.has_at(start, "else if")
        && outline.blocks[outline.statements[statement].block].form != Form::Bare
    {
        let new = if outline.syntax.semicolons_are_optional && !outline.brackets.starts_line(start)
        {
            "; if"
        } else {
            "if"
        };
        collector.replace(Kind::DroppedElse, start..start + 2, new);
    }
}

/// Makes the next statement, or all the rest of the block, the `else` of an `if` that has none.
fn add_else(collector: &mut Collector, statement: StatementId) {
    let outline = collector.outline;
    let has_else = outline.statements[statement]
        .bodies
        .iter()
        .any(|&branch| outline.blocks[branch].test.is_none());
    let after = outline.place_after(statement);
    let Some(next) = outline.statement_after(after).filter(|_| !has_else) else {
        return;
    };
    let next = outline.tokens_of(next);
    if outline.token(next.start) == "if" {
        let else_if = if outline.syntax.blocks == Blocks::Indented {
            "elif"
        } else {
            "else if"
        };
        if outline.syntax.blocks == Blocks::AlwaysBraced {
            put_else(collector, next.start..next.start + 1, &[else_if.into()]);
        } else {
            collector.replace_token(Kind::Else, next.start, else_if);
        }
    }
    let rest = next.start..outline.position(outline.end_of(after.block));
    for tokens in [next, rest] {
        if let Some(body) = collector.layout.lines_of(tokens.clone()) {
            put_else(collector, tokens, &collector.layout.block("else", &body));
        }
    }
}

/// After a closing brace, the `else` goes on the brace's line, as Go demands.
fn put_else(collector: &mut Collector, tokens: Tokens, lines: &[String]) {
    let outline = collector.outline;
    let Some(mut change) = collector.layout.replacement(tokens.clone(), lines) else {
        return;
    };
    let last = tokens.start - 1;
    let follows_brace = outline.syntax.blocks != Blocks::Indented && outline.token(last) == "}";
    if follows_brace && !collector.has_comment(last..tokens.start + 1) {
        let span = outline.source.span(last).end..change.span.end;
        change = Change {
            span,
            text: format!(" {}", change.text),
        };
    }
    collector.add(Kind::Else, vec![change]);
}
