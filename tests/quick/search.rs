//! The search against an oracle that is not a BFS.

use crate::common::{grid_text, oracle, pairs_text, Random};

fn solve(text: &str) -> Option<u32> {
    ladders::fewest_rolls(&ladders::parse(text.as_bytes()).unwrap()[0])
}

#[test]
fn every_two_by_two_board_agrees_with_the_oracle() {
    for code in 0..4usize.pow(4) {
        let table = [
            0,
            1 + code % 4,
            1 + code / 4 % 4,
            1 + code / 16 % 4,
            1 + code / 64,
        ];
        assert_eq!(solve(&grid_text(2, &table)), oracle(&table), "{table:?}");
    }
}

#[test]
fn random_grids_agree_with_the_oracle() {
    let mut random = Random(1);
    let mut unreachable = 0;
    for _ in 0..10_000 {
        let side = 2 + random.below(19);
        let percent = random.below(101);
        let table = random.table(side * side, percent);
        let text = grid_text(side, &table);
        assert_eq!(solve(&text), oracle(&table), "{text}");
        unreachable += usize::from(oracle(&table).is_none());
    }
    assert!(
        (100..9000).contains(&unreachable),
        "the boards are too alike: {unreachable}"
    );
}

#[test]
fn a_ten_by_ten_board_is_the_same_in_both_formats() {
    let mut random = Random(2);
    for _ in 0..2000 {
        let percent = random.below(80);
        let table = random.table(100, percent);
        let pairs = pairs_text(&table);
        let grid = grid_text(10, &table);
        assert_eq!(
            ladders::parse(pairs.as_bytes()),
            ladders::parse(grid.as_bytes()),
            "{pairs}"
        );
        assert_eq!(solve(&pairs), oracle(&table), "{pairs}");
    }
}

#[test]
fn the_longest_game_takes_six_rolls_fewer_than_it_has_squares() {
    for side in [3, 4, 19, 20, 1000] {
        let last = side * side;
        let mut table: Vec<usize> = (0..=last).map(|square| square.max(6) - 5).collect();
        table[last] = last;
        assert_eq!(solve(&grid_text(side, &table)), Some(last as u32 - 6));
    }
}
