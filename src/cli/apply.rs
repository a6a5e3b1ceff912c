//! Writes a repair into the user's file. At every moment the old bytes are on the disk, whole.

use crate::assess::BACKUP_ENDING;
use crate::support::error::{cannot, fail, Result};
use crate::support::text::visible_path;
use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Returns the path of the backup. Refuses unless the file still holds `old`.
pub fn replace(file: &Path, old: &[u8], new: &[u8]) -> Result<PathBuf> {
    // A link stays a link, and what it leads to is changed.
    let target = file.canonicalize().map_err(cannot("read", file))?;
    if fs::read(&target).map_err(cannot("read", file))? != old {
        let name = visible_path(file);
        return fail(format!(
            "{name} has changed since it was read, so it is left as it is. Run fix again"
        ));
    }
    let mode = fs::metadata(&target)
        .map_err(cannot("read", file))?
        .permissions();
    let backup = write_beside(file, BACKUP_ENDING, old, &mode).map_err(cannot("back up", file))?;
    let replaced = write_beside(&target, "new", new, &mode)
        .and_then(|draft| fs::rename(&draft, &target).map_err(|error| discard(&draft, error)));
    replaced.map_err(|error| cannot("write", file)(discard(&backup, error)))?;
    Ok(backup)
}

/// To FILE.ENDING, or if that is taken, to the first free of FILE.2.ENDING, FILE.3.ENDING...
fn write_beside(
    file: &Path,
    ending: &str,
    bytes: &[u8],
    mode: &Permissions,
) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let mut name = file.as_os_str().to_owned();
        if number > 1 {
            name.push(format!(".{number}"));
        }
        name.push(format!(".{ending}"));
        let path = PathBuf::from(name);
        match File::options().write(true).create_new(true).open(&path) {
            Ok(new) => {
                fill(new, bytes, mode).map_err(|error| discard(&path, error))?;
                return Ok(path);
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error),
        }
    }
}

fn fill(mut file: File, bytes: &[u8], mode: &Permissions) -> io::Result<()> {
    file.set_permissions(mode.clone())?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// Removes a file of our own after an error, and hands the error on.
fn discard(ours: &Path, error: io::Error) -> io::Error {
    let _ = fs::remove_file(ours);
    error
}
