//! The system calls that std lacks, declared by hand.
#![allow(unsafe_code)]

use crate::process::limits::{Backstop, Exit};
use std::ffi::{c_int, c_long, c_short};
use std::io;
use std::os::fd::RawFd;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::time::Duration;

const JUDGES_STACK_BYTES: u64 = 512 << 20;

const IS_LINUX: bool = cfg!(target_os = "linux");
const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGQUIT: c_int = 3;
const SIGTERM: c_int = 15;
pub const SIGKILL: c_int = 9;
pub const SIGSTOP: c_int = if IS_LINUX { 19 } else { 17 };
pub const SIGCONT: c_int = if IS_LINUX { 18 } else { 19 };
const SIGTSTP: c_int = if IS_LINUX { 20 } else { 18 };
const SIGCHLD: c_int = if IS_LINUX { 17 } else { 20 };
/// The two handlers that are no functions.
const DEFAULT: usize = 0;
const IGNORE: usize = 1;
const CPU_LIMIT: c_int = 0;
const FILE_SIZE_LIMIT: c_int = 1;
const STACK_LIMIT: c_int = 3;
const CORE_LIMIT: c_int = 4;
/// Every system has at least this many kinds of limit.
const KINDS_OF_LIMIT: c_int = 10;

#[cfg(target_os = "linux")]
type PollCount = std::ffi::c_ulong;
#[cfg(not(target_os = "linux"))]
type PollCount = std::ffi::c_uint;
#[cfg(target_os = "macos")]
type Microseconds = c_int;
#[cfg(not(target_os = "macos"))]
type Microseconds = c_long;
/// `rlim_t`. Only glibc makes it narrower on 32-bit systems.
#[cfg(target_env = "gnu")]
type Limit = std::ffi::c_ulong;
#[cfg(not(target_env = "gnu"))]
type Limit = u64;

#[repr(C)]
struct PollFd {
    fd: RawFd,
    wanted: c_short,
    happened: c_short,
}

#[repr(C)]
#[derive(Default)]
struct TimeValue {
    seconds: c_long,
    microseconds: Microseconds,
}

impl TimeValue {
    fn duration(&self) -> Duration {
        Duration::from_secs(self.seconds as u64) + Duration::from_micros(self.microseconds as u64)
    }
}

/// `struct rusage`, at its longest, which is musl's.
#[repr(C)]
#[derive(Default)]
struct ResourceUse {
    user: TimeValue,
    system: TimeValue,
    peak_resident: c_long,
    unused: [c_long; 29],
}

extern "C" {
    fn signal(number: c_int, handler: usize) -> usize;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn raise(signal: c_int) -> c_int;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut ResourceUse) -> c_int;
    fn waitid(kind: c_int, pid: c_int, info: *mut [u64; 16], options: c_int) -> c_int;
    fn poll(fds: *mut PollFd, count: PollCount, milliseconds: c_int) -> c_int;
    fn getrlimit(resource: c_int, soft_and_hard: *mut [Limit; 2]) -> c_int;
    fn setrlimit(resource: c_int, soft_and_hard: *const [Limit; 2]) -> c_int;
}

/// The last signal that asked us to end, or 0.
pub static ENDING_SIGNAL: AtomicU8 = AtomicU8::new(0);
pub static WANTS_SUSPENDING: AtomicBool = AtomicBool::new(false);

/// From now on SIGHUP, SIGINT, SIGQUIT, SIGTERM and Ctrl-Z are only noted, so that we can deal
/// with our children first.
pub fn catch_signals() {
    extern "C" fn note(number: c_int) {
        match number {
            SIGTSTP => WANTS_SUSPENDING.store(true, Relaxed),
            _ => ENDING_SIGNAL.store(number as u8, Relaxed),
        }
    }
    // SAFETY: the handler only stores to an atomic, which is allowed in a signal handler.
    unsafe {
        for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP] {
            let before = signal(number, note as extern "C" fn(c_int) as usize);
            if number == SIGHUP && before == IGNORE {
                signal(number, IGNORE); // Under nohup.
            }
        }
        // If our parent left this ignored, children would vanish without an exit status.
        signal(SIGCHLD, DEFAULT);
    }
}

