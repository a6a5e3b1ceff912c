//! Picks the part of a crash's standard error that is about the solution.

const MOST_LINES: usize = 8;
const OUR_FRAMES: [&str; 6] =
    ["node:internal", "node:vm", "Node.js v", "driver.cjs", "LaddersDriver", ".reflect."];

pub fn end_of_stderr(stderr: &str) -> Vec<String> {
    if let Some(summary) = stderr.lines().find(|line| line.starts_with("SUMMARY: AddressSanitizer"))
    {
        let fault = summary.split(' ').take(3).collect::<Vec<_>>().join(" ");
        let frame = stderr.lines().find(|line| line.contains(" in Solution::"));
        let place =
            frame.and_then(|frame| frame.rsplit_once(") ")).map(|(_, place)| format!("at {place}"));
        return [fault].into_iter().chain(place).collect();
    }
    let is_telling = |line: &&str| {
        !line.trim().is_empty() && !OUR_FRAMES.iter().any(|frame| line.contains(frame))
    };
    let mut lines: Vec<&str> = stderr.lines().filter(is_telling).collect();
    lines.dedup();
    let (earlier, last) = lines.split_at(lines.len().saturating_sub(MOST_LINES));
    // Java and JavaScript put the cause before its frames, so spare a line for it.
    let is_frame = |line: &&str| line.trim_start().starts_with("at ");
    let cause = earlier.iter().rfind(|line| !is_frame(line)).filter(|_| last.iter().all(is_frame));
    cause.into_iter().chain(last).map(|line| without_middle(line)).collect()
}

fn without_middle(line: &str) -> String {
    let (head, tail) = (line.char_indices().nth(110), line.char_indices().nth_back(110));
    match (head, tail) {
        (Some((head, _)), Some((tail, _))) if head < tail => {
            format!("{} ... {}", &line[..head], &line[tail..])
        }
        _ => line.into(),
    }
}

#[test]
fn the_cause_survives_a_long_list_of_frames() {
    let frames: String = (0..50).map(|line| format!("\tat Main.go(Main.java:{line})\n")).collect();
    let shown = end_of_stderr(&format!("noise\nStackOverflowError\n{frames}"));
    assert_eq!((shown[0].as_str(), shown.len()), ("StackOverflowError", MOST_LINES + 1));
}
