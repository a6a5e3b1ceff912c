//! A rough reading of a solution: its statements, its expressions and its variables. A wrong guess
//! here costs only edits that do not compile.

mod braces;
mod brackets;
mod expressions;
mod indents;
mod outline;
mod tree;
mod variables;

pub use expressions::COMPARISONS;
pub use outline::{Outline, Place};
pub use tree::{Block, BlockId, BlockKind, Form, StatementId, Tokens, Unreadable};
pub use variables::Variables;
