//! The cases to run: the golden files, or a folder of the user's.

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

pub struct Case {
    pub name: String,
    pub puzzle: Puzzle,
}

impl Case {
    pub fn is_sample(&self) -> bool {
        self.name.starts_with("sample")
    }
}

/// The legal golden files: the official samples, then from the smallest up.
pub fn built_in(problem: Problem) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for &(_, name, text) in GOLDEN.iter().filter(|(folder, ..)| *folder == problem.name()) {
        let puzzles =
            read_all(text.to_vec()).map_err(|error| Error::Message(format!("{name}, {error}")))?;
        cases.extend(
            puzzles
                .into_iter()
                .filter(Puzzle::is_legal)
                .map(|puzzle| Case { name: name.into(), puzzle }),
        );
    }
    cases.sort_by_cached_key(|case| {
        let size = (!case.is_sample()).then_some((
            case.puzzle.side,
            case.puzzle.jumps.len(),
            case.puzzle.answer(),
        ));
        (size, case.name.clone())
    });
    Ok(cases)
}

/// The `*.in` files of a folder. Those that the judge would never give go to `skip`.
pub fn in_folder(folder: &Path, problem: Problem, skip: fn(&str)) -> Result<Vec<Case>> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(cannot("read the folder", folder))?;
    paths.retain(|path| {
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case("in")) && path.is_file()
    });
    // macOS leaves "._1.in" beside "1.in" in archives.
    paths.retain(|path| !path.file_name().unwrap_or_default().to_string_lossy().starts_with("._"));
    paths.sort_by_cached_key(|path| (path.as_os_str().len(), path.clone()));
    let mut cases = Vec::new();
    for path in paths {
        let puzzles = read_all(read_file(&path, MAX_INPUT_BYTES)?);
        let puzzles =
            puzzles.map_err(|error| Error::Message(format!("{}, {error}", visible_path(&path))))?;
        let (stem, several) =
            (visible_path(path.file_stem().unwrap_or_default().as_ref()), puzzles.len() > 1);
        let (answers, cases_before) =
            (puzzles.iter().map(Puzzle::answer).collect::<Vec<_>>(), cases.len());
        for (index, puzzle) in puzzles.into_iter().enumerate() {
            let name = if several { format!("{stem}#{}", index + 1) } else { stem.clone() };
            match puzzle.violations(answers[index]).first() {
                _ if puzzle.problem != problem => {
                    skip(&format!("skipped {name}: it is a board for {}", puzzle.problem.title()))
                }
                Some(violation) => {
                    skip(&format!("skipped {name}, which is not legal: {violation}"))
                }
                None => cases.push(Case { name, puzzle }),
            }
        }
        if cases.len() > cases_before {
            check_answer_files(&path, &answers)?;
        }
    }
    if cases.is_empty() {
        return fail(format!(
            "{} has no case to run: no *.in file with a legal {} board",
            visible_path(folder),
            problem.title()
        ));
    }
    Ok(cases)
}

/// A wrong answer file must never become the solution's fault.
fn check_answer_files(input: &Path, answers: &[i64]) -> Result<()> {
    let ours = answers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
    let beside = ["out", "ans", "OUT", "ANS"].map(|extension| input.with_extension(extension));
    for path in beside.iter().filter(|path| path.is_file()) {
        let text = decode(read_file(path, MAX_INPUT_BYTES)?).replace('\u{2212}', "-");
        if !text.split_whitespace().eq(ours.split(' ')) {
            let (path, theirs) = (visible_path(path), quoted(text.trim()));
            return fail(format!(
                "{path} says {theirs}, but the answer is {}; see ladders explain",
                quoted(&ours)
            ));
        }
    }
    Ok(())
}
