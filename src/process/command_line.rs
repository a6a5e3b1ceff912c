//! A program, its arguments and its environment, as a value.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;

const TEMPORARY_FOLDER_VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };
const UTF_8_LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};
const PATH_LIST_SEPARATOR: &str = if cfg!(windows) { ";" } else { ":" };

/// A program with its arguments and its environment.
#[derive(Clone, Hash)]
pub struct CommandLine {
    /// The program, then its arguments.
    pub words: Vec<OsString>,
    /// Variables to set, or with `None`, to remove.
    pub environment: Vec<(&'static str, Option<OsString>)>,
}

impl CommandLine {
    pub fn new(program: impl AsRef<OsStr>) -> CommandLine {
        CommandLine {
            words: vec![program.as_ref().into()],
            environment: Vec::new(),
        }
    }

    pub fn with<S: AsRef<OsStr>>(&self, more: impl IntoIterator<Item = S>) -> CommandLine {
        let mut longer = self.clone();
        longer
            .words
            .extend(more.into_iter().map(|word| word.as_ref().into()));
        longer
    }

    pub fn set(mut self, name: &'static str, value: impl Into<OsString>) -> CommandLine {
        self.environment.push((name, Some(value.into())));
        self
    }

    pub fn unset(mut self, names: &[&'static str]) -> CommandLine {
        self.environment
            .extend(names.iter().map(|&name| (name, None)));
        self
    }

    pub fn program(&self) -> &Path {
        Path::new(&self.words[0])
    }

    /// Makes each word that starts with `./` a path inside `folder`, or a list of such paths.
    pub fn inside(&self, folder: &Path) -> CommandLine {
        let mut placed = self.clone();
        for word in &mut placed.words {
            if let Some(paths) = paths_inside(folder, word) {
                *word = paths;
            }
        }
        placed
    }

    /// The program acts the same in any locale, and its temporary files land in `scratch`.
    pub fn command(&self, scratch: &Path) -> Command {
        let mut command = Command::new(self.program());
        command.args(&self.words[1..]);
        command.env(TEMPORARY_FOLDER_VARIABLE, scratch);
        command.env("LC_ALL", UTF_8_LOCALE);
        // GNU tools would follow this one before LC_ALL.
        command.env_remove("LANGUAGE");
        command.env_remove("FORCE_COLOR");
        for (name, value) in &self.environment {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command
    }
}

/// `None` unless the word is a path, or a list of paths, that each start with `./`.
fn paths_inside(folder: &Path, word: &OsStr) -> Option<OsString> {
    let mut paths = Vec::new();
    for path in word.to_str()?.split(PATH_LIST_SEPARATOR) {
        let relative = path.strip_prefix("./")?;
        paths.push(folder.join(relative).into_os_string());
    }
    Some(paths.join(OsStr::new(PATH_LIST_SEPARATOR)))
}
