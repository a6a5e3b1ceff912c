//! Finds and runs compilers and interpreters.

use crate::process::{Capture, CommandLine, Ending, Keep, Limits, Process};
use crate::support::error::{fail, Error, Result};
use crate::support::pool::{locked, Cancel, NO_CANCEL};
use crate::support::scratch::Scratch;
use crate::support::text::{cut, quoted, visible_lines};
use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::Mutex;
const TOOL_LIMITS: Limits = Limits::new(120, 4096);
const MOST_CHARACTERS_SHOWN: usize = 400;

pub struct Tool {
    /// The environment variable that names another.
    pub variable: &'static str,
    pub names: &'static [&'static str],
    pub to_install: &'static str,
    /// Arguments that make it print its version. An interpreter prints its own path first.
    pub probe: &'static [&'static str],
    /// For a tool that is slow to start: its version, from the files around it.
    pub version_on_disk: fn(&Path) -> Option<String>,
}

#[derive(Clone)]
pub struct Found {
    /// The program, and any arguments that the user's variable gives it.
    pub command: CommandLine,
    pub version: String,
}

impl Found {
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
        let mut known = locked(&FOUND);
        if let Some((_, found)) = known
            .iter()
            .find(|(variable, _)| *variable == self.variable)
        {
            return Ok(found.clone());
        }
        let mut first_error = None;
        for candidate in self.candidates()? {
            match self.try_out(candidate) {
                Ok(found) => {
                    known.push((self.variable, found.clone()));
                    return Ok(found);
                }
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        let missing = format!("{} is not on the PATH: {}", self.names[0], self.advice());
        Err(first_error.unwrap_or(Error::Message(missing)))
    }

    fn try_out(&self, mut command: CommandLine) -> Result<Found> {
        let real_path = command.program().canonicalize().unwrap_or_default();
        if let Some(version) = (self.version_on_disk)(&real_path) {
            return Ok(Found { command, version });
        }
        let scratch = Scratch::new()?;
        // In the user's folder, where a version manager may have its settings.
        let probe = run_tool(
            &command.with(self.probe),
            Path::new("."),
            scratch.path(),
            NO_CANCEL,
        )?;
        if !probe.succeeded {
            let name = name_of(&command);
            let message = shown(&probe.message);
            return fail(format!(
                "{name} does not work: {}\n{message}",
                self.advice()
            ));
        }
        // Version managers put a slow shim on the PATH, so go to the real interpreter.
        let own_path = Path::new(probe.message.lines().next().unwrap_or_default());
        if command.words.len() == 1 && own_path.is_absolute() && own_path.is_file() {
            command.words[0] = own_path.into();
        }
        Ok(Found {
            command,
            version: probe.message,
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

/// As in make, the value may be a program with arguments: "ccache g++".
fn command_in_variable(value: &OsStr) -> Option<CommandLine> {
    if let Some(program) = on_path(value).first() {
        return Some(CommandLine::new(program));
    }
    let text = value.to_string_lossy();
    let mut words = text.split_whitespace();
    let programs = on_path(words.next()?.as_ref());
    Some(CommandLine::new(programs.first()?).with(words))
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
    let mut process = Process::cold(command, Stdio::null(), TOOL_LIMITS)?;
    let run = process.watch(TOOL_LIMITS, Capture::new(Keep::CompilerMessages), cancel)?;
    let output = [run.capture.stdout, run.capture.stderr].concat();
    let message = String::from_utf8_lossy(&output).into_owned();
    match run.ending {
        Ending::Exited(status) if status.code().is_some() => Ok(ToolRun {
            succeeded: status.success(),
            message,
        }),
        _ => {
            let what = format!("{} crashed, or needed over 120 s or 4 GiB", name_of(tool));
            fail(format!("{what}\n{}", shown(&message)).trim_end())
        }
    }
}
