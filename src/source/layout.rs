//! Takes statements out and puts them in, in the file's own layout.

use super::change::{Change, Lines};
use super::outline::{Outline, Place};
use super::syntax::Blocks;
use super::tokens::TokenKind;
use super::tree::{Block, Form, StatementId, Tokens};
use std::ops::Range;

/// A file's own indentation and line breaks, in which new code is written.
pub struct Layout<'a> {
    outline: &'a Outline<'a>,
    line_break: &'static str,
    /// One level of indentation.
    one_indent: &'a str,
    semicolon: &'static str,
}

impl<'a> Layout<'a> {
    pub fn of(outline: &'a Outline<'a>) -> Layout<'a> {
        let ends_in_semicolon =
            |action: StatementId| outline.token(outline.statements[action].tokens.end - 1) == ";";
        let (with, without): (Vec<_>, Vec<_>) = outline
            .actions()
            .filter(|&action| outline.statements[action].bodies.is_empty())
            .partition(|&action| ends_in_semicolon(action));
        let has_semicolons = !outline.syntax.semicolons_are_optional || with.len() > without.len();
        Layout {
            outline,
            line_break: if outline.source.text.contains("\r\n") {
                "\r\n"
            } else {
                "\n"
            },
            one_indent: outline
                .blocks
                .iter()
                .find_map(|block| indent_of_one_level(outline, block))
                .unwrap_or("    "),
            semicolon: if has_semicolons { ";" } else { "" },
        }
    }

    /// A simple statement, with a semicolon if the file has them.
    pub fn statement(&self, code: &str) -> String {
        format!("{code}{}", self.semicolon)
    }

    pub fn if_then(&self, test: &str, body: &[String]) -> Vec<String> {
        match (self.outline.syntax.blocks, body) {
            (Blocks::AfterParentheses, [only]) => vec![format!("if ({test}) {only}")],
            (Blocks::AfterParentheses, _) => self.block(&format!("if ({test})"), body),
            _ => self.block(&format!("if {test}"), body),
        }
    }

    pub fn block(&self, header: &str, body: &[String]) -> Vec<String> {
        let indented = body.iter().map(|line| indented(self.one_indent, line));
        if self.outline.syntax.blocks == Blocks::Indented {
            return [format!("{header}:")].into_iter().chain(indented).collect();
        }
        [format!("{header} {{")]
            .into_iter()
            .chain(indented)
            .chain(["}".into()])
            .collect()
    }

    pub fn line_numbers(&self, tokens: Tokens) -> Lines {
        self.outline.brackets.line_of(tokens.start)..=self.outline.brackets.line_of(tokens.end - 1)
    }

    pub fn has_lines_to_itself(&self, tokens: Tokens) -> bool {
        let brackets = &self.outline.brackets;
        let start = self.outline.source.span(tokens.start).start;
        let is_first = brackets.line_start(start) + brackets.indent_of(tokens.start).len() == start;
        is_first && self.ends_its_line(tokens.end - 1)
    }

    /// Whether nothing follows the token on its line, but for a comment that ends there too.
    fn ends_its_line(&self, token: usize) -> bool {
        let rest = self.rest_of_line(token);
        self.outline.brackets.starts_line(token + 1)
            && rest.matches("/*").count() == rest.matches("*/").count()
    }

    /// What follows the token on its line, without the line break.
    fn rest_of_line(&self, token: usize) -> &'a str {
        let end = self.outline.source.span(token).end;
        let rest = &self.outline.source.text[end..self.outline.brackets.next_line_start(end)];
        rest.trim_end_matches(['\r', '\n'])
    }

    /// The code, without the indentation of its first line. `None` if a string or a comment in it
    /// spans lines, since indenting would change that.
    pub fn lines_of(&self, tokens: Tokens) -> Option<Vec<String>> {
        let outline = self.outline;
        let text = outline.text(tokens.clone());
        let is_long_string = |token: usize| {
            outline.source.is(token, TokenKind::Text) && outline.token(token).contains('\n')
        };
        if tokens.clone().any(is_long_string) || (text.contains('\n') && text.contains("/*")) {
            return None;
        }
        let indent = outline.brackets.indent_of(tokens.start);
        let lines = text
            .lines()
            .map(|line| line.strip_prefix(indent).unwrap_or(line).to_string());
        Some(lines.collect())
    }

    /// As `lines_of`, with the comment after them if they have their lines to themselves.
    pub fn lines_to_move(&self, tokens: Tokens) -> Option<Vec<String>> {
        let mut lines = self.lines_of(tokens.clone())?;
        let last = lines.last_mut()?;
        if self.has_lines_to_itself(tokens.clone()) {
            *last += self.rest_of_line(tokens.end - 1);
        }
        Some(lines)
    }

    /// Takes the code out, with whatever `lines_to_move` takes along.
    pub fn taking_out(&self, tokens: Tokens) -> Change {
        let span = self.span_of(tokens.clone());
        if !self.has_lines_to_itself(tokens) {
            return Change::removal(self.with_spacing(span));
        }
        let brackets = &self.outline.brackets;
        Change::removal(brackets.line_start(span.start)..brackets.next_line_start(span.end))
    }

    pub fn span_of(&self, tokens: Tokens) -> Range<usize> {
        let source = self.outline.source;
        source.span(tokens.start).start..source.span(tokens.end - 1).end
    }

    /// With the spaces on one side, so that no double or stray space is left when it goes.
    pub fn with_spacing(&self, span: Range<usize>) -> Range<usize> {
        let text = &self.outline.source.text;
        let before = text[..span.start].trim_end_matches(' ');
        let after = text[span.end..].trim_start_matches(' ');
        let has_space_after = text[span.end..].starts_with(' ');
        let follows_code =
            !before.is_empty() && !before.ends_with(['\n', '\t']) && before.len() < span.start;
        let closes = after.is_empty() || after.starts_with([')', ']', ',', ';', ':', '\r', '\n']);
        if follows_code && (has_space_after || closes) {
            before.len()..span.end
        } else {
            span.start..text.len() - after.len()
        }
    }

    /// With a space on any side where it would run into a name.
    pub fn apart_from_neighbours(&self, span: &Range<usize>, new: &str) -> String {
        let text = &self.outline.source.text;
        let is_word = |character: char| character.is_alphanumeric() || character == '_';
        let touches_before = text[..span.start].ends_with(is_word) && new.starts_with(is_word);
        let touches_after = text[span.end..].starts_with(is_word) && new.ends_with(is_word);
        let space = |is_needed: bool| if is_needed { " " } else { "" };
        format!("{}{new}{}", space(touches_before), space(touches_after))
    }

    /// Puts other lines in place of code that starts its line.
    pub fn replacement(&self, tokens: Tokens, lines: &[String]) -> Option<Change> {
        let span = self.span_of(tokens.clone());
        if !self.outline.brackets.starts_line(tokens.start) {
            return Some(Change {
                span,
                text: self.on_one_line(lines)?,
            });
        }
        let indent = self.outline.brackets.indent_of(tokens.start);
        let text = self.whole_lines(lines, indent).trim().to_string();
        Some(Change { span, text })
    }

    /// `None` if the lines cannot be written there. A bare block gains braces.
    pub fn insertion(&self, place: Place, lines: &[String]) -> Option<Vec<Change>> {
        let outline = self.outline;
        let mut changes = Vec::new();
        let (neighbour, change) = match outline.statement_after(place) {
            Some(next) => (next, self.before(next, lines)?),
            None => {
                let last = outline.statement_before(place)?;
                (last, self.after(last, lines)?)
            }
        };
        changes.push(change);
        let block = &outline.blocks[place.block];
        if block.form == Form::Bare {
            let header_end = outline.source.span(block.header.end - 1).end;
            changes.insert(0, Change::insertion(header_end, " {"));
            changes.push(self.closing_brace(block, neighbour));
        }
        Some(changes)
    }

    fn before(&self, statement: StatementId, lines: &[String]) -> Option<Change> {
        let brackets = &self.outline.brackets;
        let first = self.outline.statements[statement].tokens.start;
        let start = self.outline.source.span(first).start;
        let indent = brackets.indent_of(first);
        if brackets.line_start(start) + indent.len() == start {
            return Some(Change::insertion(
                brackets.line_start(start),
                self.whole_lines(lines, indent),
            ));
        }
        let text = self.on_one_line(lines)?;
        Some(Change::insertion(
            start,
            format!("{text}{} ", self.separator_after(&text)),
        ))
    }

    fn after(&self, statement: StatementId, lines: &[String]) -> Option<Change> {
        let tokens = self.outline.tokens_of(statement);
        if self.has_lines_to_itself(tokens.clone()) {
            let indent = self.outline.brackets.indent_of(tokens.start);
            return Some(self.below(tokens.end - 1, &self.whole_lines(lines, indent)));
        }
        let separator = self.separator_after(self.outline.token(tokens.end - 1));
        let text = format!("{separator} {}", self.on_one_line(lines)?);
        Some(Change::insertion(self.span_of(tokens).end, text))
    }

    /// Whole lines, after the line of this token, which may be the last and have no line break.
    fn below(&self, token: usize, lines: &str) -> Change {
        let at = self
            .outline
            .brackets
            .next_line_start(self.outline.source.span(token).end);
        if self.outline.source.text[..at].ends_with('\n') {
            return Change::insertion(at, lines);
        }
        Change::insertion(at, format!("{}{}", self.line_break, lines.trim_end()))
    }

    fn closing_brace(&self, block: &Block, only_statement: StatementId) -> Change {
        let tokens = self.outline.tokens_of(only_statement);
        if !self.has_lines_to_itself(tokens.clone()) {
            return Change::insertion(self.span_of(tokens).end, " }");
        }
        let indent = self.outline.brackets.indent_of(block.header.start);
        self.below(tokens.end - 1, &self.whole_lines(&["}".into()], indent))
    }

    fn whole_lines(&self, lines: &[String], indent: &str) -> String {
        lines
            .iter()
            .map(|line| indented(indent, line) + self.line_break)
            .collect()
    }

    /// `None` if a comment needs the line breaks, or a block does, which would be unreadable.
    fn on_one_line(&self, lines: &[String]) -> Option<String> {
        let syntax = self.outline.syntax;
        let has_comment = lines
            .iter()
            .any(|line| line.contains(syntax.lexicon.line_comment));
        let has_block = lines.iter().any(|line| line.ends_with([':', '{']));
        if has_comment || has_block {
            return None;
        }
        let mut text = String::new();
        for line in lines {
            if !text.is_empty() {
                text = format!("{text}{} ", self.separator_after(&text));
            }
            text += line.trim();
        }
        Some(text)
    }

    fn separator_after(&self, code: &str) -> &'static str {
        if code.ends_with([';', '{']) || !self.outline.syntax.semicolons_are_optional {
            ""
        } else {
            ";"
        }
    }
}

fn indented(indent: &str, line: &str) -> String {
    if line.trim().is_empty() {
        line.into()
    } else {
        format!("{indent}{line}")
    }
}

/// How much deeper than its header a block's first statement stands.
fn indent_of_one_level<'a>(outline: &'a Outline<'a>, block: &Block) -> Option<&'a str> {
    block.owner?;
    let first = outline.statements[*block.statements.first()?].tokens.start;
    let outer = outline.brackets.indent_of(block.header.start);
    let one_indent = outline.brackets.indent_of(first).strip_prefix(outer)?;
    (!one_indent.is_empty()).then_some(one_indent)
}
