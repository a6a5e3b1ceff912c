//! Finds the statements of a language whose blocks are indented.

use super::brackets::Brackets;
use super::tree::{BlockId, BlockKind, Form, StatementId, Tokens, Tree, Unreadable, MOST_DEPTH};

const LATER_CLAUSES: [&str; 4] = ["elif", "else", "except", "finally"];

pub fn parse(brackets: &Brackets) -> Result<Tree, Unreadable> {
    let tokens = brackets.source.tokens.len();
    let mut parser = Parser {
        brackets,
        tree: Tree::new(Form::Indented, tokens),
        at: 0,
        depth: 0,
    };
    if tokens > 0 {
        parser.lines(Tree::FILE)?;
    }
    if parser.at < tokens {
        return Err(brackets.unclear(parser.at));
    }
    Ok(parser.tree)
}

struct Parser<'a> {
    brackets: &'a Brackets<'a>,
    tree: Tree,
    /// The next token.
    at: usize,
    depth: usize,
}

impl Parser<'_> {
    /// Reads on for as long as lines are indented as the next one is.
    fn lines(&mut self, block: BlockId) -> Result<(), Unreadable> {
        self.depth += 1;
        if self.depth > MOST_DEPTH {
            return Err(self.brackets.unclear(self.at));
        }
        let indent = self.brackets.indent_of(self.at);
        while self.next_is_indented_by(indent) {
            match self.header() {
                Some(header) => self.compound(block, header, indent)?,
                None => self.simple_statements(block),
            }
        }
        self.depth -= 1;
        Ok(())
    }

    fn next_is_indented_by(&self, indent: &str) -> bool {
        self.at < self.brackets.source.tokens.len() && self.brackets.indent_of(self.at) == indent
    }

    /// Brackets carry a line on.
    fn rest_of_line(&self) -> Tokens {
        let mut end = self.brackets.after(self.at);
        while !self.brackets.starts_line(end) {
            end = self.brackets.after(end);
        }
        self.at..end
    }

    /// Up to and including the colon, if the next line opens a block.
    fn header(&self) -> Option<Tokens> {
        let source = self.brackets.source;
        let line = self.rest_of_line();
        let ends_in_colon = source.token(line.end - 1) == ":";
        if kind_of(source.token(self.at)).is_none() && !ends_in_colon {
            return None;
        }
        let colon = self
            .brackets
            .outermost(line)
            .find(|&index| source.token(index) == ":")?;
        Some(self.at..colon + 1)
    }

    fn compound(
        &mut self,
        block: BlockId,
        first_header: Tokens,
        indent: &str,
    ) -> Result<(), Unreadable> {
        let statement = self.tree.add_statement(block, self.at);
        self.clause(statement, first_header, indent)?;
        while self.next_is_indented_by(indent)
            && LATER_CLAUSES.contains(&self.brackets.source.token(self.at))
        {
            let header = self.header().ok_or(self.brackets.unclear(self.at))?;
            self.clause(statement, header, indent)?;
        }
        self.tree.statements[statement].tokens.end = self.at;
        Ok(())
    }

    fn clause(
        &mut self,
        owner: StatementId,
        header: Tokens,
        indent: &str,
    ) -> Result<(), Unreadable> {
        let keyword = self.brackets.source.token(header.start);
        let kind = kind_of(keyword).unwrap_or(BlockKind::Other);
        let body = self
            .tree
            .add_block(owner, kind, Form::Indented, header.clone());
        if matches!(keyword, "if" | "elif" | "while") {
            self.tree.blocks[body].test = Some(header.start + 1..header.end - 1);
        }
        self.at = header.end;
        if !self.brackets.starts_line(self.at) {
            self.simple_statements(body);
        } else if self.at < self.brackets.source.tokens.len()
            && self.brackets.indent_of(self.at).len() > indent.len()
        {
            self.lines(body)?;
        } else {
            return Err(self.brackets.unclear(header.start));
        }
        self.tree.blocks[body].end = self.at;
        Ok(())
    }

    /// The rest of the line, cut after each semicolon.
    fn simple_statements(&mut self, block: BlockId) {
        let line = self.rest_of_line();
        for index in self.brackets.outermost(line.clone()) {
            let end = self.brackets.after(index);
            if self.brackets.source.token(index) == ";" || end == line.end {
                let statement = self.tree.add_statement(block, self.at);
                self.tree.statements[statement].tokens.end = end;
                self.at = end;
            }
        }
    }
}

fn kind_of(keyword: &str) -> Option<BlockKind> {
    match keyword {
        "class" => Some(BlockKind::Class),
        "def" => Some(BlockKind::Function),
        "for" | "while" => Some(BlockKind::Loop),
        "if" | "elif" | "else" => Some(BlockKind::Branch),
        "try" | "except" | "finally" | "with" => Some(BlockKind::Other),
        _ => None,
    }
}
