// The fault is on line 3.
impl Solution {
    fn snakes_and_ladders(_: Vec<Vec<i32>>) -> i32 { zero }
}
