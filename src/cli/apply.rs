//! Writes a repair into the user's file. At every moment the old bytes are on the disk, whole.

use crate::assess::BACKUP_ENDING;
use crate::support::error::{cannot, fail, Result};
use crate::support::text::visible_path;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

/// The system's number for the error "operation not supported".
const NOT_SUPPORTED: i32 = if cfg!(target_os = "macos") { 45 } else { 95 };

/// Returns the path of the backup. The file is written in place, so it keeps its owner, its mode
/// and its links. It is refused if it is read-only, or no longer holds `old`.
pub fn replace(file: &Path, old: &[u8], new: &[u8]) -> Result<PathBuf> {
    let name = visible_path(file);
    let mode = fs::metadata(file)
        .map_err(cannot("read", file))?
        .permissions();
    // The system lets its administrator write to any file, so we look for ourselves.
    if mode.readonly() {
        return fail(format!("{name} is read-only, so it is left as it is"));
    }
    let (backup_path, mut backup) = new_backup(file).map_err(cannot("back up", file))?;
    let backed_up = backup
        .set_permissions(mode)
        .and_then(|()| overwrite(&mut backup, old));
    // The file is opened only now, so that a save during the backup is seen.
    let opened = backed_up
        .map_err(cannot("back up", file))
        .and_then(|()| open_if_unchanged(file, old));
    let mut target = opened.map_err(|error| {
        drop(backup);
        let _ = fs::remove_file(&backup_path);
        error
    })?;
    if let Err(error) = overwrite(&mut target, new) {
        let _ = overwrite(&mut target, old);
        let backup = visible_path(&backup_path);
        return fail(format!(
            "cannot write {name}: {error}. The old file is kept as {backup}"
        ));
    }
    Ok(backup_path)
}

/// Makes FILE.orig, or if that is taken, the first free of FILE.2.orig, FILE.3.orig and so on.
fn new_backup(file: &Path) -> io::Result<(PathBuf, File)> {
    let mut number = 1;
    loop {
        let mut name = file.as_os_str().to_owned();
        if number > 1 {
            name.push(format!(".{number}"));
        }
        name.push(format!(".{BACKUP_ENDING}"));
        match File::options().write(true).create_new(true).open(&name) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            opened => return Ok((name.into(), opened?)),
        }
    }
}

fn open_if_unchanged(path: &Path, old: &[u8]) -> Result<File> {
    let opened = File::options().read(true).write(true).open(path);
    let mut file = opened.map_err(cannot("write", path))?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).map_err(cannot("read", path))?;
    if bytes != old {
        let name = visible_path(path);
        return fail(format!(
            "{name} has changed since it was read, so it is left as it is. Run fix again"
        ));
    }
    Ok(file)
}

fn overwrite(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.rewind()?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)?;
    match file.sync_all() {
        // A network share on macOS cannot be synchronised. The bytes are written all the same.
        Err(error) if error.raw_os_error() == Some(NOT_SUPPORTED) => Ok(()),
        result => result,
    }
}

#[cfg(unix)]
#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::scratch::{files_under, Scratch};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    fn old_file(folder: &Scratch) -> PathBuf {
        let file = folder.path().join("my.py");
        fs::write(&file, "old text").unwrap();
        file
    }

    #[test]
    fn the_file_stays_the_same_file_with_its_owner_and_its_links() {
        let folder = Scratch::new().unwrap();
        let file = old_file(&folder);
        let link = folder.path().join("link.py");
        fs::hard_link(&file, &link).unwrap();
        let identity = |path: &Path| fs::metadata(path).unwrap().ino();
        let before = identity(&file);
        let backup = replace(&file, b"old text", b"new").unwrap();
        assert_eq!(identity(&file), before);
        assert_eq!(fs::read(link).unwrap(), b"new");
        assert_eq!(fs::read(backup).unwrap(), b"old text");
    }

    #[test]
    fn a_changed_file_and_a_read_only_one_are_left_with_nothing_beside_them() {
        let folder = Scratch::new().unwrap();
        let file = old_file(&folder);
        assert!(replace(&file, b"older text", b"new").is_err());
        fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
        assert!(replace(&file, b"old text", b"new").is_err());
        assert_eq!(fs::read(&file).unwrap(), b"old text");
        assert_eq!(files_under(folder.path()), [file]);
    }
}
