//! `bundle`: a right solution to read and submit.

use super::args::{self, Args};
use super::terminal;
use crate::problems::Problem;
use crate::support::error::Result;

/// The very files that the tests judge.
macro_rules! searches {
    ($($ending:literal)*) => {
        [$(Search {
            ending: $ending,
            boj: include_str!(concat!("../../testdata/solutions/boj/AC/bfs.", $ending)),
            leetcode: include_str!(concat!("../../testdata/solutions/leetcode/AC/bfs.", $ending)),
        }),*]
    };
}

const SEARCHES: [Search; 10] = searches!("c" "cpp" "cs" "go" "java" "js" "kt" "py" "rs" "ts");

/// A plain breadth-first search in one language, for each problem.
struct Search {
    ending: &'static str,
    boj: &'static str,
    leetcode: &'static str,
}

pub fn bundle(args: &Args) -> Result<u8> {
    let problem = args::problem(args.operand())?;
    let Some(language) = args.operands.get(1) else {
        terminal::print(&problem.bundle())?;
        return Ok(0);
    };
    let endings = SEARCHES.map(|search| search.ending);
    let search = &SEARCHES[args::choose("language", language, &endings)?];
    terminal::print(match problem {
        Problem::Boj => search.boj,
        Problem::LeetCode => search.leetcode,
    })?;
    Ok(0)
}
