//! A solution's statements, and the ways to find one's way among them.

use super::brackets::Brackets;
use super::syntax::{Blocks, Syntax};
use super::text::Source;
use super::tokens::TokenKind;
use super::tree::{Block, BlockId, BlockKind, Statement, StatementId, Tokens, Tree, Unreadable};
use super::{braces, indents};
use std::ops::Range;

/// Several times the size of any real solution, with its author's library of templates.
const MOST_TOKENS: usize = 10_000;
const MOST_BYTES: usize = 200 << 10;
const EXITS: [&str; 3] = ["continue", "break", "return"];
/// The judges call these, although the file does not name them again.
const CALLED_BY_A_JUDGE: &str = "main snakesandladders";

/// A source as statements in blocks.
pub struct Outline<'a> {
    pub source: &'a Source,
    pub syntax: &'a Syntax,
    pub brackets: Brackets<'a>,
    pub statements: Vec<Statement>,
    pub blocks: Vec<Block>,
    /// For each token, the innermost statement that holds it.
    owners: Vec<Option<StatementId>>,
    /// For each token, whether it lies outside imports and unused functions.
    is_live: Vec<bool>,
}

/// Where a statement could stand: before the one with this index in a block, or at its end.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub block: BlockId,
    pub index: usize,
}

impl<'a> Outline<'a> {
    pub fn of(source: &'a Source, syntax: &'a Syntax) -> Result<Outline<'a>, Unreadable> {
        let tokens = source.tokens.len();
        if tokens > MOST_TOKENS || source.text.len() > MOST_BYTES {
            return Err(Unreadable::TooLong);
        }
        let brackets = Brackets::of(source, syntax)?;
        let Tree { statements, blocks } = match syntax.blocks {
            Blocks::Indented => indents::parse(&brackets)?,
            Blocks::AfterParentheses | Blocks::AlwaysBraced => braces::parse(&brackets, syntax)?,
        };
        let mut outline = Outline {
            source,
            syntax,
            brackets,
            statements,
            blocks,
            owners: vec![None; tokens],
            is_live: vec![true; tokens],
        };
        for id in 0..outline.statements.len() {
            let tokens = outline.statements[id].tokens.clone();
            outline.owners[tokens.clone()].fill(Some(id));
            if outline.is_import(id) || outline.is_unused_function(id) {
                outline.is_live[tokens].fill(false);
            }
        }
        Ok(outline)
    }

    pub fn top_level(&self) -> &[StatementId] {
        &self.blocks[Tree::FILE].statements
    }

    /// Whether another function or class in its block has the same name.
    pub fn is_defined_twice(&self, statement: StatementId) -> bool {
        let start_of = |statement: StatementId| {
            let first = self.statements[statement].tokens.start;
            self.is_definition(statement)
                .then(|| [self.token(first), self.token(first + 1)])
        };
        let siblings = &self.blocks[self.statements[statement].block].statements;
        let is_namesake =
            |&other: &StatementId| other != statement && start_of(other) == start_of(statement);
        start_of(statement).is_some() && siblings.iter().any(is_namesake)
    }

    pub fn is_import(&self, statement: StatementId) -> bool {
        let start = self.statements[statement].tokens.start;
        self.syntax
            .words
            .imports
            .iter()
            .any(|phrase| self.source.has_at(start, phrase))
    }

    fn is_unused_function(&self, statement: StatementId) -> bool {
        let [body] = self.statements[statement].bodies[..] else {
            return false;
        };
        let Some(name) = self.function_name(body) else {
            return false;
        };
        let has_one_mention = self.source.find_all(name).nth(1).is_none();
        // As in f"{solve()}".
        let is_in_a_string = (0..self.source.tokens.len()).any(|index| {
            self.source.is(index, TokenKind::Text) && self.token(index).contains(name)
        });
        // Such as an override, or one of Python's `__call__` and `__lt__`.
        let lists = [CALLED_BY_A_JUDGE, self.syntax.words.called_from_outside];
        let mut listed = lists.into_iter().flat_map(str::split_whitespace);
        let is_called_from_outside = listed.any(|listed| listed == plain_spelling(name))
            || name.starts_with("__")
            || self.blocks[body]
                .header
                .clone()
                .any(|index| self.token(index) == "override");
        has_one_mention && !is_in_a_string && !is_called_from_outside
    }

    /// The name before the parameters of a function that is defined with one. A function with an
    /// annotation has none here, since something else may call it.
    fn function_name(&self, block: BlockId) -> Option<&'a str> {
        let block = &self.blocks[block];
        let mut outermost = self.brackets.outermost(block.header.clone());
        let open = outermost
            .find(|&index| matches!(self.token(index), "(" | "=" | "." | "@" | "operator"))?;
        let is_defined = self.token(open) == "("
            && self.brackets.after(open) <= block.header.end
            && open >= block.header.start + 2;
        let is_named = is_defined && self.source.is(open - 1, TokenKind::Name);
        (block.kind == BlockKind::Function && is_named).then(|| self.token(open - 1))
    }

    /// The bytes of each macro and each function that is used in more than one place outside itself.
    pub fn shared_code(&self) -> Vec<Range<usize>> {
        let mut spans = Vec::new();
        for Statement { tokens, bodies, .. } in &self.statements {
            let name = match bodies[..] {
                [body] => self.function_name(body),
                _ if self.source.has_at(tokens.start, "# define") => {
                    Some(self.token(tokens.start + 2))
                }
                _ => None,
            };
            let Some(name) = name else { continue };
            let calls = self
                .source
                .find_all(name)
                .filter(|&at| self.token(at + 1) == "(");
            if calls.filter(|call| !tokens.contains(call)).count() > 1 {
                spans.push(
                    self.source.span(tokens.start).start..self.source.span(tokens.end - 1).end,
                );
            }
        }
        spans
    }

    /// The function that LeetCode calls.
    pub fn entry_function(&self) -> Option<BlockId> {
        self.blocks.iter().position(|block| {
            let mut names = block
                .header
                .clone()
                .map(|index| plain_spelling(self.token(index)));
            block.kind == BlockKind::Function && names.any(|name| name == "snakesandladders")
        })
    }

    pub fn token(&self, index: usize) -> &'a str {
        self.source.token(index)
    }

    /// With whatever stands between them.
    pub fn text(&self, tokens: Tokens) -> &'a str {
        if tokens.is_empty() {
            return "";
        }
        &self.source.text
            [self.source.span(tokens.start).start..self.source.span(tokens.end - 1).end]
    }

    pub fn tokens_of(&self, statement: StatementId) -> Tokens {
        self.statements[statement].tokens.clone()
    }

    pub fn first_word_of(&self, statement: StatementId) -> &'a str {
        self.token(self.statements[statement].tokens.start)
    }

    pub fn is_assigned(&self, name: usize) -> bool {
        matches!(self.token(name + 1), "=" | ":=")
    }

    pub fn live_tokens(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.is_live.len()).filter(|&index| self.is_live[index])
    }

    pub fn live_blocks(&self) -> impl Iterator<Item = BlockId> + '_ {
        let is_live = |&block: &BlockId| {
            self.blocks[block]
                .owner
                .map_or(true, |owner| self.is_live_statement(owner))
        };
        (0..self.blocks.len()).filter(is_live)
    }

    fn is_live_statement(&self, statement: StatementId) -> bool {
        self.is_live[self.statements[statement].tokens.start]
    }

    /// The statements that do something, where they stand among others that do.
    pub fn actions(&self) -> impl Iterator<Item = StatementId> + '_ {
        (0..self.statements.len()).filter(|&id| {
            let statement = &self.statements[id];
            let is_directive = self.token(statement.tokens.start) == "#";
            self.is_live_statement(id)
                && self.holds_actions(statement.block)
                && !self.is_definition(id)
                && !is_directive
        })
    }

    pub fn is_definition(&self, statement: StatementId) -> bool {
        let mut bodies = self.statements[statement].bodies.iter();
        bodies.any(|&body| {
            matches!(
                self.blocks[body].kind,
                BlockKind::Function | BlockKind::Class
            )
        })
    }

    /// A script has actions at the top of its file too.
    fn holds_actions(&self, block: BlockId) -> bool {
        match self.blocks[block].kind {
            BlockKind::Class => false,
            BlockKind::File => self.syntax.is_a_script,
            _ => true,
        }
    }

    pub fn statement_of(&self, token: usize) -> Option<StatementId> {
        self.owners.get(token).copied().flatten()
    }

    /// The innermost block that holds the token, in its header or below it.
    pub fn block_of(&self, token: usize) -> BlockId {
        let Some(statement) = self.statement_of(token) else {
            return Tree::FILE;
        };
        let statement = &self.statements[statement];
        let mut bodies = statement.bodies.iter().copied();
        let body = bodies.find(|&body| self.blocks[body].with_header().contains(&token));
        body.unwrap_or(statement.block)
    }

    /// The block, and then those around it.
    pub fn outward_from(&self, block: BlockId) -> impl Iterator<Item = BlockId> + '_ {
        let around = |&block: &BlockId| Some(self.statements[self.blocks[block].owner?].block);
        std::iter::successors(Some(block), around)
    }

    /// The function, the class or the file whose code the block is part of.
    pub fn function_of(&self, block: BlockId) -> BlockId {
        let mut outward = self.outward_from(block);
        outward
            .find(|&block| {
                matches!(
                    self.blocks[block].kind,
                    BlockKind::Function | BlockKind::Class
                )
            })
            .unwrap_or(Tree::FILE)
    }

    pub fn is_in_main(&self, block: BlockId) -> bool {
        let mut header = self.blocks[self.function_of(block)].header.clone();
        header.any(|name| self.token(name) == "main")
    }

    /// Whether the block is the file or a class.
    pub fn holds_definitions(&self, block: BlockId) -> bool {
        matches!(self.blocks[block].kind, BlockKind::File | BlockKind::Class)
    }

    /// The loops around a block within its function, the innermost first.
    pub fn loops_around(&self, block: BlockId) -> impl Iterator<Item = BlockId> + '_ {
        let function = self.function_of(block);
        let within = self
            .outward_from(block)
            .take_while(move |&around| around != function);
        within.filter(|&around| self.blocks[around].kind == BlockKind::Loop)
    }

    pub fn is_in_a_loop(&self, block: BlockId) -> bool {
        self.loops_around(block).next().is_some()
    }

    /// Whether it is `continue`, `break` or `return`.
    pub fn is_exit(&self, statement: StatementId) -> bool {
        EXITS.contains(&self.token(self.statements[statement].tokens.start))
    }

    pub fn place_before(&self, statement: StatementId) -> Place {
        let block = self.statements[statement].block;
        let index = self.blocks[block]
            .statements
            .partition_point(|&other| other < statement);
        Place { block, index }
    }

    pub fn place_after(&self, statement: StatementId) -> Place {
        let before = self.place_before(statement);
        Place {
            index: before.index + 1,
            ..before
        }
    }

    pub fn end_of(&self, block: BlockId) -> Place {
        Place {
            block,
            index: self.blocks[block].statements.len(),
        }
    }

    pub fn statement_after(&self, place: Place) -> Option<StatementId> {
        self.blocks[place.block]
            .statements
            .get(place.index)
            .copied()
    }

    pub fn statement_before(&self, place: Place) -> Option<StatementId> {
        self.blocks[place.block]
            .statements
            .get(place.index.checked_sub(1)?)
            .copied()
    }

    /// The index of the first token after the place.
    pub fn position(&self, place: Place) -> usize {
        match (self.statement_after(place), self.statement_before(place)) {
            (Some(next), _) => self.statements[next].tokens.start,
            (None, Some(last)) => self.statements[last].tokens.end,
            (None, None) => self.blocks[place.block].end,
        }
    }

    /// Every place where an action could be added and would be reached, in the order of the source.
    pub fn places(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for block in self
            .live_blocks()
            .filter(|&block| self.holds_actions(block))
        {
            let count = self.blocks[block].statements.len();
            if count > 0 {
                places.extend((0..=count).map(|index| Place { block, index }));
            }
        }
        places.retain(|&place| {
            !self
                .statement_before(place)
                .is_some_and(|last| self.is_exit(last))
        });
        places.sort_by_key(|&place| self.position(place));
        places
    }
}

/// The same for `snakes_and_ladders` as for `SnakesAndLadders`.
fn plain_spelling(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}
