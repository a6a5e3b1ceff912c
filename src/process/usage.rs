//! What running processes use right now.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub resident_bytes: u64,
    pub cpu: Duration,
}

/// This process's peak resident size, with room for the kernel's rough counting; 0 if unknown.
pub fn own_peak_bytes() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
    kilobytes.and_then(|text| text.parse::<u64>().ok()).map_or(0, |size| (size + 1024) << 10)
}

#[cfg(target_os = "linux")]
pub use linux::{group_usage, new_children, note_older_processes};

#[cfg(target_os = "linux")]
mod linux {
    use super::{Duration, Usage};
    use crate::process::sys;
    use std::collections::HashSet;
    use std::fs;
    use std::sync::OnceLock;

    /// Processes older than our first child are none of ours, and need not be read.
    static OLDER: OnceLock<HashSet<i32>> = OnceLock::new();

    struct Entry {
        pid: i32,
        parent: i32,
        group: i32,
        usage: Usage,
    }

    fn pids() -> impl Iterator<Item = i32> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
    }

    pub fn note_older_processes() {
        OLDER.get_or_init(|| pids().collect());
    }

    fn is_new(pid: &i32) -> bool {
        OLDER.get().is_some_and(|older| !older.contains(pid))
    }

    fn entry(pid: i32) -> Option<Entry> {
        let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
        let after_name = std::str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = after_name.split_whitespace().collect();
        // Numbered as in proc(5). Times are in hundredths of a second.
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let cpu = Duration::from_millis(10 * (14..=17).map(field).sum::<Option<u64>>()?);
        let usage = Usage { resident_bytes: field(24)? * sys::page_size(), cpu };
        Some(Entry { pid, parent: field(4)? as i32, group: field(5)? as i32, usage })
    }

    pub fn group_usage(leader: i32) -> Usage {
        let entries = pids().filter(|pid| *pid == leader || is_new(pid)).filter_map(entry);
        let members = entries.filter(|entry| entry.group == leader || entry.parent == leader);
        super::total(members.map(|entry| entry.usage))
    }

    /// The number and group of each child that this process has started or adopted.
    pub fn new_children() -> Vec<(i32, i32)> {
        let Some(us) = entry(std::process::id() as i32) else { return Vec::new() };
        let entries = pids().filter(is_new).filter_map(entry);
        let children = entries.filter(|entry| entry.parent == us.pid && entry.group != us.group);
        children.map(|entry| (entry.pid, entry.group)).collect()
    }
}

#[cfg(not(target_os = "linux"))]
pub fn group_usage(leader: i32) -> Usage {
    let mut ps = std::process::Command::new("ps");
    let listing = ps.args(["-A", "-o", "pgid=", "-o", "rss=", "-o", "time="]).output();
    usage_in_ps_listing(
        &String::from_utf8_lossy(&listing.map_or(Vec::new(), |ps| ps.stdout)),
        leader,
    )
}

#[cfg(any(test, not(target_os = "linux")))]
fn usage_in_ps_listing(listing: &str, leader: i32) -> Usage {
    total(listing.lines().filter_map(|line| {
        let mut fields = line.split_whitespace();
        fields.next().filter(|group| group.parse() == Ok(leader))?;
        let resident_bytes = fields.next()?.parse::<u64>().ok()? * 1024;
        let mut clock = fields.next()?.split(':');
        let seconds =
            clock.try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))?;
        Some(Usage { resident_bytes, cpu: Duration::try_from_secs_f64(seconds).ok()? })
    }))
}

fn total(parts: impl Iterator<Item = Usage>) -> Usage {
    parts.fold(Usage::default(), |sum, part| Usage {
        resident_bytes: sum.resident_bytes + part.resident_bytes,
        cpu: sum.cpu + part.cpu,
    })
}

#[test]
fn a_ps_listing_is_summed_over_one_group() {
    let usage = usage_in_ps_listing("  7  100  0:01.50\n 70 999 9:00.00\n  7 28 1:00.25\n", 7);
    assert_eq!((usage.resident_bytes, usage.cpu.as_millis()), (128 * 1024, 61_750));
}
