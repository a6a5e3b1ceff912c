//! The one loop that watches a process: it reads the output and holds it to its limits.

use super::capture::{Capture, Keep};
use super::confinement::{bytes_in, Fence, MOST_FOLDER_BYTES};
use super::limits::{Backstop, Limits};
use super::meter::Meter;
use super::system::{self, Child};
use crate::support::error::{cannot, Error, Result};
use crate::support::pool::Cancel;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

const TICK: Duration = Duration::from_millis(10);
/// The pipes close a few microseconds before the exit status is there, so we yield this many
/// times before we begin to sleep.
const YIELDS_BEFORE_SLEEP: usize = 50;
/// A full pipe takes at most this many reads.
const MOST_FINAL_READS: usize = 64;

/// Why a run is over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    /// A warm process has replied, and waits for the next case.
    Replied,
    /// We ended it: it passed a limit, or its result was no longer wanted.
    Stopped,
    /// We ended it, because it slept or waited for too long.
    Slept,
    /// We ended it, because it wrote too much to files.
    FilledItsFolder,
}

/// How a run has ended, what it wrote, and what it used.
pub struct Run {
    pub ending: Ending,
    pub capture: Capture,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

/// Why the watching of a process is over.
enum Event {
    Exit,
    Reply,
    MustEnd(Ending),
}

/// Dropping it ends the program and its children.
pub struct Process {
    child: Child,
    /// Only a warm process takes requests.
    requests: Option<ChildStdin>,
    /// The one that it is fenced into, which it must not fill.
    folder: Option<PathBuf>,
}

/// Fails after Ctrl-C. After Ctrl-Z it returns only when we are resumed.
pub fn check_interrupt() -> Result<()> {
    match system::handle_signals() {
        Some(signal) => Err(Error::Interrupted(signal)),
        None => Ok(()),
    }
}

impl Process {
    /// Starts a program that runs once, to be watched under `limits`. A command that has a fence
    /// must come from that fence.
    pub fn cold(
        command: Command,
        stdin: Stdio,
        limits: Limits,
        fence: Option<&Fence>,
    ) -> Result<Process> {
        let most_cpu = limits.cpu * 2 + Duration::from_secs(2);
        Process::spawn(command, stdin, Some(most_cpu), fence)
    }

    /// Starts a program that answers requests. `watch` returns at each reply.
    pub fn warm(command: Command, fence: &Fence) -> Result<Process> {
        Process::spawn(command, Stdio::piped(), None, Some(fence))
    }

    fn spawn(
        mut command: Command,
        stdin: Stdio,
        most_cpu: Option<Duration>,
        fence: Option<&Fence>,
    ) -> Result<Process> {
        command
            .stdin(stdin)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let program = PathBuf::from(command.get_program());
        let backstop = Backstop {
            cpu: most_cpu,
            file_bytes: fence.map(|_| 2 * MOST_FOLDER_BYTES),
        };
        let guard = fence.map(|fence| &fence.guard);
        let (child, requests) =
            Child::spawn(command, backstop, guard).map_err(cannot("run", &program))?;
        Ok(Process {
            child,
            requests,
            folder: fence.map(|fence| fence.folder.clone()),
        })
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
        let mut meter = if self.is_warm() {
            Meter::from_first_look()
        } else {
            Meter::for_new_process()
        };
        let ending = match self.next_event(limits, &mut capture, &mut meter, cancel)? {
            Event::Reply => Ending::Replied,
            Event::Exit => Ending::Exited(self.end(limits, &mut meter)?),
            Event::MustEnd(ending) => {
                self.end(limits, &mut meter)?;
                ending
            }
        };
        if ending != Ending::Replied || capture.keep == Keep::ForShowing {
            self.read_the_rest(&mut capture);
        }
        Ok(Run {
            ending,
            capture,
            cpu: meter.cpu,
            peak_bytes: meter.peak_bytes,
        })
    }

    fn is_warm(&self) -> bool {
        self.requests.is_some()
    }

    fn next_event(
        &mut self,
        limits: Limits,
        capture: &mut Capture,
        meter: &mut Meter,
        cancel: Cancel,
    ) -> Result<Event> {
        let mut yields = 0;
        loop {
            check_interrupt()?;
            if !self.child.has_closed_output() {
                self.child.read(capture, TICK);
            } else if self.child.has_exited() {
                return Ok(Event::Exit);
            } else if yields < YIELDS_BEFORE_SLEEP {
                yields += 1;
                thread::yield_now();
            } else {
                thread::sleep(TICK / 20);
            }
            if capture.is_over_limit() {
                return Ok(Event::MustEnd(Ending::Stopped));
            }
            if self.is_warm() && capture.reply.is_some() {
                return Ok(Event::Reply);
            }
            if meter.last_look.elapsed() >= TICK {
                if let Some(event) = self.look(limits, meter, cancel)? {
                    return Ok(event);
                }
            }
        }
    }

    /// Measures the program, and holds it to its limits.
    fn look(&mut self, limits: Limits, meter: &mut Meter, cancel: Cancel) -> Result<Option<Event>> {
        if self.child.has_exited() {
            return Ok(Some(Event::Exit));
        }
        meter.record(self.child.usage());
        if meter.has_used_more_than(limits) || cancel() {
            return Ok(Some(Event::MustEnd(Ending::Stopped)));
        }
        if self.folder.as_deref().map_or(0, bytes_in) > MOST_FOLDER_BYTES {
            return Ok(Some(Event::MustEnd(Ending::FilledItsFolder)));
        }
        if meter.has_slept_too_long(limits) {
            return Ok(Some(Event::MustEnd(Ending::Slept)));
        }
        meter.check_it_gets_a_core(limits)?;
        Ok(None)
    }

    fn end(&mut self, limits: Limits, meter: &mut Meter) -> Result<ExitStatus> {
        let exit = self.child.end(limits);
        let exit = exit.map_err(cannot("wait for", Path::new("the program")))?;
        // The system's totals for a warm process cover its earlier cases too.
        if !self.is_warm() {
            meter.cpu = meter.cpu.max(exit.cpu);
            meter.peak_bytes = meter.peak_bytes.max(exit.peak_bytes);
        }
        Ok(exit.status)
    }

    /// Bounded, because a stray child may go on writing.
    fn read_the_rest(&mut self, capture: &mut Capture) {
        for _ in 0..MOST_FINAL_READS {
            if self.child.has_closed_output() || !self.child.read(capture, system::OUTPUT_DELAY) {
                break;
            }
        }
    }
}
