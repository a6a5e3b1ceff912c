//! One edit, as a value.

use crate::source::{changed, Change};
use std::collections::BTreeSet;

/// Something that the search needs to know of a kind of edit.
#[derive(Clone, Copy, PartialEq)]
pub enum Property {
    /// It mends a slip of one token.
    Slip,
    /// The same fault is often made in several places.
    Repeats,
    /// It writes a test or a loop that the file did not have.
    AddsCode,
    OnlyDeletes,
    /// It can make a program do much more work on every board.
    Heavy,
    /// It changes what is computed, and so seldom mends a search that is only slow.
    AboutNumbers,
    /// Where it puts code before a line, it can keep that line from crashing.
    AvertsACrash,
}

/// Declares `Kind`, `Kind::ALL` in the same order, and each kind's properties.
macro_rules! kinds {
    ($($(#[$about:meta])* $kind:ident [$($property:ident),*],)*) => {
        /// What an edit does. The kinds are tried in this order, and the first edit that passes is
        /// shown. So the likely ones come first, and so do those that a teacher would prefer.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Kind {
            $($(#[$about])* $kind,)*
        }

        impl Kind {
            pub const ALL: &'static [Kind] = &[$(Kind::$kind,)*];

            pub fn has(self, property: Property) -> bool {
                const PROPERTIES: &[&[Property]] = &[$(&[$(Property::$property),*],)*];
                PROPERTIES[self as usize].contains(&property)
            }
        }
    };
}

kinds! {
    /// A variable that outlives a call is made afresh.
    Reset [],
    /// A name becomes one that is nearly the same.
    Name [Repeats],
    /// `name` becomes `self.name`.
    Owner [Repeats],
    /// A value is returned or printed, as the judge wants it.
    Answer [Repeats],
    /// A prompt or a label goes, or only the answer is printed.
    Output [],
    ExitCode [],
    /// A file that the judge does not have becomes standard input.
    StandardInput [],
    /// Rolls of 0 to 5 become rolls of 1 to 6.
    Die [],
    /// `<` becomes `<=`, or the other way round.
    Boundary [Slip, Repeats],
    HigherBound [Slip, Repeats],
    /// Code goes. This ranks before the edits that could switch the same code off less plainly.
    Deletion [OnlyDeletes],
    /// `max(a, b)`, `a.max(b)` or `test ? a : b` becomes `a`.
    DroppedChoice [OnlyDeletes],
    /// A bound grows to one for each square. A bound that is not needed is better deleted.
    SafeBound [Repeats, Heavy],
    LookAlike [Slip],
    /// A variable that is set and never read takes the place of another.
    UnreadVariable [],
    /// Text or a fraction becomes a whole number.
    Conversion [Repeats],
    /// A variable gets a first value, or a minimum gets a large one.
    FirstValue [Repeats],
    /// A part of some arithmetic goes.
    DroppedTerm [],
    Operator [Slip],
    /// Odd and even rows are counted from the other end.
    Parity [AboutNumbers],
    /// A `continue`, a `break` or a `return` is added.
    Exit [],
    Else [],
    DroppedElse [],
    Pop [],
    /// `if a and b` becomes one `if` inside another.
    SplitTest [],
    Move [AvertsACrash],
    NearValue [Slip, Repeats],
    /// `==` becomes `>` or the like. Where both pass, `== 100` is plainer than `> 99`.
    Ordering [Slip],
    /// A variable becomes another that is used in the same way.
    RelatedVariable [],
    /// `next` becomes `jump[next]`, or the other way round.
    Lookup [],
    /// One variable of a loop takes the place of another, or of a constant.
    NearVariable [],
    MinusOneForNoRoute [AboutNumbers],
    /// A count or a flag that never changed now does.
    Update [AboutNumbers],
    /// A loop's bound is read once, before the loop.
    FixedBound [],
    /// `n` becomes `n * n` or `n + m`.
    WiderBound [AboutNumbers],
    Swap [],
    Bracket [AboutNumbers],
    Mark [],
    OneMoreOrLess [Repeats, AboutNumbers],
    /// A square that has its entry in one of the file's own tables is skipped.
    TestOfAMark [AddsCode],
    TestOfALimit [AddsCode, AvertsACrash],
    /// A test asks whether a new count is better than the stored one.
    TestOfACount [],
    /// A test that the file makes elsewhere is made here too.
    Guard [AddsCode],
    /// A test and a mark are added together, for a table that the file has already.
    GuardAndMark [],
    SeenSet [],
    /// A loop runs until nothing changes, or once for each square.
    RepeatedSweep [AddsCode, Heavy, AboutNumbers],
    OtherNumber [AboutNumbers],
    /// `row` becomes `n - 1 - row`, or a list is reversed.
    OtherEnd [AboutNumbers],
    OtherVariable [],
    /// A run of statements goes, such as an earlier attempt.
    Section [OnlyDeletes],
}

/// One small change of a source.
#[derive(Clone, Debug)]
pub struct Edit {
    pub kind: Kind,
    /// It is tried among the edits of this kind, which is its own or a later one.
    pub rank: Kind,
    /// These are in order, and never overlap.
    pub changes: Vec<Change>,
    /// For an edit that joins several: to which of them each change belongs.
    pub parts: Vec<usize>,
}

impl Edit {
    pub fn new(kind: Kind, changes: Vec<Change>) -> Edit {
        Edit {
            kind,
            rank: kind,
            changes,
            parts: Vec::new(),
        }
    }

    pub fn without_each_part(&self) -> impl Iterator<Item = Edit> + '_ {
        let without = |unwanted: usize| {
            let pairs = self.changes.iter().cloned().zip(self.parts.iter().copied());
            let (changes, parts) = pairs.filter(|&(_, part)| part != unwanted).unzip();
            Edit {
                changes,
                parts,
                ..*self
            }
        };
        BTreeSet::from_iter(self.parts.iter().copied())
            .into_iter()
            .map(without)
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
