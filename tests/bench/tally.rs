//! What each pass and each kind of edit has won and cost, over many runs of `fix`.

use std::collections::BTreeMap;

#[derive(Default)]
pub struct Tally {
    /// By the sort of the part, which is "pass" or "kind", and by its name.
    rows: BTreeMap<(String, String), Row>,
}

#[derive(Default)]
struct Row {
    wins: usize,
    candidates: usize,
    seconds: f64,
}

impl Tally {
    /// Takes the standard error of a run under `LADDERS_TALLY`.
    pub fn add(&mut self, stderr: &str) {
        for line in stderr.lines() {
            let cells: Vec<&str> = line.split('\t').collect();
            if let [sort, name, wins, candidates, seconds] = cells[..] {
                let row = self.rows.entry((sort.into(), name.into())).or_default();
                row.wins += wins.parse::<usize>().unwrap();
                row.candidates += candidates.parse::<usize>().unwrap();
                row.seconds += seconds.parse::<f64>().unwrap();
            }
        }
    }

    pub fn print(&self) {
        for (sort, heading) in [("pass", "Pass"), ("kind", "Kind of edit")] {
            let rows = self.rows.iter().filter(|((own, _), _)| own == sort);
            let all_seconds: f64 = rows.clone().map(|(_, row)| row.seconds).sum();
            println!("| {heading} | Wins | Candidates | Share of the time |\n|---|---|---|---|");
            for ((_, name), row) in rows {
                let share = 100.0 * row.seconds / all_seconds;
                println!(
                    "| {name} | {} | {} | {share:.1}% |",
                    row.wins, row.candidates
                );
            }
            println!();
        }
    }
}
