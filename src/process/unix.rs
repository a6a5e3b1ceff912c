//! A process in a group of its own, watched through its pipes.

use super::{sys, usage, Cancel, Capture, Ending, Limits, Run};
use crate::support::error::{Error, Result};
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::{Mutex, PoisonError, RwLock};
use std::thread;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(10);
const JUDGE_STACK_BYTES: std::ffi::c_ulong = 512 << 20;

/// The groups in use. Any other child of ours is a stray that a solution left behind.
static LIVE_GROUPS: Mutex<Vec<i32>> = Mutex::new(Vec::new());
/// Held shared from a spawn until its group is listed, and alone by a sweep for strays.
static SPAWNING: RwLock<()> = RwLock::new(());

fn live_groups() -> std::sync::MutexGuard<'static, Vec<i32>> {
    LIVE_GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Readies this process to run solutions. Dropping it ends whatever they left behind.
pub struct Supervisor(());

impl Supervisor {
    pub fn start() -> Supervisor {
        sys::catch_signals();
        // Set here and inherited, since a hook in each child would rule out the fast spawn.
        sys::set_inherited_limits(JUDGE_STACK_BYTES);
        #[cfg(target_os = "linux")]
        {
            usage::note_older_processes();
            sys::adopt_orphans();
        }
        Supervisor(())
    }
}

#[cfg(target_os = "linux")]
impl Drop for Supervisor {
    fn drop(&mut self) {
        end_strays();
    }
}

#[cfg(target_os = "linux")]
fn end_strays() {
    let _no_spawns = SPAWNING.write();
    loop {
        let (mut strays, live) = (usage::new_children(), live_groups().clone());
        strays.retain(|(pid, group)| !live.contains(pid) && !live.contains(group));
        strays.iter().for_each(|&(pid, _)| sys::end(pid));
        // Their own children become ours in turn.
        if strays.iter().filter_map(|&(pid, _)| sys::reap(pid, true)).count() == 0 {
            return;
        }
    }
}

/// A sweep after every case would cost as much as the case.
#[cfg(target_os = "linux")]
fn end_strays_now_and_then() {
    static LAST: Mutex<Option<Instant>> = Mutex::new(None);
    if let Ok(mut last) = LAST.try_lock() {
        if last.get_or_insert_with(Instant::now).elapsed() > 20 * TICK {
            end_strays();
            *last = None;
        }
    }
}

pub fn check_interrupt() -> Result<()> {
    sys::caught_signal().map_or(Ok(()), |signal| Err(Error::Interrupted(signal)))
}

pub struct Process {
    pid: i32,
    is_reaped: bool,
    requests: Option<ChildStdin>,
    /// Standard output and standard error, until each is closed.
    pipes: [Option<File>; 2],
}

impl Process {
    /// With `Stdio::piped()` as `stdin` the process is warm: `watch` returns at each reply.
    pub fn spawn(command: &mut Command, stdin: Stdio, _scratch: &Path) -> io::Result<Process> {
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
        let _no_sweep = SPAWNING.read();
        let child = command.spawn()?;
        let pid = child.id() as i32;
        live_groups().push(pid);
        let pipes = [child.stdout.map(OwnedFd::from), child.stderr.map(OwnedFd::from)];
        Ok(Process {
            pid,
            is_reaped: false,
            requests: child.stdin,
            pipes: pipes.map(|fd| fd.map(File::from)),
        })
    }

    /// If the process has died, the next `watch` says how.
    pub fn send(&mut self, request: &str) {
        if let Some(requests) = &mut self.requests {
            let _ = requests.write_all(request.as_bytes());
        }
    }

    pub fn watch(
        &mut self,
        limits: Limits,
        mut capture: Capture,
        cancel: Cancel<'_>,
    ) -> Result<Run> {
        let (start, is_warm) = (Instant::now(), self.requests.is_some());
        let (mut next_look, mut peak_bytes, mut cpu) = (TICK, 0, Duration::ZERO);
        // A warm runner's earlier cases are not this one's time.
        let mut cpu_before = (!is_warm).then_some(Duration::ZERO);
        let mut naps = 0;
        let exited = loop {
            check_interrupt()?;
            let is_silent = self.pipes.iter().all(Option::is_none);
            if is_silent {
                // The pipes close a few microseconds before the exit status is there.
                naps += 1;
                if naps < 50 {
                    thread::yield_now()
                } else {
                    thread::sleep(TICK / 20)
                }
            } else {
                self.read_some(&mut capture, TICK);
            }
            if capture.is_over_limit() {
                break None;
            } else if is_warm && capture.reply.is_some() {
                return Ok(Run { ending: Ending::Replied, capture, cpu, peak_bytes });
            }
            let is_time_to_look = start.elapsed() >= next_look;
            if let Some(reaped) =
                (is_silent || is_time_to_look).then(|| sys::reap(self.pid, false)).flatten()
            {
                self.is_reaped = true;
                break Some(reaped);
            }
            if is_time_to_look {
                next_look = start.elapsed() + TICK;
                let usage = usage::group_usage(self.pid);
                peak_bytes = peak_bytes.max(usage.resident_bytes);
                cpu = usage.cpu.saturating_sub(*cpu_before.get_or_insert(usage.cpu));
                let is_late = cpu > limits.cpu || start.elapsed() > limits.wall();
                if is_late || peak_bytes > limits.memory_bytes || cancel() {
                    break None;
                }
            }
        };
        let ending =
            exited.as_ref().map_or(Ending::Stopped, |reaped| Ending::Exited(reaped.status));
        if let Some(reaped) = self.end().or(exited).filter(|_| !is_warm) {
            cpu = cpu.max(reaped.cpu);
            // Linux starts a child's peak at our own, which must not put it over the limit.
            if reaped.peak_bytes <= limits.memory_bytes
                || reaped.peak_bytes > usage::own_peak_bytes()
            {
                peak_bytes = peak_bytes.max(reaped.peak_bytes);
            }
        }
        // Bounded, because a stray may go on writing. A full pipe takes at most this many reads.
        (0..32).all(|_| self.read_some(&mut capture, Duration::ZERO));
        Ok(Run { ending, capture, cpu, peak_bytes })
    }

    /// Returns whether there was anything to do.
    fn read_some(&mut self, capture: &mut Capture, timeout: Duration) -> bool {
        let fds = [0, 1].map(|index| self.pipes[index].as_ref().map(File::as_raw_fd));
        let ready = sys::readable(fds, timeout);
        let mut buffer = [0; 1 << 15];
        for (index, pipe) in self.pipes.iter_mut().enumerate().filter(|&(index, _)| ready[index]) {
            match pipe.as_mut().map(|pipe| pipe.read(&mut buffer)) {
                Some(Ok(length @ 1..)) if index == 0 => capture.push_stdout(&buffer[..length]),
                Some(Ok(length @ 1..)) => capture.push_stderr(&buffer[..length]),
                _ => *pipe = None,
            }
        }
        ready.contains(&true)
    }

    /// Ends the whole group, once.
    fn end(&mut self) -> Option<sys::Reaped> {
        if !live_groups().contains(&self.pid) {
            return None;
        }
        sys::end(-self.pid);
        let reaped = (!self.is_reaped).then(|| {
            // It may have moved to another group.
            sys::end(self.pid);
            sys::reap(self.pid, true)
        });
        live_groups().retain(|&group| group != self.pid);
        #[cfg(target_os = "linux")]
        end_strays_now_and_then();
        reaped.flatten()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}
