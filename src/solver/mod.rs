//! The jump table, the one search, a grid's numbering, a shortest route, and a second solver.

pub mod board;
pub mod numbering;
pub mod route;
pub mod search;
pub mod sweeps;
