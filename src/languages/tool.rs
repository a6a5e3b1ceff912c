//! Finds and runs compilers and interpreters.

use crate::process::{Capture, CommandLine, Ending, Keep, Limits, Process};
use crate::support::error::{fail, Error, Result};
use crate::support::pool::{Cancel, NO_CANCEL};
use crate::support::scratch::Scratch;
use crate::support::text::{cut, quoted, visible_lines};
use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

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
        let mut known = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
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
                Err(error) => drop(first_error.get_or_insert(error)),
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
            let name = quoted(
                &command
                    .program()
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy(),
            );
            let message = visible_lines(&cut(&probe.message, 400));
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
        // As in make, the value may be a program with arguments: "ccache g++".
        let text = chosen.to_string_lossy();
        let mut parts = text.split_whitespace();
        let first = |name: &OsStr| on_path(name).first().map(CommandLine::new);
        match first(&chosen).or_else(|| Some(first(parts.next()?.as_ref())?.with(parts))) {
            Some(command) => Ok(vec![command]),
            None => fail(format!(
                "{} names {}, which is not found: {}",
                self.variable,
                quoted(&text),
                self.advice()
            )),
        }
    }

    fn advice(&self) -> String {
        format!(
            "install {}, or set {} to its path",
            self.to_install, self.variable
        )
    }
}

/// Every file that the name could mean, in the order of the PATH.
fn on_path(name: &OsStr) -> Vec<PathBuf> {
    let here = env::current_dir().unwrap_or_default();
    let folders: Vec<PathBuf> = match Path::new(name).components().count() {
        1 => env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect(),
        _ => vec![PathBuf::new()],
    };
    let suffixes: &[&str] = if cfg!(windows) {
        &[".exe", ".cmd", ".bat", ""]
    } else {
        &[""]
    };
    let in_folder = |folder: &PathBuf| {
        let path = here.join(folder).join(name).into_os_string();
        let names = suffixes
            .iter()
            .map(|suffix| [path.clone(), suffix.into()].join("".as_ref()));
        names.map(PathBuf::from).find(|path| path.is_file())
    };
    folders.iter().filter_map(in_folder).collect()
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
    let limits = Limits {
        cpu: Duration::from_secs(120),
        memory_bytes: 4 << 30,
    };
    let mut command = tool.command(scratch);
    command.current_dir(folder);
    let mut process = Process::cold(command, Stdio::null(), limits)?;
    let run = process.watch(limits, Capture::new(Keep::ForErrors), cancel)?;
    let message =
        String::from_utf8_lossy(&[run.capture.stdout, run.capture.stderr].concat()).into_owned();
    match run.ending {
        Ending::Exited(status) if status.code().is_some() => Ok(ToolRun {
            succeeded: status.success(),
            message,
        }),
        _ => {
            let name = quoted(
                &tool
                    .program()
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy(),
            );
            let message = visible_lines(&cut(&message, 400));
            fail(format!("{name} crashed, or needed over 120 s or 4 GiB\n{message}").trim_end())
        }
    }
}
