//! Finds the statements of a language whose blocks stand in braces.

use super::brackets::Brackets;
use super::syntax::{Blocks, Syntax};
use super::tokens::TokenKind;
use super::tree::{BlockId, BlockKind, Form, StatementId, Tokens, Tree, Unreadable, MOST_DEPTH};

const CLASS_KEYWORDS: [&str; 8] = [
    "class",
    "struct",
    "impl",
    "interface",
    "namespace",
    "object",
    "mod",
    "trait",
];
/// A brace after one of these opens a value, not code.
const BEFORE_A_VALUE: [&str; 12] = [
    "=", "(", ",", "[", ":", "?", "return", "const", "let", "var", "import", "::",
];
/// A line that ends in a symbol is unfinished, unless it is one of these.
const LAST_SYMBOLS: [&str; 6] = [")", "]", "}", "++", "--", "!!"];
/// A line that starts with one of these carries on the one before.
const FIRST_SYMBOLS: [&str; 9] = [".", "?.", "?:", "?", ":", "&&", "||", "{", "+"];

pub fn parse(brackets: &Brackets, syntax: &Syntax) -> Result<Tree, Unreadable> {
    let tokens = brackets.source.tokens.len();
    let mut parser = Parser {
        brackets,
        syntax,
        tree: Tree::new(Form::Braced, tokens),
        depth: 0,
    };
    parser.statements(Tree::FILE, 0..tokens)?;
    Ok(parser.tree)
}

/// The methods that read something return the index after it.
struct Parser<'a> {
    brackets: &'a Brackets<'a>,
    syntax: &'a Syntax,
    tree: Tree,
    depth: usize,
}