/// If a signal has asked us to end, we die of it. Only that stops a shell's loop around us.
pub fn die_of_any_signal() {
    let number = c_int::from(ENDING_SIGNAL.load(Relaxed));
    if number != 0 {
        // SAFETY: neither call touches memory.
        unsafe {
            signal(number, DEFAULT);
            raise(number);
        }
    }
}

/// Signals a process, or a whole group if `target` is minus its number.
pub fn send(signal: c_int, target: i32) {
    // SAFETY: touches no memory. Callers pass only children that have not been reaped.
    unsafe { kill(target, signal) };
}

/// Returns when we are resumed.
pub fn suspend_ourselves() {
    // SAFETY: touches no memory.
    unsafe { raise(SIGSTOP) };
}

fn limit_of(resource: c_int) -> Option<[Limit; 2]> {
    let mut limit = [0; 2];
    // SAFETY: `limit` has the layout of `struct rlimit`.
    (unsafe { getrlimit(resource, &mut limit) } == 0).then_some(limit)
}

fn set_soft_limit(resource: c_int, wanted: Limit) {
    if let Some([_, hard]) = limit_of(resource) {
        // SAFETY: the array has the layout of `struct rlimit`.
        unsafe { setrlimit(resource, &[wanted.min(hard), hard]) };
    }
}

/// Gives children a judge's stack, as far as allowed, and turns off core dumps.
pub fn set_inherited_limits() {
    set_soft_limit(STACK_LIMIT, JUDGES_STACK_BYTES as Limit);
    set_soft_limit(CORE_LIMIT, 0);
}

/// The stack that children get, if the system allows less than a judge's.
pub fn small_stack_bytes() -> Option<u64> {
    let [_, hard] = limit_of(STACK_LIMIT)?;
    let bytes = u64::from(u32::try_from(hard).ok()?);
    (bytes < JUDGES_STACK_BYTES).then_some(bytes)
}

/// Every `ulimit` that children inherit. A tool that works under one set may fail under another.
pub fn inherited_limits() -> String {
    let limits: Vec<_> = (0..KINDS_OF_LIMIT).map(limit_of).collect();
    format!("{limits:?}")
}

/// Leaves the child to be reaped, so that its number, which is its group's too, stays ours.
pub fn has_exited(pid: i32) -> bool {
    const BY_PID: c_int = 1;
    const NO_HANG: c_int = 1;
    const EXITED: c_int = 4;
    const NO_WAIT: c_int = if IS_LINUX { 0x0100_0000 } else { 0x20 };
    let mut info = [0; 16];
    // SAFETY: `info` is as large as `siginfo_t`, and stays zero unless the child has exited.
    unsafe { waitid(BY_PID, pid, &mut info, EXITED | NO_HANG | NO_WAIT) != 0 || info[0] != 0 }
}

/// Waits for a child, and collects its own resource use.
pub fn reap(pid: i32) -> io::Result<Exit> {
    let mut status = 0;
    let mut usage = ResourceUse::default();
    // SAFETY: both pointers are to live values with the layouts that wait4 fills.
    if unsafe { wait4(pid, &mut status, 0, &mut usage) } != pid {
        return Err(io::Error::last_os_error());
    }
    const BYTES_PER_UNIT: u64 = if IS_LINUX { 1024 } else { 1 };
    Ok(Exit {
        status: ExitStatus::from_raw(status),
        cpu: usage.user.duration() + usage.system.duration(),
        peak_bytes: usage.peak_resident as u64 * BYTES_PER_UNIT,
    })
}

/// Waits until a read would not block, and says for which of the two. `None` is never ready.
pub fn readable(fds: [Option<RawFd>; 2], timeout: Duration) -> [bool; 2] {
    const POLLIN: c_short = 1;
    let mut polled = fds.map(|fd| PollFd {
        fd: fd.unwrap_or(-1),
        wanted: POLLIN,
        happened: 0,
    });
    // SAFETY: the pointer and the count describe `polled`.
    unsafe { poll(polled.as_mut_ptr(), 2, timeout.as_millis() as c_int) };
    polled.map(|pipe| pipe.happened != 0)
}

/// Each kind of limit that the backstop sets, with its value.
fn limits_in(backstop: Backstop) -> impl Iterator<Item = (c_int, Limit)> {
    let cpu = backstop
        .cpu
        .map(|most| (CPU_LIMIT, most.as_secs() as Limit));
    let file_size = backstop
        .file_bytes
        .map(|most| (FILE_SIZE_LIMIT, most as Limit));
    cpu.into_iter().chain(file_size)
}

