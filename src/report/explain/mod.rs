//! A shortest route, in words, as a drawn board, and as a picture.

mod drawing;
mod explanation;
mod shapes;
mod surprises;
mod svg;
mod words;

pub use explanation::Explanation;
pub use svg::{svg, MAX_SVG_SIDE};
pub use words::{chief_surprise, full, marked_route, route_in_short};
