//! C++.

pub mod compiler;
pub mod messages;

use super::cause::{Advice, Cause};
use super::language::{Dialect, Language, Request, Trivial, BASE_LIMITS};
use super::phrases::{between, says};
use super::recipe::{Recipe, DEPENDENCY_LIST, PRECOMPILED_FOLDER};
use super::source::Source;
use super::tool::{Found, Tool};
use crate::support::error::Result;
use crate::support::text::{cut, visible_lines};

pub const CXX: Tool = Tool {
    variable: "CXX",
    names: &["g++", "clang++", "c++"],
    to_install: "g++ or Clang",
    probe: &["--version"],
    version_on_disk: |_| None,
};

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    line_comment: "//",
    limits: BASE_LIMITS,
    is_for_leetcode,
    recipes,
    dialects: &[WITH_CSTDINT, CPP_20],
    other_dialect,
    trivial: Trivial {
        // As much work for the compiler as a real solution, in case memory is short.
        boj: "#include <bits/stdc++.h>\nint main() { std::map<int, int> m{{0, 1}}; \
              std::queue<int> q; q.push(m[0]); std::vector<int> v(1, q.front()); \
              std::cout << v[0]; }\n",
        leetcode: "struct Solution { int snakesAndLadders(vector<vector<int>> &) { return 1; } };",
    },
    read_error: messages::read_error,
    out_of_memory: messages::OUT_OF_MEMORY,
    outside_cause: |request, text| {
        too_old_for(text).or_else(|| messages::outside_cause(request, text))
    },
};

/// In the judge's older library, other headers bring `<cstdint>` along.
const WITH_CSTDINT: Dialect = Dialect {
    name: "with cstdint",
};
const CPP_20: Dialect = Dialect { name: "C++20" };

const ALL_HEADERS: &str = "bits/stdc++.h";
/// Clang refuses these, where the judge's GCC only warns.
const LENIENT_CLANG: &[&str] = &[
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_FEATURES",
];

fn is_for_leetcode(source: &Source) -> bool {
    let has_class = source.has_any(&["class Solution", "struct Solution"]);
    source.has_function_of_one("snakesAndLadders") && (has_class || !source.has("main ("))
}

fn other_dialect(request: &Request, message: &str) -> Option<Dialect> {
    if request.is_leetcode() {
        None
    } else if says(
        message,
        &["<cstdint>", "int8_t'", "int16_t'", "int32_t'", "int64_t'"],
    ) {
        Some(WITH_CSTDINT)
    } else {
        Some(CPP_20)
    }
}

/// The first is the judge's. The others are for compilers that do not know it.
fn standards(request: &Request) -> &'static [&'static str] {
    if request.is_leetcode() {
        &[
            "-std=gnu++2b",
            "-std=gnu++2a",
            "-std=gnu++1z",
            "-std=gnu++14",
        ]
    } else if request.dialect == Some(CPP_20) {
        &["-std=gnu++2a"]
    } else {
        &["-std=gnu++17", "-std=gnu++14"]
    }
}

fn recipes(request: &Request) -> Result<Vec<Recipe>> {
    let found = CXX.find()?;
    let lenient = if compiler::is_clang(&found) {
        LENIENT_CLANG
    } else {
        &[]
    };
    let mut recipes = Vec::new();
    for &standard in standards(request) {
        let build = |flags: &[&str]| {
            recipe(
                &found,
                request,
                &[&[standard, "-w"], lenient, flags].concat(),
            )
        };
        recipes.extend(if request.is_leetcode() {
            compiler::for_leetcode(&build)
        } else {
            compiler::for_boj(&build)
        });
    }
    Ok(recipes)
}

fn recipe(found: &Found, request: &Request, flags: &[&str]) -> Recipe {
    let mut all_flags = [flags, &["-I", PRECOMPILED_FOLDER, "-I", "."]].concat();
    if request.dialect == Some(WITH_CSTDINT) {
        all_flags.extend(["-include", "stdint.h", "-include", "cstdint"]);
    }
    let root = if request.is_leetcode() {
        "driver.cpp"
    } else {
        "solution.cpp"
    };
    let mut recipe = compiler::recipe(
        found,
        "solution.cpp",
        &request.source.text,
        root,
        &all_flags,
    );
    recipe.add(ALL_HEADERS, include_str!("stdc++.h"));
    if request.is_leetcode() {
        recipe.add(root, include_str!("driver.cpp"));
    }
    if request.dialect == Some(CPP_20) {
        recipe.advice.push(Advice::NeedsCpp20);
    }
    recipe.trial = Some(compiler::trial(found, "trial.cpp", flags));
    // GCC takes a precompiled header only where the file itself includes it, and only if that
    // changes nothing. Clang would have to be forced.
    let includes_all = request.is_leetcode() || request.source.has("< bits / stdc + + . h >");
    if includes_all && !compiler::is_clang(found) {
        recipe.precompiled = Some(precompiled_header(found, &recipe, flags));
    }
    recipe
}

fn precompiled_header(found: &Found, solution: &Recipe, flags: &[&str]) -> Box<Recipe> {
    let output = [
        "-x",
        "c++-header",
        "all.h",
        "-o",
        "bits/stdc++.h.gch",
        "-c",
        "-I",
        ".",
    ];
    let dependencies = ["-MD", "-MF", DEPENDENCY_LIST];
    let step = found.with_defaults(&[&output[..], &dependencies, flags].concat());
    let content = format!("#include <{ALL_HEADERS}>\n");
    let mut header = Recipe::new(
        "all.h",
        content,
        &solution.tool_version,
        step,
        solution.cold.clone(),
    );
    header.add(ALL_HEADERS, include_str!("stdc++.h"));
    Box::new(header)
}

/// A GCC without C++17 refuses programs that both judges take.
fn too_old_for(message: &str) -> Option<Cause> {
    let version = CXX.find().ok()?.version;
    let major: u32 = between(version.lines().next()?, ") ", ".")?.parse().ok()?;
    let is_old = major < 8 && version.contains("Free Software") && message.contains(": error: ");
    is_old.then(|| {
        Cause::NoVerdict(format!(
            "GCC {major} cannot build this file. It is older than the judge's compiler, so there \
             is no verdict. Mend the error if it is one, or install GCC 10 or later.\n{}",
            visible_lines(&cut(message, 1200))
        ))
    })
}
