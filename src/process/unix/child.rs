//! A program in a process group of its own.

#[cfg(target_os = "linux")]
use super::landlock::WriteGuard;
#[cfg(not(target_os = "linux"))]
use super::sandbox_exec::WriteGuard;
use super::{calls, groups, usage};
use crate::process::capture::Capture;
use crate::process::limits::{Backstop, Exit, Limits, Usage};
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsRawFd, OwnedFd};
use std::process::{ChildStdin, Command};
use std::time::Duration;

/// A running program, and its process group.
pub struct Child {
    pid: i32,
    has_ended: bool,
    /// Each is `None` once it is closed.
    stdout: Option<File>,
    stderr: Option<File>,
    lifeline: Option<[OwnedFd; 2]>,
}

impl Child {
    pub fn spawn(
        mut command: Command,
        backstop: Backstop,
        guard: Option<&WriteGuard>,
    ) -> io::Result<(Child, Option<ChildStdin>)> {
        #[cfg(not(target_os = "linux"))]
        calls::set_backstop(&mut command, backstop);
        let child = match guard {
            Some(guard) => guard.within(|| groups::start(&mut command))?,
            None => groups::start(&mut command)?,
        };
        let pid = child.id() as i32;
        #[cfg(target_os = "linux")]
        let lifeline = {
            calls::linux::set_backstop(pid, backstop);
            calls::linux::lifeline(pid)
        };
        #[cfg(not(target_os = "linux"))]
        let lifeline = None;
        let stdout = child.stdout.map(OwnedFd::from).map(File::from);
        let stderr = child.stderr.map(OwnedFd::from).map(File::from);
        let started = Child {
            pid,
            has_ended: false,
            stdout,
            stderr,
            lifeline,
        };
        Ok((started, child.stdin))
    }

    /// Returns whether anything happened within the time.
    pub fn read(&mut self, capture: &mut Capture, timeout: Duration) -> bool {
        let stdout = self.stdout.as_ref().map(File::as_raw_fd);
        let stderr = self.stderr.as_ref().map(File::as_raw_fd);
        let [stdout_is_ready, stderr_is_ready] = calls::readable([stdout, stderr], timeout);
        let mut buffer = [0; 1 << 15];
        if stdout_is_ready {
            capture.push_stdout(read_or_close(&mut self.stdout, &mut buffer));
        }
        if stderr_is_ready {
            capture.push_stderr(read_or_close(&mut self.stderr, &mut buffer));
        }
        stdout_is_ready || stderr_is_ready
    }

    pub fn has_closed_output(&self) -> bool {
        self.stdout.is_none() && self.stderr.is_none()
    }

    pub fn has_exited(&mut self) -> bool {
        calls::has_exited(self.pid)
    }

    pub fn usage(&mut self) -> Usage {
        usage::of_group(self.pid)
    }

    /// Ends the whole group. It may be called once.
    pub fn end(&mut self, limits: Limits) -> io::Result<Exit> {
        let mut exit = self.kill()?;
        // Linux starts a child's peak at our own, which must not put it over the limit.
        if exit.peak_bytes > limits.memory_bytes && exit.peak_bytes <= usage::own_peak_bytes() {
            exit.peak_bytes = 0;
        }
        Ok(exit)
    }

    fn kill(&mut self) -> io::Result<Exit> {
        self.has_ended = true;
        drop(self.lifeline.take());
        groups::end(self.pid)
    }
}

fn read_or_close<'a>(pipe: &mut Option<File>, buffer: &'a mut [u8]) -> &'a [u8] {
    let length = match pipe {
        Some(open) => open.read(buffer).unwrap_or(0),
        None => 0,
    };
    if length == 0 {
        *pipe = None;
    }
    &buffer[..length]
}

impl Drop for Child {
    fn drop(&mut self) {
        if !self.has_ended {
            let _ = self.kill();
        }
    }
}
