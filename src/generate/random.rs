//! SplitMix64, so that a seed means the same on every platform.

use std::ops::RangeInclusive;

/// A seeded stream of numbers.
pub struct Random(u64);

impl Random {
    /// Each board has a stream of its own, so that any one can be made without those before it.
    pub fn new(seed: u64, stream: u64) -> Random {
        Random(Random(seed).next() ^ Random(!stream).next())
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// An empty range gives its start, which spares small boards a check at every use.
    pub fn among(&mut self, range: RangeInclusive<usize>) -> usize {
        let choices = range.end().saturating_sub(*range.start()) as u64 + 1;
        range.start() + (self.next() % choices) as usize
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.among(1..=100) <= chance
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.among(0..=choices.len() - 1)]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in (1..items.len()).rev() {
            items.swap(index, self.among(0..=index));
        }
    }
}

#[test]
fn the_stream_is_the_published_splitmix64() {
    assert_eq!(Random(0).next(), 0xE220_A839_7B1D_CDAF);
}
