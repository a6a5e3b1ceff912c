//! A program in a job object of its own.

use super::calls::{self, Job};
use super::guard::WriteGuard;
use crate::process::capture::Capture;
use crate::process::limits::{Backstop, Exit, Limits, Usage};
use std::io::{self, Read};
use std::os::windows::process::CommandExt;
use std::process::{ChildStdin, Command};
use std::sync::mpsc::{sync_channel, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// Bytes that were read, and the method of `Capture` that takes them.
type Chunk = (fn(&mut Capture, &[u8]), Vec<u8>);

/// A running program, and its job object.
pub struct Child {
    child: std::process::Child,
    job: Job,
    /// `None` once both pipes are closed.
    output: Option<Receiver<Chunk>>,
    started: Instant,
    cpu_at_last_look: Duration,
    /// The whole system's idle time.
    idle_at_last_look: Duration,
}

/// Windows cannot wait on two pipes at once, so each has a thread.
fn pass_on(
    pipe: Option<impl Read + Send + 'static>,
    push: fn(&mut Capture, &[u8]),
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let work = move || {
        let mut buffer = vec![0; 1 << 15];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send((push, buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    };
    thread::Builder::new().spawn(work).map(drop)
}

impl Child {
    pub fn spawn(
        mut command: Command,
        backstop: Backstop,
        _: Option<&WriteGuard>,
    ) -> io::Result<(Child, Option<ChildStdin>)> {
        const SUSPENDED: u32 = 0x4;
        const DEAF_TO_CTRL_C: u32 = 0x200;
        command.creation_flags(SUSPENDED | DEAF_TO_CTRL_C);
        // A start can fail for a moment, as when a virus scanner holds a new file.
        let mut child = command.spawn().or_else(|_| {
            thread::sleep(Duration::from_millis(100));
            command.spawn()
        })?;
        let job = Job::around(&child, backstop.cpu)
            .map_err(|error| child.kill().err().unwrap_or(error))?;
        let (sender, output) = sync_channel(4);
        pass_on(child.stdout.take(), Capture::push_stdout, sender.clone())?;
        pass_on(child.stderr.take(), Capture::push_stderr, sender)?;
        let requests = child.stdin.take();
        let started = Child {
            child,
            job,
            output: Some(output),
            started: Instant::now(),
            cpu_at_last_look: Duration::ZERO,
            idle_at_last_look: calls::idle_time(),
        };
        Ok((started, requests))
    }

    /// Returns whether anything happened within the time.
    pub fn read(&mut self, capture: &mut Capture, timeout: Duration) -> bool {
        match self
            .output
            .as_ref()
            .map(|output| output.recv_timeout(timeout))
        {
            Some(Ok((push, bytes))) => push(capture, &bytes),
            Some(Err(RecvTimeoutError::Disconnected)) => self.output = None,
            _ => return false,
        }
        true
    }

    pub fn has_closed_output(&self) -> bool {
        self.output.is_none()
    }

    pub fn has_exited(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    /// Without the system's figure, the wall clock stands for CPU time.
    fn cpu(&self) -> Duration {
        self.job.cpu().unwrap_or_else(|| self.started.elapsed())
    }

    pub fn usage(&mut self) -> Usage {
        let cpu = self.cpu();
        let idle = calls::idle_time();

        // A program that did not run while a core was free had no wish to.
        let wants_to_run = cpu > self.cpu_at_last_look || idle == self.idle_at_last_look;
        self.cpu_at_last_look = cpu;
        self.idle_at_last_look = idle;
        Usage {
            resident_bytes: self.job.resident_bytes(),
            cpu,
            wants_to_run,
        }
    }

    /// Ends the whole job.
    pub fn end(&mut self, _: Limits) -> io::Result<Exit> {
        let cpu = self.cpu();
        let peak_bytes = calls::memory_of(&self.child).peak_resident as u64;
        self.job.kill();
        Ok(Exit {
            status: self.child.wait()?,
            cpu,
            peak_bytes,
        })
    }
}

/// Waits, because a folder cannot be removed while a process still runs in it.
impl Drop for Child {
    fn drop(&mut self) {
        self.job.kill();
        let _ = self.child.wait();
    }
}
