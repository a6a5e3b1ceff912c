//! The cache: builds, and small things to remember. All of it may be deleted between runs.

use crate::support::scratch::{files_under, private_folders, Scratch};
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
    private_folders().recursive(true).create(&folder).ok()?;
    Some(folder)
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
    let path = folder.join(name);
    fs::create_dir_all(&folder).ok()?;
    fs::write(&path, text).ok()?;
    Some(path)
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

/// Records the state of a finished build, and of the files outside it that went into it.
pub(super) fn seal(build: &Path, dependencies: Vec<String>) -> Option<()> {
    let name = |path: &PathBuf| Some(path.strip_prefix(build).ok()?.to_str()?.to_string());
    let files: Vec<String> = files_under(build)
        .iter()
        .filter(|path| path.is_file())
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
    let Some(recorded) = lines.next() else {
        return false;
    };
    if summary(build, lines).as_deref() != Some(recorded) {
        return false;
    }
    let _ = fs::write(build.join(STAMP), "used");
    true
}

/// Every edit makes a new build, so old ones must go: after a week, or sooner if there is no room.
/// A build used within the hour may be running. Only what we have made is touched.
pub(super) fn evict(cache: &Path) {
    let mut builds = Vec::new();
    for entry in fs::read_dir(cache).into_iter().flatten().flatten() {
        let path = entry.path();
        if let Some(unused) = age(&path.join(STAMP)) {
            builds.push((unused, path));
        } else if Scratch::could_be(&path) && age(&path) > Some(HOUR) {
            // A run that was killed leaves the folder that it was building in.
            let _ = fs::remove_dir_all(path);
        }
    }
    builds.sort();
    let mut total_bytes = 0;
    for (unused, build) in builds {
        total_bytes += recorded_bytes(&build).unwrap_or(0);
        if unused > KEPT_UNUSED || (total_bytes > MOST_BYTES && unused > HOUR) {
            let _ = fs::remove_dir_all(build);
        }
    }
    for subfolder in [MEMORY, BOARDS] {
        for file in files_under(&cache.join(subfolder)) {
            if age(&file) > Some(KEPT_UNUSED) {
                let _ = fs::remove_file(file);
            }
        }
    }
}

fn age(path: &Path) -> Option<Duration> {
    fs::metadata(path).ok()?.modified().ok()?.elapsed().ok()
}

fn recorded_bytes(build: &Path) -> Option<u64> {
    let contents = fs::read_to_string(build.join(CONTENTS)).ok()?;
    let (_fingerprint, bytes) = contents.lines().next()?.split_once(' ')?;
    bytes.parse().ok()
}
