//! The methods, and what is known of a source while its method is told.

use crate::source::outline::Outline;
use crate::source::variables::Variables;

/// A search has one of these for its die, right or one off.
pub const BOUNDS_OF_A_DIE: [&str; 3] = ["5", "6", "7"];
/// With these, one number can hold a whole set of squares.
pub const SIGNS_OF_BITS: [&str; 2] = ["|=", "|"];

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

/// One source. `loops.rs` and `recursion.rs` have the questions that it answers.
pub struct Reader<'a> {
    pub outline: &'a Outline<'a>,
    pub variables: Variables<'a>,
}
