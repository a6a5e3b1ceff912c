//! Results on standard output; notes, errors and progress on standard error.

use crate::support::error::{fail, Error, Result};
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

pub fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(Error::ClosedPipe),
        Err(error) => fail(format!("cannot write the output: {error}")),
    }
}

/// For commands whose exit code is a result too, which a closed pipe must not turn into success.
pub fn print_to_whoever_reads(text: &str) -> Result<()> {
    match print(text) {
        Err(Error::ClosedPipe) => Ok(()),
        outcome => outcome,
    }
}

/// Writes "kind: message" to standard error. If that fails, there is nobody left to tell.
pub fn tell(kind: &str, message: &str) {
    progress("");
    let _ = io::stderr().write_all(format!("{kind}: {message}\n").as_bytes());
}

pub fn note(message: &str) {
    tell("note", message);
}

/// Replaces the progress line, on a terminal only. An empty text clears it.
pub fn progress(text: &str) {
    static SHOWN: AtomicUsize = AtomicUsize::new(0);
    let mut stderr = io::stderr().lock();
    let shown = SHOWN.swap(text.len(), Ordering::Relaxed);
    if shown + text.len() > 0 && stderr.is_terminal() {
        let _ = stderr.write_all(format!("\r{:shown$}\r{text}", "").as_bytes());
    }
}

#[derive(Clone, Copy)]
pub enum Colour {
    Red = 31,
    Green = 32,
}

/// Colours text that is bound for standard output.
pub fn paint(text: &str, colour: Colour) -> String {
    let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    // The classic Windows console sets no TERM, and would show the escape codes.
    let is_capable = std::env::var_os("TERM").map_or(cfg!(unix), |term| term != "dumb");
    if refused || !is_capable || !io::stdout().is_terminal() {
        return text.to_string();
    }
    format!("\x1b[1;{}m{text}\x1b[0m", colour as u8)
}
