//! These run real compilers, and wait for limits: `make test-slow`.

#[path = "../common/mod.rs"]
mod common;

mod bounds;
mod broken_tools;
mod caching;
mod confinement;
mod debugging;
mod default_budget;
mod file_forms;
mod fixing;
mod footprint;
mod groups;
mod hidden_faults;
mod judging;
mod limits;
mod manual;
mod mutation;
mod next_steps;
mod other_compilers;
mod other_tools;
mod own_slip;
mod regression;
mod reports;
mod sentences;
mod signals;
mod solutions;
mod teaching;
mod unruly;
mod verdicts;
