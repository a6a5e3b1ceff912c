//! The system calls that std lacks, for Linux and macOS. All of the crate's `unsafe` is here.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_long, c_short, c_ulong};
use std::os::fd::RawFd;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicU8, Ordering};
use std::time::Duration;

#[cfg(target_os = "linux")]
type PollCount = c_ulong;
#[cfg(not(target_os = "linux"))]
type PollCount = std::ffi::c_uint;
#[cfg(target_os = "macos")]
type Microseconds = c_int;
#[cfg(not(target_os = "macos"))]
type Microseconds = c_long;

#[repr(C)]
struct PollFd(RawFd, c_short, c_short);

#[repr(C)]
#[derive(Default)]
struct TimeValue(c_long, Microseconds);

#[repr(C)]
#[derive(Default)]
struct ResourceUse {
    user: TimeValue,
    system: TimeValue,
    peak_resident: c_long,
    unused: [c_long; 13],
}

extern "C" {
    fn signal(number: c_int, handler: usize) -> usize;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut ResourceUse) -> c_int;
    fn poll(fds: *mut PollFd, count: PollCount, milliseconds: c_int) -> c_int;
    fn getrlimit(resource: c_int, soft_and_hard: *mut [c_ulong; 2]) -> c_int;
    fn setrlimit(resource: c_int, soft_and_hard: *const [c_ulong; 2]) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    #[cfg(target_os = "linux")]
    fn getpagesize() -> c_int;
}

static SIGNAL: AtomicU8 = AtomicU8::new(0);

/// From now on SIGHUP, SIGINT, SIGQUIT and SIGTERM are only noted, so that we can clean up.
pub fn catch_signals() {
    const SIGHUP: c_int = 1;
    const SIGCHLD: c_int = if cfg!(target_os = "linux") { 17 } else { 20 };
    const DEFAULT: usize = 0;
    const IGNORE: usize = 1;
    extern "C" fn note(number: c_int) {
        SIGNAL.store(number as u8, Ordering::Relaxed);
    }
    // SAFETY: the handler only stores to an atomic, which is allowed in a signal handler.
    unsafe {
        for number in [SIGHUP, 2, 3, 15] {
            let before = signal(number, note as extern "C" fn(c_int) as usize);
            if number == SIGHUP && before == IGNORE {
                signal(number, IGNORE); // Under nohup.
            }
        }
        // If our parent left this ignored, children would vanish without an exit status.
        signal(SIGCHLD, DEFAULT);
    }
}

pub fn caught_signal() -> Option<u8> {
    Some(SIGNAL.load(Ordering::Relaxed)).filter(|&number| number != 0)
}

/// Sets the stack size that children inherit, as far as allowed, and turns off core dumps.
pub fn set_inherited_limits(stack_bytes: c_ulong) {
    const STACK: c_int = 3;
    const CORE: c_int = 4;
    for (resource, wanted) in [(STACK, stack_bytes), (CORE, 0)] {
        let mut limit = [0; 2];
        // SAFETY: `limit` has the layout of `struct rlimit` and outlives both calls.
        unsafe {
            if getrlimit(resource, &mut limit) == 0 {
                setrlimit(resource, &[wanted.min(limit[1]), limit[1]]);
            }
        }
    }
}

/// Makes orphans among our descendants our own children, so that we can find and end them.
#[cfg(target_os = "linux")]
pub fn adopt_orphans() {
    const SET_CHILD_SUBREAPER: c_int = 36;
    // SAFETY: this option takes one integer and touches no memory.
    unsafe { prctl(SET_CHILD_SUBREAPER, 1 as c_ulong) };
}

#[cfg(target_os = "linux")]
pub fn page_size() -> u64 {
    // SAFETY: takes nothing and cannot fail.
    unsafe { getpagesize() as u64 }
}

/// Sends SIGKILL to a process, or to a whole group if `target` is minus its number.
pub fn end(target: i32) {
    // SAFETY: touches no memory. Callers pass only processes that descend from us.
    unsafe { kill(target, 9) };
}

pub struct Reaped {
    pub status: ExitStatus,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

/// Collects one child with its own resource use. `None` if it still runs and `block` is off.
pub fn reap(pid: i32, block: bool) -> Option<Reaped> {
    const NO_HANG: c_int = 1;
    let (mut status, mut usage) = (0, ResourceUse::default());
    // SAFETY: both pointers are to live values with the layouts that wait4 fills.
    let reaped = unsafe { wait4(pid, &mut status, if block { 0 } else { NO_HANG }, &mut usage) };
    let time = |t: TimeValue| Duration::from_secs(t.0 as u64) + Duration::from_micros(t.1 as u64);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    (reaped == pid).then(|| Reaped {
        status: ExitStatus::from_raw(status),
        cpu: time(usage.user) + time(usage.system),
        peak_bytes: usage.peak_resident as u64 * unit,
    })
}

/// Waits until a read would not block, and says for which of the two. `None` is never ready.
pub fn readable(fds: [Option<RawFd>; 2], timeout: Duration) -> [bool; 2] {
    const POLLIN: c_short = 1;
    let mut polled = fds.map(|fd| PollFd(fd.unwrap_or(-1), POLLIN, 0));
    // SAFETY: the pointer and the count describe `polled`.
    unsafe { poll(polled.as_mut_ptr(), 2, timeout.as_millis() as c_int) };
    polled.map(|PollFd(_, _, happened)| happened != 0)
}
