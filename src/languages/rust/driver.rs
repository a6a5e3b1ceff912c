//! The program around a LeetCode solution in Rust.

mod serve;
mod solution;

/// The type that LeetCode declares for a solution.
pub struct Solution;

fn main() {
    serve::serve(solution::ladders_answer, &|| {});
}
