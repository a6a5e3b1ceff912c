//! How to build one solution and run it, as a value.

use super::cause::{Advice, Objection};
use crate::process::CommandLine;
use crate::source::Source;

/// The name of a compiled program.
pub const EXECUTABLE: &str = if cfg!(windows) {
    "./main.exe"
} else {
    "./main"
};
/// A step may write this file, in make's format, to name the user's headers that it has read.
pub const DEPENDENCY_LIST: &str = "dependencies.d";
/// In a step, this word stands for the folder in which `Recipe::precompiled`
/// was built.
pub const PRECOMPILED_FOLDER: &str = "precompiled";

/// A file to write into the build folder.
#[derive(Clone, Hash)]
pub struct File {
    pub name: String,
    pub content: Vec<u8>,
}

/// The files, steps and commands that build and run a program.
#[derive(Clone)]
pub struct Recipe {
    /// What to write into the build folder. The solution comes first.
    pub files: Vec<File>,
    /// Whatever else changes the result of the steps.
    pub tool_version: String,
    /// Run in turn, in the build folder.
    pub steps: Vec<CommandLine>,
    /// What counts of a failed step's message. `None` if it has done its work all the same.
    pub real_errors: fn(&str) -> Option<String>,
    /// What the judge's compiler would make of the source, going by the warnings of the steps.
    pub objection: fn(&Source, &str) -> Option<Objection>,
    /// Answers one board and exits; a LeetCode driver answers all that it is sent.
    /// Here and in `warm`, a word that starts with `./` is a path inside the build folder.
    pub cold: CommandLine,
    /// For BOJ: stays up, and runs the solution afresh for each line that it is sent.
    pub warm: Option<CommandLine>,
    /// A build that names the line of a crash, where this one may not.
    pub checked: Option<Box<Recipe>>,
    /// Whether this build can pass by luck, so that `checked` should run the fixed cases too.
    pub can_pass_by_luck: bool,
    /// A build that all solutions share, which makes the steps quicker and changes nothing else.
    pub precompiled: Option<Box<Recipe>>,
    /// An empty program with the same flags, where the tools may not support them. It must
    /// build, and run to its end.
    pub flag_test: Option<Box<Recipe>>,
    /// What the judge would refuse, or how this build differs from the judge's.
    pub advice: Vec<Advice>,
}

impl Recipe {
    /// For one source and one step.
    pub(super) fn new(
        file: &str,
        source: impl Into<Vec<u8>>,
        tool_version: &str,
        step: CommandLine,
        cold: CommandLine,
    ) -> Recipe {
        Recipe {
            files: vec![File {
                name: file.into(),
                content: source.into(),
            }],
            ..Recipe::of_step(tool_version, step, cold)
        }
    }

    /// The caller adds the files.
    pub(super) fn of_step(tool_version: &str, step: CommandLine, cold: CommandLine) -> Recipe {
        Recipe {
            tool_version: tool_version.into(),
            steps: vec![step],
            ..Recipe::without_steps(cold)
        }
    }

    /// For files that need no building.
    pub(super) fn without_steps(cold: CommandLine) -> Recipe {
        Recipe {
            files: Vec::new(),
            tool_version: String::new(),
            steps: Vec::new(),
            real_errors: |message| Some(message.into()),
            objection: |_, _| None,
            cold,
            warm: None,
            checked: None,
            can_pass_by_luck: false,
            precompiled: None,
            flag_test: None,
            advice: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, name: &str, content: &str) {
        self.files.push(File {
            name: name.into(),
            content: content.into(),
        });
    }

    pub fn without_precompiling(mut self) -> Recipe {
        self.precompiled = None;
        self.checked = self
            .checked
            .map(|checked| Box::new(checked.without_precompiling()));
        self
    }

    /// The name of the solution's copy in the build folder.
    pub fn solution_name(&self) -> &str {
        &self.files[0].name
    }
}
