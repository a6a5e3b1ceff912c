//! `make bench`: every measure of speed, as ratios taken in one run. `docs/performance.md` has the
//! method. An argument that names a part runs only that one.

#[path = "../common/mod.rs"]
mod common;
mod first_commands;
mod repairs;
mod solver;
mod stress;
mod waits;

use common::Scratch;
use std::process::{Command, Stdio};
use std::time::Instant;

fn main() {
    let scratch = Scratch::new();
    for tool in ["reference", "generator"] {
        let source = format!("{}/tests/bench/{tool}.cpp", env!("CARGO_MANIFEST_DIR"));
        seconds(
            Command::new("g++").args(["-O2", "-std=c++17", &source, "-o", &scratch.path(tool)]),
            0,
        );
    }
    let parts: [(&str, &dyn Fn()); 7] = [
        ("solver", &|| solver::run(&scratch)),
        ("stress", &|| stress::run(&scratch)),
        ("waits", &waits::run),
        ("repair-waits", &repairs::waits),
        ("vain-searches", &repairs::vain_searches),
        ("first-commands", &first_commands::run),
        ("repair-rates", &repairs::rates),
    ];
    let is_asked = |name: &str| std::env::args().any(|word| word == name);
    let wants_all = !parts.iter().any(|(name, _)| is_asked(name));
    for (name, run) in parts {
        if wants_all || is_asked(name) {
            run();
        }
    }
}

/// Times one run, which must end with this exit code.
fn seconds(command: &mut Command, code: i32) -> f64 {
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).status().unwrap();
    assert_eq!(status.code(), Some(code), "{command:?}");
    start.elapsed().as_secs_f64()
}

/// Takes turns, so that a busy moment hits all sides alike, and gives each side's median.
fn medians<const SIDES: usize>(rounds: usize, mut time: impl FnMut(usize) -> f64) -> [f64; SIDES] {
    let mut times = [(); SIDES].map(|()| Vec::new());
    for side in (0..rounds).flat_map(|_| 0..SIDES) {
        times[side].push(time(side));
    }
    times.map(median)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
