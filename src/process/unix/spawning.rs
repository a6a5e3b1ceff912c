//! Starts one child at a time where pipes are not made close-on-exec atomically, as on macOS.
//! There a child would inherit another's pipes, and hold them open.

use crate::support::pool::locked;
use std::io;
use std::process::{Child, Command};
use std::sync::Mutex;

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    static SPAWNING: Mutex<()> = Mutex::new(());
    let _alone = (!cfg!(target_os = "linux")).then(|| locked(&SPAWNING));
    command.spawn()
}

/// What one of the system's own quick programs prints.
#[cfg(not(target_os = "linux"))]
pub fn output_of(command: &mut Command) -> io::Result<Vec<u8>> {
    use std::process::Stdio;
    command.stdin(Stdio::null());
    command.stdout(Stdio::piped());
    command.stderr(Stdio::null());
    Ok(spawn(command)?.wait_with_output()?.stdout)
}
