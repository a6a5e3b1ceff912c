//! One Rust file to submit, assembled from the very source that this binary runs.

const SOLVER: [&str; 2] = [
    include_str!("../solver/board.rs"),
    include_str!("../solver/search.rs"),
];

/// A problem's own source files, then the solver's.
pub fn join(title: &str, files: &[&str]) -> String {
    let mut source = format!("// {title}: the fewest rolls, by breadth-first search.\n\n");
    for line in files
        .iter()
        .chain(&SOLVER)
        .flat_map(|file| file.lines().chain([""]))
    {
        // One flat file needs no imports, and a judge may refuse `//!`.
        let is_dropped = ["//!", "///", "use super::"]
            .iter()
            .any(|s| line.trim_start().starts_with(s));
        let is_second_blank = line.is_empty() && source.ends_with("\n\n");
        if !is_dropped && !is_second_blank {
            source.extend([line, "\n"]);
        }
    }
    source.trim_end().to_string() + "\n"
}
