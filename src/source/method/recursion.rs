//! Tells one kind of recursive search from another.

use super::reader::{Method, Reader, SIGNS_OF_BITS};
use crate::source::tokens::TokenKind;
use crate::source::tree::{BlockId, BlockKind};

const CACHING_DECORATORS: [&str; 2] = ["cache", "lru_cache"];
const WAYS_TO_UNMARK: [&str; 6] = ["remove", "discard", "delete", "erase", "pop", "Remove"];
const EMPTY_MARKS: [&str; 3] = ["false", "False", "0"];

impl Reader<'_> {
    pub fn own_calls(&self, function: BlockId) -> Vec<usize> {
        let mut calls = self.outline.calls_of(function);
        calls.retain(|call| self.outline.blocks[function].with_header().contains(call));
        calls
    }

    pub fn kind_of_recursion(&self, function: BlockId) -> Method {
        let outline = self.outline;
        let calls = self.own_calls(function);
        let tokens = outline.blocks[function].with_header();
        let changes: Vec<usize> = tokens
            .clone()
            .filter(|&token| outline.is_changed(token))
            .collect();
        let is_for_each_face = |&call: &usize| {
            let statement = outline
                .statement_of(call)
                .map_or(0..0, |id| outline.statements[id].tokens.clone());
            outline.is_in_a_loop(outline.block_of(call))
                || statement
                    .into_iter()
                    .any(|token| outline.token(token) == "for")
        };
        // With one call and no loop around it, a recursion is a loop: over levels, or over one walk.
        if calls.len() == 1 && !calls.iter().any(is_for_each_face) {
            return if outline.has_a_queue_by_name() {
                Method::Queue
            } else if changes.is_empty()
                && self.starts_from_numbers(function)
                && !outline.source.has_any(&SIGNS_OF_BITS)
            {
                Method::Greedy
            } else {
                Method::OtherRecursion
            };
        }
        if changes
            .iter()
            .any(|&change| self.is_improved(outline.token(change)))
        {
            return Method::OtherRecursion;
        }
        let is_lasting =
            |&change: &usize| !self.is_unmarked(outline.token(change), function, calls[0]);
        let has_a_cache = outline.source.has_any(&CACHING_DECORATORS);
        let is_a_mark = |&change: &usize| {
            outline.operand_from(change).end < calls[0] && !self.holds(change, calls[0])
        };
        if !has_a_cache && !changes.iter().any(is_lasting) {
            Method::OtherRecursion
        } else if changes.iter().any(is_a_mark) {
            Method::FirstRoute
        } else {
            Method::Memo
        }
    }

    /// Whether the function is called from outside, and then only with numbers.
    fn starts_from_numbers(&self, function: BlockId) -> bool {
        let outline = self.outline;
        let own_calls = self.own_calls(function);
        let mut first_calls = outline.calls_of(function);
        first_calls.retain(|call| !own_calls.contains(call));
        let has_only_numbers = |&call: &usize| {
            let arguments = call + 2..outline.brackets.partner(call + 1);
            let is_plain =
                |token| outline.source.is(token, TokenKind::Number) || outline.token(token) == ",";
            !arguments.is_empty() && arguments.into_iter().all(is_plain)
        };
        !first_calls.is_empty() && first_calls.iter().all(has_only_numbers)
    }

    /// Whether the two tokens are in one statement, or the first is in a branch that the second is
    /// not in, as a base case is.
    fn holds(&self, change: usize, call: usize) -> bool {
        let outline = self.outline;
        let block = outline.block_of(change);
        let is_around_the_call = outline
            .outward_from(outline.block_of(call))
            .any(|around| around == block);
        outline.statement_of(change) == outline.statement_of(call)
            || (outline.blocks[block].kind == BlockKind::Branch && !is_around_the_call)
    }

    /// Whether an entry of the table is compared with a count, to see which is smaller.
    fn is_improved(&self, table: &str) -> bool {
        let outline = self.outline;
        let is_an_order = |token: usize| {
            matches!(outline.token(token), "<" | "<=" | ">" | ">=") && outline.is_comparison(token)
        };
        outline.source.find_all(table).any(|token| {
            let after = outline.operand_from(token).end;
            let before = outline.start_with_owner(token).saturating_sub(1);
            let is_a_number =
                outline.source.is(after + 1, TokenKind::Number) || outline.token(after + 1) == "-";
            is_an_order(before) || (is_an_order(after) && !is_a_number)
        })
    }

    /// Whether the function takes a mark back, after its first call of itself.
    fn is_unmarked(&self, table: &str, function: BlockId, call: usize) -> bool {
        let outline = self.outline;
        let mut later =
            (call..outline.blocks[function].end).filter(|&token| outline.token(token) == table);
        later.any(|token| {
            let value = outline.token(outline.operand_from(token).end + 1);
            (outline.gets_an_entry(token) && EMPTY_MARKS.contains(&value))
                || WAYS_TO_UNMARK.contains(&outline.token(token + 2))
        })
    }
}
