//! How a solution searches, as far as its source shows. A method that may be wrong is given only on
//! clear signs, so that no way of writing a breadth-first search is taken for one.

mod loops;
mod reader;
mod recursion;

pub use reader::{Method, BOUNDS_OF_A_DIE};

use super::outline::Outline;
use super::syntax::Syntax;
use super::text::Source;
use super::tree::BlockId;
use super::variables::Variables;
use reader::Reader;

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
}
