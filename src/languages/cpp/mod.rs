//! C++.

pub mod batch;
pub mod compiler;
pub mod messages;

use super::batch::{Checks, Numbered};
use super::cause::{Advice, Cause};
use super::language::{Batches, Dialect, Language, Request, Trivial, BASE_LIMITS};
use super::phrases::{between, says};
use super::recipe::{Recipe, DEPENDENCY_LIST, PRECOMPILED_FOLDER};
use super::source::Source;
use super::syntax::{Syntax, LIKE_C};
use super::tokens::{Lexicon, Quote, C_LIKE};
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
    syntax: SYNTAX,
    limits: BASE_LIMITS,
    is_for_leetcode,
    recipes,
    // A host forks.
    batches: if cfg!(unix) {
        Some(Batches {
            size: 100,
            recipe: batch_recipe,
        })
    } else {
        None
    },
    dialects: &[WITH_CSTDINT, CPP_20],
    other_dialect,
    trivial: Trivial {
        // As much work for the compiler as a real solution, in case memory is short.
        boj: "#include <bits/stdc ++ . h>\nint main() { std::map<int, int> m{{0, 1}}; \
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

const SYNTAX: Syntax = Syntax {
    lexicon: Lexicon {
        quotes: &[Quote::raw("R\"(", ")\""), Quote::DOUBLE, Quote::SINGLE],
        ..C_LIKE
    },
    twins: &[
        &["front", "back"],
        &["push_front", "push_back"],
        &["pop_front", "pop_back"],
        &["emplace_front", "emplace_back"],
        &["first", "second"],
        &["less", "greater"],
        &["begin", "end"],
        &["INT_MIN", "INT_MAX"],
    ],
    resets: &["memset(NAME, 0, sizeof NAME)", "NAME = {}"],
    ..LIKE_C
};

/// In the judge's older library, other headers bring `<cstdint>` along.
const WITH_CSTDINT: Dialect = Dialect {
    name: "with cstdint",
};
const CPP_20: Dialect = Dialect { name: "C++20" };

const ALL_HEADERS: &str = "bits/stdc++.h";
const HEADER_FOLDERS: &[&str] = &["-I", PRECOMPILED_FOLDER, "-I", "."];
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

fn lenient_flags(found: &Found) -> &'static [&'static str] {
    if compiler::is_clang(found) {
        LENIENT_CLANG
    } else {
        &[]
    }
}

fn batch_recipe(request: &Request, copies: &[Numbered], checks: Checks) -> Result<Recipe> {
    let found = CXX.find()?;
    let flags = [
        &[standards(request)[0], "-w"],
        lenient_flags(&found),
        &compiler::for_batch(request, checks),
    ]
    .concat();
    let text = batch::text(request, copies);
    let mut recipe = compiler::recipe(
        &found,
        "batch.cpp",
        &text,
        "batch.cpp",
        &[&flags, HEADER_FOLDERS].concat(),
    );
    recipe.add("host.h", include_str!("host.h"));
    recipe.add("serve.h", include_str!("serve.h"));
    recipe.add(ALL_HEADERS, include_str!("stdc++.h"));
    recipe.precompiled = precompiled_header(&found, request, &recipe, &flags);
    Ok(recipe)
}

fn recipes(request: &Request) -> Result<Vec<Recipe>> {
    let found = CXX.find()?;
    let lenient = lenient_flags(&found);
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
    let mut all_flags = [flags, HEADER_FOLDERS].concat();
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
        recipe.add("serve.h", include_str!("serve.h"));
    }
    if request.dialect == Some(CPP_20) {
        recipe.advice.push(Advice::NeedsCpp20);
    }
    recipe.trial = Some(compiler::trial(found, "trial.cpp", flags));
    recipe.precompiled = precompiled_header(found, request, &recipe, flags);
    recipe
}

/// GCC takes one only where the file itself includes the header, and only if that changes
/// nothing. Clang would have to be forced.
fn precompiled_header(
    found: &Found,
    request: &Request,
    solution: &Recipe,
    flags: &[&str],
) -> Option<Box<Recipe>> {
    if !batch::includes_all_headers(request) || compiler::is_clang(found) {
        return None;
    }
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
    Some(Box::new(header))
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
