//! One Rust file to submit, assembled from the very source that this binary runs.

use crate::puzzle::Problem;

const BOARD: &str = include_str!("../board.rs");
const SEARCH: &str = include_str!("../search.rs");
const WINDING: &str = include_str!("../winding.rs");

pub fn bundle(problem: Problem) -> String {
    let parts: &[&str] = match problem {
        Problem::Boj => &[include_str!("boj.rs"), BOARD, SEARCH],
        Problem::LeetCode => &[include_str!("leetcode.rs"), WINDING, BOARD, SEARCH],
    };
    let mut source =
        format!("// {}: the fewest rolls, by breadth-first search.\n\n", problem.title());
    for line in parts.iter().flat_map(|part| part.lines().chain([""])) {
        // One flat file needs no imports, and a judge may refuse `//!`.
        let is_dropped =
            ["//!", "///", "use crate::"].iter().any(|s| line.trim_start().starts_with(s));
        let is_second_blank = line.is_empty() && source.ends_with("\n\n");
        if !is_dropped && !is_second_blank {
            source.extend([line, "\n"]);
        }
    }
    source.trim_end().to_string() + "\n"
}
