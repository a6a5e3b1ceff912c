//! The jump table, the one search, a grid's numbering, and a shortest route.

pub mod board;
pub mod numbering;
pub mod route;
pub mod search;
