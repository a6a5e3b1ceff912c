//! The system calls that std lacks, declared by hand.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::io;
use std::mem::size_of;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle as Handle};
use std::process::Child;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

#[link(name = "kernel32")]
extern "system" {
    fn GetUserDefaultUILanguage() -> u16;
    fn CreateJobObjectW(security: *const c_void, name: *const u16) -> Handle;
    fn SetInformationJobObject(job: Handle, class: u32, data: *const JobLimits, size: u32) -> i32;
    fn QueryInformationJobObject(
        job: Handle,
        class: u32,
        data: *mut c_void,
        size: u32,
        written: *mut u32,
    ) -> i32;
    fn AssignProcessToJobObject(job: Handle, process: Handle) -> i32;
    fn TerminateJobObject(job: Handle, exit_code: u32) -> i32;
    fn OpenProcess(access: u32, inherit: i32, pid: u32) -> Handle;
    fn K32GetProcessMemoryInfo(process: Handle, counters: *mut Memory, size: u32) -> i32;
    fn GetSystemTimes(idle: *mut u64, kernel: *mut u64, user: *mut u64) -> i32;
    fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    fn SetErrorMode(mode: u32) -> u32;
    fn GetConsoleMode(console: Handle, mode: *mut u32) -> i32;
    fn SetConsoleMode(console: Handle, mode: u32) -> i32;
}

#[link(name = "ntdll")]
extern "system" {
    fn NtResumeProcess(process: Handle) -> i32;
}

/// `JOBOBJECT_BASIC_LIMIT_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct BasicLimits {
    user_time_of_a_process: u64,
    user_time_of_the_job: u64,
    flags: u32,
    unused: [usize; 4],
    priorities: [u32; 2],
}

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    basic: BasicLimits,
    unused_counters: [u64; 6],
    unused_sizes: [usize; 3],
    peak_committed: usize,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`.
#[repr(C)]
#[derive(Default)]
struct ProcessList {
    assigned: u32,
    listed: u32,
    pids: [usize; 32],
}

/// `PROCESS_MEMORY_COUNTERS`.
#[repr(C)]
#[derive(Default)]
pub struct Memory {
    unused_counts: [u32; 2],
    pub peak_resident: usize,
    pub resident: usize,
    unused_sizes: [usize; 6],
}

const ACCOUNTING: u32 = 1;
const PROCESS_LIST: u32 = 3;
const LIMITS: u32 = 9;
/// Windows counts time in units of this many nanoseconds.
const TIME_UNIT: u64 = 100;

pub static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn catch_ctrl_c_and_hide_crash_dialogs() {
    const NO_ERROR_DIALOGS: u32 = 0x1 | 0x2;
    extern "system" fn note(_event: u32) -> i32 {
        IS_INTERRUPTED.store(true, Relaxed);
        1
    }
    // SAFETY: the handler only stores to an atomic, and the error mode is a plain number.
    unsafe {
        SetConsoleCtrlHandler(note, 1);
        SetErrorMode(NO_ERROR_DIALOGS);
    }
}

/// Asks the console to obey colour codes, and says whether it will.
pub fn enable_colour() -> bool {
    const OBEY_ESCAPE_CODES: u32 = 0x4;
    let console = io::stdout().as_raw_handle();
    let mut mode = 0;
    // SAFETY: both calls check the handle, and `mode` outlives the first. A terminal that is no
    // console, such as Git Bash's, obeys colour codes anyway.
    unsafe {
        GetConsoleMode(console, &mut mode) == 0
            || SetConsoleMode(console, mode | OBEY_ESCAPE_CODES) != 0
    }
}

/// How long the cores have had nothing to do, since the system started.
pub fn idle_time() -> Duration {
    let mut idle = 0;
    // SAFETY: `idle` has the size of a FILETIME, and the other two are optional.
    unsafe { GetSystemTimes(&mut idle, null_mut(), null_mut()) };
    Duration::from_nanos(idle.saturating_mul(TIME_UNIT))
}

pub fn memory_of(process: &impl AsRawHandle) -> Memory {
    let mut memory = Memory::default();
    let size = size_of::<Memory>() as u32;
    // SAFETY: the pointer and the size describe `memory`.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, size) };
    memory
}

fn owned(handle: Handle) -> io::Result<OwnedHandle> {
    match handle.is_null() {
        true => Err(io::Error::last_os_error()),
        // SAFETY: callers pass a handle that they have just been given.
        false => Ok(unsafe { OwnedHandle::from_raw_handle(handle) }),
    }
}

/// A process and all its descendants. Windows kills them when this is dropped, or when we die.
pub struct Job(OwnedHandle);

impl Job {
    /// Takes in a process that was started suspended, and lets it run.
    pub fn around(child: &Child, most_cpu: Option<Duration>) -> io::Result<Job> {
        const KILL_ON_CLOSE_AND_ON_CRASH: u32 = 0x2000 | 0x400;
        const LIMIT_PROCESS_TIME: u32 = 0x2;
        let mut limits = JobLimits::default();
        limits.basic.flags = KILL_ON_CLOSE_AND_ON_CRASH;
        if let Some(most) = most_cpu {
            limits.basic.flags |= LIMIT_PROCESS_TIME;
            limits.basic.user_time_of_a_process = most.as_nanos() as u64 / TIME_UNIT;
        }
        // SAFETY: both handles are open, and the pointer and the size describe `limits`.
        unsafe {
            let job = owned(CreateJobObjectW(null(), null()))?;
            let handle = job.as_raw_handle();
            let process = child.as_raw_handle();
            let has_started =
                SetInformationJobObject(handle, LIMITS, &limits, size_of::<JobLimits>() as u32)
                    != 0
                    && AssignProcessToJobObject(handle, process) != 0
                    && NtResumeProcess(process) >= 0;
            has_started
                .then_some(Job(job))
                .ok_or_else(io::Error::last_os_error)
        }
    }

    /// `T` is made of integers, and has the layout that `class` fills. It stays zero on an error.
    fn query<T: Default>(&self, class: u32) -> T {
        let mut data = T::default();
        let job = self.0.as_raw_handle();
        let pointer = (&mut data as *mut T).cast();
        let size = size_of::<T>() as u32;
        // SAFETY: the pointer and the size describe `data`.
        unsafe { QueryInformationJobObject(job, class, pointer, size, null_mut()) };
        data
    }

    /// `None` where the system keeps no figures for a job, as under Wine.
    pub fn cpu(&self) -> Option<Duration> {
        let [user, kernel, ..] = self.query::<[u64; 6]>(ACCOUNTING);
        let has_figures = self.query::<JobLimits>(LIMITS).peak_committed > 0;
        has_figures.then(|| Duration::from_nanos((user + kernel) * TIME_UNIT))
    }

    pub fn resident_bytes(&self) -> u64 {
        const QUERY_AND_READ: u32 = 0x1000 | 0x10;
        let list = self.query::<ProcessList>(PROCESS_LIST);
        let pids = list.pids.iter().take(list.listed as usize);
        // SAFETY: takes three integers.
        let open = |&pid: &usize| owned(unsafe { OpenProcess(QUERY_AND_READ, 0, pid as u32) }).ok();
        pids.filter_map(open)
            .map(|process| memory_of(&process).resident as u64)
            .sum()
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }
}

pub fn user_reads_korean() -> bool {
    const WITHOUT_REGION: u16 = 0x3FF;
    const KOREAN: u16 = 0x12;
    // SAFETY: it takes nothing, and only returns a number.
    let language = unsafe { GetUserDefaultUILanguage() };
    language & WITHOUT_REGION == KOREAN
}
