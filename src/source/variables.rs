//! Which names are variables, and where each can be used.

use super::outline::{Outline, Place};
use super::syntax::Blocks;
use super::tokens::TokenKind;
use super::tree::{BlockId, Tokens};
use std::collections::BTreeMap;

/// The names in an outline that are variables.
pub struct Variables<'a> {
    outline: &'a Outline<'a>,
    /// The tokens that name each one, in order.
    uses: BTreeMap<&'a str, Vec<usize>>,
    never_read: Vec<&'a str>,
}

impl<'a> Variables<'a> {
    pub fn of(outline: &'a Outline<'a>) -> Variables<'a> {
        let mut uses: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for index in outline
            .live_tokens()
            .filter(|&index| may_be_variable(outline, index))
        {
            uses.entry(outline.token(index)).or_default().push(index);
        }
        uses.retain(|name, uses| is_variable(outline, name, uses));
        let mut variables = Variables {
            outline,
            uses,
            never_read: Vec::new(),
        };
        let is_read =
            |&token: &usize| !variables.is_written(token) && !variables.is_declaration(token);
        let unread = variables
            .uses
            .iter()
            .filter(|(_, uses)| !uses.iter().any(is_read));
        variables.never_read = unread.map(|(name, _)| *name).collect();
        variables
    }

    pub fn at(&self, token: usize) -> Option<&'a str> {
        let (name, uses) = self.uses.get_key_value(self.outline.token(token))?;
        uses.binary_search(&token).is_ok().then_some(*name)
    }

    /// As `at`, for a variable that holds one value.
    pub fn plain_at(&self, token: usize) -> Option<&'a str> {
        self.at(token).filter(|name| self.is_plain(name))
    }

    pub fn uses(&self, name: &str) -> &[usize] {
        self.uses.get(name).map_or(&[], Vec::as_slice)
    }

    /// Each variable that these tokens name, once, in order.
    pub fn within(&self, tokens: Tokens) -> Vec<&'a str> {
        let mut names = Vec::new();
        for name in tokens.filter_map(|token| self.at(token)) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// As `within`, for the variables that hold one value.
    pub fn plain_within(&self, tokens: Tokens) -> Vec<&'a str> {
        let mut names = self.within(tokens);
        names.retain(|name| self.is_plain(name));
        names
    }

    /// Whether it holds one value, and is no table, queue or record.
    pub fn is_plain(&self, name: &str) -> bool {
        let outline = self.outline;
        !self.uses(name).iter().any(|&token| {
            let is_searched = outline.source.token_before(token) == "in"
                && !matches!(outline.token(token + 1), "+" | "..");
            let has_parts = matches!(outline.token(token + 1), "[" | "." | "->");
            is_searched || has_parts
        })
    }

    /// The block that a variable first named at this token belongs to.
    pub fn scope_of(&self, token: usize) -> BlockId {
        let block = self.outline.block_of(token);
        match self.outline.syntax.blocks {
            Blocks::Indented => self.outline.function_of(block),
            _ => block,
        }
    }

    /// The first of its uses that makes the variable known in `block`, before the token `position`.
    /// A function also knows what the code around it names later.
    pub fn declaration(&self, name: &str, block: BlockId, position: usize) -> Option<usize> {
        let outline = self.outline;
        let function = outline.function_of(block);
        self.uses(name).iter().copied().find(|&token| {
            let scope = self.scope_of(token);
            let is_in_time = token < position || outline.function_of(scope) != function;
            is_in_time && outline.outward_from(block).any(|around| around == scope)
        })
    }

    pub fn is_known_at(&self, name: &str, place: Place) -> bool {
        self.declaration(name, place.block, self.outline.position(place))
            .is_some()
    }

    /// Whether the token is the one that introduces its variable.
    pub fn is_declaration(&self, token: usize) -> bool {
        let block = self.outline.block_of(token);
        self.at(token)
            .is_some_and(|name| self.declaration(name, block, token).is_none())
    }

    pub fn is_written(&self, token: usize) -> bool {
        self.at(token).is_some() && gets_a_value(self.outline, token)
    }

    /// A strong clue that it should stand somewhere in another's place.
    pub fn is_never_read(&self, name: &str) -> bool {
        self.never_read.contains(&name)
    }

    /// The variables that could stand in place of this token: known there, and of the same sort.
    pub fn alternatives(&self, token: usize) -> Vec<&'a str> {
        let Some(name) = self.at(token) else {
            return Vec::new();
        };
        let block = self.outline.block_of(token);
        let is_plain = self.is_plain(name);
        let mut others: Vec<(usize, &str)> = Vec::new();
        for &other in self.uses.keys().filter(|&&other| other != name) {
            let declaration = self
                .declaration(other, block, token)
                .filter(|_| self.is_plain(other) == is_plain);
            others.extend(declaration.map(|declaration| (declaration.abs_diff(token), other)));
        }
        others.sort_unstable();
        // The nearest are the likeliest, and a file may have hundreds.
        const MOST_ALTERNATIVES: usize = 12;
        others
            .into_iter()
            .take(MOST_ALTERNATIVES)
            .map(|(_, other)| other)
            .collect()
    }

    /// The text of the tokens, with one variable for another.
    pub fn renamed(&self, tokens: Tokens, old: &str, new: &str) -> String {
        self.respelled(tokens, |name| if name == old { new } else { name })
    }

    pub fn respelled<'b>(&self, tokens: Tokens, spelling: impl Fn(&'b str) -> &'b str) -> String
    where
        'a: 'b,
    {
        let source = self.outline.source;
        let mut text = String::new();
        for token in tokens.clone() {
            if token > tokens.start {
                text += &source.text[source.span(token - 1).end..source.span(token).start];
            }
            text += self.at(token).map_or(source.token(token), &spelling);
        }
        text
    }
}

