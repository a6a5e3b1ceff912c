//! A second solver, to which `stress` and the tests hold the search. It shares no code with it.

const FACES: usize = 6;
const NO_ROUTE: u32 = u32::MAX;

/// The fewest rolls from square 1 to the last one. `ends` maps each square to where landing on it
/// leads, and its entry 0 is unused.
///
/// This is no search: it improves each square's distance to the goal until nothing changes.
pub fn fewest_rolls_by_sweeps(ends: &[usize]) -> Option<u32> {
    let last = ends.len() - 1;
    let mut to_goal = vec![NO_ROUTE; last + 1];
    to_goal[last] = 0;
    let mut squares: Vec<usize> = (1..last).collect();
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        // Sweeping in both directions in turn follows runs of snakes as quickly as ladders.
        squares.reverse();
        for &square in &squares {
            let stops = &ends[square + 1..=last.min(square + FACES)];
            let nearest = stops.iter().map(|&stop| to_goal[stop]).min();
            let rolls = nearest.unwrap_or(NO_ROUTE).saturating_add(1);
            has_changed |= rolls < to_goal[square];
            to_goal[square] = rolls;
        }
    }
    Some(to_goal[1]).filter(|&rolls| rolls != NO_ROUTE)
}
