//! What a search for a repair has come to.

use super::shown::Repair;
use crate::judge::WhyOneByOne;
use crate::languages::Risk;
use crate::source::Unreadable;

/// A search, once it is over.
pub struct Attempt {
    pub end: SearchEnd,
    /// Why each copy had to be built by itself, if it had.
    pub one_by_one: Option<WhyOneByOne>,
}

/// The ways in which a search can end.
pub enum SearchEnd {
    Repaired(Repair),
    /// Every pass has tried all its candidates.
    Exhausted,
    OutOfTime,
    Unable(Inability),
}

/// Why a search could not start, or could not go on.
pub enum Inability {
    Unreadable(Unreadable),
    /// An edited copy could change files, and this system cannot prevent that.
    Unsafe(Risk),
    /// The machine or its tools have failed. The assessment holds the error.
    Trouble,
}

impl Attempt {
    /// Describes a search that has tried no edit, or whose tries mean nothing.
    pub fn with_only(end: SearchEnd) -> Attempt {
        Attempt {
            end,
            one_by_one: None,
        }
    }

    pub fn repair_mut(&mut self) -> Option<&mut Repair> {
        match &mut self.end {
            SearchEnd::Repaired(repair) => Some(repair),
            _ => None,
        }
    }

    pub fn repair(&self) -> Option<&Repair> {
        match &self.end {
            SearchEnd::Repaired(repair) => Some(repair),
            _ => None,
        }
    }
}
