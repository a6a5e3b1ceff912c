//! Start-up, the search, and a long input.

use crate::common::{grid_text, ladders, stdout, testdata, Random, Scratch, BINARY};
use crate::{medians, seconds};
use std::collections::VecDeque;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

pub fn run(scratch: &Scratch) {
    println!("| Solver | Ratio |\n|---|---|");
    start_up(scratch);
    for (side, most_jumps) in [(10, 30), (20, 30), (20, 120), (20, 398)] {
        search(side, most_jumps);
    }
    many_boards(scratch);
    println!();
}

fn start_up(scratch: &Scratch) {
    let source = scratch.write("empty.rs", "fn main() {}");
    let empty = scratch.path("empty");
    seconds(Command::new("rustc").args(["-O", &source, "-o", &empty]), 0);
    let [ours, theirs] = medians(2001, |side| {
        let sample = File::open(testdata("boj/sample-1.in")).unwrap();
        seconds(
            Command::new([BINARY, &empty][side])
                .env_clear()
                .stdin(sample),
            0,
        )
    });
    let ratio = ours / theirs;
    println!("| One board, time over an empty Rust program's | {ratio:.2} |");
}

#[inline(never)]
fn textbook(table: &[usize]) -> Option<u32> {
    let last = table.len() - 1;
    let mut seen = vec![false; last + 1];
    let mut queue = VecDeque::from([(1, 0)]);
    seen[1] = true;
    while let Some((square, rolls)) = queue.pop_front() {
        if square == last {
            return Some(rolls);
        }
        for &end in &table[square + 1..=last.min(square + 6)] {
            if !seen[end] {
                seen[end] = true;
                queue.push_back((end, rolls + 1));
            }
        }
    }
    None
}

fn search(side: usize, most_jumps: usize) {
    let last = side * side;
    let mut random = Random(5);
    let mut table = |_| {
        let mut table: Vec<usize> = (0..=last).collect();
        for _ in 0..2 + random.below(most_jumps - 1) {
            table[2 + random.below(last - 2)] = 2 + random.below(last - 2);
        }
        table
    };
    // Too many for the branch predictor to learn by heart.
    let tables: Vec<Vec<usize>> = (0..4000).map(&mut table).collect();
    let text: String = tables.iter().map(|table| grid_text(side, table)).collect();
    let boards = ladders::parse(text.as_bytes()).unwrap();
    assert!(boards
        .iter()
        .map(ladders::fewest_rolls)
        .eq(tables.iter().map(|table| textbook(table))));
    let [ours, theirs] = medians(101, |side| {
        let start = Instant::now();
        for (board, table) in boards.iter().zip(&tables) {
            black_box(if side == 0 {
                ladders::fewest_rolls(board)
            } else {
                textbook(table)
            });
        }
        start.elapsed().as_secs_f64()
    });
    let ratio = theirs / ours;
    let name =
        format!("Search, {last} squares and 2 to {most_jumps} jumps, speed over a textbook BFS's");
    println!("| {name} | {ratio:.1} |");
}

fn many_boards(scratch: &Scratch) {
    let text = stdout(&mut ladders(&[
        "gen", "boj", "--family", "uniform", "--seed", "1", "--count", "500000",
    ]));
    let input = scratch.write("many.in", &text);
    let reference = scratch.path("reference");
    let command = |side: usize| {
        let mut command = Command::new([BINARY, &reference][side]);
        command.stdin(File::open(&input).unwrap());
        command
    };
    assert!(command(0).output().unwrap().stdout == command(1).output().unwrap().stdout);
    let [ours, theirs] = medians(11, |side| seconds(&mut command(side), 0));
    let ratio = theirs / ours;
    println!("| 500,000 BOJ boards, speed over C++'s | {ratio:.2} |");

    // The answers overfill the pipe, so the process is still there when the first one arrives.
    let mut child = command(0).stdout(Stdio::piped()).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    if let Ok(status) = fs::read_to_string(format!("/proc/{}/status", child.id())) {
        let kilobytes = status
            .split("VmHWM:")
            .nth(1)
            .unwrap()
            .split_whitespace()
            .next()
            .unwrap();
        let ratio = kilobytes.parse::<f64>().unwrap() * 1024.0 / text.len() as f64;
        println!("| The same, peak memory over the input's size | {ratio:.2} |");
    }
    child.wait_with_output().unwrap();
}