impl Parser<'_> {
    fn token(&self, index: usize) -> &str {
        self.brackets.source.token(index)
    }

    fn statements(&mut self, block: BlockId, mut rest: Tokens) -> Result<(), Unreadable> {
        while !rest.is_empty() {
            let is_access_label =
                matches!(self.token(rest.start), "public" | "private" | "protected")
                    && self.token(rest.start + 1) == ":";
            rest.start = if is_access_label {
                rest.start + 2
            } else if self.token(rest.start) == ";" {
                rest.start + 1
            } else {
                self.statement(block, rest.clone())?
            };
        }
        Ok(())
    }

    /// Reads the statement at the front of `rest`, which is not empty.
    fn statement(&mut self, block: BlockId, rest: Tokens) -> Result<usize, Unreadable> {
        self.depth += 1;
        if self.depth > MOST_DEPTH {
            return Err(self.brackets.unclear(rest.start));
        }
        let id = self.tree.add_statement(block, rest.start);
        let end = match self.token(rest.start) {
            "#" => (rest.start + 1..rest.end)
                .find(|&index| self.brackets.starts_line(index))
                .unwrap_or(rest.end),
            "if" => self.branches(id, rest)?,
            "for" | "foreach" | "while" => self.clause(id, BlockKind::Loop, rest.start, rest)?,
            _ => self.other(id, rest)?,
        };
        self.tree.statements[id].tokens.end = end;
        self.depth -= 1;
        Ok(end)
    }

    fn branches(&mut self, owner: StatementId, rest: Tokens) -> Result<usize, Unreadable> {
        let mut at = self.clause(owner, BlockKind::Branch, rest.start, rest.clone())?;
        while at < rest.end && self.token(at) == "else" {
            if self.token(at + 1) != "if" {
                return self.body(owner, BlockKind::Branch, at..at + 1, rest.end);
            }
            at = self.clause(owner, BlockKind::Branch, at + 1, at..rest.end)?;
        }
        Ok(at)
    }

    /// A header whose `if`, `for` or `while` is at `keyword`, and its body.
    fn clause(
        &mut self,
        owner: StatementId,
        kind: BlockKind,
        keyword: usize,
        rest: Tokens,
    ) -> Result<usize, Unreadable> {
        let first = keyword + 1;
        let (inside, header_end) =
            if self.syntax.blocks == Blocks::AfterParentheses && self.token(first) == "(" {
                (
                    first + 1..self.brackets.partner(first),
                    self.brackets.after(first),
                )
            } else {
                let brace = self
                    .brackets
                    .outermost(first..rest.end)
                    .find(|&index| self.opens_a_body(index));
                let brace = brace.ok_or(self.brackets.unclear(keyword))?;
                (first..brace, brace)
            };
        let body = self.tree.blocks.len();
        let end = self.body(owner, kind, rest.start..header_end, rest.end)?;
        if matches!(self.token(keyword), "if" | "while") && !inside.is_empty() {
            self.tree.blocks[body].test = Some(inside);
        }
        Ok(end)
    }

    /// Not the brace in `range []int{1, 2} {`.
    fn opens_a_body(&self, index: usize) -> bool {
        self.token(index) == "{" && !self.is_after_a_type(index)
    }

    fn is_after_a_type(&self, brace: usize) -> bool {
        let before = brace.saturating_sub(1);
        self.brackets.source.is(before, TokenKind::Name)
            && self.brackets.source.token_before(before) == "]"
    }

    fn body(
        &mut self,
        owner: StatementId,
        kind: BlockKind,
        header: Tokens,
        limit: usize,
    ) -> Result<usize, Unreadable> {
        let start = header.end;
        if start >= limit {
            return Err(self.brackets.unclear(header.start));
        }
        let form = if self.token(start) == "{" {
            Form::Braced
        } else {
            Form::Bare
        };
        let block = self.tree.add_block(owner, kind, form, header);
        let end = if form == Form::Braced {
            self.statements(block, start + 1..self.brackets.partner(start))?;
            self.brackets.after(start)
        } else {
            self.statement(block, start..limit)?
        };
        self.tree.blocks[block].end = end;
        Ok(end)
    }

    /// A simple statement or a definition. Any code in braces within it becomes a body.
    fn other(&mut self, owner: StatementId, rest: Tokens) -> Result<usize, Unreadable> {
        let end = self.end_of_other(rest.clone());
        let mut header_start = rest.start;
        let mut at = rest.start;
        while at < end {
            if self.holds_code(at) {
                let header = header_start..at;
                at = self.body(owner, self.kind_of(header.clone()), header, end)?;
                header_start = at;
            } else {
                at += 1;
            }
        }
        Ok(end)
    }

    fn end_of_other(&self, rest: Tokens) -> usize {
        for index in self.brackets.outermost(rest.clone()) {
            let next = self.brackets.after(index);
            if self.token(index) == ";"
                || self.ends_at_line_end(next)
                || self.ends_a_definition(index, rest.start)
            {
                return next;
            }
        }
        rest.end
    }

    fn ends_at_line_end(&self, next: usize) -> bool {
        if !self.syntax.semicolons_are_optional || !self.brackets.starts_line(next) {
            return false;
        }
        let last = next - 1;
        let is_finished = !self.brackets.source.is(last, TokenKind::Symbol)
            || LAST_SYMBOLS.contains(&self.token(last))
            || self.brackets.is_in_types(last)
            || self.brackets.source.has_at(last.saturating_sub(1), ". *");
        is_finished && !FIRST_SYMBOLS.contains(&self.token(next))
    }

    /// Whether the statement that began at `start` ends with the braces that open at `index`.
    fn ends_a_definition(&self, index: usize, start: usize) -> bool {
        let next = self.brackets.after(index);
        let goes_on = match self.token(next) {
            "catch" | "finally" | "else" => true,
            "while" => self.token(start) == "do",
            "#" | "@" | "{" | "~" => false,
            _ => self.brackets.source.is(next, TokenKind::Symbol),
        };
        self.token(index) == "{" && !goes_on
    }

    fn holds_code(&self, index: usize) -> bool {
        if self.token(index) != "{" {
            return false;
        }
        let before = self.brackets.source.token_before(index);
        let mut inside = index + 1..self.brackets.partner(index);
        if inside.any(|inner| self.token(inner) == ";") || before == ")" {
            return true;
        }
        let may_lack_semicolons =
            self.syntax.semicolons_are_optional || self.syntax.blocks == Blocks::AlwaysBraced;
        may_lack_semicolons && !BEFORE_A_VALUE.contains(&before) && !self.is_after_a_type(index)
    }

    fn kind_of(&self, header: Tokens) -> BlockKind {
        let words: Vec<&str> = self
            .brackets
            .outermost(header)
            .map(|index| self.token(index))
            .collect();
        let has = |word: &str| words.contains(&word);
        match words[..] {
            ["do" | "loop" | "repeat", ..] => BlockKind::Loop,
            [] | ["try" | "catch" | "finally" | "switch" | "match" | "when", ..] => {
                BlockKind::Other
            }
            // A loop with a label.
            _ if has("for") && has(":") || has("while") => BlockKind::Loop,
            _ if has("if") || has("else") => BlockKind::Other,
            _ if CLASS_KEYWORDS.into_iter().any(has) && !has("(") => BlockKind::Class,
            _ => BlockKind::Function,
        }
    }
}
