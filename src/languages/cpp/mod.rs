//! C and C++.

use super::{executable, Language, Recipe, BASE_LIMITS, EXECUTABLE};
use crate::languages::source::Source;
use crate::languages::tool::Tool;
use crate::problems::Problem;
use crate::support::error::{fail, Result};

const CC: Tool = Tool {
    variable: "CC",
    names: &["gcc", "clang", "cc"],
    to_install: "GCC or Clang",
    probe: &["--version"],
};
const CXX: Tool =
    Tool { variable: "CXX", names: &["g++", "clang++", "c++"], to_install: "g++ or Clang", ..CC };

pub const C: Language = Language {
    name: "C",
    extensions: &["c"],
    is_for_leetcode: |source| source.has("snakesAndLadders ( int * *") && !source.has("main ("),
    recipe: |source, problem, _| match problem {
        Problem::Boj => boj(&CC, source, "solution.c", "-std=gnu11"),
        Problem::LeetCode => {
            fail("C is supported for BOJ only; for LeetCode use C++, or -- COMMAND...")
        }
    },
    ..CPP
};

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    line_comment: "//",
    limits: BASE_LIMITS,
    is_for_leetcode: |source| {
        let has_class = source.has("class Solution") || source.has("struct Solution");
        source.has_function("snakesAndLadders", 1) && (has_class || !source.has("main ("))
    },
    recipe: |source, problem, _| match problem {
        Problem::Boj => boj(&CXX, source, "solution.cpp", "-std=gnu++17"),
        Problem::LeetCode => leetcode(source),
    },
};

/// Searched last, so that our `bits/stdc++.h` serves only where the compiler has none.
const OUR_HEADERS: &str = "-idirafter.";

/// Static and sanitizer libraries are optional packages on some systems.
fn lacks_a_library(message: &str) -> bool {
    ["cannot find -l", "unable to find library", "libasan", "libclang_rt"]
        .iter()
        .any(|s| message.contains(s))
}

fn boj(tool: &Tool, source: &Source, file: &str, standard: &str) -> Result<Recipe> {
    let compiler = tool.find()?;
    // BOJ's flags, less -Wall: warnings change no verdict, and would bury an error.
    let flags =
        [file, "-o", EXECUTABLE, "-O2", "-lm", standard, "-DONLINE_JUDGE", "-DBOJ", OUR_HEADERS];
    let dynamic = compiler.words.with(flags);
    let mut recipe = Recipe::new(
        (file, source.text.as_bytes()),
        compiler.version,
        dynamic.clone(),
        executable(),
    );
    if !cfg!(target_os = "macos") {
        recipe.attempts.insert(0, dynamic.with(["-static"]));
    }
    recipe.add("bits/stdc++.h", include_str!("stdc++.h"));
    recipe.is_worth_another_attempt = lacks_a_library;
    Ok(recipe)
}

fn leetcode(source: &Source) -> Result<Recipe> {
    let compiler = CXX.find()?;
    let checked = compiler.words.with([
        "driver.cpp",
        "-o",
        EXECUTABLE,
        "-O1",
        "-g1",
        "-w",
        "-std=gnu++2a",
        OUR_HEADERS,
        // These catch an index past size() that AddressSanitizer misses while within capacity().
        "-D_GLIBCXX_ASSERTIONS",
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    ]);
    let mut sanitized = checked.with(["-fsanitize=address"]);
    if cfg!(target_os = "linux") {
        // Older sanitizers crash at random in position-independent programs on newer kernels.
        sanitized = sanitized.with(["-no-pie"]);
    }
    let solution = ("solution.cpp", source.text.as_bytes());
    let mut recipe = Recipe::new(solution, compiler.version, sanitized, executable());
    recipe.add("driver.cpp", include_str!("driver.cpp"));
    recipe.add("bits/stdc++.h", include_str!("stdc++.h"));
    recipe.attempts.push(checked);
    recipe.is_worth_another_attempt = lacks_a_library;
    Ok(recipe)
}
