use std::collections::VecDeque;
use std::io::{stdin, Read};

fn main() {
    let mut input = String::new();
    stdin().read_to_string(&mut input).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().flat_map(str::parse).collect();
    let mut warp: Vec<usize> = (0..=100).collect();
    for pair in numbers[2..].chunks(2) {
        warp[pair[0]] = pair[1];
    }
    let mut dist = [-1; 101];
    let mut queue = VecDeque::from([1]);
    dist[1] = 0;
    while let Some(pos) = queue.pop_front() {
        for landed in pos + 1..=100.min(pos + 6) {
            let next = warp[landed].max(landed);
            if dist[next] < 0 {
                dist[next] = dist[pos] + 1;
                queue.push_back(next);
            }
        }
    }
    println!("{}", dist[100]);
}
