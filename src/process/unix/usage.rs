//! What running processes use right now: from `/proc` on Linux, and from `ps` elsewhere.

use crate::process::limits::Usage;
use std::time::Duration;

/// This process's peak resident size, with room for the kernel's rough counting; 0 if unknown.
pub fn own_peak_bytes() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status
        .split("VmHWM:")
        .nth(1)
        .and_then(|rest| rest.split_whitespace().next());
    kilobytes
        .and_then(|text| text.parse::<u64>().ok())
        .map_or(0, |size| (size + 1024) << 10)
}

/// For the state letter that `/proc` and `ps` give: running, or waiting for the disk.
fn wants_to_run(state: &str) -> bool {
    state.starts_with(['R', 'D', 'U'])
}

fn total(parts: impl Iterator<Item = Usage>) -> Usage {
    parts.fold(Usage::default(), |sum, part| Usage {
        resident_bytes: sum.resident_bytes + part.resident_bytes,
        cpu: sum.cpu + part.cpu,
        wants_to_run: sum.wants_to_run || part.wants_to_run,
    })
}

#[cfg(target_os = "linux")]
pub use linux::{note_older_processes, of_group, our_children};

#[cfg(target_os = "linux")]
mod linux {
    use super::super::calls::linux::page_size;
    use super::{total, wants_to_run, Duration, Usage};
    use std::collections::HashSet;
    use std::fs;
    use std::sync::OnceLock;

    /// Processes older than our first child are none of ours, and need not be read.
    static OLDER: OnceLock<HashSet<i32>> = OnceLock::new();

    struct Entry {
        pid: i32,
        parent: i32,
        group: i32,
        threads: u64,
        usage: Usage,
    }

    fn numbers_in(folder: &str) -> impl Iterator<Item = i32> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
    }

    pub fn note_older_processes() {
        OLDER.get_or_init(|| numbers_in("/proc").collect());
    }

    fn is_new(pid: &i32) -> bool {
        OLDER.get().is_some_and(|older| !older.contains(pid))
    }

    fn entry(folder: &str, pid: i32) -> Option<Entry> {
        let stat = fs::read(format!("{folder}/{pid}/stat")).ok()?;
        let after_name = std::str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = after_name.split_whitespace().collect();
        // Numbered as in proc(5), where the state is the third.
        const PARENT: usize = 4;
        const GROUP: usize = 5;
        const HUNDREDTHS_OF_CPU: [usize; 4] = [14, 15, 16, 17];
        const THREADS: usize = 20;
        const RESIDENT_PAGES: usize = 24;
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let hundredths: Option<u64> = HUNDREDTHS_OF_CPU.into_iter().map(field).sum();
        let usage = Usage {
            resident_bytes: field(RESIDENT_PAGES)? * page_size(),
            cpu: Duration::from_millis(10 * hundredths?),
            wants_to_run: wants_to_run(fields[0]),
        };
        Some(Entry {
            pid,
            parent: field(PARENT)? as i32,
            group: field(GROUP)? as i32,
            threads: field(THREADS)?,
            usage,
        })
    }

    pub fn of_group(leader: i32) -> Usage {
        let pids = numbers_in("/proc").filter(|pid| *pid == leader || is_new(pid));
        let entries = pids.filter_map(|pid| entry("/proc", pid));
        let members = entries.filter(|entry| entry.group == leader || entry.parent == leader);
        total(members.map(with_all_threads))
    }

    /// A process's own entry gives the state of its first thread only.
    fn with_all_threads(process: Entry) -> Usage {
        if process.threads == 1 || process.usage.wants_to_run {
            return process.usage;
        }
        let folder = format!("/proc/{}/task", process.pid);
        let mut threads = numbers_in(&folder).filter_map(|thread| entry(&folder, thread));
        let wants_to_run = threads.any(|thread| thread.usage.wants_to_run);
        Usage {
            wants_to_run,
            ..process.usage
        }
    }

    /// The number and group of each child that this process has started or adopted.
    pub fn our_children() -> Vec<(i32, i32)> {
        let Some(us) = entry("/proc", std::process::id() as i32) else {
            return Vec::new();
        };
        let entries = numbers_in("/proc")
            .filter(is_new)
            .filter_map(|pid| entry("/proc", pid));
        let children = entries.filter(|entry| entry.parent == us.pid && entry.group != us.group);
        children.map(|entry| (entry.pid, entry.group)).collect()
    }
}

/// Only Linux lets us adopt what a solution leaves behind.
#[cfg(not(target_os = "linux"))]
pub fn our_children() -> Vec<(i32, i32)> {
    Vec::new()
}

#[cfg(not(target_os = "linux"))]
pub fn of_group(leader: i32) -> Usage {
    let mut ps = std::process::Command::new("ps");
    ps.args([
        "-A", "-o", "pgid=", "-o", "rss=", "-o", "time=", "-o", "state=",
    ]);
    let listing = super::spawning::output_of(&mut ps).unwrap_or_default();
    usage_in_ps_listing(&String::from_utf8_lossy(&listing), leader)
}

#[cfg(any(test, not(target_os = "linux")))]
fn usage_in_ps_listing(listing: &str, leader: i32) -> Usage {
    total(listing.lines().filter_map(|line| {
        let mut fields = line.split_whitespace();
        fields.next().filter(|group| group.parse() == Ok(leader))?;
        let resident_bytes = fields.next()?.parse::<u64>().ok()? * 1024;
        let mut clock = fields.next()?.split(':');
        let seconds = clock.try_fold(0.0, |sum, part| {
            Some(sum * 60.0 + part.parse::<f64>().ok()?)
        })?;
        let cpu = Duration::try_from_secs_f64(seconds).ok()?;
        Some(Usage {
            resident_bytes,
            cpu,
            wants_to_run: wants_to_run(fields.next()?),
        })
    }))
}

#[test]
fn a_ps_listing_is_summed_over_one_group() {
    let listing = "  7  100  0:01.50 S\n 70 999 9:00.00 S\n  7 28 1:00.25 R+\n";
    let usage = usage_in_ps_listing(listing, 7);
    assert_eq!(
        (usage.resident_bytes, usage.cpu.as_millis()),
        (128 * 1024, 61_750)
    );
    assert!(usage.wants_to_run && !usage_in_ps_listing(listing, 70).wants_to_run);
}
