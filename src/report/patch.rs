//! A repair as a unified diff, for `git apply` and `patch -p1`.

use crate::repair::Repair;
use crate::source::diff::{DiffLine, Hunk};
use std::path::{Path, PathBuf};

const CONTEXT: usize = 3;

pub fn patch(repair: &Repair, file: &Path) -> String {
    let path = path_in_patch(file);
    let mut text = format!(
        "--- {}\n+++ {}\n",
        quoted(&format!("a/{path}")),
        quoted(&format!("b/{path}"))
    );
    let mut lines_gained: isize = 0;
    for hunk in Hunk::all(&repair.lines, CONTEXT) {
        let old_count = hunk.lines.iter().filter(|line| !line.is_added()).count();
        let new_count = hunk
            .lines
            .iter()
            .filter(|line| !matches!(line, DiffLine::Removed(_)))
            .count();
        let old_start = hunk.first_line;
        let new_start = old_start.saturating_add_signed(lines_gained);
        text += &format!("@@ -{old_start},{old_count} +{new_start},{new_count} @@\n");
        text.extend(hunk.lines.iter().map(with_sign));
        lines_gained += new_count as isize - old_count as isize;
    }
    text
}

fn with_sign(line: &DiffLine) -> String {
    let text = match line {
        DiffLine::Kept(code) => format!(" {code}"),
        DiffLine::Removed(code) => format!("-{code}"),
        DiffLine::Added(code) => format!("+{code}"),
    };
    if text.ends_with('\n') {
        text
    } else {
        text + "\n\\ No newline at end of file\n"
    }
}

/// From the current folder. A file outside that gets its bare name.
fn path_in_patch(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default();
    let path = folder_from_here(file).unwrap_or_default().join(name);
    let names: Vec<_> = path.iter().map(|name| name.to_string_lossy()).collect();
    names.join("/")
}

/// The way down from the current folder to the file's. `None` if the file lies outside, where no
/// path is one that `git apply` takes.
pub fn folder_from_here(file: &Path) -> Option<PathBuf> {
    let here = Path::new(".").canonicalize().ok()?;
    let folder = Path::new(".").join(file).parent()?.canonicalize().ok()?;
    Some(folder.strip_prefix(here).ok()?.into())
}

/// As git writes a name that holds a space, a quotation mark or a control character.
fn quoted(name: &str) -> String {
    let needs_escape = |character: char| character.is_ascii_control() || "\"\\".contains(character);
    if !name.contains(needs_escape) {
        // A tab marks the end of a name with spaces in it.
        return if name.contains(' ') {
            format!("{name}\t")
        } else {
            name.into()
        };
    }
    let escaped = |character: char| {
        if needs_escape(character) {
            format!("\\{:03o}", u32::from(character))
        } else {
            character.to_string()
        }
    };
    format!("\"{}\"", name.chars().map(escaped).collect::<String>())
}
