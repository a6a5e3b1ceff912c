//! Results on standard output; notes, errors and progress on standard error.

use crate::judge::Progress;
use crate::process::{enable_colour, user_reads_korean};
use crate::report::asides::{self, Aside};
use crate::report::{self, errors, Locale, Style};
use crate::support::error::{fail, Error, Result};
use crate::support::text::{width, wrap};
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::UNIX_EPOCH;
use std::{env, fs};

pub fn print(text: &(impl AsRef<[u8]> + ?Sized)) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout
        .write_all(text.as_ref())
        .and_then(|()| stdout.flush())
    {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(Error::ClosedPipe),
        Err(error) => fail(format!("cannot write the output: {error}")),
    }
}

/// For commands whose exit code is a result too, which a closed pipe must not turn into success.
pub fn print_to_whoever_reads(text: &(impl AsRef<[u8]> + ?Sized)) -> Result<()> {
    match print(text) {
        Err(Error::ClosedPipe) => Ok(()),
        outcome => outcome,
    }
}

/// Writes "kind: message" to standard error. If that fails, there is nobody left to tell.
pub fn tell(kind: &str, message: &str) {
    progress("");
    let text = format!("{kind}: {message}");
    let mut stderr = io::stderr().lock();
    for line in text.lines() {
        // Scripts that read it get each message unbroken.
        let line = if stderr.is_terminal() {
            wrap(line, "  ")
        } else {
            line.into()
        };
        let _ = stderr.write_all((line + "\n").as_bytes());
    }
}

pub fn note(message: &str) {
    tell(locale().pick("note", "참고"), message);
}

pub fn aside(aside: Aside) {
    note(&asides::in_words(aside, locale()));
}

pub fn error(error: &Error) {
    if error.needs_telling() {
        tell("error", &errors::in_words(error, locale()));
    }
}

/// Replaces the progress line, on a terminal only. An empty text clears it.
pub fn progress(text: &str) {
    static SHOWN: AtomicUsize = AtomicUsize::new(0);
    let mut stderr = io::stderr().lock();
    let shown = SHOWN.swap(width(text), Ordering::Relaxed);
    if shown + text.len() > 0 && stderr.is_terminal() {
        let _ = stderr.write_all(format!("\r{:shown$}\r{text}", "").as_bytes());
    }
}

pub fn show_progress(event: Progress) {
    match event {
        Progress::Doing(activity) => progress(&report::progress::activity(activity, locale())),
        Progress::Unconfirmed(slow) if io::stderr().is_terminal() => {
            progress("");
            let _ = writeln!(
                io::stderr(),
                "{}",
                report::progress::unconfirmed(slow, locale())
            );
        }
        Progress::Unconfirmed(..) => {}
    }
}

/// For text that is bound for standard output.
pub fn style() -> Style {
    let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || env::var_os("TERM").is_some_and(|term| term == "dumb");
    Style {
        has_colour: !is_refused && io::stdout().is_terminal() && enable_colour(),
        locale: locale(),
    }
}

/// The first of these variables that is set decides. Without one, the system does.
pub fn locale() -> Locale {
    let names = ["LC_ALL", "LC_MESSAGES", "LANG"].map(|name| env::var(name).unwrap_or_default());
    match names.iter().find(|name| !name.is_empty()) {
        Some(name) => Locale::named(name),
        None if user_reads_korean() => Locale::Korean,
        None => Locale::English,
    }
}

/// Whether standard input is a file with something in it. It is not read.
pub fn stdin_is_a_file_with_content() -> bool {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    // Asked of a pipe, Windows gives what is waiting in it as its length, but no date.
    let is_full = |file: fs::Metadata| {
        file.is_file()
            && file.len() > 0
            && file
                .modified()
                .is_ok_and(|date| date > UNIX_EPOCH || cfg!(unix))
    };
    handle
        .and_then(|handle| fs::File::from(handle).metadata())
        .is_ok_and(is_full)
}
