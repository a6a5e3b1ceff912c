//! Finds the solutions to our two problems in folders that hold solutions to many others.

use super::signs::{is_hinted_at, looks_like_a_solution, recognise, Recognition};
use crate::judge::SourceFile;
use crate::languages::{language_of, Risk};
use crate::problems::Problem;
use crate::process::Confinement;
use crate::source::Source;
use crate::support::error::{cannot, Result};
use std::collections::HashSet;
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};

const BUILD_FOLDERS: [&str; 9] = [
    "__pycache__",
    "bin",
    "build",
    "dist",
    "node_modules",
    "obj",
    "out",
    "target",
    "venv",
];
/// Languages that the judges take and we cannot run.
const OTHER_LANGUAGES: [&str; 11] = [
    "d", "dart", "ex", "hs", "lua", "ml", "php", "rb", "rkt", "scala", "swift",
];

/// What a search of folders has found.
pub struct Discovery {
    /// The one that the user has set.
    problem: Option<Problem>,
    confinement: Confinement,
    pub files: Vec<PathBuf>,
    /// Source files that are for neither problem.
    pub passed_over: Vec<PathBuf>,
    /// Those of the files that look like solutions to BOJ, and do not name the problem.
    pub unnamed: Vec<PathBuf>,
    /// What may be a solution or hold some, and was not taken.
    pub left_out: Vec<(PathBuf, LeftOut)>,
}

/// Of the old file that `fix --apply` keeps.
pub const BACKUP_ENDING: &str = "orig";

/// Why a file or a folder was not judged.
#[derive(Clone, Debug, PartialEq)]
pub enum LeftOut {
    Unreadable,
    LinkedFolder,
    OtherLanguage,
    OddEnding,
    UnlikeASolution,
    /// Nothing names its problem, and its answers do not show it either.
    NotShownToBeOurs,
    /// It could change files, and this system cannot prevent that.
    Unsafe(Risk),
    /// Ctrl-C came first.
    NotReached,
}

/// A path that is no folder is taken as it is.
pub fn discover(
    paths: &[PathBuf],
    problem: Option<Problem>,
    confinement: Confinement,
) -> Result<Discovery> {
    let mut found = Discovery {
        problem,
        confinement,
        files: Vec::new(),
        passed_over: Vec::new(),
        unnamed: Vec::new(),
        left_out: Vec::new(),
    };
    for path in paths {
        if path.is_dir() {
            let real_path = path.canonicalize().map_err(cannot("read", path))?;
            found.search(path, Path::new(real_path.file_name().unwrap_or_default()));
        } else {
            found.files.push(path.clone());
        }
    }
    found.unnamed.retain(|file| !paths.contains(file));
    let mut seen = HashSet::new();
    found
        .files
        .retain(|file| seen.insert(file.canonicalize().unwrap_or(file.clone())));
    Ok(found)
}

/// A `trail` is a path from the folder that the user named, that one included. What lies above
/// is no hint.
impl Discovery {
    fn search(&mut self, folder: &Path, trail: &Path) {
        let Ok(entries) = fs::read_dir(folder) else {
            return self.leave_out(folder, LeftOut::Unreadable);
        };
        let mut entries: Vec<DirEntry> = entries.flatten().collect();
        entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        entries.sort_by_key(DirEntry::file_name);
        for entry in entries {
            let path = entry.path();
            let trail = trail.join(entry.file_name());
            if path.is_dir() {
                self.consider_folder(&path, &trail);
            } else if language_of(&path).is_ok() {
                self.consider_source(&path, &trail);
            } else if is_hinted_at(&trail) {
                self.consider_other_file(&path);
            }
        }
    }

    fn consider_folder(&mut self, folder: &Path, trail: &Path) {
        if holds_builds(trail) {
            return;
        }
        // A link may lead in a circle.
        if folder.is_symlink() {
            self.leave_out(folder, LeftOut::LinkedFolder);
        } else {
            self.search(folder, trail);
        }
    }

    fn consider_source(&mut self, path: &Path, trail: &Path) {
        let Ok(file) = SourceFile::read(path) else {
            return self.leave_out(path, LeftOut::Unreadable);
        };
        let recognition = recognise(trail, &file, self.problem);
        match (&recognition, file.risk_under(self.confinement)) {
            (Recognition::Unrelated, _) => self.passed_over.push(path.into()),
            (Recognition::NamedLikeOne, _) => self.leave_out(path, LeftOut::UnlikeASolution),
            (_, Some(risk)) => self.leave_out(path, LeftOut::Unsafe(risk)),
            (Recognition::Solution, None) => self.files.push(path.into()),
            (Recognition::Unnamed, None) => {
                self.files.push(path.into());
                self.unnamed.push(path.into());
            }
        }
    }

    fn consider_other_file(&mut self, file: &Path) {
        let ending = file.extension().unwrap_or_default();
        if OTHER_LANGUAGES.iter().any(|other| ending == *other) {
            return self.leave_out(file, LeftOut::OtherLanguage);
        }
        if ending == BACKUP_ENDING {
            return;
        }
        let Ok(source) = Source::of_unknown_language(file) else {
            return;
        };
        let is_text = !source.text.contains('\0');
        if is_text && looks_like_a_solution(&source) {
            self.leave_out(file, LeftOut::OddEnding);
        }
    }

    pub(super) fn leave_out(&mut self, path: &Path, reason: LeftOut) {
        self.left_out.push((path.into(), reason));
    }
}

fn holds_builds(trail: &Path) -> bool {
    let name = trail.file_name().unwrap_or_default().to_string_lossy();
    let holds_cargos_sources = trail.ends_with("src/bin");
    (BUILD_FOLDERS.contains(&&*name) && !holds_cargos_sources) || name.starts_with("cmake-build")
}
