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
