//! A loop that rolls 0 to 5. Raising its end alone passes too, but leaves a roll of 0.

use super::collector::Collector;
use super::edit::Kind;

/// Each way to count from 0 to 5, with spaces between its tokens, and the same from 1 to 6.
/// NAME is the loop's variable.
const LOOPS: [(&str, &str); 8] = [
    ("range ( 6 )", "range(1, 7)"),
    ("range ( 0 , 6 )", "range(1, 7)"),
    ("0 ; NAME < 6", "1; NAME <= 6"),
    ("0 ; NAME <= 5", "1; NAME <= 6"),
    ("0 .. 6", "1..7"),
    ("0 .. 5", "1..6"),
    ("0 ..= 5", "1..=6"),
    ("0 until 6", "1..6"),
];
const TOKENS_BEFORE_THE_NAME: usize = 2;

pub fn add(collector: &mut Collector) {
    for start in collector.outline.live_tokens() {
        for (from_zero, from_one) in LOOPS {
            count_from_one(collector, start, from_zero, from_one);
        }
    }
}

fn count_from_one(collector: &mut Collector, start: usize, from_zero: &str, from_one: &str) {
    let outline = collector.outline;
    let name = outline.token(start + TOKENS_BEFORE_THE_NAME);
    let phrase = from_zero.replace("NAME", name);
    let tokens = start..start + phrase.split(' ').count();
    if outline.source.has_at(start, &phrase) && collector.is_copyable(tokens.clone()) {
        collector.replace(Kind::Die, tokens, &from_one.replace("NAME", name));
    }
}
