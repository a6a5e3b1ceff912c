use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|w| w.parse().unwrap()).collect();
    let mut to: Vec<usize> = (0..=100).collect();
    for pair in numbers[2..].chunks(2) {
        to[pair[0]] = pair[1];
    }
    let mut cost = vec![1000; 101];
    cost[1] = 0;
    for from in 1..100 {
        for face in 1..=6 {
            if from + face <= 100 {
                let end = to[from + face];
                cost[end] = cost[end].min(cost[from] + 1);
            }
        }
    }
    println!("{}", cost[100]);
}
