//! The process groups in use: suspends them with us, and ends what they leave behind.

use super::calls::{self, SIGCONT, SIGKILL, SIGSTOP};
use super::usage;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::time::{Duration, Instant};

/// Each by its leader, which has not been reaped. Any other child of ours is a stray.
static LIVE: Mutex<Vec<i32>> = Mutex::new(Vec::new());
/// Held shared while a group starts or ends, and alone by whoever needs the list to be whole.
static CHANGING: RwLock<()> = RwLock::new(());

fn live() -> MutexGuard<'static, Vec<i32>> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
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
        live()
            .iter()
            .for_each(|&group| calls::send(SIGSTOP, -group));
        calls::suspend_ourselves();
        live()
            .iter()
            .for_each(|&group| calls::send(SIGCONT, -group));
    }
    Some(calls::ENDING_SIGNAL.load(Relaxed)).filter(|&number| number != 0)
}

/// Starts a program as the leader of a new group.
pub fn start(command: &mut Command) -> io::Result<Child> {
    let _changing = CHANGING.read();
    let child = command.process_group(0).spawn()?;
    live().push(child.id() as i32);
    Ok(child)
}

/// Kills the group, and only then reaps its leader, after which the number may be anyone's.
pub fn end(leader: i32) -> io::Result<crate::process::limits::Exit> {
    let exit = {
        let _changing = CHANGING.read();
        calls::send(SIGKILL, -leader);
        // It may have moved to another group.
        calls::send(SIGKILL, leader);
        live().retain(|&group| group != leader);
        calls::reap(leader)
    };
    // A sweep after every case would cost as much as the case.
    static LAST_SWEEP: Mutex<Option<Instant>> = Mutex::new(None);
    if let Ok(mut last) = LAST_SWEEP.try_lock() {
        if last.get_or_insert_with(Instant::now).elapsed() > Duration::from_millis(200) {
            end_strays();
            *last = None;
        }
    }
    exit
}

fn end_strays() {
    let _whole_list = CHANGING.write();
    loop {
        let mut strays = usage::our_children();
        let live = live().clone();
        strays.retain(|(pid, group)| !live.contains(pid) && !live.contains(group));
        strays
            .iter()
            .for_each(|&(pid, _)| calls::send(SIGKILL, pid));
        // Their own children become ours in turn.
        if strays
            .iter()
            .filter(|&&(pid, _)| calls::reap(pid).is_ok())
            .count()
            == 0
        {
            return;
        }
    }
}
