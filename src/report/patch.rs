//! A repair as a unified diff, for `git apply` and `patch -p1`.

use crate::repair::Repair;
use crate::source::diff::{DiffLine, Hunk};
use std::path::{Component, Path};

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

/// From the current folder. `git apply` refuses a file outside that, so such a file gets its bare
/// name, and the patch applies in its own folder.
fn path_in_patch(file: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let relative = file.strip_prefix(here).unwrap_or(file);
    let mut names = Vec::new();
    for component in relative.components() {
        match component {
            Component::Normal(name) => names.push(name.to_string_lossy()),
            Component::CurDir => {}
            _ => {
                return file
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into_owned()
            }
        }
    }
    names.join("/")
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
