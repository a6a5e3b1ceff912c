//! The jump table. This file is pasted into bundles as it is.

/// The sides of the die.
pub(crate) const DIE: usize = 6;

/// A board as a jump table. Squares are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    // Maps the square landed on to the square where the roll ends. DIE extra entries lead back
    // to square 1, so a roll past the last square gains nothing and needs no check.
    destination: Vec<u32>,
}

impl Board {
    /// A board of `last` squares and no jumps.
    pub(crate) fn new(last: usize) -> Board {
        let mut destination: Vec<u32> = (0..(last + 1 + DIE) as u32).collect();
        destination[last + 1..].fill(1);
        Board { destination }
    }

    /// Adds a ladder or a snake. Both ends must lie in `1..=last`.
    pub(crate) fn add_jump(&mut self, from: usize, to: usize) {
        self.destination[from] = to as u32;
    }

    /// The number of the last square, which is the goal.
    pub fn last(&self) -> usize {
        self.destination.len() - 1 - DIE
    }

    /// Where a roll from `square` ends, for each die from 1 up.
    pub(crate) fn moves(&self, square: usize) -> &[u32] {
        &self.destination[square + 1..][..DIE]
    }
}
