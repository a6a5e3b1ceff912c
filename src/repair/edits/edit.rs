//! One edit, as a value.

use crate::source::{changed, Change, Lines};

/// In the order in which they are tried: small groups and likely ones first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Reset,
    /// `<` for `<=`.
    Boundary,
    /// Before any edit that could switch a test off, which amounts to the same.
    Deletion,
    LookAlike,
    Operator,
    NearNumber,
    /// A `continue`, an `else` or the like, added.
    Flow,
    Move,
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

impl Kind {
    /// Whether a teacher would show such an edit in preference to any other that passes too.
    pub fn is_preferred(self) -> bool {
        matches!(
            self,
            Kind::Reset
                | Kind::Boundary
                | Kind::Deletion
                | Kind::LookAlike
                | Kind::Operator
                | Kind::Flow
                | Kind::Move
        )
    }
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
}

impl Edit {
    pub fn applied_to(&self, source: &str) -> String {
        changed(source, &self.changes)
    }
}
