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
    let files = [
        (input.to_path_buf(), text_of(boards)),
        (input.with_extension("out"), answers.join("\n") + "\n"),
    ];
    files.iter().try_for_each(|(path, text)| {
        let file = File::options().write(true).create_new(true).open(path);
        file.and_then(|mut file| file.write_all(text.as_bytes()))
            .map_err(cannot("write", path))
    })
}

fn text_of(boards: &[Puzzle]) -> String {
    boards.iter().map(Puzzle::to_string).collect()
}

/// Saves under the first free number, unless the folder has this case already.
/// Returns the path of the `.in` file.
pub fn counterexample(folder: &Path, boards: &[Puzzle]) -> Result<PathBuf> {
    make_folder(folder)?;
    let text = text_of(boards);
    let is_same = |path: &PathBuf| {
        path.extension().is_some_and(|end| end == "in")
            && path.with_extension("out").is_file()
            && read_file(path, text.len()).is_ok_and(|bytes| bytes == text.as_bytes())
    };
    let paths = fs::read_dir(folder)
        .map_err(cannot("read the folder", folder))?
        .flatten()
        .map(|entry| entry.path());
    if let Some(same) = paths.filter(|path| path.is_file()).filter(is_same).min() {
        return Ok(same);
    }
    let mut number = 0;
    loop {
        number += 1;
        if let Some(input) = free_input_path(folder, &format!("counterexample-{number}")) {
            return write_case(&input, boards).map(|()| input);
        }
    }
}
