//! Runs one of a batch of Rust copies. The arguments are its number and its turns.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

mod serve;

// The copies, and `run`.
include!("table.rs");

static TURNS_LEFT: AtomicU64 = AtomicU64::new(0);

fn take_turn() {
    if TURNS_LEFT.fetch_sub(1, Relaxed) == 0 {
        eprint!("out of turns");
        std::process::exit(1);
    }
}

fn main() {
    let numbers = std::env::args().filter_map(|word| word.parse().ok());
    if let [copy, turns] = numbers.collect::<Vec<u64>>()[..] {
        let refill = || TURNS_LEFT.store(turns, Relaxed);
        refill();
        run(copy, &refill);
    }
}
