//! Writes cases as `.in` and `.out` pairs, never over an existing file.

use crate::problems::Puzzle;
use crate::support::error::{cannot, Result};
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

pub fn write_case(input: &Path, puzzle: &Puzzle) -> Result<()> {
    let files = [
        (input.to_path_buf(), puzzle.to_string()),
        (input.with_extension("out"), format!("{}\n", puzzle.answer())),
    ];
    files.iter().try_for_each(|(path, text)| {
        let file = File::options().write(true).create_new(true).open(path);
        file.and_then(|mut file| file.write_all(text.as_bytes())).map_err(cannot("write", path))
    })
}

/// Saves under the first free number, and returns the path of the `.in` file.
pub fn counterexample(folder: &Path, puzzle: &Puzzle) -> Result<PathBuf> {
    make_folder(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        if let Some(input) = free_input_path(folder, &format!("counterexample-{number}")) {
            return write_case(&input, puzzle).map(|()| input);
        }
    }
}
