//! Finds a failure, shrinks it, and says what is wrong. Each part takes a way to run boards, and
//! returns a value.

mod budget;
mod diagnose;
mod evidence;
mod find;
mod investigation;
mod own_search;
mod quicker;
mod series;
mod shrink;
mod skills;
mod slowness;
mod smaller;
mod timeouts;
mod twin;

pub use diagnose::{diagnose, twin_of, Diagnosis};
pub use find::{Meanwhile, Scan, NOTHING_MEANWHILE};
pub use own_search::{check_on_unaided_boards, check_own_search};
pub use series::{Origin, Series};
pub use skills::{Lack, Oddity, Skills};
