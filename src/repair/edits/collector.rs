//! Collects edits.

use super::edit::{Edit, Kind};
use crate::problems::Problem;
use crate::source::{Change, Layout, Outline, Place, TokenKind, Tokens, Variables};

const MOST_NEW_BYTES: usize = 3000;

/// The edits of one source, and the reading of it that they are made from.
pub struct Collector<'a> {
    pub outline: &'a Outline<'a>,
    pub variables: &'a Variables<'a>,
    pub layout: Layout<'a>,
    pub places: Vec<Place>,
    pub problem: Problem,
    pub edits: Vec<Edit>,
}

impl<'a> Collector<'a> {
    pub fn new(
        outline: &'a Outline<'a>,
        variables: &'a Variables<'a>,
        problem: Problem,
    ) -> Collector<'a> {
        Collector {
            outline,
            variables,
            layout: Layout::of(outline),
            places: outline.places(),
            problem,
            edits: Vec::new(),
        }
    }

    /// The largest legal board has this many squares.
    pub fn most_squares(&self) -> i64 {
        self.problem.rules().sides.end().pow(2) as i64
    }

    pub fn keep(&mut self, edits: impl IntoIterator<Item = Edit>) {
        self.edits.extend(edits);
    }

    pub fn add(&mut self, kind: Kind, changes: Vec<Change>) {
        self.keep(self.edit_of(kind, changes));
    }

    /// Changes make no edit if they overlap, change nothing, or write too much to be a small edit.
    pub fn edit_of(&self, kind: Kind, mut changes: Vec<Change>) -> Option<Edit> {
        let text = &self.outline.source.text;
        changes.retain(|change| text[change.span.clone()] != change.text);
        changes.sort_by_key(|change| (change.span.start, change.span.end));
        let overlap = changes
            .windows(2)
            .any(|pair| pair[0].span.end > pair[1].span.start);
        let is_submitted = self.outline.source.storage.are_submitted(&changes);
        let new_bytes: usize = changes.iter().map(|change| change.text.len()).sum();
        let is_fit = !overlap && is_submitted && new_bytes <= MOST_NEW_BYTES && !changes.is_empty();
        is_fit.then(|| Edit::new(kind, changes))
    }

    pub fn replace(&mut self, kind: Kind, tokens: Tokens, new: &str) {
        self.keep(self.replacement(kind, tokens, new));
    }

    /// Puts `new` in place of the tokens. With nothing for them, the space around them closes up.
    pub fn replacement(&self, kind: Kind, tokens: Tokens, new: &str) -> Option<Edit> {
        if tokens.is_empty() || (self.has_comment(tokens.clone()) && new.is_empty()) {
            return None;
        }
        let mut span = self.layout.span_of(tokens.clone());
        if new.is_empty() {
            span = self.layout.with_spacing(span);
        }
        let text = self.layout.apart_from_neighbours(&span, new);
        self.edit_of(kind, vec![Change { span, text }])
    }

    /// One edit that does what all of these do.
    pub fn joined(&self, kind: Kind, edits: &[&Edit]) -> Option<Edit> {
        let changes = edits.iter().flat_map(|edit| edit.changes.clone());
        let mut joined = self.edit_of(kind, changes.collect())?;
        let part_of = |change: &Change| edits.iter().position(|edit| edit.changes.contains(change));
        joined.parts = joined.changes.iter().filter_map(part_of).collect();
        Some(joined)
    }

    /// The variables that are set to the size of a list.
    pub fn sizes(&self) -> Vec<&'a str> {
        const MOST_SIZES: usize = 2;
        let outline = self.outline;
        let mut names = Vec::new();
        for token in outline
            .live_tokens()
            .filter(|&token| outline.is_assigned(token))
        {
            let mut value = outline.condition_from(token + 2);
            if value.any(|inner| outline.is_among(inner, outline.syntax.words.sizes)) {
                names.extend(self.variables.plain_at(token));
            }
        }
        names.truncate(MOST_SIZES);
        names
    }

    /// The number of the last square, as the file could write it.
    pub fn last_square(&self) -> String {
        match self.sizes().first() {
            Some(side) if self.problem == Problem::LeetCode => format!("{side} * {side}"),
            _ => self.most_squares().to_string(),
        }
    }

    /// Puts each template in place of the value, which the template calls `TEXT`.
    pub fn wrap(&mut self, kind: Kind, value: Tokens, templates: &[&str]) {
        if self.is_copyable(value.clone()) {
            for template in templates {
                let new = template.replace("TEXT", self.outline.text(value.clone()));
                self.replace(kind, value.clone(), &new);
            }
        }
    }

    pub fn replace_token(&mut self, kind: Kind, index: usize, new: &str) {
        self.replace(kind, index..index + 1, new);
    }

    /// Adds new lines of code, which have no indentation but their own.
    pub fn insert(&mut self, kind: Kind, place: Place, lines: &[String]) {
        if let Some(changes) = self.layout.insertion(place, lines) {
            self.add(kind, changes);
        }
    }

    /// The lines of an `if` that runs one statement, such as `continue`.
    pub fn only_if(&self, test: &str, statement: &str) -> Vec<String> {
        self.layout
            .if_then(test, &[self.layout.statement(statement)])
    }

    pub fn has_comment(&self, tokens: Tokens) -> bool {
        let source = self.outline.source;
        let gap_before =
            |token: usize| &source.text[source.span(token - 1).end..source.span(token).start];
        tokens
            .skip(1)
            .any(|token| !gap_before(token).trim().is_empty())
    }

    /// Whether the tokens can be written again elsewhere, as a part of one line.
    pub fn is_quotable(&self, tokens: Tokens) -> bool {
        let has_string = tokens
            .clone()
            .any(|token| self.outline.source.is(token, TokenKind::Text));
        !has_string && self.is_copyable(tokens)
    }

    /// The same, for a copy that is not changed, and so may hold a string.
    pub fn is_copyable(&self, tokens: Tokens) -> bool {
        !tokens.is_empty()
            && !self.outline.text(tokens.clone()).contains('\n')
            && !self.has_comment(tokens)
    }

    /// Adds the lines at each place in a loop, in the function that holds `token`, where these
    /// variables are known and the next statement uses one of them.
    pub fn insert_where_used(
        &mut self,
        kind: Kind,
        lines: &[String],
        names: &[&str],
        token: usize,
    ) {
        let outline = self.outline;
        let function = outline.function_of(outline.block_of(token));
        let is_wanted = |&place: &Place| {
            let Some(next) = outline.statement_after(place) else {
                return false;
            };
            let mut tokens = outline.tokens_of(next);
            outline.function_of(place.block) == function
                && outline.is_in_a_loop(place.block)
                && next.abs_diff(outline.statement_of(token).unwrap_or(next))
                    <= MOST_STATEMENTS_AWAY
                && tokens.any(|token| {
                    names.contains(&outline.token(token))
                        && self.variables.is_plain(outline.token(token))
                })
                && names
                    .iter()
                    .all(|name| self.variables.is_known_at(name, place))
        };
        for place in Vec::from_iter(self.places.iter().copied().filter(is_wanted)) {
            self.insert(kind, place, lines);
        }
    }
}

/// How far code is taken from where it stands. A whole search is seldom longer.
pub const MOST_STATEMENTS_AWAY: usize = 25;
