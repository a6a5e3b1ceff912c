//! A result as text, JSON or SVG.

pub mod explain;
