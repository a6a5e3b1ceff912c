//! Finds the solutions to our two problems in folders that hold solutions to many others.

use crate::languages::{language_of, Source};
use crate::problems::Problem;
use crate::support::error::{cannot, Result};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

const BUILD_FOLDERS: &str = "__pycache__ bin build dist node_modules obj out target venv";
/// Languages that the judges take and we cannot run. Such a file deserves a word.
const OTHER_EXTENSIONS: &str = "d dart ex hs lua ml php rb rkt scala swift";

#[derive(Default)]
pub struct Discovery {
    pub files: Vec<PathBuf>,
    /// Source files that show neither problem.
    pub passed_over: usize,
    /// What looked like a solution or might hold some, and could not be taken, with the reason.
    pub left_out: Vec<(PathBuf, &'static str)>,
}

/// A path that is no folder is taken as it is.
pub fn discover(paths: &[PathBuf]) -> Result<Discovery> {
    let mut found = Discovery::default();
    for path in paths {
        if path.is_dir() {
            let name = path.canonicalize().map_err(cannot("read", path))?;
            found.search(
                path,
                &name.file_name().unwrap_or_default().to_string_lossy(),
            );
        } else {
            found.files.push(path.clone());
        }
    }
    let mut seen = HashSet::new();
    found
        .files
        .retain(|file| seen.insert(file.canonicalize().unwrap_or(file.clone())));
    Ok(found)
}

impl Discovery {
    /// `trail` is the folder's path from the one that the user named, that one included.
    fn search(&mut self, folder: &Path, trail: &str) {
        let Ok(entries) = fs::read_dir(folder) else {
            return self.left_out.push((folder.into(), "it cannot be read"));
        };
        let mut entries: Vec<_> = entries.flatten().collect();
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let path = entry.path();
            let name = entry.file_name().to_string_lossy().into_owned();
            let trail = format!("{trail}/{name}");
            let is_listed = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
            if name.starts_with('.') {
                continue;
            // A link to a folder is not followed, as it may lead in a circle.
            } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                if !is_listed(BUILD_FOLDERS, &name) && !name.starts_with("cmake-build") {
                    self.search(&path, &trail);
                }
            } else if let (Ok(language), true) = (language_of(&path), path.is_file()) {
                let source = || Source::read(&path, &language.syntax.lexicon);
                if path_shows(&trail) || source().is_ok_and(|source| source_shows(&source)) {
                    self.files.push(path)
                } else {
                    self.passed_over += 1
                }
            } else if is_listed(
                OTHER_EXTENSIONS,
                name.rsplit('.').next().unwrap_or_default(),
            ) && path_shows(&trail)
            {
                self.left_out.push((
                    path,
                    "its language is not supported; name the file to see what to do",
                ));
            }
        }
    }
}

/// How often the text holds this number whole, with or without zeros before it.
fn mentions(text: &str, number: u32) -> usize {
    text.split(|c: char| !c.is_ascii_digit())
        .filter(|digits| digits.parse() == Ok(number))
        .count()
}

fn has_title(text: &str, problem: Problem) -> bool {
    let text = composed(text).to_lowercase();
    let letters: String = text
        .chars()
        .filter(|c| c.is_alphabetic() || *c == '\n')
        .collect();
    problem
        .rules()
        .titles
        .iter()
        .any(|title| letters.contains(title))
}

fn path_shows(path: &str) -> bool {
    Problem::ALL
        .into_iter()
        .any(|problem| mentions(path, problem.rules().number) > 0 || has_title(path, problem))
}

/// A number counts in a comment, a string or a name, but not as a value in the code. One as short
/// as LeetCode's also needs a word beside it that makes it a problem's number.
fn source_shows(source: &Source) -> bool {
    Problem::ALL.into_iter().any(|problem| {
        let number = problem.rules().number;
        let judge = problem.rules().judge.to_lowercase();
        let is_telling = |line: &&str| {
            let line = line.to_lowercase();
            number > 9999
                || [&judge, "lc", "problem", "question", "문제"]
                    .iter()
                    .any(|word| line.contains(word))
        };
        let as_values = source.find_all(&number.to_string()).count();
        let in_text: usize = source
            .text
            .lines()
            .filter(is_telling)
            .map(|line| mentions(line, number))
            .sum();
        in_text > as_values || has_title(&source.text, problem)
    })
}

/// macOS stores a Hangul syllable in a file name as its two or three letters.
fn composed(text: &str) -> String {
    const FIRST_SYLLABLE: u32 = 0xAC00;
    let mut codes: Vec<u32> = Vec::new();
    for code in text.chars().map(u32::from) {
        match (codes.last_mut(), code) {
            (Some(first @ 0x1100..=0x1112), vowel @ 0x1161..=0x1175) => {
                *first = FIRST_SYLLABLE + ((*first - 0x1100) * 21 + vowel - 0x1161) * 28;
            }
            (Some(syllable @ FIRST_SYLLABLE..=0xD7A3), last @ 0x11A8..=0x11C2) => {
                *syllable += last - 0x11A7
            }
            _ => codes.push(code),
        }
    }
    codes.into_iter().filter_map(char::from_u32).collect()
}

#[test]
fn a_number_counts_only_when_it_is_whole_and_names_a_problem() {
    let decomposed = "\u{1107}\u{1162}\u{11B7}\u{1100}\u{116A} \u{1109}\u{1161}\u{1103}\u{1161}\u{1105}\u{1175}.py";
    for path in [
        "a/BOJ_16928.java",
        "0909-x/a.py",
        "Snakes and Ladders.kt",
        "뱀과\u{2005}사다리 게임.cc",
        decomposed,
    ] {
        assert!(path_shows(path), "{path}");
    }
    assert!(!["9095.py", "12909/a.py", "169280.py", "사다리 조작.py"]
        .into_iter()
        .any(path_shows));
    let shows = |text: &str| {
        source_shows(&Source::new(
            text.into(),
            &language_of(Path::new("a.cpp")).unwrap().syntax.lexicon,
        ))
    };
    assert!([
        "// acmicpc.net/problem/16928",
        "class Boj16928 {}",
        "// LC 909",
        "fn snakes_and_ladders"
    ]
    .into_iter()
    .all(shows));
    assert!(!["int a[] = {909, 16928};", "// about 909 ms"]
        .into_iter()
        .any(shows));
}
