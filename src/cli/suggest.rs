//! Guesses what a mistyped word was meant to be.

use crate::support::text::edit_distance;
use std::cmp::Reverse;

const MOST_SLIPS: usize = 2;
/// A shorter word is the start of too many others.
const SHORTEST_PREFIX: usize = 4;

/// "; did you mean X?" for the nearest of `names`, or nothing if none is near.
pub fn suggestion(given: &str, names: &[&str]) -> String {
    let given = given.to_lowercase();
    let near = names
        .iter()
        .filter(|name| slips(&given, name) <= MOST_SLIPS);
    let nearest =
        near.min_by_key(|name| (slips(&given, name), Reverse(shared_start(&given, name))));
    nearest.map_or(String::new(), |name| format!("; did you mean {name}?"))
}

/// A word that is cut short or runs on, as "valid" and "generate" do, counts as near.
fn slips(given: &str, name: &str) -> usize {
    let distance = edit_distance(given, name);
    let one_starts_the_other = name.starts_with(given) || given.starts_with(name);
    let is_a_word = given.len() >= SHORTEST_PREFIX && !given.contains(['.', '/']);
    if one_starts_the_other && is_a_word {
        distance.min(MOST_SLIPS)
    } else {
        distance
    }
}

fn shared_start(one: &str, other: &str) -> usize {
    let pairs = one.bytes().zip(other.bytes());
    pairs.take_while(|(left, right)| left == right).count()
}