fn may_be_variable(outline: &Outline, index: usize) -> bool {
    let is_own_field =
        outline.source.has_before(index, "self .") || outline.source.has_before(index, "this .");
    outline.source.is(index, TokenKind::Name)
        && !outline.is_keyword(index)
        && (!outline.is_member(index) || is_own_field)
        && !outline.brackets.is_in_types(index)
}

/// Whether the token gets a value: from `=`, as one of several, as a loop's, or from the input.
fn gets_a_value(outline: &Outline, token: usize) -> bool {
    let mut end = outline.operand_from(token).end;
    if outline.source.token_before(token) == ">>" || outline.source.has_before(token, ", &") {
        return true;
    }
    // In `a = b / c, d = e` the comma ends a value, and joins no targets.
    if matches!(outline.source.token_before(token), "+" | "-" | "/" | "%") {
        return false;
    }
    while outline.token(end) == "," && outline.source.is(end + 1, TokenKind::Name) {
        end += 2;
    }
    let is_in_a_pattern = matches!(outline.token(end), "]" | ")")
        && !outline.ends_a_value(outline.brackets.partner(end).saturating_sub(1));
    let is_a_counter = matches!(outline.token(end), "in" | "of")
        && outline.token(outline.blocks[outline.block_of(token)].header.start) == "for";
    is_a_counter
        || matches!(
            outline.token(end + usize::from(is_in_a_pattern)),
            "=" | ":="
        )
}

/// As in `f = function`, `f = lambda`, `f = (x) =>` and `f = [&]`.
fn gets_a_function(outline: &Outline, token: usize) -> bool {
    if !matches!(outline.token(token + 1), "=" | ":=") {
        return false;
    }
    let value = token + 2;
    let after_first_part = outline.brackets.after(value);
    match outline.token(value) {
        "function" | "func" | "lambda" => true,
        "[" => outline.token(after_first_part) == "(",
        _ => outline.token(after_first_part) == "=>",
    }
}

/// A variable is named more than once, or gets a value. Functions are only ever called, and
/// types stand before names.
fn is_variable(outline: &Outline, name: &str, uses: &[usize]) -> bool {
    let is_type = |&token: &usize| {
        let next = token + 1;
        let name_follows = outline.source.is(next, TokenKind::Name)
            && !outline.is_keyword(next)
            && !outline.brackets.starts_line(next);
        outline.brackets.is_in_types(next)
            || outline.token(next) == "::"
            || (name_follows && name.starts_with(char::is_uppercase))
    };
    let is_called = |&token: &usize| outline.token(token + 1) == "(";
    let is_a_function = |token: &usize| is_called(token) || gets_a_function(outline, *token);
    let is_only_a_prefix = uses.iter().all(|&token| {
        matches!(outline.token(token + 1), "." | "<<" | ">>")
            && outline.source.token_before(token) != ">>"
    });
    let is_named_enough = uses.len() > 1 || (name != "_" && gets_a_value(outline, uses[0]));
    is_named_enough
        && !uses.iter().any(is_type)
        && !uses.iter().all(is_a_function)
        && !is_only_a_prefix
}
