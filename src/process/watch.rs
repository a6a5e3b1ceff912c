//! The one loop that watches a process: it reads the output and holds it to its limits.

use super::capture::{Capture, Keep};
use super::limits::Limits;
use super::system::{self, Child};
use crate::support::error::{cannot, fail, Error, Result};
use crate::support::pool::Cancel;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(10);
/// A longer gap between two looks means that we were suspended, which is nobody's time.
const LONGEST_TICK: Duration = Duration::from_millis(100);
/// The machine is too busy if a program waits for a core this many times as long as it may run.
const PATIENCE: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    /// A warm process has replied, and waits for the next case.
    Replied,
    /// We ended it: it passed a limit, or its result was no longer wanted.
    Stopped,
    /// We ended it, because it slept or waited for too long.
    Slept,
}

pub struct Run {
    pub ending: Ending,
    pub capture: Capture,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

/// Dropping it ends the program and its children.
pub struct Process {
    child: Child,
    /// Only a warm process takes requests.
    requests: Option<ChildStdin>,
}

/// Fails after Ctrl-C. After Ctrl-Z it returns only when we are resumed.
pub fn check_interrupt() -> Result<()> {
    system::handle_signals().map_or(Ok(()), |signal| Err(Error::Interrupted(signal)))
}

impl Process {
    /// Starts a program that runs once, to be watched under `limits`.
    pub fn cold(command: Command, stdin: Stdio, limits: Limits) -> Result<Process> {
        // The kernel ends it at this CPU time, should we be unable to.
        Process::spawn(
            command,
            stdin,
            Some(limits.cpu * 2 + Duration::from_secs(2)),
        )
    }

    /// Starts a program that answers requests. `watch` returns at each reply.
    pub fn warm(command: Command) -> Result<Process> {
        Process::spawn(command, Stdio::piped(), None)
    }

    fn spawn(mut command: Command, stdin: Stdio, most_cpu: Option<Duration>) -> Result<Process> {
        command
            .stdin(stdin)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let program = PathBuf::from(command.get_program());
        let (child, requests) = Child::spawn(command, most_cpu).map_err(cannot("run", &program))?;
        Ok(Process { child, requests })
    }

    /// If the process has died, the next `watch` says how.
    pub fn send(&mut self, request: &str) {
        if let Some(requests) = &mut self.requests {
            let _ = requests.write_all(request.as_bytes());
        }
    }

    /// Returns when the program exits, replies, passes a limit or is cancelled.
    ///
    /// # Errors
    /// After Ctrl-C, or if the machine is too busy to let the program run.
    pub fn watch(&mut self, limits: Limits, mut capture: Capture, cancel: Cancel) -> Result<Run> {
        let is_warm = self.requests.is_some();
        let mut last_look = Instant::now();
        let mut peak_bytes = 0;
        let mut cpu = Duration::ZERO;
        let mut asleep = Duration::ZERO;
        let mut awake = Duration::ZERO;
        // A warm process's earlier cases are not this one's time.
        let mut cpu_before = (!is_warm).then_some(Duration::ZERO);
        let mut silent_turns = 0;
        let stopped = loop {
            check_interrupt()?;
            if !self.child.has_closed_output() {
                self.child.read(&mut capture, TICK);
            } else if self.child.has_exited() {
                break None;
            } else if silent_turns < 50 {
                // The pipes close a few microseconds before the exit status is there.
                silent_turns += 1;
                thread::yield_now();
            } else {
                thread::sleep(TICK / 20);
            }
            if capture.is_over_limit() {
                break Some(Ending::Stopped);
            } else if is_warm && capture.reply.is_some() {
                if capture.keep == Keep::ForShowing {
                    self.read_the_rest(&mut capture);
                }
                return Ok(Run {
                    ending: Ending::Replied,
                    capture,
                    cpu,
                    peak_bytes,
                });
            } else if last_look.elapsed() < TICK {
                continue;
            } else if self.child.has_exited() {
                break None;
            }
            let usage = self.child.usage();
            let tick = std::mem::replace(&mut last_look, Instant::now())
                .elapsed()
                .min(LONGEST_TICK);
            *(if usage.wants_to_run {
                &mut awake
            } else {
                &mut asleep
            }) += tick;
            peak_bytes = peak_bytes.max(usage.resident_bytes);
            cpu = usage
                .cpu
                .saturating_sub(*cpu_before.get_or_insert(usage.cpu));
            if cpu > limits.cpu || peak_bytes > limits.memory_bytes || cancel() {
                break Some(Ending::Stopped);
            } else if cpu + asleep > limits.with_sleep() {
                break Some(Ending::Slept);
            } else if awake > cpu + limits.with_sleep() * PATIENCE {
                let cpu = cpu.as_secs_f64();
                let awake = awake.as_secs();
                return fail(format!(
                    "this machine is too busy to judge: in {awake} s the program got only \
                     {cpu:.2} s of a core"
                ));
            }
        };
        let exit = self
            .child
            .end(limits)
            .map_err(cannot("wait for", Path::new("the program")))?;
        if !is_warm {
            (cpu, peak_bytes) = (cpu.max(exit.cpu), peak_bytes.max(exit.peak_bytes));
        }
        self.read_the_rest(&mut capture);
        Ok(Run {
            ending: stopped.unwrap_or(Ending::Exited(exit.status)),
            capture,
            cpu,
            peak_bytes,
        })
    }

    /// Bounded, because a stray child may go on writing. A full pipe takes at most this many reads.
    fn read_the_rest(&mut self, capture: &mut Capture) {
        for _ in 0..64 {
            if self.child.has_closed_output() || !self.child.read(capture, system::OUTPUT_DELAY) {
                break;
            }
        }
    }
}
