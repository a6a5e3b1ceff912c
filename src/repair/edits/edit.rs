//! One edit, as a value.

use crate::source::{changed, Change};

/// Declares `Kind`, and `Kind::ALL` in the same order.
macro_rules! kinds {
    ($($(#[$about:meta])* $kind:ident,)*) => {
        /// What an edit does. The kinds are tried in this order, and the first edit that passes is
        /// shown. So the likely ones come first, and so do those that a teacher would prefer.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Kind {
            $($(#[$about])* $kind,)*
        }

        impl Kind {
            pub const ALL: &'static [Kind] = &[$(Kind::$kind,)*];
        }
    };
}

kinds! {
    /// A variable that outlives a call is made afresh.
    Reset,
    /// A name becomes one that is nearly the same.
    Name,
    /// `name` becomes `self.name`.
    Owner,
    /// A value is returned or printed, as the judge wants it.
    Answer,
    /// A prompt or a label goes, or only the answer is printed.
    Output,
    ExitCode,
    /// Rolls of 0 to 5 become rolls of 1 to 6.
    Die,
    /// `<` becomes `<=`, or the other way round.
    Boundary,
    HigherBound,
    /// It comes before any edit that could switch a test off, which only disguises a deletion.
    Deletion,
    /// `max(a, b)`, `a.max(b)` or `test ? a : b` becomes `a`.
    DroppedChoice,
    /// A bound grows to one for each square. A bound that is not needed is better deleted.
    SafeBound,
    LookAlike,
    /// A variable that is set and never read takes the place of another.
    UnreadVariable,
    /// Text or a fraction becomes a whole number.
    Conversion,
    FirstValue,
    /// A part of some arithmetic goes.
    DroppedTerm,
    Operator,
    /// Odd and even rows are counted from the other end.
    Parity,
    /// A `continue`, a `break` or a `return` is added.
    Exit,
    Else,
    DroppedElse,
    Pop,
    /// `if a and b` becomes one `if` inside another.
    SplitTest,
    Move,
    NearValue,
    /// `==` becomes `>` or the like. Where both pass, `== 100` is plainer than `> 99`.
    Ordering,
    /// A variable becomes another that is used in the same way.
    RelatedVariable,
    /// `next` becomes `jump[next]`, or the other way round.
    Lookup,
    /// One variable of a loop takes the place of another, or of a constant.
    NearVariable,
    MinusOneForNoRoute,
    /// A count or a flag that never changed now does.
    Update,
    /// A loop's bound is read once, before the loop.
    FixedBound,
    /// `n` becomes `n * n` or `n + m`.
    WiderBound,
    Swap,
    Bracket,
    Mark,
    OneMoreOrLess,
    /// A square that has its entry in one of the file's own tables is skipped.
    TestOfAMark,
    TestOfALimit,
    /// A test asks whether a new count is better than the stored one.
    TestOfACount,
    /// A test that the file makes elsewhere is made here too.
    Guard,
    /// A test and a mark are added together, for a table that the file has already.
    GuardAndMark,
    SeenSet,
    /// A loop runs once for each square.
    RepeatedSweep,
    OtherNumber,
    /// `row` becomes `n - 1 - row`, or a list is reversed.
    OtherEnd,
    OtherVariable,
    /// A run of statements goes, such as an earlier attempt.
    Section,
}

impl Kind {
    /// Whether it mends a slip of one token.
    pub fn mends_a_slip(self) -> bool {
        use Kind::{Boundary, HigherBound, LookAlike, NearValue, Operator, Ordering};
        matches!(
            self,
            Boundary | HigherBound | LookAlike | Operator | NearValue | Ordering
        )
    }

    /// Whether it writes a test or a loop that the file did not have.
    pub fn adds_code(self) -> bool {
        use Kind::{Guard, RepeatedSweep, TestOfALimit, TestOfAMark};
        matches!(self, TestOfAMark | TestOfALimit | Guard | RepeatedSweep)
    }

    /// Whether it can make a program do much more work on every board.
    pub fn is_heavy(self) -> bool {
        matches!(self, Kind::SafeBound | Kind::RepeatedSweep)
    }
}

/// One small change of a source.
#[derive(Clone, Debug)]
pub struct Edit {
    pub kind: Kind,
    /// It is tried among the edits of this kind, which is its own or a later one.
    pub rank: Kind,
    /// These are in order, and never overlap.
    pub changes: Vec<Change>,
}

impl Edit {
    pub fn new(kind: Kind, changes: Vec<Change>) -> Edit {
        Edit {
            kind,
            rank: kind,
            changes,
        }
    }

    pub fn no_earlier_than(self, kind: Kind) -> Edit {
        Edit {
            rank: self.rank.max(kind),
            ..self
        }
    }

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
