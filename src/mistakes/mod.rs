//! Known mistakes, as wrong rules of the game. They name a user's mistake, and test the generator.

mod catalogue;
mod game;
mod hypothesis;
mod marks;
mod reading;
mod searches;
mod slow;
#[cfg(test)]
mod tests;

pub use catalogue::{Mistake, CONSTANT_OUTPUT, KEEPS_STATE, STUB};
pub use hypothesis::{Hypothesis, Prediction};
pub use slow::{queue_sizes, QueueSizes, HUGE_QUEUE};
