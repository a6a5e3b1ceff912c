//! The fixed cases: the golden files, or the user's own.

use super::note::Note;
use crate::paste::{read_all, unreadable, MAX_INPUT_BYTES};
use crate::problems::{Problem, Puzzle};
use crate::process::in_background;
use crate::support::encoding::decode;
use crate::support::error::{cannot, fail, Result};
use crate::support::input::read_file;
use crate::support::text::{quoted, visible_path};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, iter};

/// The problem, the name and the text of each input under `testdata/`.
const GOLDEN: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/golden.rs"));

/// A board with a name.
#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub puzzle: Puzzle,
}

impl Case {
    pub fn boards(cases: &[Case]) -> Vec<Puzzle> {
        cases.iter().map(|case| case.puzzle.clone()).collect()
    }
}

/// The user's legal boards, and a note on whatever was left out.
#[derive(Default)]
pub struct OwnCases {
    pub cases: Vec<Case>,
    /// Boards of the right problem that the judge would never give.
    pub illegal: Vec<Case>,
    pub notes: Vec<Note>,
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
        let rank = if name.starts_with("sample") {
            None
        } else {
            Some(size)
        };
        (rank, name.clone())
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
    /// Adds the boards in one file, or in the `*.in` files of a folder.
    pub fn add_from(&mut self, path: &Path, problem: Problem) -> Result<()> {
        let files = if path.is_dir() {
            input_files(path)?
        } else {
            vec![path.into()]
        };
        for file in files {
            let stem = visible_path(file.file_stem().unwrap_or_default().as_ref());
            let bytes = read_until_interrupted(file.clone())?;
            let cases_before = self.cases.len();
            let answers = self.add(&visible_path(&file), &stem, bytes, problem)?;
            if self.cases.len() > cases_before {
                check_answer_files(&file, &answers)?;
            }
        }
        Ok(())
    }

    /// Adds the legal boards in some text, and returns the answers to all of its boards.
    pub fn add(
        &mut self,
        source: &str,
        stem: &str,
        bytes: Vec<u8>,
        problem: Problem,
    ) -> Result<Vec<i64>> {
        let (puzzles, lines) = read_all(bytes).map_err(unreadable(source))?;
        if !lines.is_empty() {
            let source = source.into();
            self.notes.push(Note::UnreadLines { source, lines });
        }
        let answers: Vec<i64> = puzzles.iter().map(Puzzle::answer).collect();
        for (index, puzzle) in puzzles.into_iter().enumerate() {
            let name = match answers.len() {
                1 => stem.into(),
                _ => format!("{stem}#{}", index + 1),
            };
            if puzzle.problem != problem {
                self.notes.push(Note::SkippedOtherProblem {
                    case: name,
                    problem: puzzle.problem,
                });
            } else if let Some(&violation) = puzzle.violations(answers[index]).first() {
                self.notes.push(Note::IllegalBoard {
                    case: name.clone(),
                    violation,
                });
                self.illegal.push(Case { name, puzzle });
            } else {
                self.cases.push(Case { name, puzzle });
            }
        }
        Ok(answers)
    }
}

/// The file may be a pipe that nobody writes to.
fn read_until_interrupted(file: PathBuf) -> Result<Vec<u8>> {
    let reading = iter::once_with(move || read_file(&file, MAX_INPUT_BYTES));
    let bytes = in_background(reading)?.next_within(Duration::MAX)?;
    bytes.unwrap_or_else(|| fail("the cases could not be read"))
}

/// Shorter names come first, so that 2.in comes before 10.in.
fn input_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let unreadable = cannot("read the folder", folder);
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(&unreadable)? {
        paths.push(entry.map_err(&unreadable)?.path());
    }
    paths.retain(|path| is_input_file(path));
    if paths.is_empty() {
        return fail(format!(
            "{} has no case to run: in a folder, only files whose names end in .in are read. To \
             read another file, give its own path",
            visible_path(folder)
        ));
    }
    paths.sort_by_cached_key(|path| (path.as_os_str().len(), path.clone()));
    Ok(paths)
}

fn is_input_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // macOS leaves "._1.in" beside "1.in" in archives.
    name.to_lowercase().ends_with(".in") && !name.starts_with("._") && path.is_file()
}

/// A wrong answer file must never become the solution's fault.
fn check_answer_files(input: &Path, answers: &[i64]) -> Result<()> {
    let ours: Vec<String> = answers.iter().map(i64::to_string).collect();
    for extension in ["out", "ans", "OUT", "ANS"] {
        let path = input.with_extension(extension);
        if !path.is_file() || path == input {
            continue;
        }
        let text = decode(read_file(&path, MAX_INPUT_BYTES)?).replace('\u{2212}', "-");
        // Compilers name their output a.out, which holds no answer to a.in.
        let is_a_program = text.contains('\0');
        if !is_a_program && !text.split_whitespace().eq(&ours) {
            let path = visible_path(&path);
            let theirs = quoted(text.trim());
            let ours = quoted(&ours.join(" "));
            return fail(format!(
                "{path} says {theirs}, but the answer is {ours}; see ladders explain"
            ));
        }
    }
    Ok(())
}
