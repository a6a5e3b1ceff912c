//! Statements and branches that go, and exits and `else`s that come.

use super::edit::{Action, Kind};
use super::maker::Maker;
use crate::source::{BlockId, BlockKind, Blocks, Change, Form, Place, StatementId, Tokens};

pub fn add(maker: &mut Maker) {
    let code = maker.code;
    for statement in code.steps() {
        delete(maker, statement);
    }
    for statement in code
        .steps()
        .filter(|&step| code.token(code.statements[step].tokens.start) == "if")
    {
        for &branch in &code.statements[statement].bodies {
            drop_branch(maker, statement, branch);
            keep_only(maker, statement, branch);
            add_exit(maker, branch);
            drop_else(maker, statement, branch);
        }
        add_else(maker, statement);
    }
}

/// Whether its block can do without it.
pub fn can_leave(maker: &Maker, statement: StatementId) -> bool {
    let block = &maker.code.blocks[maker.code.statements[statement].block];
    block.statements.len() > 1 || (block.form == Form::Braced && block.kind != BlockKind::Branch)
}

/// The later uses of the variables that a statement declares.
pub fn dependent_uses(maker: &Maker, statement: StatementId) -> Vec<usize> {
    let code = maker.code;
    let variables = maker.variables;
    let tokens = code.statements[statement].tokens.clone();
    let mut uses = Vec::new();
    for token in tokens
        .clone()
        .filter(|&token| variables.is_declaration(token))
    {
        let name = code.token(token);
        let depends = |&later: &usize| {
            let declaration = variables.declaration(name, code.block_of(later), later);
            later >= tokens.end && declaration == Some(token) && !is_assigned_afresh(maker, later)
        };
        uses.extend(variables.uses(name).iter().copied().filter(depends));
    }
    uses
}

/// In a language without declarations, any assignment can be the first.
fn is_assigned_afresh(maker: &Maker, token: usize) -> bool {
    maker.code.syntax.blocks == Blocks::Indented && maker.code.token(token + 1) == "="
}

fn delete(maker: &mut Maker, statement: StatementId) {
    let code = maker.code;
    let is_needed =
        code.syntax.blocks != Blocks::Indented && !dependent_uses(maker, statement).is_empty();
    if can_leave(maker, statement) && !is_needed {
        delete_tokens(maker, code.statements[statement].tokens.clone());
    }
}

fn delete_tokens(maker: &mut Maker, tokens: Tokens) {
    if maker.has_comment(tokens.clone()) {
        return delete_around_comments(maker, tokens);
    }
    if !maker.layout.has_lines_to_itself(tokens.clone()) {
        return maker.replace(Kind::Deletion, tokens, "");
    }
    let action = Action::Delete(maker.layout.line_numbers(tokens.clone()));
    maker.add(Kind::Deletion, action, vec![maker.layout.deletion(tokens)]);
}

/// Line by line, so that the comments among the code stay.
fn delete_around_comments(maker: &mut Maker, tokens: Tokens) {
    let mut changes = Vec::new();
    let mut start = tokens.start;
    for end in tokens.start + 1..=tokens.end {
        if end == tokens.end
            || maker.code.brackets.starts_line(end)
            || maker.has_comment(end - 1..end + 1)
        {
            changes.push(maker.layout.deletion(start..end));
            start = end;
        }
    }
    maker.add(Kind::Deletion, Action::Other, changes);
}

fn drop_branch(maker: &mut Maker, statement: StatementId, branch: BlockId) {
    let code = maker.code;
    let tokens = code.blocks[branch].with_header();
    let is_first = tokens.start == code.statements[statement].tokens.start;
    if !is_first {
        delete_tokens(maker, tokens);
    } else if code.source.has_at(tokens.end, "else if")
        && tokens.end < code.statements[statement].tokens.end
    {
        maker.replace(Kind::Deletion, tokens.start..tokens.end + 1, "");
    }
}

