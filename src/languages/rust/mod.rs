//! Rust.

use super::{executable, Language, Recipe, BASE_LIMITS, EXECUTABLE};
use crate::languages::source::Source;
use crate::languages::tool::Tool;
use crate::problems::Problem;
use crate::support::error::Result;

const RUSTC: Tool =
    Tool { variable: "RUSTC", names: &["rustc"], to_install: "Rust", probe: &["-V"] };

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    line_comment: "//",
    limits: BASE_LIMITS,
    is_for_leetcode: |source| {
        source.has_function("snakes_and_ladders", 1)
            && (source.has("impl Solution") || !source.has("fn main"))
    },
    recipe: |source, problem, _| recipe(source, problem),
};

/// Appended, so that line numbers stay and a private method is in reach. The glob import gives
/// way to a `Solution` that the file declares or imports itself.
const ADAPTER: &str = "
use crate::*;
pub(crate) fn ladders_answer(board: Vec<Vec<i32>>) -> i32 { Solution::snakes_and_ladders(board) }
";

fn recipe(source: &Source, problem: Problem) -> Result<Recipe> {
    let rustc = RUSTC.find()?;
    let (root, text) = match problem {
        Problem::Boj => ("solution.rs", source.text.clone()),
        Problem::LeetCode => ("driver.rs", source.text.clone() + ADAPTER),
    };
    let dynamic =
        rustc.words.with([root, "-o", EXECUTABLE, "-O", "-Awarnings", "-Cstrip=debuginfo"]);
    let mut recipe =
        Recipe::new(("solution.rs", text.as_bytes()), rustc.version, dynamic.clone(), executable());
    // A static program starts faster. The file does not say which edition it is written in.
    let statically =
        cfg!(target_os = "linux").then(|| dynamic.with(["-Ctarget-feature=+crt-static"]));
    let linkings = statically.iter().chain([&dynamic]);
    let editions = ["--edition=2021", "--edition=2024", "--edition=2018"];
    recipe.attempts =
        linkings.flat_map(|words| editions.map(|edition| words.with([edition]))).collect();
    if problem == Problem::LeetCode {
        recipe.add(root, include_str!("driver.rs"));
    }
    Ok(recipe)
}
