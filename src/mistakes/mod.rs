//! Known mistakes, as wrong rules of the game. They name a user's mistake, and test the generator.

mod catalogue;
mod false_route;
#[cfg(test)]
mod family_tests;
mod game;
mod hypothesis;
mod marks;
mod reading;
mod searches;
mod slow;
#[cfg(test)]
mod tests;

pub use catalogue::{Mistake, CONSTANT_OUTPUT, KEEPS_STATE, QUEUES_COPIES, REQUEUES_JUMP_ENDS};
pub use false_route::{BrokenRule, FalseRoute};
pub use hypothesis::{Hypothesis, Prediction};
pub use slow::{queue_sizes, QueueSizes, HUGE_QUEUE};
