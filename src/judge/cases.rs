//! The fixed cases: the golden files, or the user's own.

use crate::paste::{read_all, MAX_INPUT_BYTES};
use crate::problems::{Problem, Puzzle};
use crate::support::encoding::decode;
use crate::support::error::{cannot, fail, Error, Result};
use crate::support::input::read_file;
use crate::support::text::{quoted, visible_path};
use std::fs;
use std::path::{Path, PathBuf};

/// The problem, the name and the text of each input under `testdata/`.
const GOLDEN: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/golden.rs"));

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub puzzle: Puzzle,
}

/// The user's legal boards, and a note on whatever was left out.
#[derive(Default)]
pub struct OwnCases {
    pub cases: Vec<Case>,
    pub notes: Vec<String>,
}

/// The legal golden files: the official samples, then from the smallest up.
pub fn built_in(problem: Problem) -> Vec<Case> {
    let mut cases = Vec::new();
    for &(_, name, text) in GOLDEN
        .iter()
        .filter(|(folder, ..)| *folder == problem.name())
    {
        let (puzzles, _) = read_all(text.to_vec()).expect("the tests read every golden file");
        let legal = puzzles.into_iter().filter(Puzzle::is_legal);
        cases.extend(legal.map(|puzzle| Case {
            name: name.into(),
            puzzle,
        }));
    }
    cases.sort_by_cached_key(|Case { name, puzzle }| {
        let size = (puzzle.side, puzzle.jumps.len(), puzzle.answer());
        ((!name.starts_with("sample")).then_some(size), name.clone())
    });
    cases
}

/// The number of the official sample that this board is.
pub fn sample_number(puzzle: &Puzzle) -> Option<usize> {
    let same = built_in(puzzle.problem)
        .into_iter()
        .find(|case| case.puzzle == *puzzle)?;
    same.name.strip_prefix("sample-")?.parse().ok()
}

impl OwnCases {
    /// The boards in one file, or in the `*.in` files of a folder.
    pub fn at(path: &Path, problem: Problem) -> Result<OwnCases> {
        let mut own = OwnCases::default();
        for path in if path.is_dir() {
            input_files(path)?
        } else {
            vec![path.into()]
        } {
            let stem = visible_path(path.file_stem().unwrap_or_default().as_ref());
            let before = own.cases.len();
            let bytes = read_file(&path, MAX_INPUT_BYTES)?;
            let answers = own.add(&visible_path(&path), &stem, bytes, problem)?;
            if own.cases.len() > before {
                check_answer_files(&path, &answers)?;
            }
        }
        Ok(own)
    }

    /// Adds the legal boards in some text, and returns the answers to all of them.
    pub fn add(
        &mut self,
        source: &str,
        stem: &str,
        bytes: Vec<u8>,
        problem: Problem,
    ) -> Result<Vec<i64>> {
        let (puzzles, note) =
            read_all(bytes).map_err(|error| Error::Message(format!("{source}, {error}")))?;
        self.notes
            .extend(note.map(|note| format!("{source}, {note}")));
        let answers: Vec<i64> = puzzles.iter().map(Puzzle::answer).collect();
        for (index, puzzle) in puzzles.into_iter().enumerate() {
            let name = if answers.len() > 1 {
                format!("{stem}#{}", index + 1)
            } else {
                stem.into()
            };
            match puzzle.violations(answers[index]).first() {
                _ if puzzle.problem != problem => {
                    self.notes.push(format!(
                        "skipped {name}: it is a board for {}",
                        puzzle.problem.title()
                    ));
                }
                Some(violation) => self
                    .notes
                    .push(format!("skipped {name}, which is not legal: {violation}")),
                None => self.cases.push(Case { name, puzzle }),
            }
        }
        Ok(answers)
    }
}

fn input_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(cannot("read the folder", folder))?;
    paths.retain(|path| {
        path.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("in"))
            && path.is_file()
    });
    // macOS leaves "._1.in" beside "1.in" in archives.
    paths.retain(|path| {
        !path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .starts_with("._")
    });
    paths.sort_by_cached_key(|path| (path.as_os_str().len(), path.clone()));
    Ok(paths)
}

/// A wrong answer file must never become the solution's fault.
fn check_answer_files(input: &Path, answers: &[i64]) -> Result<()> {
    let ours = answers
        .iter()
        .map(i64::to_string)
        .collect::<Vec<_>>()
        .join(" ");
    let beside = ["out", "ans", "OUT", "ANS"].map(|extension| input.with_extension(extension));
    for path in beside
        .iter()
        .filter(|path| path.is_file() && *path != input)
    {
        let text = decode(read_file(path, MAX_INPUT_BYTES)?).replace('\u{2212}', "-");
        if !text.split_whitespace().eq(ours.split(' ')) {
            let path = visible_path(path);
            let theirs = quoted(text.trim());
            return fail(format!(
                "{path} says {theirs}, but the answer is {}; see ladders explain",
                quoted(&ours)
            ));
        }
    }
    Ok(())
}
