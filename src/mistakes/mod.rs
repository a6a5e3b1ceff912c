//! Known mistakes, as wrong rules of the game. They name a user's mistake, and test the generator.

mod catalogue;
mod game;
mod searches;
mod slow;
mod suspect;
#[cfg(test)]
mod tests;

pub use catalogue::{Mistake, CONSTANT_OUTPUT, KEEPS_STATE};
pub use slow::{queue_sizes, HUGE_QUEUE, USUAL_CAUSE_OF_EXHAUSTION};
pub use suspect::{Prediction, Suspect};