/// The statements of a block, without its braces.
fn contents(maker: &Maker, block: BlockId) -> Option<Tokens> {
    let code = maker.code;
    let statements = &code.blocks[block].statements;
    let first = &code.statements[*statements.first()?];
    let last = &code.statements[*statements.last()?];
    Some(first.tokens.start..last.tokens.end)
}

/// One branch in place of the whole `if`.
fn keep_only(maker: &mut Maker, statement: StatementId, branch: BlockId) {
    let whole = maker.code.statements[statement].tokens.clone();
    let Some(kept) = contents(maker, branch) else {
        return;
    };
    let loses_comment = maker.has_comment(whole.start..kept.start + 1)
        || maker.has_comment(kept.end - 1..whole.end);
    let only_leaves = maker.code.blocks[branch]
        .statements
        .iter()
        .any(|&inner| maker.code.is_exit(inner));
    if loses_comment || only_leaves {
        return;
    }
    let lines = maker.layout.lines_of(kept);
    if let Some(change) = lines.and_then(|lines| maker.layout.replacement(whole, &lines)) {
        maker.add(Kind::Deletion, Action::Other, vec![change]);
    }
}

fn add_exit(maker: &mut Maker, branch: BlockId) {
    let code = maker.code;
    let end = code.end_of(branch);
    if !maker.places.contains(&end) {
        return;
    }
    let exits: &[&str] = if code.is_in_a_loop(branch) {
        &["continue", "break", "return"]
    } else {
        &["return"]
    };
    for exit in exits {
        maker.insert(Kind::Flow, end, &[maker.layout.statement(exit)]);
    }
}

/// `if` for `else if`.
fn drop_else(maker: &mut Maker, statement: StatementId, branch: BlockId) {
    let code = maker.code;
    let start = code.blocks[branch].header.start;
    if code.token(start) == "elif" {
        maker.replace_token(Kind::Flow, start, "if");
    } else if code.source.has_at(start, "else if")
        && code.blocks[code.statements[statement].block].form != Form::Bare
    {
        let new = if code.syntax.semicolons_are_optional && !code.brackets.starts_line(start) {
            "; if"
        } else {
            "if"
        };
        maker.replace(Kind::Flow, start..start + 2, new);
    }
}

/// Makes the next statement, or all the rest of the block, the `else` of an `if` that has none.
fn add_else(maker: &mut Maker, statement: StatementId) {
    let code = maker.code;
    let has_else = code.statements[statement]
        .bodies
        .iter()
        .any(|&branch| code.blocks[branch].test.is_none());
    let before = code.place_before(statement);
    let after = Place {
        index: before.index + 1,
        ..before
    };
    let Some(next) = code.statement_after(after).filter(|_| !has_else) else {
        return;
    };
    let next = code.statements[next].tokens.clone();
    if code.token(next.start) == "if" {
        let else_if = if code.syntax.blocks == Blocks::Indented {
            "elif"
        } else {
            "else if"
        };
        if code.syntax.blocks == Blocks::AlwaysBraced {
            put_else(maker, next.start..next.start + 1, &[else_if.into()]);
        } else {
            maker.replace_token(Kind::Flow, next.start, else_if);
        }
    }
    let rest = next.start..code.position(code.end_of(after.block));
    for tokens in [next, rest] {
        if let Some(body) = maker.layout.lines_of(tokens.clone()) {
            put_else(maker, tokens, &maker.layout.block("else", &body));
        }
    }
}

/// After a closing brace, the `else` goes on the brace's line, as Go demands.
fn put_else(maker: &mut Maker, tokens: Tokens, lines: &[String]) {
    let code = maker.code;
    let Some(mut change) = maker.layout.replacement(tokens.clone(), lines) else {
        return;
    };
    let last = tokens.start - 1;
    let follows_brace = code.syntax.blocks != Blocks::Indented && code.token(last) == "}";
    if follows_brace && !maker.has_comment(last..tokens.start + 1) {
        let span = code.source.span(last).end..change.span.end;
        change = Change {
            span,
            text: format!(" {}", change.text),
        };
    }
    maker.add(Kind::Flow, Action::Other, vec![change]);
}
