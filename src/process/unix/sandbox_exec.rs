//! macOS's `sandbox-exec`.

use super::spawning;
use crate::process::command_line::CommandLine;
use crate::support::scratch::Scratch;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::sync::OnceLock;

/// The sanitizers talk through a pseudo-terminal to the tool that names a line.
const PROFILE: &str = r#"(version 1)
(allow default)
(deny file-write*)
(allow file-write* (subpath (param "FOLDER")) (literal "/dev/null") (subpath "/dev/fd"))
(allow file-write* (literal "/dev/ptmx") (regex "^/dev/ttys[0-9]+$"))"#;

/// Refuses writes outside one folder. It does nothing where `sandbox-exec` does not work.
pub struct WriteGuard {
    launcher: Option<CommandLine>,
}

impl WriteGuard {
    /// It fails inside another sandbox, so it is tried out first.
    pub fn stops_every_write() -> bool {
        static WORKS: OnceLock<bool> = OnceLock::new();
        *WORKS.get_or_init(|| try_out() == Some(true))
    }

    pub fn allowing(folder: &Path) -> io::Result<WriteGuard> {
        let launcher = WriteGuard::stops_every_write().then(|| launcher_for(folder));
        Ok(WriteGuard {
            launcher: launcher.transpose()?,
        })
    }

    pub fn wrapped(&self, line: &CommandLine) -> CommandLine {
        let mut wrapped = line.clone();
        if let Some(launcher) = &self.launcher {
            wrapped.words = launcher.with(&line.words).words;
        }
        wrapped
    }

    /// A wrapped command needs nothing more.
    pub fn within<T>(&self, work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        work()
    }
}

/// The profile sees only real paths, and the temporary folder lies behind a link.
fn launcher_for(folder: &Path) -> io::Result<CommandLine> {
    let mut parameter = OsString::from("FOLDER=");
    parameter.push(folder.canonicalize()?);
    let launcher = CommandLine::new("/usr/bin/sandbox-exec").with(["-p", PROFILE, "-D"]);
    Ok(launcher.with([parameter]))
}

/// Whether an allowed write works and a forbidden one fails.
fn try_out() -> Option<bool> {
    let outer = Scratch::new().ok()?;
    let inner = Scratch::inside(outer.path()).ok()?;
    let files = [&inner, &outer].map(|folder| folder.path().join("trial"));
    let touch = launcher_for(inner.path()).ok()?.with(["/usr/bin/touch"]);
    spawning::output_of(&mut touch.with(&files).command(inner.path())).ok()?;
    let [allowed, forbidden] = files;
    Some(allowed.exists() && !forbidden.exists())
}
