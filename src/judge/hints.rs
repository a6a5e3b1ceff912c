//! Recognises failures that have nothing to do with the algorithm.

use super::Outcome;
use crate::languages::source::Source;
use crate::problems::Problem;
use crate::support::text::visible;

const PYTHON_2: &str = "this looks like Python 2, and it is run as Python 3";

pub fn for_compile_error(message: &str, problem: Problem) -> Option<String> {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| message.contains(phrase));
    let hint = if says(&["Missing parentheses in call to", "multiple exception types must be"]) {
        PYTHON_2
    } else if says(&["Cannot use import statement", "Unexpected token 'export'"]) {
        "the judge runs JavaScript as CommonJS: use require, not import or export"
    } else if problem == Problem::Boj
        && says(&["undefined reference to `main'", "`main` function not found"])
    {
        "a BOJ solution needs a main; if this one is for LeetCode, add --problem leetcode"
    } else {
        return None;
    };
    Some(hint.into())
}

/// A crate that LeetCode offers, if rustc could not find it.
pub fn missing_crate(message: &str) -> Option<&'static str> {
    let is_missing = |name: &&str| {
        let mut errors = message.lines().filter(|line| line.starts_with("error[E04"));
        errors
            .any(|line| line.contains(&format!("`{name}`")) || line.contains(&format!("`{name}::")))
    };
    ["itertools", "rand", "regex"].into_iter().find(is_missing)
}

pub fn for_failure(source: &Source, outcome: &Outcome) -> Option<String> {
    let stderr = String::from_utf8_lossy(&outcome.stderr);
    let python_2_names = ["raw_input", "xrange", "unicode", "long"];
    let is_undefined = |name: &&str| stderr.contains(&format!("name '{name}' is not defined"));
    if python_2_names.iter().any(is_undefined) || stderr.contains("No module named 'Queue'") {
        return Some(PYTHON_2.into());
    }
    let file = opened_file(source)?;
    let is_reported = ["No such file", "NoSuchFile", "ENOENT"].iter().any(|s| stderr.contains(s));
    // C and C++ carry on in silence, so go by the code unless it is switched off for the judge.
    let opens = ["freopen", "fopen", "ifstream"].iter().any(|name| source.has(name));
    let is_guarded = source.has("# ifdef") || source.has("# ifndef") || source.has("# if");
    (is_reported || opens && !is_guarded).then(|| {
        format!(
            "it opens {}, which the judge does not have either; read standard input",
            visible(file)
        )
    })
}

/// The first string in the source that looks like the name of an input file.
fn opened_file(source: &Source) -> Option<&str> {
    let code = source.text.lines().filter(|line| !line.trim_start().starts_with(['/', '#']));
    let mut strings = code.flat_map(|line| line.split(['"', '\'', '`']).skip(1));
    strings.find(|text| text.len() < 200 && (text.ends_with(".txt") || text.ends_with(".in")))
}
