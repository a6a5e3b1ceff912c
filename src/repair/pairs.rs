//! Two slips can hide each other, so that mending either one shows no progress. There are few
//! enough edits of one token to try every pair of them.

use super::edits::Edit;
use std::collections::HashSet;

/// What an edit does by itself, from the most promising down.
#[derive(Clone, Copy)]
pub enum Effect {
    Changes,
    ChangesNothing,
    Breaks,
}

/// The edits of one token in the user's file, and which pairs of them have been handed out.
#[derive(Default)]
pub struct Pairs {
    slips: Vec<(Edit, Effect)>,
    taken: HashSet<(usize, usize)>,
}

impl Pairs {
    pub fn add(&mut self, slip: Edit, effect: Effect) {
        let is_known = |(known, _): &(Edit, Effect)| known.changes == slip.changes;
        if !self.slips.iter().any(is_known) {
            self.slips.push((slip, effect));
        }
    }

    /// Those that are left, by their indices.
    fn left(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        let all = (0..self.slips.len()).flat_map(|later| (0..later).map(move |one| (one, later)));
        all.filter(|pair| !self.taken.contains(pair))
            .filter(|&(one, other)| !self.slips[one].0.touches(&self.slips[other].0))
    }

    pub fn count_left(&self) -> usize {
        self.left().count()
    }

    /// The most promising of those that are left.
    pub fn take(&mut self, count: usize) -> Vec<[Edit; 2]> {
        let mut pairs = Vec::from_iter(self.left());
        let doubt = |index: usize| self.slips[index].1 as usize;
        pairs.sort_by_key(|&(one, other)| doubt(one) + doubt(other));
        pairs.truncate(count);
        self.taken.extend(&pairs);
        let edits = |(one, other)| [one, other].map(|index: usize| self.slips[index].0.clone());
        pairs.into_iter().map(edits).collect()
    }
}
