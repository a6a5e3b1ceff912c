//! Random boards, made without the product.

/// Xorshift: the tests do not lean on the product's generator.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 11) as usize % bound
    }

    /// Maps each square to where landing on it leads; about `percent` of them are jumps.
    pub fn table(&mut self, last: usize, percent: usize) -> Vec<usize> {
        let reach = [6, 15, last][self.below(3)];
        let mut table: Vec<usize> = (0..=last).collect();
        for square in &mut table[1..] {
            if self.below(100) < percent {
                let ahead = *square + self.below(reach);
                let back = self.below(reach + 3);
                *square = ahead.saturating_sub(back).clamp(1, last);
            }
        }
        table
    }
}

pub fn grid_text(side: usize, table: &[usize]) -> String {
    let cell = |square: usize| {
        if table[square] == square {
            -1
        } else {
            table[square] as i64
        }
    };
    let row = |level: usize| {
        let mut row: Vec<i64> = (1..=side).map(|step| cell(level * side + step)).collect();
        if level % 2 == 1 {
            row.reverse();
        }
        row
    };
    format!("{:?}\n", (0..side).rev().map(row).collect::<Vec<_>>())
}

pub fn pairs_text(table: &[usize]) -> String {
    let jumps = table.iter().enumerate().filter(|(from, to)| from != *to);
    let (ladders, snakes): (Vec<_>, Vec<_>) = jumps.partition(|(from, to)| from < *to);
    let lines = ladders
        .iter()
        .chain(&snakes)
        .map(|(from, to)| format!("{from} {to}\n"));
    format!(
        "{} {}\n{}",
        ladders.len(),
        snakes.len(),
        lines.collect::<String>()
    )
}
