//! Known mistakes, as wrong rules of the game. They name a user's mistake, and test the generator.

mod catalogue;
mod game;
mod marks;
mod reading;
mod searches;
mod slow;
mod suspect;
#[cfg(test)]
mod tests;

pub use catalogue::{Mistake, CONSTANT_OUTPUT, KEEPS_STATE, STUB};
pub use slow::{queue_sizes, QueueSizes, HUGE_QUEUE};
pub use suspect::{Prediction, Suspect};
