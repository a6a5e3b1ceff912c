//! What a source may do to the world outside it, as far as its words tell. The words count
//! wherever they stand, since an edit can switch any line on.

use crate::source::{Source, TokenKind};

/// A language's words for reading, printing, writing and starting. A phrase has spaces between its
/// tokens.
pub struct Effects {
    pub reads_input: &'static [&'static str],
    pub prints: &'static [&'static str],
    pub starts_programs: &'static [&'static str],
    /// Those that make, change or remove a file, or reach code that might.
    pub changes_files: &'static [&'static str],
    /// Further tokens of that kind, which no plain phrase tells.
    pub other_changes: fn(&Source) -> Vec<usize>,
    /// The path of a file that it opens for output, in a way that gives no error if it fails.
    pub silent_output: fn(&Source) -> Option<&str>,
}

/// A word with which a source could change a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Risk {
    pub word: String,
    pub line: usize,
}

impl Effects {
    pub fn has_input(&self, source: &Source) -> bool {
        source.has_any(self.reads_input)
    }

    pub fn has_output(&self, source: &Source) -> bool {
        source.has_any(self.prints)
    }

    /// Waiting for a key in a Windows console does not count.
    pub fn starts_a_program(&self, source: &Source) -> bool {
        let mut starts = source.find_each(self.starts_programs);
        starts.any(|start| !source.has_at(start, "system ( \"pause\""))
    }

    /// The first word with which the source could change a file, by itself or through a program.
    pub fn first_risk(&self, source: &Source) -> Option<Risk> {
        let by_phrase = source.find_each(self.changes_files);
        let by_program = source.find_each(self.starts_programs);
        let by_other_sign = (self.other_changes)(source);
        let first = by_phrase.chain(by_program).chain(by_other_sign).min()?;
        Some(Risk {
            word: source.token(first).into(),
            line: source.line_of(first),
        })
    }
}

/// Whether the tokens are one string such as "r" or "rb", which opens a file only to read it.
pub(super) fn is_a_reading_mode(tokens: &[&str]) -> bool {
    let [mode] = tokens else { return false };
    let letters = mode.trim_matches(&['"', '\''][..]);
    letters.len() < mode.len() && letters.chars().all(|letter| "rbt".contains(letter))
}

/// The names that follow `owner` and a dot or `::`, and are not among the `harmless` ones. A brace
/// or a star there counts too.
pub(super) fn other_members(source: &Source, owner: &str, harmless: &str) -> Vec<usize> {
    let with_members = source
        .find_all(owner)
        .filter(|&index| matches!(source.token(index + 1), "." | "::"));
    let members = with_members.map(|index| index + 2);
    members
        .filter(|&member| !is_among(source.token(member), harmless))
        .collect()
}

/// The strings that name a module, after one of the `phrases`, and are not among the `harmless`.
pub(super) fn other_modules(source: &Source, phrases: &[&str], harmless: &str) -> Vec<usize> {
    let follows_a_phrase = |index: usize| {
        phrases
            .iter()
            .any(|phrase| source.has_before(index, phrase))
    };
    let is_foreign = |index: usize| {
        let name = source.token(index).trim_matches(&['"', '\'', '`'][..]);
        !is_among(name.trim_start_matches("node:"), harmless)
    };
    let strings = (0..source.tokens.len()).filter(|&index| source.is(index, TokenKind::Text));
    strings
        .filter(|&index| follows_a_phrase(index) && is_foreign(index))
        .collect()
}

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

#[cfg(test)]
mod tests {
    use crate::languages::language_of;
    use crate::source::Source;
    use std::path::Path;

    fn risky_word(ending: &str, text: &str) -> Option<String> {
        let language = language_of(Path::new(&format!("a.{ending}"))).unwrap();
        let source = Source::new(text.into(), &language.syntax.lexicon);
        Some(language.effects.first_risk(&source)?.word)
    }

    #[test]
    fn each_way_to_change_a_file_is_seen() {
        for (ending, text, word) in [
            ("c", "freopen(\"a\", \"w\", stdout);", "freopen"),
            ("c", "fopen(a, mode);", "fopen"),
            ("c", "remove(a);", "remove"),
            ("cpp", "std::remove(a); q.remove(1);", "remove"),
            ("cpp", "#ifdef LOCAL\nofstream log(a);\n#endif", "ofstream"),
            ("cs", "File.WriteAllText(a, b);", "WriteAllText"),
            ("cs", "new StreamWriter(path);", "StreamWriter"),
            ("go", "os.Remove(a)", "Remove"),
            ("go", "import \"os/exec\"", "\"os/exec\""),
            ("java", "new PrintWriter(\"a\");", "PrintWriter"),
            ("java", "new File(a).delete();", "delete"),
            ("js", "require('fs').writeFileSync(a, b)", "writeFileSync"),
            ("js", "const { rmSync } = require('fs')", "rmSync"),
            (
                "ts",
                "import * as cp from 'child_process'",
                "'child_process'",
            ),
            ("kt", "File(a).writeText(b)", "writeText"),
            ("py", "open(a, 'a')", "open"),
            ("py", "open(a, mode=b)", "open"),
            ("py", "import os\nos.rename(a, b)", "rename"),
            ("py", "from os import remove", "os"),
            ("py", "import os as o", "os"),
            ("py", "from pathlib import Path", "pathlib"),
            ("rs", "std::fs::write(a, b)", "write"),
            ("rs", "File::create(a)", "create"),
            ("rs", "Command::new(a)", "Command"),
        ] {
            assert_eq!(risky_word(ending, text).as_deref(), Some(word), "{text}");
        }
    }

    #[test]
    fn reading_and_printing_are_no_risk() {
        for (ending, text) in [
            (
                "cpp",
                "freopen(\"a\", \"r\", stdin); q.remove(1); // system(a)",
            ),
            ("cs", "new StreamWriter(Console.OpenStandardOutput());"),
            ("go", "import \"os\"\nbufio.NewWriter(os.Stdout)"),
            (
                "java",
                "new PrintWriter(new OutputStreamWriter(System.out));",
            ),
            ("js", "require('node:fs').readFileSync(0); seen.delete(1)"),
            (
                "py",
                "import io, os, sys\nopen(0); open('a', 'r', encoding='utf-8'); os.read(0, 9)",
            ),
            ("rs", "std::io::stdout().write(a); File::open(b)"),
        ] {
            assert_eq!(risky_word(ending, text), None, "{text}");
        }
    }
}
