//! `make test-all` adds these: they run real compilers, and wait for limits.

#[path = "../common/mod.rs"]
mod common;

mod file_forms;
mod judging;
mod limits;
mod solutions;
