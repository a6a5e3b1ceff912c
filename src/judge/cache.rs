//! The cache: builds, and small things to remember. All of it may be deleted between runs.

use crate::support::scratch::private_folders;
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

/// Marks a folder as a build of ours, and by its date, the last use.
const STAMP: &str = "ladders-build";
/// A build's fingerprint and size, then the files that they cover, one a line.
const CONTENTS: &str = "ladders-contents";
const MEMORY: &str = "memory";
const BOARDS: &str = "boards";

const HOUR: Duration = Duration::from_secs(60 * 60);
const KEPT_UNUSED: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const MOST_BYTES: u64 = 1 << 30;
/// A larger file is known by its size and date, as reading it would cost what it saves.
const LARGEST_READ: u64 = 16 << 20;

/// `None` if there is no place for a cache.
pub fn folder() -> Option<PathBuf> {
    let absolute = |name| {
        env::var_os(name)
            .map(PathBuf::from)
            .filter(|path| path.is_absolute())
    };
    let in_home = || Some(absolute("HOME")?.join(".cache"));
    let parent = absolute("XDG_CACHE_HOME")
        .or_else(|| absolute("LOCALAPPDATA"))
        .or_else(in_home)?;
    let folder = parent.join("ladders");
    private_folders()
        .recursive(true)
        .create(&folder)
        .ok()
        .map(|()| folder)
}

/// A name for anything that can be hashed.
pub fn key(value: impl Hash) -> String {
    let half = |salt: u8| {
        let mut hasher = DefaultHasher::new();
        (salt, &value).hash(&mut hasher);
        hasher.finish()
    };
    format!("{:016x}{:016x}", half(0), half(1))
}

fn write(subfolder: &str, name: &str, text: &str) -> Option<PathBuf> {
    let folder = folder()?.join(subfolder);
    fs::create_dir_all(&folder)
        .and_then(|()| fs::write(folder.join(name), text))
        .ok()?;
    Some(folder.join(name))
}

pub fn remember(topic: impl Hash, text: &str) {
    write(MEMORY, &key(topic), text);
}

/// What was remembered. The file may be damaged, so the caller checks the text.
pub fn recall(topic: impl Hash) -> Option<String> {
    fs::read_to_string(folder()?.join(MEMORY).join(key(topic))).ok()
}

/// Keeps the text of boards in a file that a report can name.
pub fn keep_boards(text: &str) -> Option<PathBuf> {
    write(BOARDS, &format!("{}.in", &key(text)[..8]), text)
}

/// The first line of `CONTENTS`. Relative paths are the build's own files.
fn summary<'a>(build: &Path, files: impl Iterator<Item = &'a str>) -> Option<String> {
    let mut hasher = DefaultHasher::new();
    let mut bytes = 0;
    for file in files {
        let path = build.join(file);
        let is_own = Path::new(file).is_relative();
        let metadata = fs::metadata(&path).ok()?;
        (
            file,
            metadata.len(),
            format!("{:?}", metadata.permissions()),
        )
            .hash(&mut hasher);
        if is_own && metadata.len() <= LARGEST_READ {
            fs::read(path).ok()?.hash(&mut hasher);
        } else {
            metadata.modified().ok()?.hash(&mut hasher);
        }
        bytes += if is_own { metadata.len() } else { 0 };
    }
    Some(format!("{:016x} {bytes}", hasher.finish()))
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_under(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// Records the state of a finished build, and of the files outside it that went into it.
pub(super) fn seal(build: &Path, dependencies: Vec<String>) -> Option<()> {
    let name = |path: &PathBuf| Some(path.strip_prefix(build).ok()?.to_str()?.to_string());
    let files: Vec<String> = files_under(build)
        .iter()
        .filter_map(name)
        .chain(dependencies)
        .collect();
    let summary = summary(build, files.iter().map(String::as_str))?;
    fs::write(
        build.join(CONTENTS),
        format!("{summary}\n{}", files.join("\n")),
    )
    .ok()?;
    fs::write(build.join(STAMP), "built").ok()
}

/// Whether a build is there, whole and up to date. If so, this counts as a use.
pub(super) fn is_sound(build: &Path) -> bool {
    let contents = fs::read_to_string(build.join(CONTENTS)).unwrap_or_default();
    let mut lines = contents.lines();
    let is_sound = lines
        .next()
        .is_some_and(|first| summary(build, lines).as_deref() == Some(first));
    if is_sound {
        let _ = fs::write(build.join(STAMP), "used");
    }
    is_sound
}

/// Every edit makes a new build, so old ones must go: after a week, or sooner if there is no room.
/// A build used within the hour may be running. Only what we have made is touched.
pub(super) fn evict(cache: &Path) {
    let age = |path: &Path| fs::metadata(path).ok()?.modified().ok()?.elapsed().ok();
    let mut builds = Vec::new();
    for entry in fs::read_dir(cache).into_iter().flatten().flatten() {
        let path = entry.path();
        let name = entry.file_name().to_string_lossy().into_owned();
        // A run that was killed leaves the folder that it was building in.
        let numbers = name
            .strip_prefix("ladders-")
            .and_then(|rest| rest.split_once('-'));
        let is_unfinished =
            numbers.is_some_and(|(a, b)| [a, b].iter().all(|n| n.parse::<u64>().is_ok()));
        match age(&path.join(STAMP)) {
            Some(unused) => builds.push((unused, path)),
            None if is_unfinished && age(&path) > Some(HOUR) => drop(fs::remove_dir_all(path)),
            None => {}
        }
    }
    builds.sort();
    let mut total = 0;
    for (unused, build) in builds {
        let contents = fs::read_to_string(build.join(CONTENTS)).unwrap_or_default();
        total += contents
            .split_whitespace()
            .nth(1)
            .and_then(|size| size.parse().ok())
            .unwrap_or(0);
        if unused > KEPT_UNUSED || (total > MOST_BYTES && unused > HOUR) {
            let _ = fs::remove_dir_all(build);
        }
    }
    let small_files = [MEMORY, BOARDS]
        .into_iter()
        .flat_map(|name| files_under(&cache.join(name)));
    small_files
        .filter(|file| age(file) > Some(KEPT_UNUSED))
        .for_each(|old| drop(fs::remove_file(old)));
}
