//! The process groups in use: suspends them with us, and ends what they leave behind.

use super::calls::{self, SIGCONT, SIGKILL, SIGSTOP};
use super::{spawning, usage};
use crate::process::limits::Exit;
use crate::support::pool::locked;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, RwLock};
use std::time::{Duration, Instant};

/// Each by its leader, which has not been reaped. Any other child of ours is a stray.
static LIVE: Mutex<Vec<i32>> = Mutex::new(Vec::new());
/// Held shared while a group starts or ends, and alone by whoever needs the list to be whole.
static CHANGING: RwLock<()> = RwLock::new(());

fn live() -> MutexGuard<'static, Vec<i32>> {
    locked(&LIVE)
}

fn signal_all(signal: std::ffi::c_int) {
    for &group in live().iter() {
        calls::send(signal, -group);
    }
}

/// Readies this process to run solutions. Dropping it ends whatever they left behind.
pub struct Supervisor(());

impl Supervisor {
    pub fn start() -> Supervisor {
        calls::catch_signals();
        // Set here and inherited, since a hook in each child would rule out the fast spawn.
        calls::set_inherited_limits();
        #[cfg(target_os = "linux")]
        {
            usage::note_older_processes();
            calls::linux::adopt_orphans();
        }
        Supervisor(())
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        end_strays();
    }
}

/// Suspends everything if Ctrl-Z was pressed, and returns any signal that asks us to end.
pub fn handle_signals() -> Option<u8> {
    if calls::WANTS_SUSPENDING.swap(false, Relaxed) {
        let _whole_list = CHANGING.write();
        signal_all(SIGSTOP);
        calls::suspend_ourselves();
        signal_all(SIGCONT);
    }
    Some(calls::ENDING_SIGNAL.load(Relaxed)).filter(|&number| number != 0)
}

/// Starts a program as the leader of a new group.
pub fn start(command: &mut Command) -> io::Result<Child> {
    let _changing = CHANGING.read();
    let child = spawning::spawn(command.process_group(0))?;
    live().push(child.id() as i32);
    Ok(child)
}

/// Kills the group, and only then reaps its leader, after which the number may be anyone's.
pub fn end(leader: i32) -> io::Result<Exit> {
    let exit = {
        let _changing = CHANGING.read();
        calls::send(SIGKILL, -leader);
        // It may have moved to another group.
        calls::send(SIGKILL, leader);
        live().retain(|&group| group != leader);
        calls::reap(leader)
    };
    end_strays_now_and_then();
    exit
}

/// A sweep after every case would cost as much as the case.
fn end_strays_now_and_then() {
    const INTERVAL: Duration = Duration::from_millis(200);
    static WAITING_SINCE: Mutex<Option<Instant>> = Mutex::new(None);
    let Ok(mut since) = WAITING_SINCE.try_lock() else {
        return;
    };
    if since.get_or_insert_with(Instant::now).elapsed() > INTERVAL {
        end_strays();
        *since = None;
    }
}

fn end_strays() {
    let _whole_list = CHANGING.write();
    let live = live().clone();
    // The children of a stray become ours in turn, so one round is not enough.
    let mut has_ended_any = true;
    while has_ended_any {
        has_ended_any = false;
        for (pid, group) in usage::our_children() {
            if !live.contains(&pid) && !live.contains(&group) {
                calls::send(SIGKILL, pid);
                has_ended_any |= calls::reap(pid).is_ok();
            }
        }
    }
}
