//! Statements and the blocks that hold them.

use std::ops::Range;

/// Deeper than any solution, and shallow enough for our own stack.
pub const MOST_DEPTH: usize = 60;

/// A run of tokens, by their indices.
pub type Tokens = Range<usize>;
/// An index into the list of statements.
pub type StatementId = usize;
/// An index into the list of blocks.
pub type BlockId = usize;

/// Why a source cannot be edited.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    TooLong,
    /// A bracket, a string or the indentation cannot be followed from this line on.
    Unclear {
        line: usize,
    },
}

/// One statement or definition, with any blocks of its own.
pub struct Statement {
    pub tokens: Tokens,
    /// The block that holds it.
    pub block: BlockId,
    /// Its own blocks, such as the branches of an `if`.
    pub bodies: Vec<BlockId>,
}

/// What a block is the body of.
#[derive(Clone, Copy, PartialEq)]
pub enum BlockKind {
    File,
    Class,
    Function,
    Loop,
    /// After `if`, `else if` or `else`.
    Branch,
    Other,
}

/// How a block is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Braced,
    /// One statement, with no braces around it.
    Bare,
    Indented,
}

/// A list of statements under one header.
pub struct Block {
    pub kind: BlockKind,
    pub form: Form,
    /// `None` for the file.
    pub owner: Option<StatementId>,
    /// What comes before its statements, such as `else if (a)`, without any opening brace.
    pub header: Tokens,
    /// The condition of an `if` or a `while`.
    pub test: Option<Tokens>,
    /// The index after its last token, which may be a closing brace.
    pub end: usize,
    pub statements: Vec<StatementId>,
}

impl Block {
    pub fn with_header(&self) -> Tokens {
        self.header.start..self.end
    }
}

/// Both lists are in the order of the source, and the first block is the file.
pub struct Tree {
    pub statements: Vec<Statement>,
    pub blocks: Vec<Block>,
}

impl Tree {
    pub const FILE: BlockId = 0;

    pub fn new(form: Form, tokens: usize) -> Tree {
        let file = Block {
            kind: BlockKind::File,
            form,
            owner: None,
            header: 0..0,
            test: None,
            end: tokens,
            statements: Vec::new(),
        };
        Tree {
            statements: Vec::new(),
            blocks: vec![file],
        }
    }

    /// The caller sets its end.
    pub fn add_statement(&mut self, block: BlockId, start: usize) -> StatementId {
        let id = self.statements.len();
        self.statements.push(Statement {
            tokens: start..start + 1,
            block,
            bodies: Vec::new(),
        });
        self.blocks[block].statements.push(id);
        id
    }

    /// The caller sets its end, and any test.
    pub fn add_block(
        &mut self,
        owner: StatementId,
        kind: BlockKind,
        form: Form,
        header: Tokens,
    ) -> BlockId {
        let id = self.blocks.len();
        self.blocks.push(Block {
            kind,
            form,
            owner: Some(owner),
            end: header.end,
            header,
            test: None,
            statements: Vec::new(),
        });
        self.statements[owner].bodies.push(id);
        id
    }
}
