//! Finds and runs compilers and interpreters.

use crate::process::{Capture, CommandLine, Ending, Keep, Limits, Process};
use crate::support::error::{fail, Error, Result};
use crate::support::pool::{locked, stop_if, Cancel, NO_CANCEL};
use crate::support::scratch::Scratch;
use crate::support::text::{cut, quoted, visible_lines};
use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::Mutex;

const QUOTATION_MARKS: &[char] = &['"', '\''];
const TOOL_LIMITS: Limits = Limits::new(120, 4096);
const MOST_CHARACTERS_SHOWN: usize = 400;

/// A compiler or a runtime, and how to find it.
pub struct Tool {
    /// The environment variable that names another.
    pub variable: &'static str,
    pub names: &'static [&'static str],
    pub to_install: &'static str,
    /// Arguments that make it print its version.
    pub ask_version: &'static [&'static str],
    /// Environment variables for every call, even the one for its version.
    pub settings: &'static [(&'static str, &'static str)],
    /// For a tool that is slow to start: its version, from the files around it.
    pub version_on_disk: fn(&Path) -> Option<String>,
    pub real_program: RealProgram,
}

/// A version manager puts a shim on the PATH, which picks the real program by the current folder.
/// We build in other folders, so this is how to get past one.
#[derive(Clone, Copy)]
pub enum RealProgram {
    /// It prints its path before its version.
    BesideItsVersion,
    /// This asks the tool, with `answer_here`.
    Asked(fn(&CommandLine) -> Option<CommandLine>),
}

/// A tool that works on this machine.
#[derive(Clone)]
pub struct Found {
    /// The program, and any arguments that the user's variable gives it.
    pub command: CommandLine,
    pub version: String,
}

impl Found {
    /// See `RealProgram::BesideItsVersion`. A shim is slow too.
    fn at_own_path(mut self) -> Found {
        let own_path = Path::new(self.version.lines().next().unwrap_or_default());
        if self.command.words.len() == 1 && own_path.is_absolute() && own_path.is_file() {
            self.command.words[0] = own_path.into();
        }
        self
    }

    /// Puts our arguments before the user's flags, so that theirs win.
    pub fn with_defaults(&self, ours: &[&str]) -> CommandLine {
        let mut command = self.command.clone();
        let is_flag = |word: &std::ffi::OsString| word.to_string_lossy().starts_with('-');
        let first_flag = command
            .words
            .iter()
            .position(is_flag)
            .unwrap_or(command.words.len());
        command
            .words
            .splice(first_flag..first_flag, ours.iter().map(Into::into));
        command
    }
}

