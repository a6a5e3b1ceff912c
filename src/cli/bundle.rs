//! `bundle`: a right solution to read and submit.

use super::args::{self, Args};
use super::terminal;
use crate::problems::Problem;
use crate::support::error::Result;

/// The very files that the tests judge.
macro_rules! plain_solutions {
    ($($ending:literal)*) => {
        [$(PlainSolution {
            ending: $ending,
            boj: include_str!(concat!("../../testdata/solutions/boj/AC/bfs.", $ending)),
            leetcode: include_str!(concat!("../../testdata/solutions/leetcode/AC/bfs.", $ending)),
        }),*]
    };
}

const PLAIN_SOLUTIONS: [PlainSolution; 10] =
    plain_solutions!("c" "cpp" "cs" "go" "java" "js" "kt" "py" "rs" "ts");

/// What people and judges call the languages, beside their endings.
const OTHER_NAMES: [(&str, &[&str]); 8] = [
    ("cpp", &["c++", "cc", "cxx", "g++"]),
    ("cs", &["c#", "csharp"]),
    ("go", &["golang"]),
    ("js", &["javascript", "node", "node.js", "nodejs"]),
    ("kt", &["kotlin"]),
    ("py", &["python", "pypy"]),
    ("rs", &["rust"]),
    ("ts", &["typescript"]),
];

/// A plain breadth-first search in one language, for each problem.
struct PlainSolution {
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
    let endings = PLAIN_SOLUTIONS.map(|search| search.ending);
    let name = language.to_string_lossy().to_lowercase();
    let ending = ending_for(name.trim_start_matches('.'));
    let search = &PLAIN_SOLUTIONS[args::choose("language", ending.as_ref(), &endings)?];
    terminal::print(match problem {
        Problem::Boj => search.boj,
        Problem::LeetCode => search.leetcode,
    })?;
    Ok(0)
}

/// A version after the name, as in "python3" or "C++17", makes no difference.
fn ending_for(name: &str) -> &str {
    let name = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ');
    let other = OTHER_NAMES.iter().find(|(_, names)| names.contains(&name));
    other.map_or(name, |(ending, _)| ending)
}
