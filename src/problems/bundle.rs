//! One Rust file to submit, assembled from the very source that this binary runs.

const SOLVER: [&str; 2] = [
    include_str!("../solver/board.rs"),
    include_str!("../solver/search.rs"),
];

/// A problem's own source files, then the solver's.
pub fn join(title: &str, files: &[&str]) -> String {
    let mut source = format!("// {title}: the fewest rolls, by breadth-first search.\n\n");
    let all_files = [files, &SOLVER].concat().join("\n");
    for line in all_files.lines() {
        let is_second_blank = line.is_empty() && source.ends_with("\n\n");
        if !is_dropped(line) && !is_second_blank {
            source.push_str(&line.replace("pub(crate) ", ""));
            source.push('\n');
        }
    }
    source
}

/// One flat file needs no imports. Only the library has a use for its documentation, its derives and
/// its hints to the compiler.
fn is_dropped(line: &str) -> bool {
    let starts = ["//!", "///", "use super::", "#[derive(", "#[inline]"];
    starts
        .iter()
        .any(|start| line.trim_start().starts_with(start))
}
