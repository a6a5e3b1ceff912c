//! What a newcomer waits for, in a fresh clone.

use crate::common::{copy_of_the_project, Scratch};
use crate::seconds;
use std::process::Command;

pub fn run() {
    let time_in_a_fresh_clone = |targets: &[&str]| -> f64 {
        let clone = copy_of_the_project();
        let cache = Scratch::new();
        let time_of = |target: &&str| {
            let mut make = Command::new("make");
            make.arg(target).current_dir(&clone.0);
            make.env("XDG_CACHE_HOME", &cache.0);
            seconds(make.env_remove("CARGO_TARGET_DIR"), 0)
        };
        targets.iter().map(time_of).sum()
    };
    let release_build = time_in_a_fresh_clone(&["build"]);
    let wait = time_in_a_fresh_clone(&["test", "submit", "stress"]);
    let ratio = wait / release_build;
    println!("make test, submit and stress take {wait:.0} s, or {ratio:.2} release builds.\n");
}
