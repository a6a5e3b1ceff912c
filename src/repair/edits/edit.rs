//! One edit, as a value.

use crate::source::{changed, Change, Lines};

/// In the order in which they are tried. The first edit that passes is shown, so small and likely
/// groups come first, and so do those that a teacher would prefer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Reset,
    /// A prompt or a label goes, or the exit code becomes 0.
    Output,
    /// Rolls of 1 to 6 for rolls of 0 to 5.
    Die,
    /// `<` for `<=`.
    Boundary,
    /// Before any edit that could switch a test off, which amounts to the same.
    Deletion,
    LookAlike,
    /// A variable that is set and never read, for one that is.
    UnreadVariable,
    /// Text or a fraction becomes a whole number, or a variable gets a first value.
    Conversion,
    /// A part of some arithmetic. Dropping a whole test is plainer.
    DroppedTerm,
    Operator,
    /// Odd and even rows, counted from the other end. There are few of these, and many need one.
    Parity,
    /// A `continue`, an `else` or the like, added.
    Flow,
    Move,
    NearNumber,
    /// `>` for `==`. Where both pass, `== 100` is plainer than `> 99`.
    Ordering,
    /// One slip that is made in several places.
    Everywhere,
    /// Another variable that is used in the same way.
    RelatedVariable,
    /// `jump[next]` for `next`, or the other way round.
    Lookup,
    /// One variable of a loop for another, or for a constant.
    NearVariable,
    MinusOneForNoRoute,
    /// A count or a flag that should change, or a bound that should not.
    Update,
    /// `n * n` for `n`.
    WiderBound,
    Swap,
    Bracket,
    /// `a` for `max(a, b)` or `a.max(b)`.
    DroppedCall,
    Mark,
    OneMoreOrLess,
    Guard,
    SeenSet,
    /// A bound of one for each square, or as many sweeps.
    SafeBound,
    OtherNumber,
    /// `n - 1 - row` for `row`, or a list in reverse.
    OtherEnd,
    OtherVariable,
    /// A run of statements, such as an earlier attempt.
    Section,
    FarMove,
    Copy,
}

impl Kind {
    /// Whether it mends a slip of one token.
    pub fn mends_a_slip(self) -> bool {
        use Kind::{Boundary, LookAlike, NearNumber, Operator, Ordering};
        matches!(
            self,
            Boundary | LookAlike | Operator | NearNumber | Ordering
        )
    }

    /// Whether it makes a program do much more work on every board.
    pub fn is_heavy(self) -> bool {
        self == Kind::SafeBound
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
    /// One in each place, in the order of the file.
    Several(Vec<Action>),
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

    /// Whether the two change the same text, or text with nothing between.
    pub fn touches(&self, other: &Edit) -> bool {
        self.changes.iter().any(|own| {
            let mut spans = other.changes.iter().map(|change| &change.span);
            spans.any(|span| own.span.start <= span.end && span.start <= own.span.end)
        })
    }
}

impl Action {
    /// The same, with each line's number as `renumber` gives it.
    pub fn renumbered(&self, renumber: &dyn Fn(usize) -> usize) -> Action {
        let range = |lines: &Lines| renumber(*lines.start())..=renumber(*lines.end());
        match self {
            Action::Replace { line, old, new } => Action::Replace {
                line: renumber(*line),
                old: old.clone(),
                new: new.clone(),
            },
            Action::Delete(lines) => Action::Delete(range(lines)),
            Action::MoveAbove { moved, line } => Action::MoveAbove {
                moved: range(moved),
                line: renumber(*line),
            },
            Action::MoveBelow { moved, line } => Action::MoveBelow {
                moved: range(moved),
                line: renumber(*line),
            },
            Action::Several(actions) => {
                Action::Several(actions.iter().map(|one| one.renumbered(renumber)).collect())
            }
            Action::Other => Action::Other,
        }
    }
}
