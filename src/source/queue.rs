//! Whether a source lets squares wait in a queue, a heap, a stack or a list. This is a guess from its
//! tokens, so it only chooses between true sentences, and orders the search for a repair.

use super::outline::Outline;
use super::tokens::TokenKind;
use super::tree::{BlockId, BlockKind};

impl Outline<'_> {
    pub fn has_a_queue(&self) -> bool {
        let is_outermost = |&block: &BlockId| self.loops_around(block).last() == Some(block);
        let mut loops = self.live_blocks().filter(is_outermost);
        self.has_a_queue_by_name() || loops.any(|block| self.works_through_a_list(block))
    }

    /// Whether the loop adds to a list, or to an array by an index that counts up, and reads that.
    fn works_through_a_list(&self, block: BlockId) -> bool {
        let tokens = self.with_called_code(block);
        let stores_at_the_tail =
            |token: usize| self.gets_an_entry(token) && self.source.has_at(token + 3, "++ ]");
        let mut grown = tokens.clone();
        grown.retain(|&token| self.is_added_to(token) || stores_at_the_tail(token));
        let is_grown = |name: &str| grown.iter().any(|&token| self.token(token) == name);
        let takes_a_value = |&token: &usize| !grown.contains(&token) && self.gives_a_value(token);
        let mut taken = tokens.iter().copied().filter(takes_a_value);
        taken.any(|token| is_grown(self.token(token)))
    }

    /// Testing a mark is not taking a value, and neither is picking the best of some choices.
    fn gives_a_value(&self, name: usize) -> bool {
        let block = &self.blocks[self.block_of(name)];
        let is_tested = block.kind == BlockKind::Branch && block.header.contains(&name);
        let is_made_afresh = matches!(self.token(name + 1), "=" | ":=" | ";");
        let is_passed_on = self.source.token_before(name) == "=";
        is_passed_on || !(is_tested || is_made_afresh || self.is_chosen_from(name))
    }

    /// Whether the name at this token gets an entry, as in `a[i] = b` and `a.b = c`.
    fn gets_an_entry(&self, name: usize) -> bool {
        let target = self.operand_from(name);
        self.is_a_name(name) && target.len() > 1 && matches!(self.token(target.end), "=" | "|=")
    }

    /// Whether something is put into the name at this token, as in `a.push(b)` and `a[i].add(b)`.
    fn is_added_to(&self, name: usize) -> bool {
        let gets_it_as_an_argument = |function: &str| {
            self.source.has_before(name, &format!("{function} (")) && self.token(name + 1) == ","
        };
        let is_extended = self.source.has_at(name + 1, "+= [") || self.token(name + 1) == "<-";
        self.is_a_name(name)
            && (self.calls_one_of(name, self.syntax.words.add_to_a_queue)
                || is_extended
                || self
                    .syntax
                    .words
                    .functions_that_add
                    .split_whitespace()
                    .any(gets_it_as_an_argument))
    }

    fn is_a_name(&self, token: usize) -> bool {
        self.source.is(token, TokenKind::Name)
            && !self.is_keyword(token)
            && self.token(token) != "this"
    }

    fn calls_one_of(&self, name: usize, methods: &str) -> bool {
        let mut dot = name + 1;
        while self.token(dot) == "[" {
            dot = self.brackets.after(dot);
        }
        matches!(self.token(dot), "." | "->") && self.is_among(dot + 1, methods)
    }

    /// Whether the file has a collection that it both adds to and takes from, as from a queue.
    fn has_a_queue_by_name(&self) -> bool {
        let is_taken_from = |&name: &usize| {
            // With an argument, `get` and `remove` are those of a map or a set.
            let takes_the_next =
                self.source.has_at(name + 3, "( )") || self.source.has_at(name + 3, "( 0 )");
            self.calls_one_of(name, self.syntax.words.take_from_a_queue) && takes_the_next
        };
        let is_ever_added_to = |name: usize| {
            let mut uses = self.source.find_all(self.token(name));
            uses.any(|other| self.is_added_to(other))
        };
        self.live_tokens()
            .filter(is_taken_from)
            .any(is_ever_added_to)
    }

    /// Whether the name at this token is all that a call such as `max` gets.
    fn is_chosen_from(&self, name: usize) -> bool {
        let is_given_to = |choice: &str| {
            self.source.has_before(name, &format!("{choice} ("))
                || self.source.has_before(name, &format!("{choice} ( ..."))
        };
        self.syntax
            .words
            .choices
            .split_whitespace()
            .any(is_given_to)
            && self.token(name + 1) == ")"
    }

    /// The tokens of the block, and of the functions that it calls, directly or not. A call of the
    /// function around it is recursion, which needs no list.
    fn with_called_code(&self, block: BlockId) -> Vec<usize> {
        let mut blocks = vec![block];
        let mut tokens = Vec::new();
        let mut next = 0;
        while let Some(&reached) = blocks.get(next) {
            let own = self.blocks[reached].with_header();
            for function in self.live_blocks() {
                let calls = self.calls_of(function);
                let is_new = !blocks.contains(&function) && function != self.function_of(block);
                if is_new && calls.iter().any(|call| own.contains(call)) {
                    blocks.push(function);
                }
            }
            tokens.extend(own);
            next += 1;
        }
        tokens
    }

    /// The tokens that call the function whose body this is. There are none for any other block.
    fn calls_of(&self, function: BlockId) -> Vec<usize> {
        let block = &self.blocks[function];
        let Some(owner) = block.owner.filter(|_| block.kind == BlockKind::Function) else {
            return Vec::new();
        };
        let head = self.statements[owner].tokens.start..block.header.end;
        let first = |symbols: &[&str]| {
            let mut tokens = self.brackets.outermost(head.clone());
            tokens.find(|&token| symbols.contains(&self.token(token)))
        };
        // In `f = function (a)` the name stands before the sign, and in `f(a)` before the bracket.
        let Some(after_name) = first(&["=", ":="]).or(first(&["("])) else {
            return Vec::new();
        };
        let name = self.source.token_before(after_name);
        let is_a_call = |&token: &usize| self.token(token + 1) == "(" && !head.contains(&token);
        self.source.find_all(name).filter(is_a_call).collect()
    }
}
