//! Python.

use super::{Language, Recipe};
use crate::languages::source::Source;
use crate::languages::tool::Tool;
use crate::problems::Problem;
use crate::support::error::Result;

const INTERPRETER: Tool = Tool {
    variable: "PYTHON",
    names: &["python3", "python", "pypy3"],
    to_install: "Python 3",
    probe: &["-c", "import sys; assert sys.version_info[0] >= 3; print(sys.executable, sys.version, sep='\\n')"],
};

pub const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py", "py3"],
    line_comment: "#",
    limits: (5, 1056),
    is_for_leetcode: |source| {
        let reads_on_loading =
            (source.has("input (") || source.has("stdin")) && !source.has("__name__");
        let is_method =
            source.has("snakesAndLadders ( self") && source.has_function("snakesAndLadders", 2);
        is_method && !reads_on_loading
    },
    recipe: |source, problem, _| recipe(source, problem),
};

fn recipe(source: &Source, problem: Problem) -> Result<Recipe> {
    let found = INTERPRETER.find()?;
    let python = found.words.with(["-W", "ignore"]);
    // A file that declares its encoding must stay in it.
    let declares_encoding = |line: &str| {
        let declares = line.contains("coding:") || line.contains("coding=");
        line.starts_with('#') && declares && !line.to_lowercase().contains("utf")
    };
    let keeps_bytes = source.text.lines().take(2).any(declares_encoding);
    let bytes = if keeps_bytes { &source.raw } else { source.text.as_bytes() };
    let check = python.with(["-m", "py_compile", "solution.py"]);
    let mut recipe =
        Recipe::new(("solution.py", bytes), found.version, check, python.with(["./solution.py"]));
    if problem == Problem::LeetCode {
        recipe.add("driver.py", include_str!("driver.py"));
        recipe.cold = python.with(["./driver.py", "./solution.py"]);
    } else {
        recipe.add("warm.py", include_str!("warm.py"));
        recipe.warm = Some(python.with(["./warm.py", "./solution.py"]));
    }
    Ok(recipe)
}
