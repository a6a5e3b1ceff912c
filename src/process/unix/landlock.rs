//! Linux's Landlock, which needs no rights and no library. The numbers are from `landlock.h`.
#![allow(unsafe_code)]

use crate::process::command_line::CommandLine;
use crate::support::scratch::Scratch;
use std::ffi::{c_int, c_long, c_ulong};
use std::fs::{self, File};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd, RawFd};
use std::panic::resume_unwind;
use std::path::Path;
use std::sync::OnceLock;
use std::{io, thread};

const CREATE_RULESET: c_long = 444;
const ADD_RULE: c_long = 445;
const RESTRICT_SELF: c_long = 446;

const WRITE_FILE: u64 = 0x2;
/// Making and removing files, folders, links and devices.
const MAKE_AND_REMOVE: u64 = 0x1ff0;
/// Renaming and linking across folders, from version 2. Before that it is always refused.
const REFER: u64 = 0x2000;
/// From version 3, which is Linux 6.2. Before that any file can be emptied by its path.
const TRUNCATE: u64 = 0x4000;

/// Runtimes keep their semaphores here, as Python's `multiprocessing` does. It is not opened to
/// them where it serves as the temporary folder too.
const SHARED_MEMORY: &str = "/dev/shm";

/// `struct landlock_path_beneath_attr`.
#[repr(C, packed)]
struct Rule {
    rights: u64,
    path: RawFd,
}

extern "C" {
    fn syscall(number: c_long, ...) -> c_long;
    fn prctl(option: c_int, ...) -> c_int;
}

/// Refuses writes outside one folder. It does nothing where Landlock does not work.
pub struct WriteGuard {
    ruleset: Option<OwnedFd>,
}

impl WriteGuard {
    pub fn stops_every_write() -> bool {
        working_rights().is_some_and(|rights| rights & TRUNCATE != 0)
    }

    pub fn allowing(folder: &Path) -> io::Result<WriteGuard> {
        match working_rights() {
            Some(rights) => WriteGuard::of_rights(rights, folder),
            None => Ok(WriteGuard { ruleset: None }),
        }
    }

    fn of_rights(rights: u64, folder: &Path) -> io::Result<WriteGuard> {
        let size = std::mem::size_of_val(&rights);
        // SAFETY: `rights` is the first field of `landlock_ruleset_attr`, which may stand alone.
        let made = checked(unsafe { syscall(CREATE_RULESET, &rights, size, 0 as c_ulong) })?;
        // SAFETY: the descriptor is new, so nothing else owns it.
        let ruleset = unsafe { OwnedFd::from_raw_fd(made as RawFd) };
        allow(&ruleset, folder, rights)?;
        allow(
            &ruleset,
            Path::new("/dev/null"),
            rights & (WRITE_FILE | TRUNCATE),
        )?;
        let shared_memory = Path::new(SHARED_MEMORY);
        let holds_other_files = folder.canonicalize()?.starts_with(shared_memory);
        if shared_memory.is_dir() && !holds_other_files {
            allow(&ruleset, shared_memory, rights)?;
        }
        Ok(WriteGuard {
            ruleset: Some(ruleset),
        })
    }

    pub fn wrapped(&self, line: &CommandLine) -> CommandLine {
        line.clone()
    }

    /// Does the work in a new thread, which is restricted, as is all that it starts. Restricting
    /// the child itself would take a `fork`, which is slow.
    pub fn within<T: Send>(&self, work: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
        let Some(ruleset) = &self.ruleset else {
            return work();
        };
        thread::scope(|scope| {
            let restricted = thread::Builder::new().spawn_scoped(scope, || {
                restrict_this_thread(ruleset)?;
                work()
            })?;
            restricted
                .join()
                .unwrap_or_else(|panic| resume_unwind(panic))
        })
    }
}

fn checked(result: c_long) -> io::Result<c_long> {
    if result < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(result)
}

fn allow(ruleset: &OwnedFd, path: &Path, rights: u64) -> io::Result<()> {
    const PATH_BENEATH: c_ulong = 1;
    let opened = File::open(path)?;
    let rule = Rule {
        rights,
        path: opened.as_raw_fd(),
    };
    let ruleset = c_long::from(ruleset.as_raw_fd());
    // SAFETY: both descriptors are open, and `rule` has the layout that this kind of rule takes.
    checked(unsafe { syscall(ADD_RULE, ruleset, PATH_BENEATH, &rule, 0 as c_ulong) }).map(drop)
}

fn restrict_this_thread(ruleset: &OwnedFd) -> io::Result<()> {
    const SET_NO_NEW_PRIVILEGES: c_int = 38;
    const ON: c_ulong = 1;
    const UNUSED: c_ulong = 0;
    let ruleset = c_long::from(ruleset.as_raw_fd());
    // SAFETY: both calls take only integers. The second fails if the first has.
    unsafe {
        prctl(SET_NO_NEW_PRIVILEGES, ON, UNUSED, UNUSED, UNUSED);
        checked(syscall(RESTRICT_SELF, ruleset, UNUSED)).map(drop)
    }
}

/// The rights that this kernel can withhold, if a trial shows that it does.
fn working_rights() -> Option<u64> {
    static RIGHTS: OnceLock<Option<u64>> = OnceLock::new();
    *RIGHTS.get_or_init(|| offered_rights().filter(|&rights| try_out(rights) == Some(true)))
}

fn offered_rights() -> Option<u64> {
    const ASK_FOR_VERSION: c_ulong = 1;
    // SAFETY: with this flag, the call reads nothing.
    let version = unsafe { syscall(CREATE_RULESET, 0 as c_ulong, 0 as c_ulong, ASK_FOR_VERSION) };
    match version {
        1 => Some(WRITE_FILE | MAKE_AND_REMOVE),
        2 => Some(WRITE_FILE | MAKE_AND_REMOVE | REFER),
        3.. => Some(WRITE_FILE | MAKE_AND_REMOVE | REFER | TRUNCATE),
        _ => None,
    }
}

/// Whether an allowed write works and a forbidden one fails. On some of WSL's folders they do not.
fn try_out(rights: u64) -> Option<bool> {
    let outer = Scratch::new().ok()?;
    let inner = Scratch::inside(outer.path()).ok()?;
    let can_write_in = |folder: &Scratch| fs::write(folder.path().join("trial"), "").is_ok();
    let guard = WriteGuard::of_rights(rights, inner.path()).ok()?;
    guard
        .within(|| Ok(can_write_in(&inner) && !can_write_in(&outer)))
        .ok()
}
