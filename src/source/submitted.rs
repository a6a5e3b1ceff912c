//! LeetCode's editor plug-ins submit only what lies between two comments.

use std::ops::Range;

const FIRST_MARKERS: [&str; 3] = [
    "@lc code=start",
    "@lc code=begin",
    "leetcode submit region begin",
];
const LAST_MARKERS: [&str; 2] = ["@lc code=end", "leetcode submit region end"];

/// The whole lines between the markers, if the text has both.
pub fn between_markers(text: &str) -> Option<Range<usize>> {
    let mut start = None;
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        match start {
            None if is_marker(line, &FIRST_MARKERS) => start = Some(offset + line.len()),
            Some(start) if is_marker(line, &LAST_MARKERS) => return Some(start..offset),
            _ => {}
        }
        offset += line.len();
    }
    None
}

fn is_marker(line: &str, markers: &[&str]) -> bool {
    let comment = line.trim_start();
    let words = comment.trim_start_matches(['/', '#']);
    let is_a_comment = words.len() < comment.len();
    is_a_comment
        && markers
            .iter()
            .any(|marker| words.trim_start().starts_with(marker))
}

#[test]
fn only_a_pair_of_comments_marks_a_part() {
    let part = |text: &'static str| between_markers(text).map(|lines| &text[lines]);
    assert_eq!(
        part("a\r\n  # @lc code=begin\r\nb\r\n#@lc code=end"),
        Some("b\r\n")
    );
    assert_eq!(part("// @lc code=start\nb\n"), None);
    assert_eq!(part("s = '@lc code=start'\nb\n# @lc code=end"), None);
}
