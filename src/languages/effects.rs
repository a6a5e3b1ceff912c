//! How a source deals with the world outside it, as far as its words tell.

use crate::source::Source;

/// These only wait for a key in a Windows console, or clear it.
const HARMLESS_COMMANDS: [&str; 3] = ["pause", "cls", "pause>nul"];

/// A language's words for reading, printing and starting programs. A phrase has spaces between its
/// tokens.
pub struct Effects {
    pub reads_input: &'static [&'static str],
    pub prints: &'static [&'static str],
    pub starts_programs: &'static [&'static str],
    pub files: FileCalls,
    /// The path of a file that it opens for output, in a way that gives no error if it fails.
    pub silent_output: fn(&Source) -> Option<&str>,
}

/// The functions and types through which a program changes files.
pub struct FileCalls {
    /// These write the file that their first argument names, unless a mode says that they only read.
    pub open: &'static [&'static str],
    /// These write or remove the file that their first argument names.
    pub change: &'static [&'static str],
    /// Each argument of these is a path, or a part of one.
    pub take_paths: &'static [&'static str],
}

impl Effects {
    pub fn has_input(&self, source: &Source) -> bool {
        source.has_any(self.reads_input)
    }

    pub fn has_output(&self, source: &Source) -> bool {
        source.has_any(self.prints)
    }

    /// The tokens at which the source starts another program.
    pub fn program_starts(&self, source: &Source) -> Vec<usize> {
        let is_harmless = |&start: &usize| {
            let command = source.first_string_after(start).unwrap_or_default();
            HARMLESS_COMMANDS.contains(&&*command.replace(' ', "").to_lowercase())
        };
        let starts = source.find_each(self.starts_programs);
        starts.filter(|start| !is_harmless(start)).collect()
    }
}

/// Whether the tokens are one string such as "r" or "rb", which opens a file only to read it.
pub(super) fn is_a_reading_mode(tokens: &[&str]) -> bool {
    let [mode] = tokens else { return false };
    let letters = mode.trim_matches(&['"', '\''][..]);
    letters.len() < mode.len() && letters.chars().all(|letter| "rbt".contains(letter))
}
