//! Finds and runs compilers and interpreters.

use crate::process::{Capture, Ending, Limits, Process, NEVER};
use crate::support::error::{cannot, fail, Result};
use crate::support::scratch::Scratch;
use crate::support::text::{cut, quoted, visible_lines};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

/// A program and its arguments.
#[derive(Clone, Hash)]
pub struct Words(pub Vec<OsString>);

impl Words {
    pub fn with<S: AsRef<OsStr>>(&self, more: impl IntoIterator<Item = S>) -> Words {
        Words(
            self.0
                .iter()
                .cloned()
                .chain(more.into_iter().map(|word| word.as_ref().into()))
                .collect(),
        )
    }

    pub fn program(&self) -> &Path {
        Path::new(&self.0[0])
    }

    /// The environment is the same in any locale, and temporary files land in `scratch`.
    pub fn command(&self, scratch: &Path) -> Command {
        let mut command = Command::new(self.program());
        command.args(&self.0[1..]).env("TMPDIR", scratch).env("PYTHONUTF8", "1");
        command.env("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" });
        // Each of these would make a right or wrong program act otherwise than on the judge.
        for name in
            ["FORCE_COLOR", "PYTHONINSPECT", "PYTHONOPTIMIZE", "PYTHONUNBUFFERED", "RUST_BACKTRACE"]
        {
            command.env_remove(name);
        }
        command
    }
}

pub struct Tool {
    /// The environment variable that names another.
    pub variable: &'static str,
    pub names: &'static [&'static str],
    pub to_install: &'static str,
    /// Arguments that make it print its version. An interpreter prints its own path first.
    pub probe: &'static [&'static str],
}

pub struct Found {
    pub words: Words,
    pub version: String,
}

impl Tool {
    pub fn find(&self) -> Result<Found> {
        let mut words = self.locate()?;
        let scratch = Scratch::new()?;
        let probe = run_tool(&words.with(self.probe), None, scratch.path())?;
        if !probe.succeeded {
            let (name, message) = (quoted(&words.0[0].to_string_lossy()), cut(&probe.message, 400));
            return fail(format!(
                "{name} does not work: {}\n{}",
                self.advice(),
                visible_lines(&message)
            ));
        }
        // Version managers put a slow shim on the PATH, so go to the real interpreter.
        let own_path = Path::new(probe.message.lines().next().unwrap_or_default());
        if words.0.len() == 1 && own_path.is_absolute() && own_path.is_file() {
            words.0[0] = own_path.into();
        }
        Ok(Found { words, version: probe.message })
    }

    pub fn locate(&self) -> Result<Words> {
        let Some(chosen) = env::var_os(self.variable).filter(|value| !value.is_empty()) else {
            return match self.names.iter().find_map(|name| on_path(name.as_ref())) {
                Some(path) => Ok(Words(vec![path.into()])),
                None => fail(format!("{} is not on the PATH: {}", self.names[0], self.advice())),
            };
        };
        // As in make, the value may be a program with arguments: "ccache g++".
        let text = chosen.to_string_lossy();
        let mut parts = text.split_whitespace();
        let whole = on_path(&chosen).map(|path| Words(vec![path.into()]));
        match whole
            .or_else(|| Some(Words(vec![on_path(parts.next()?.as_ref())?.into()]).with(parts)))
        {
            Some(words) => Ok(words),
            None => fail(format!(
                "{} names {}, which is not found: {}",
                self.variable,
                quoted(&text),
                self.advice()
            )),
        }
    }

    fn advice(&self) -> String {
        format!("install {}, or set {} to its path", self.to_install, self.variable)
    }
}

fn on_path(name: &OsStr) -> Option<PathBuf> {
    let here = env::current_dir().unwrap_or_default();
    let folders: Vec<PathBuf> = match Path::new(name).components().count() {
        1 => env::split_paths(&env::var_os("PATH")?).collect(),
        _ => vec![PathBuf::new()],
    };
    let mut with_suffix = name.to_os_string();
    with_suffix.push(env::consts::EXE_SUFFIX);
    let mut paths =
        folders.iter().flat_map(|f| [&with_suffix, name].map(|name| here.join(f).join(name)));
    paths.find(|path| path.is_file())
}

pub struct ToolRun {
    pub succeeded: bool,
    /// Standard output, then standard error.
    pub message: String,
}

/// A tool that hangs or is killed is our trouble, never the solution's.
pub fn run_tool(words: &Words, folder: Option<&Path>, scratch: &Path) -> Result<ToolRun> {
    let limits = Limits { cpu: Duration::from_secs(60), memory_bytes: 4 << 30 };
    let mut command = words.command(scratch);
    if let Some(folder) = folder {
        command.current_dir(folder);
    }
    let mut process = Process::spawn(&mut command, Stdio::null(), scratch)
        .map_err(cannot("run", words.program()))?;
    let run = process.watch(limits, Capture::default(), NEVER)?;
    let message =
        String::from_utf8_lossy(&[run.capture.stdout, run.capture.stderr].concat()).into();
    match run.ending {
        Ending::Exited(status) if status.code().is_some() => {
            Ok(ToolRun { succeeded: status.success(), message })
        }
        _ => fail(format!(
            "{} crashed, or needed over 60 s or 4 GiB",
            quoted(&words.0[0].to_string_lossy())
        )),
    }
}
