//! How a solution searches, as far as its source shows. A method that may be wrong is given only on
//! clear signs, so that no way of writing a breadth-first search is taken for one.

use super::outline::Outline;
use super::syntax::Syntax;
use super::text::Source;
use super::tokens::TokenKind;
use super::tree::{BlockId, BlockKind};
use super::variables::Variables;

const CACHING_DECORATORS: [&str; 2] = ["cache", "lru_cache"];
const WAYS_TO_UNMARK: [&str; 6] = ["remove", "discard", "delete", "erase", "pop", "Remove"];
/// A loop with one of these in its header steps its own variable.
const SIGNS_OF_A_RANGE: [&str; 5] = ["in", "of", ":", "range", ";"];
/// A search has one of these for its die, right or one off.
pub const BOUNDS_OF_A_DIE: [&str; 3] = ["5", "6", "7"];
/// With these, one number can hold a whole set of squares.
const SIGNS_OF_BITS: [&str; 2] = ["|=", "|"];
const EMPTY_MARKS: [&str; 3] = ["false", "False", "0"];

/// The way in which a solution goes from square to square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// Squares wait in a queue, a heap, a stack or a list.
    Queue,
    /// A table of rolls is filled in one pass over the squares.
    OnePass,
    /// One position moves on, roll by roll.
    Greedy,
    /// A depth-first search marks a square before it goes on, and never improves on it.
    FirstRoute,
    /// A recursion works out each square once, and marks nothing on its way down.
    Memo,
    OtherRecursion,
    /// None of the others shows.
    Unknown,
}

struct Reader<'a> {
    outline: &'a Outline<'a>,
    variables: Variables<'a>,
}

impl Method {
    pub fn of(source: &Source, syntax: &Syntax) -> Method {
        let Ok(outline) = Outline::of(source, syntax) else {
            return Method::Unknown;
        };
        let reader = Reader {
            outline: &outline,
            variables: Variables::of(&outline),
        };
        reader.method()
    }

    pub fn is_recursive(self) -> bool {
        matches!(
            self,
            Method::FirstRoute | Method::Memo | Method::OtherRecursion
        )
    }
}

impl Reader<'_> {
    fn method(&self) -> Method {
        let outline = self.outline;
        let recursive = outline
            .live_blocks()
            .filter(|&block| !self.own_calls(block).is_empty());
        // A helper may be recursive too, and the search is the longest.
        let recursion =
            recursive.max_by_key(|&function| outline.blocks[function].with_header().len());
        let is_in_the_recursion = |block: BlockId| Some(outline.function_of(block)) == recursion;
        let loops: Vec<BlockId> = self
            .outermost_loops()
            .filter(|&block| !is_in_the_recursion(block))
            .collect();
        let has_a_worklist = |&block: &BlockId| {
            !self.counts_through(block) && outline.feeds_itself(&outline.with_called_code(block))
        };
        if let Some(function) = recursion.filter(|_| !loops.iter().any(has_a_worklist)) {
            return self.kind_of_recursion(function);
        }
        if outline.has_a_queue_by_name() {
            return Method::Queue;
        }
        if let Some(&search) = loops.iter().find(|block| has_a_worklist(block)) {
            return if self.lets_squares_wait(search) {
                Method::Queue
            } else {
                Method::Unknown
            };
        }
        let sweeps: Vec<(BlockId, usize)> = loops
            .iter()
            .filter_map(|&block| Some((block, self.relaxation_in(block)?)))
            .collect();
        match sweeps[..] {
            [(sweep, entry)] if self.is_one_pass(sweep, entry) => Method::OnePass,
            [] if loops.iter().any(|&block| self.is_a_walk(block)) => Method::Greedy,
            _ => Method::Unknown,
        }
    }

    fn outermost_loops(&self) -> impl Iterator<Item = BlockId> + '_ {
        let outline = self.outline;
        let blocks = outline.live_blocks();
        blocks.filter(|&block| outline.loops_around(block).last() == Some(block))
    }

    fn own_calls(&self, function: BlockId) -> Vec<usize> {
        let mut calls = self.outline.calls_of(function);
        calls.retain(|call| self.outline.blocks[function].with_header().contains(call));
        calls
    }

    /// Whether the loop adds to a list, or to an array by an index that counts up.
    fn lets_squares_wait(&self, search: BlockId) -> bool {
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
    fn counts_through(&self, block: BlockId) -> bool {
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
    fn relaxation_in(&self, sweep: BlockId) -> Option<usize> {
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
    fn is_one_pass(&self, sweep: BlockId, entry: usize) -> bool {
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
    fn is_a_walk(&self, walk: BlockId) -> bool {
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

    fn kind_of_recursion(&self, function: BlockId) -> Method {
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
