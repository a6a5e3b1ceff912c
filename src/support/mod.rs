//! Helpers that know nothing of the game: errors, text, files and temporary folders.

pub mod encoding;
pub mod error;
pub mod input;
pub mod pool;
pub mod scratch;
pub mod text;
