//! A process judged by the wall clock alone, with nothing but std. Windows uses this.

use super::{Cancel, Capture, Ending, Limits, Run};
use crate::support::error::{cannot, Result};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub struct Supervisor(());

impl Supervisor {
    pub fn start() -> Supervisor {
        Supervisor(())
    }
}

/// The console passes Ctrl-C to us and our children alike, so there is none to catch.
pub fn check_interrupt() -> Result<()> {
    Ok(())
}

pub struct Process {
    child: Child,
    /// Files stand in for pipes, which std cannot read without blocking.
    outputs: [File; 2],
}

impl Process {
    pub fn spawn(command: &mut Command, stdin: Stdio, scratch: &Path) -> io::Result<Process> {
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| scratch.join(name));
        command.stdin(stdin).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
        let outputs = [File::open(stdout)?, File::open(stderr)?];
        Ok(Process { child: command.spawn()?, outputs })
    }

    pub fn send(&mut self, request: &str) {
        if let Some(requests) = &mut self.child.stdin {
            let _ = io::Write::write_all(requests, request.as_bytes());
        }
    }

    pub fn watch(
        &mut self,
        limits: Limits,
        mut capture: Capture,
        cancel: Cancel<'_>,
    ) -> Result<Run> {
        let start = Instant::now();
        let ending = loop {
            let status =
                self.child.try_wait().map_err(cannot("wait for", Path::new("the program")))?;
            if self.read_some(&mut capture)
                && !capture.is_over_limit()
                && start.elapsed() < limits.wall()
            {
                continue;
            }
            match status {
                Some(status) => break Ending::Exited(status),
                None if self.child.stdin.is_some() && capture.reply.is_some() => {
                    break Ending::Replied
                }
                None if capture.is_over_limit() || start.elapsed() > limits.cpu || cancel() => {
                    break Ending::Stopped;
                }
                None => std::thread::sleep(Duration::from_millis(1)),
            }
        };
        Ok(Run { ending, capture, cpu: start.elapsed(), peak_bytes: 0 })
    }

    /// Returns whether there was anything new.
    fn read_some(&mut self, capture: &mut Capture) -> bool {
        let mut buffer = [0; 1 << 15];
        let from_stdout = self.outputs[0].read(&mut buffer).unwrap_or(0);
        capture.push_stdout(&buffer[..from_stdout]);
        let from_stderr = self.outputs[1].read(&mut buffer).unwrap_or(0);
        capture.push_stderr(&buffer[..from_stderr]);
        from_stdout + from_stderr > 0
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
