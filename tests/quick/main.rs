//! `make test`: everything that takes seconds.

#[path = "../common/mod.rs"]
mod common;

mod command_line;
mod contract;
mod explaining;
mod generating;
mod golden;
mod korean;
mod layers;
mod nothing_lost;
mod reading;
mod search;
mod verdicts;
