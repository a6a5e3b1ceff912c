//! LeetCode's editor plug-ins submit only what lies between two comments.

use std::ops::Range;

/// The comments with which one plug-in marks what it submits.
struct Markers {
    first: &'static [&'static str],
    last: &'static str,
    submits: Submits,
}

/// What a plug-in makes of several marked regions.
enum Submits {
    First,
    Last,
    All,
}

const PLUG_INS: [Markers; 3] = [
    Markers {
        first: &["@lc code=start", "@lc code=begin"],
        last: "@lc code=end",
        submits: Submits::First,
    },
    Markers {
        first: &["@leet start"],
        last: "@leet end",
        submits: Submits::Last,
    },
    Markers {
        first: &["leetcode submit region begin"],
        last: "leetcode submit region end",
        submits: Submits::All,
    },
];

/// The whole lines that are submitted. With no pair of markers, that is all of the text.
pub fn submitted_regions(text: &str) -> Vec<Range<usize>> {
    let mut by_plug_in = PLUG_INS.iter().map(|markers| markers.regions_in(text));
    let marked = by_plug_in.find(|regions| !regions.is_empty());
    let whole = 0..text.len();
    marked.unwrap_or(vec![whole])
}

impl Markers {
    fn regions_in(&self, text: &str) -> Vec<Range<usize>> {
        let mut regions = Vec::new();
        let mut open_since = None;
        let mut offset = 0;
        for line in text.split_inclusive('\n') {
            match open_since {
                None if is_marker(line, self.first) => open_since = Some(offset + line.len()),
                Some(start) if is_marker(line, &[self.last]) => {
                    regions.push(start..offset);
                    open_since = None;
                }
                _ => {}
            }
            offset += line.len();
        }
        match self.submits {
            Submits::First => regions.into_iter().take(1).collect(),
            Submits::Last => Vec::from_iter(regions.pop()),
            Submits::All => regions,
        }
    }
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
fn only_a_pair_of_comments_marks_a_region() {
    let submitted = |text: &str| -> String {
        let regions = submitted_regions(text).into_iter();
        regions.map(|lines| &text[lines]).collect()
    };
    assert_eq!(
        submitted("a\r\n  # @lc code=begin\r\nb\r\n#@lc code=end"),
        "b\r\n"
    );
    let nvim = "# @leet imports start\na\n# @leet imports end\n# @leet start\nb\n# @leet end";
    assert_eq!(submitted(nvim), "b\n");
    let region = "//leetcode submit region begin\na\n//leetcode submit region end\nb\n";
    assert_eq!(submitted(&region.repeat(2)), "a\na\n");
    for unmarked in [
        "// @lc code=start\nb\n",
        "s = '@lc code=start'\nb\n# @lc code=end",
    ] {
        assert_eq!(submitted(unmarked), unmarked);
    }
}
