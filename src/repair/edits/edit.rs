//! One edit, as a value.

use crate::source::{changed, Change, Lines};

/// In the order in which they are tried. The first edit that passes is shown, so small and likely
/// groups come first, and so do those that a teacher would prefer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Reset,
    /// `<` for `<=`.
    Boundary,
    /// Before any edit that could switch a test off, which amounts to the same.
    Deletion,
    LookAlike,
    /// A part of some arithmetic. Dropping a whole test is plainer.
    DroppedTerm,
    Operator,
    /// A `continue`, an `else` or the like, added.
    Flow,
    Move,
    NearNumber,
    /// Another variable that is used in the same way.
    RelatedVariable,
    /// `jump[next]` for `next`, or the other way round.
    Lookup,
    MinusOneForNoRoute,
    /// A count or a flag that should change, or a bound that should not.
    Update,
    /// `n * n` for `n`.
    WiderBound,
    Swap,
    /// `a` for `max(a, b)` or `a.max(b)`.
    DroppedCall,
    Mark,
    OneMoreOrLess,
    Guard,
    SeenSet,
    OtherNumber,
    /// `n - 1 - row` for `row`.
    OtherEnd,
    OtherVariable,
    FarMove,
    Copy,
}

/// What an edit does, for a sentence about it.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Within one line. `new` may be empty.
    Replace {
        line: usize,
        old: String,
        new: String,
    },
    Delete(Lines),
    MoveAbove {
        moved: Lines,
        line: usize,
    },
    MoveBelow {
        moved: Lines,
        line: usize,
    },
    /// New code, or anything else that is best seen in the lines themselves.
    Other,
}

/// One small change of a source.
#[derive(Clone, Debug)]
pub struct Edit {
    pub kind: Kind,
    pub action: Action,
    /// In order, and never overlapping.
    pub changes: Vec<Change>,
    /// If it may raise a bound: the same edit with a bound that is safe on every legal board.
    pub safe_form: Option<Box<Edit>>,
}

impl Edit {
    pub fn applied_to(&self, source: &str) -> String {
        changed(source, &self.changes)
    }
}
