//! How a solution searches, as far as its words show. It keeps advice to what the code has.

use super::outline::Outline;
use super::syntax::Syntax;
use super::text::Source;
use super::tree::{Block, BlockKind};

/// These take the oldest or the least of what is waiting.
const TAKING_FROM_A_QUEUE: [&str; 12] = [
    "popleft",
    "pop ( 0",
    "heappop",
    "shift (",
    "poll (",
    "pollFirst",
    "removeFirst",
    "pop_front",
    "front",
    "dequeue (",
    "Dequeue (",
    "TryDequeue",
];
/// Recursive code has these too, to take back a step.
const TAKING_FROM_ANY_LIST: [&str; 4] = ["pop (", "pop_back", "pollLast", "removeLast"];

/// The way in which a solution goes from square to square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// Or a heap or a stack.
    Queue,
    Recursion,
    /// Neither of the others shows.
    Loops,
}

impl Method {
    pub fn of(source: &Source, syntax: &Syntax) -> Method {
        let has_recursion = |outline: Outline| {
            let mut blocks = outline.live_blocks();
            blocks.any(|block| calls_itself(&outline, &outline.blocks[block]))
        };
        if source.has_any(&TAKING_FROM_A_QUEUE) {
            Method::Queue
        } else if Outline::of(source, syntax).is_ok_and(has_recursion) {
            Method::Recursion
        } else if source.has_any(&TAKING_FROM_ANY_LIST) {
            Method::Queue
        } else {
            Method::Loops
        }
    }
}

fn calls_itself(outline: &Outline, block: &Block) -> bool {
    let Some(owner) = block.owner.filter(|_| block.kind == BlockKind::Function) else {
        return false;
    };
    let head = outline.statements[owner].tokens.start..block.header.end;
    let first = |symbol: &str| {
        let mut tokens = outline.brackets.outermost(head.clone());
        tokens.find(|&token| outline.token(token) == symbol)
    };
    let Some(after_name) = first("=").or(first("(")) else {
        return false;
    };
    let name = outline.source.token_before(after_name);
    let mut body = block.header.end..block.end;
    body.any(|token| outline.token(token) == name && outline.token(token + 1) == "(")
}