impl Tool {
    /// The first candidate that works. The result is kept for the rest of the run.
    pub fn find(&self) -> Result<Found> {
        static FOUND: Mutex<Vec<(&str, Found)>> = Mutex::new(Vec::new());
        // The lock is not held while a tool is tried, as that may need to find another.
        let is_this = |(variable, _): &&(&str, Found)| *variable == self.variable;
        if let Some((_, found)) = locked(&FOUND).iter().find(is_this) {
            return Ok(found.clone());
        }
        let mut first_error = None;
        for candidate in self.candidates()? {
            match self.try_out(candidate) {
                Ok(found) => {
                    locked(&FOUND).push((self.variable, found.clone()));
                    return Ok(found);
                }
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        let missing = format!("{} is not on the PATH: {}", self.names[0], self.advice());
        Err(first_error.unwrap_or(Error::Message(missing)))
    }

    fn try_out(&self, mut command: CommandLine) -> Result<Found> {
        for (name, value) in self.settings {
            command = command.set(name, value);
        }
        match self.real_program {
            RealProgram::BesideItsVersion => Ok(self
                .with_its_version(command, Path::new("."))?
                .at_own_path()),
            RealProgram::Asked(ask) => self.past_any_shim(command, ask),
        }
    }

    /// Asking costs a start, so it waits for a sign of a shim: the usual name of their folder, or
    /// a tool that does not work away from the user's.
    fn past_any_shim(
        &self,
        command: CommandLine,
        ask: fn(&CommandLine) -> Option<CommandLine>,
    ) -> Result<Found> {
        let real = || {
            let mut real = ask(&command)?;
            real.environment.extend(command.environment.clone());
            self.working_anywhere(real).ok()
        };
        let is_among_shims = command
            .program()
            .parent()
            .is_some_and(|folder| folder.ends_with("shims"));
        if is_among_shims {
            return real().map_or_else(|| self.working_anywhere(command.clone()), Ok);
        }
        self.working_anywhere(command.clone())
            .or_else(|error| real().ok_or(error))
    }

    fn working_anywhere(&self, command: CommandLine) -> Result<Found> {
        let real_path = command.program().canonicalize().unwrap_or_default();
        match (self.version_on_disk)(&real_path) {
            Some(version) => Ok(Found { command, version }),
            None => self.with_its_version(command, Scratch::new()?.path()),
        }
    }

    fn with_its_version(&self, command: CommandLine, folder: &Path) -> Result<Found> {
        let scratch = Scratch::new()?;
        let answer = run_tool(
            &command.with(self.ask_version),
            folder,
            scratch.path(),
            NO_CANCEL,
        )?;
        if !answer.succeeded {
            let name = name_of(&command);
            let message = shown(&answer.message);
            return fail(format!(
                "{name} does not work: {}\n{message}",
                self.advice()
            ));
        }
        Ok(Found {
            command,
            version: answer.message,
        })
    }

    fn candidates(&self) -> Result<Vec<CommandLine>> {
        let Some(chosen) = env::var_os(self.variable).filter(|value| !value.is_empty()) else {
            let paths = self.names.iter().flat_map(|name| on_path(name.as_ref()));
            return Ok(paths.map(CommandLine::new).collect());
        };
        if let Some(command) = command_in_variable(&chosen) {
            return Ok(vec![command]);
        }
        let variable = self.variable;
        let value = quoted(&chosen.to_string_lossy());
        fail(format!(
            "{variable} names {value}, which is not found: {}",
            self.advice()
        ))
    }

    fn advice(&self) -> String {
        format!(
            "install {}, or set {} to its path",
            self.to_install, self.variable
        )
    }
}

/// What a tool prints when it is run with these arguments in the user's folder.
pub fn answer_here(tool: &CommandLine, arguments: &[&str]) -> Option<String> {
    let scratch = Scratch::new().ok()?;
    let run = run_tool(
        &tool.with(arguments),
        Path::new("."),
        scratch.path(),
        NO_CANCEL,
    )
    .ok()?;
    run.succeeded.then_some(run.message)
}

/// The same arguments for the program of this name in `folder`, if there is one.
pub fn in_folder(folder: &Path, name: impl AsRef<Path>, like: &CommandLine) -> Option<CommandLine> {
    let program = program_at(&folder.join(name))?;
    Some(CommandLine::new(program).with(&like.words[1..]))
}

/// As in make, the value may be a program with arguments: "ccache g++". The program's path may hold
/// spaces too, so the longest start that names a program is taken for it.
fn command_in_variable(value: &OsStr) -> Option<CommandLine> {
    if let Some(program) = on_path(value).first() {
        return Some(CommandLine::new(program));
    }
    let text = value.to_string_lossy();
    let spaces = text.rmatch_indices(char::is_whitespace).map(|(at, _)| at);
    [text.len()].into_iter().chain(spaces).find_map(|end| {
        let (name, arguments) = text.split_at(end);
        let programs = on_path(name.trim().trim_matches(QUOTATION_MARKS).as_ref());
        Some(CommandLine::new(programs.first()?).with(arguments.split_whitespace()))
    })
}

/// Every file that the name could mean, in the order of the PATH.
fn on_path(name: &OsStr) -> Vec<PathBuf> {
    let here = env::current_dir().unwrap_or_default();
    let is_bare_name = Path::new(name).components().count() == 1;
    if !is_bare_name {
        return Vec::from_iter(program_at(&here.join(name)));
    }
    let search_path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&search_path);
    folders
        .filter_map(|folder| program_at(&here.join(folder).join(name)))
        .collect()
}

fn program_at(path: &Path) -> Option<PathBuf> {
    const ENDINGS: &[&str] = if cfg!(windows) {
        &[".exe", ".cmd", ".bat", ""]
    } else {
        &[""]
    };
    let with_ending = |ending: &&str| {
        let mut whole = path.as_os_str().to_owned();
        whole.push(ending);
        PathBuf::from(whole)
    };
    ENDINGS.iter().map(with_ending).find(|path| path.is_file())
}

fn name_of(tool: &CommandLine) -> String {
    quoted(
        &tool
            .program()
            .file_name()
            .unwrap_or_default()
            .to_string_lossy(),
    )
}

fn shown(message: &str) -> String {
    visible_lines(&cut(message, MOST_CHARACTERS_SHOWN))
}

/// How a tool has ended.
pub struct ToolRun {
    pub succeeded: bool,
    /// Standard output, then standard error.
    pub message: String,
}

/// Runs a tool in `folder`.
///
/// # Errors
/// If it hangs or is killed, which is never the solution's fault.
pub fn run_tool(
    tool: &CommandLine,
    folder: &Path,
    scratch: &Path,
    cancel: Cancel,
) -> Result<ToolRun> {
    let mut command = tool.command(scratch);
    command.current_dir(folder);
    let mut process = Process::cold(command, Stdio::null(), TOOL_LIMITS, None)?;
    let run = process.watch(TOOL_LIMITS, Capture::new(Keep::CompilerMessages), cancel)?;
    let output = [run.capture.stdout, run.capture.stderr].concat();
    let message = String::from_utf8_lossy(&output).into_owned();
    match run.ending {
        Ending::Exited(status) if status.code().is_some() => Ok(ToolRun {
            succeeded: status.success(),
            message,
        }),
        _ => {
            stop_if(cancel)?;
            let what = format!("{} crashed, or needed over 120 s or 4 GiB", name_of(tool));
            fail(format!("{what}\n{}", shown(&message)).trim_end())
        }
    }
}
