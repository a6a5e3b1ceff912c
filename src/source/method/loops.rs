//! Tells a loop over a queue, a table in one pass and a greedy walk apart.

use super::reader::{Reader, BOUNDS_OF_A_DIE, SIGNS_OF_BITS};
use crate::source::tokens::TokenKind;
use crate::source::tree::BlockId;

/// A loop with one of these in its header steps its own variable.
const SIGNS_OF_A_RANGE: [&str; 5] = ["in", "of", ":", "range", ";"];

impl Reader<'_> {
    pub fn outermost_loops(&self) -> impl Iterator<Item = BlockId> + '_ {
        let outline = self.outline;
        let blocks = outline.live_blocks();
        blocks.filter(|&block| outline.loops_around(block).last() == Some(block))
    }

    /// Whether the loop adds to a list, or to an array by an index that counts up.
    pub fn lets_squares_wait(&self, search: BlockId) -> bool {
        let outline = self.outline;
        let stores_at_the_tail =
            |token: usize| outline.gets_an_entry(token) && outline.source.has_at(token + 3, "++ ]");
        let tokens = outline.with_called_code(search);
        tokens
            .into_iter()
            .any(|token| outline.is_added_to(token) || stores_at_the_tail(token))
    }

    /// The loop's own variable: the first that its header names.
    fn counter_of(&self, block: BlockId) -> Option<&str> {
        let mut header = self.outline.blocks[block].header.clone();
        header.find_map(|token| self.variables.at(token))
    }

    /// Whether the loop goes once through a range that its body does not change.
    pub fn counts_through(&self, block: BlockId) -> bool {
        let outline = self.outline;
        let Some(counter) = self.counter_of(block) else {
            return false;
        };
        let steps_the_counter =
            |&token: &usize| outline.token(token) == counter && self.steps_by_one(token);
        let in_header = self.variables.within(outline.blocks[block].header.clone());
        let mut body = outline.with_called_code(block);
        body.retain(|token| !outline.blocks[block].header.contains(token));
        let changes_the_range = |&token: &usize| {
            let name = outline.token(token);
            let is_changed = outline.is_changed(token) || self.is_assigned(token);
            let is_the_current_entry = outline.source.has_at(token + 1, &format!("[ {counter} ]"));
            in_header.contains(&name)
                && is_changed
                && !is_the_current_entry
                && !self.variables.is_declaration(token)
                && !steps_the_counter(&token)
        };
        let mut header = outline.blocks[block].header.clone();
        let is_stepped = header.any(|token| SIGNS_OF_A_RANGE.contains(&outline.token(token)))
            || body.iter().any(steps_the_counter);
        let is_used = body.iter().any(|&token| outline.token(token) == counter);
        is_stepped && is_used && !body.iter().any(changes_the_range)
    }

    fn is_assigned(&self, token: usize) -> bool {
        let is_stepped = matches!(
            self.outline.token(token + 1),
            "+=" | "-=" | "|=" | "++" | "--"
        ) || matches!(self.outline.source.token_before(token), "++" | "--");
        let is_whole = self.outline.token(token + 1) != "[";
        self.variables.at(token).is_some()
            && is_whole
            && (is_stepped || self.variables.is_written(token))
    }

    fn steps_by_one(&self, token: usize) -> bool {
        let source = self.outline.source;
        let name = source.token(token);
        let steps = ["++", "--", "+= 1", "-= 1", &format!("= {name} + 1")];
        matches!(source.token_before(token), "++" | "--")
            || steps.iter().any(|step| source.has_at(token + 1, step))
    }

    /// A token at which the loop writes to a table that it also reads, if it adds 1 anywhere.
    pub fn relaxation_in(&self, sweep: BlockId) -> Option<usize> {
        let outline = self.outline;
        let block = &outline.blocks[sweep];
        let body = block.header.end..block.end;
        let adds_one = |token: usize| {
            outline.source.has_at(token, "+ 1") || outline.source.has_at(token, "1 +")
        };
        let is_read = |&entry: &usize| {
            let mut uses = body
                .clone()
                .filter(|&other| outline.token(other) == outline.token(entry));
            uses.any(|other| !outline.gets_an_entry(other))
        };
        let stores_a_count = |&entry: &usize| {
            let value = outline.token(outline.operand_from(entry).end + 1);
            !["true", "True"].contains(&value) && outline.token(entry + 1) == "["
        };
        let mut entries = body
            .clone()
            .filter(|&token| outline.gets_an_entry(token))
            .filter(stores_a_count);
        entries.find(is_read).filter(|_| body.clone().any(adds_one))
    }

    /// `entry` is where the `sweep` writes to its table.
    pub fn is_one_pass(&self, sweep: BlockId, entry: usize) -> bool {
        let outline = self.outline;
        let tokens = outline.blocks[sweep].with_header();
        let counter = self.counter_of(sweep).unwrap_or_default();
        let table = outline.token(entry);
        // A search by levels compares the table with its counter, or keeps a layer for each count.
        let goes_by_levels = tokens
            .clone()
            .filter(|&token| outline.token(token) == table)
            .any(|token| {
                let after = outline.operand_from(token).end;
                let is_compared = (outline.is_comparison(after)
                    && outline.token(after + 1) == counter)
                    || (token >= 2
                        && outline.is_comparison(token - 1)
                        && outline.token(token - 2) == counter);
                let has_layers = ["+", "-"].iter().any(|sign| {
                    outline
                        .source
                        .has_at(token + 1, &format!("[ {counter} {sign} 1 ] ["))
                });
                is_compared || has_layers
            });
        let calls = outline.calls_of(outline.function_of(sweep));
        let is_repeated = calls.len() > 1
            || calls
                .iter()
                .any(|&call| outline.is_in_a_loop(outline.block_of(call)));
        let mut beside_the_table = outline.with_called_code(sweep);
        beside_the_table.retain(|&token| outline.token(token) != table);
        let has_a_worklist = outline.feeds_itself(&beside_the_table);
        let mut around = outline.loops_around(outline.block_of(entry));
        let only_counts = around.all(|block| self.counts_through(block));
        only_counts && !goes_by_levels && !is_repeated && !has_a_worklist
    }

    /// Whether the loop rolls a die, and keeps nothing from one roll to the next but numbers.
    pub fn is_a_walk(&self, walk: BlockId) -> bool {
        let outline = self.outline;
        let tokens = outline.blocks[walk].with_header();
        let is_a_position = |name: &str| {
            let uses = self.variables.uses(name);
            let moves = |&token: &usize| {
                tokens.contains(&token) && self.is_assigned(token) && !self.steps_by_one(token)
            };
            self.variables.is_plain(name)
                && uses[0] < tokens.start
                && self.starts_as_a_number(uses[0])
                && uses.iter().any(moves)
        };
        let code = outline.with_called_code(walk);
        let has_any = |words: &[&str]| {
            code.iter()
                .any(|&token| words.contains(&outline.token(token)))
        };
        let has_sets_of_bits = has_any(&SIGNS_OF_BITS);
        let has_three_levels = tokens
            .clone()
            .any(|token| outline.loops_around(outline.block_of(token)).count() > 2);
        let mut names = self.variables.within(tokens.clone()).into_iter();
        names.any(is_a_position)
            && has_any(&BOUNDS_OF_A_DIE)
            && !outline.feeds_itself(&code)
            && !has_sets_of_bits
            && !has_three_levels
    }

    /// Whether the first value that is given after this name is a number.
    fn starts_as_a_number(&self, name: usize) -> bool {
        let outline = self.outline;
        let mut rest = name..outline.source.tokens.len();
        let sign = rest.find(|&token| matches!(outline.token(token), "=" | ":="));
        sign.is_some_and(|sign| outline.source.is(sign + 1, TokenKind::Number))
    }
}
