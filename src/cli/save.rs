//! Writes cases as `.in` and `.out` pairs, never over an existing file.

use crate::problems::Puzzle;
use crate::support::error::{cannot, Result};
use crate::support::input::read_file;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

pub fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).map_err(cannot("make the folder", folder))
}

/// The path of the `.in` file, if no file of a case with this name exists.
pub fn free_input_path(folder: &Path, name: &str) -> Option<PathBuf> {
    let input = folder.join(format!("{name}.in"));
    let exists = |extension: &&str| input.with_extension(extension).symlink_metadata().is_ok();
    (!["in", "out", "ans"].iter().any(exists)).then_some(input)
}

pub fn write_case(input: &Path, boards: &[Puzzle]) -> Result<()> {
    let answers: Vec<String> = boards
        .iter()
        .map(|board| board.answer().to_string())
        .collect();
    write_new(input, &Puzzle::text_of(boards))?;
    write_new(&input.with_extension("out"), &(answers.join("\n") + "\n"))
}

fn write_new(path: &Path, text: &str) -> Result<()> {
    let file = File::options().write(true).create_new(true).open(path);
    let mut file = file.map_err(cannot("write", path))?;
    file.write_all(text.as_bytes())
        .map_err(cannot("write", path))
}

/// Saves under the first free number, unless the folder has this case already.
/// Returns the path of the `.in` file.
pub fn counterexample(folder: &Path, boards: &[Puzzle]) -> Result<PathBuf> {
    make_folder(folder)?;
    let text = Puzzle::text_of(boards);
    let entries = fs::read_dir(folder).map_err(cannot("read the folder", folder))?;
    let paths = entries.flatten().map(|entry| entry.path());
    if let Some(same) = paths.filter(|path| is_case_with(path, &text)).min() {
        return Ok(same);
    }
    let mut number = 1;
    loop {
        if let Some(input) = free_input_path(folder, &format!("counterexample-{number}")) {
            write_case(&input, boards)?;
            return Ok(input);
        }
        number += 1;
    }
}

fn is_case_with(path: &Path, text: &str) -> bool {
    path.extension().is_some_and(|extension| extension == "in")
        && path.is_file()
        && path.with_extension("out").is_file()
        && read_file(path, text.len()).is_ok_and(|bytes| bytes == text.as_bytes())
}
