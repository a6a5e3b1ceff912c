//! A program in a process group of its own.

use super::{calls, groups, usage};
use crate::process::capture::Capture;
use crate::process::limits::{Exit, Limits, Usage};
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsRawFd, OwnedFd};
use std::process::{ChildStdin, Command};
use std::time::Duration;

pub struct Child {
    pid: i32,
    has_ended: bool,
    /// Standard output and standard error, until each is closed.
    pipes: [Option<File>; 2],
    lifeline: Option<[OwnedFd; 2]>,
}

impl Child {
    pub fn spawn(
        mut command: Command,
        most_cpu: Option<Duration>,
    ) -> io::Result<(Child, Option<ChildStdin>)> {
        #[cfg(not(target_os = "linux"))]
        most_cpu
            .into_iter()
            .for_each(|most| calls::limit_cpu(&mut command, most));
        let child = groups::start(&mut command)?;
        let pid = child.id() as i32;
        #[cfg(target_os = "linux")]
        let lifeline = {
            most_cpu
                .into_iter()
                .for_each(|most| calls::linux::limit_cpu(pid, most));
            calls::linux::lifeline(pid)
        };
        #[cfg(not(target_os = "linux"))]
        let lifeline = None;
        let pipes = [
            child.stdout.map(OwnedFd::from),
            child.stderr.map(OwnedFd::from),
        ];
        let pipes = pipes.map(|fd| fd.map(File::from));
        Ok((
            Child {
                pid,
                has_ended: false,
                pipes,
                lifeline,
            },
            child.stdin,
        ))
    }

    /// Returns whether anything happened within the time.
    pub fn read(&mut self, capture: &mut Capture, timeout: Duration) -> bool {
        let fds = [0, 1].map(|index| self.pipes[index].as_ref().map(File::as_raw_fd));
        let ready = calls::readable(fds, timeout);
        let mut buffer = [0; 1 << 15];
        for (index, pipe) in self
            .pipes
            .iter_mut()
            .enumerate()
            .filter(|&(index, _)| ready[index])
        {
            match pipe.as_mut().map(|pipe| pipe.read(&mut buffer)) {
                Some(Ok(length @ 1..)) if index == 0 => capture.push_stdout(&buffer[..length]),
                Some(Ok(length @ 1..)) => capture.push_stderr(&buffer[..length]),
                _ => *pipe = None,
            }
        }
        ready.contains(&true)
    }

    pub fn has_closed_output(&self) -> bool {
        self.pipes.iter().all(Option::is_none)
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

impl Drop for Child {
    fn drop(&mut self) {
        if !self.has_ended {
            let _ = self.kill();
        }
    }
}
