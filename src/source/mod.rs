//! Reads a solution's source, and runs nothing: its tokens, its outline of statements, its
//! variables, its layout, and the lines that a change touches. The outline is rough; a wrong guess
//! there costs only edits that do not compile.

mod braces;
mod brackets;
mod change;
mod classes;
pub mod diff;
mod entry;
mod expressions;
mod indents;
mod layout;
mod outline;
mod queue;
mod storage;
mod submitted;
mod syntax;
mod text;
mod tokens;
mod tree;
mod variables;
mod words;

pub use change::{changed, Change};
pub use expressions::COMPARISONS;
pub use layout::Layout;
pub use outline::{Outline, Place};
pub use storage::{carries_other_bytes, own_bytes, readable, Storage};
pub use syntax::{Blocks, SetSyntax, SettlingLoop, Syntax, LIKE_C};
pub use text::Source;
pub use tokens::{Lexicon, Quote, RawStrings, TokenKind, C_LIKE};
pub use tree::{Block, BlockId, BlockKind, Form, StatementId, Tokens, Unreadable};
pub use variables::Variables;
pub use words::{holds_one_of, Words, WORDS_LIKE_C};
