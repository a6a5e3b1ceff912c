//! Private folders.

use super::error::{cannot, Result};
use std::fs::{self, DirBuilder};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

pub fn private_folders() -> DirBuilder {
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder
}

/// Everything under the folder, to any depth, but the folders that hold something. Links are not
/// followed.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let mut unread = vec![folder.to_path_buf()];
    while let Some(next) = unread.pop() {
        let mut entries = fs::read_dir(&next)
            .into_iter()
            .flatten()
            .flatten()
            .peekable();
        if entries.peek().is_none() && next != folder {
            files.push(next);
        }
        for entry in entries {
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                unread.push(entry.path());
            } else {
                files.push(entry.path());
            }
        }
    }
    files
}

/// A new folder that is removed, with all in it, when this is dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch> {
        Scratch::inside(&std::env::temp_dir())
    }

    pub fn inside(parent: &Path) -> Result<Scratch> {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        let failure = cannot("make a temporary folder in", parent);
        // Absolute, because children start in other folders.
        let parent = std::env::current_dir().unwrap_or_default().join(parent);
        loop {
            let number = NEXT.fetch_add(1, Ordering::Relaxed);
            let path = parent.join(format!("ladders-{}-{number}", std::process::id()));
            match private_folders().create(&path) {
                Ok(()) => return Ok(Scratch(path)),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return Err(failure(error)),
            }
        }
    }

    /// Whether the path has a name such as we give.
    pub fn could_be(path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let parts: Vec<&str> = name.split('-').collect();
        let is_number = |part: &str| part.parse::<u64>().is_ok();
        matches!(parts[..], ["ladders", pid, number] if is_number(pid) && is_number(number))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
