//! Reads a whole file or stream, up to a limit.

use super::error::{cannot, Result};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Stops one byte past `limit`, so that the caller can tell that there was more.
pub fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let read = || {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        read_stream(file, limit, usize::try_from(size).unwrap_or(limit))
    };
    read().map_err(cannot("read", path))
}

pub fn read_stream(stream: impl Read, limit: usize, expected: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected.min(limit) + 1);
    stream.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    // Doubling may have reserved twice the limit, and decoding needs that room.
    bytes.shrink_to_fit();
    Ok(bytes)
}