#[cfg(not(target_os = "linux"))]
pub fn set_backstop(command: &mut std::process::Command, backstop: Backstop) {
    let in_child = move || {
        for (kind, most) in limits_in(backstop) {
            set_soft_limit(kind, most);
        }
        Ok(())
    };
    // SAFETY: the closure makes only system calls, and allocates nothing.
    unsafe { std::os::unix::process::CommandExt::pre_exec(command, in_child) };
}

#[cfg(target_os = "linux")]
pub mod linux {
    use super::{c_int, limits_in, Backstop, Limit, SIGKILL};
    use std::os::fd::{FromRawFd, OwnedFd};

    extern "C" {
        fn prctl(option: c_int, ...) -> c_int;
        fn prlimit(pid: c_int, what: c_int, new: *const [Limit; 2], old: *mut [Limit; 2]) -> c_int;
        fn pipe2(ends: *mut [c_int; 2], flags: c_int) -> c_int;
        fn fcntl(fd: c_int, command: c_int, ...) -> c_int;
        fn getpagesize() -> c_int;
    }

    /// Makes orphans among our descendants our own children, so that we can find and end them.
    pub fn adopt_orphans() {
        const SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: this option takes one integer and touches no memory.
        unsafe { prctl(SET_CHILD_SUBREAPER, 1 as std::ffi::c_ulong) };
    }

    pub fn page_size() -> u64 {
        // SAFETY: takes nothing and cannot fail.
        unsafe { getpagesize() as u64 }
    }

    pub fn set_backstop(pid: i32, backstop: Backstop) {
        for (kind, most) in limits_in(backstop) {
            // SAFETY: the array has the layout of `struct rlimit`, and the old one is not asked for.
            unsafe { prlimit(pid, kind, &[most; 2], std::ptr::null_mut()) };
        }
    }

    /// A pipe that makes the kernel kill `group` when either end closes. We hold both ends, so
    /// that happens even if we get SIGKILL.
    pub fn lifeline(group: i32) -> Option<[OwnedFd; 2]> {
        const CLOSE_ON_EXEC: c_int = 0o2000000;
        const SEND_SIGNALS: c_int = 0o20000;
        const SET_FLAGS: c_int = 4;
        const SET_OWNER: c_int = 8;
        const SET_SIGNAL: c_int = 10;
        let mut ends = [0; 2];
        // SAFETY: pipe2 fills `ends` with two descriptors.
        if unsafe { pipe2(&mut ends, CLOSE_ON_EXEC) } != 0 {
            return None;
        }
        for end in ends {
            // SAFETY: each of these commands takes one integer.
            unsafe {
                fcntl(end, SET_OWNER, -group);
                fcntl(end, SET_SIGNAL, SIGKILL);
                fcntl(end, SET_FLAGS, SEND_SIGNALS);
            }
        }
        // SAFETY: the descriptors are new, so nothing else owns them.
        Some(ends.map(|end| unsafe { OwnedFd::from_raw_fd(end) }))
    }
}

/// CI has musl's headers too, and sets `LIBC_COMPILERS` to check both C libraries.
#[test]
fn the_structures_match_the_c_headers() {
    use std::{io::Write, mem::size_of, process::Command, process::Stdio};
    let checks = format!(
        "#include <stddef.h>\n#include <signal.h>\n#include <sys/resource.h>\n\
         _Static_assert(sizeof(rlim_t) == {} && sizeof(struct rusage) <= {}, \"sizes\");\n\
         _Static_assert(offsetof(struct rusage, ru_maxrss) == {}, \"peak\");\n\
         _Static_assert(sizeof(siginfo_t) <= 128 && SIGTSTP == {SIGTSTP}, \"signals\");\n",
        size_of::<Limit>(),
        size_of::<ResourceUse>(),
        2 * size_of::<TimeValue>(),
    );
    for compiler in std::env::var("LIBC_COMPILERS")
        .unwrap_or("cc".into())
        .split(' ')
    {
        let mut command = Command::new(compiler);
        command
            .args(["-fsyntax-only", "-x", "c", "-"])
            .stdin(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(checks.as_bytes())
            .unwrap();
        assert!(child.wait().unwrap().success(), "{compiler}");
    }
}
