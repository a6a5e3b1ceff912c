//! How squares wind through a grid. This file is pasted into LeetCode bundles as it is.

/// The square in a cell of a `side` × `side` grid whose row 0 is the top one.
pub(crate) fn square_at(side: usize, row: usize, column: usize) -> usize {
    // Square 1 is bottom left, and each row runs against the one below it.
    let rows_below = side - 1 - row;
    let along = match rows_below % 2 {
        0 => column,
        _ => side - 1 - column,
    };
    rows_below * side + along + 1
}
