use std::collections::{HashMap, VecDeque};
use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let nums: Vec<usize> = text.split_whitespace().map(|w| w.parse().unwrap()).collect();
    let links: HashMap<usize, usize> = nums[2..].chunks(2).map(|p| (p[0], p[1])).collect();
    let mut seen = [false; 101];
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((at, rolls)) = queue.pop_front() {
        if at == 100 {
            println!("{rolls}");
            return;
        }
        for step in (at + 1..=at + 6).filter(|&s| s <= 100) {
            let end = *links.get(&step).unwrap_or(&step);
            if !seen[end] {
                seen[end] = true;
                queue.push_back((end, rolls + 1));
                queue.push_back((step, rolls + 1));
            }
        }
    }
}
