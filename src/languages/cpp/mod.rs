//! C++.

pub mod batch;
pub mod compiler;
pub mod effects;
pub mod identity;
pub mod messages;
mod objections;
pub mod switches;
pub mod warnings;
mod words;

use super::batch::{Batches, Checks, Numbered, RunBy};
use super::cause::{Advice, Cause};
use super::language::{Language, Trivial, BASE_LIMITS, USUAL_BUDGET};
use super::phrases::says;
use super::recipe::{Recipe, DEPENDENCY_LIST, PRECOMPILED_FOLDER};
use super::request::{Dialect, Request};
use super::tool::{Found, RealProgram, Tool};
use super::toolchain::Toolchains;
use crate::source::{Lexicon, RawStrings, Source, Syntax, C_LIKE, LIKE_C};
use crate::support::error::Result;

pub const CXX: Tool = Tool {
    variable: "CXX",
    names: &["g++", "clang++", "c++"],
    to_install: "g++ or Clang",
    ask_version: &["--version"],
    settings: &[],
    version_on_disk: |_| None,
    real_program: RealProgram::Asked(identity::real_program),
};

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    syntax: SYNTAX,
    effects: effects::EFFECTS,
    limits: BASE_LIMITS,
    toolchains: Toolchains {
        boj: Some(identity::ON_BOJ),
        leetcode: Some(identity::CPP_ON_LEETCODE),
        own: || identity::of_cpp(&CXX.find().ok()?),
        signs: identity::SIGNS_IN_CPP,
    },
    is_for_leetcode,
    leetcode_function: "snakesAndLadders",
    leetcode_needs_a_class: true,
    recipes,
    // A host forks.
    batches: if cfg!(unix) {
        Some(Batches {
            size: batch::SIZE,
            recipe: batch_recipe,
            run_by: RunBy::OwnHost,
            has_checks: true,
        })
    } else {
        None
    },
    budget: USUAL_BUDGET,
    dialects: &[WITH_CSTDINT, WITH_ALLOCATOR_FIRST, CPP_20, CPP_23],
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
    outside_cause,
};

const SYNTAX: Syntax = Syntax {
    lexicon: Lexicon {
        has_directives: true,
        raw_strings: Some(RawStrings::Tagged),
        ..C_LIKE
    },
    words: words::WORDS,
    keywords: "and auto bool case catch char class const do double false float int long new not \
        nullptr or private public short signed sizeof static struct switch this true try \
        unsigned void",
    look_alikes: &[
        &["front", "back"],
        &["push_front", "push_back"],
        &["pop_front", "pop_back"],
        &["emplace_front", "emplace_back"],
        &["first", "second"],
        &["less", "greater"],
        &["begin", "end"],
        &["INT_MIN", "INT_MAX"],
    ],
    print: "cout << TEXT",
    resets: &["memset(NAME, 0, sizeof NAME)", "NAME = {}"],
    leaves_locals_unset: true,
    ..LIKE_C
};

/// In the judge's older library, other headers bring `<cstdint>` along.
const WITH_CSTDINT: Dialect = Dialect::named("with cstdint");
/// GCC 13 cannot read its own allocator after `#pragma GCC target`, as the judge's GCC can.
const WITH_ALLOCATOR_FIRST: Dialect = Dialect::named("with the allocator first");
const CPP_20: Dialect = Dialect::named("C++20");
const CPP_23: Dialect = Dialect {
    older: Some(&CPP_20),
    ..Dialect::named("C++23")
};

const ALL_HEADERS: &str = "bits/stdc++.h";
const HEADER_FOLDERS: &[&str] = &["-I", PRECOMPILED_FOLDER, "-I", "."];
/// Clang refuses these, where the judge's GCC only warns.
const LENIENT_CLANG: &[&str] = &[
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
];

fn is_for_leetcode(source: &Source) -> bool {
    let has_class = source.has_any(&["class Solution", "struct Solution"]);
    source.has_function_of_one("snakesAndLadders") && (has_class || !source.has("main ("))
}

fn other_dialect(request: &Request, message: &str) -> Option<Dialect> {
    if request.is_leetcode() {
        None
    } else if message.contains("target specific option mismatch") {
        Some(WITH_ALLOCATOR_FIRST)
    } else if says(
        message,
        &["<cstdint>", "int8_t'", "int16_t'", "int32_t'", "int64_t'"],
    ) {
        Some(WITH_CSTDINT)
    } else {
        Some(CPP_23)
    }
}

fn outside_cause(request: &Request, text: &str) -> Option<Cause> {
    if !request.is_leetcode() && text.contains(objections::CLANG_ON_A_SIZED_ARRAY) {
        return Some(Cause::Advice(Advice::OnlyClangRefusesTheArray));
    }
    messages::outside_cause(request, text)
}

fn early_headers(request: &Request) -> &'static [&'static str] {
    if request.dialect == Some(WITH_CSTDINT) {
        &["-include", "stdint.h", "-include", "cstdint"]
    } else if request.dialect == Some(WITH_ALLOCATOR_FIRST) {
        &["-include", "bits/allocator.h"]
    } else {
        &[]
    }
}

/// What stands for the judge's side of a LeetCode solution, and for an editor plug-in's.
fn add_leetcode_headers(recipe: &mut Recipe) {
    recipe.add("serve.h", include_str!("serve.h"));
    recipe.add("LC_IO.h", include_str!("LC_IO.h"));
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
    } else if request.dialect == Some(CPP_23) {
        &["-std=gnu++2b", "-std=gnu++2a"]
    } else {
        &["-std=gnu++17", "-std=gnu++14"]
    }
}

fn lenient_flags(found: &Found) -> &'static [&'static str] {
    if identity::is_clang(found) {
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
        &compiler::for_batch(&found, request, checks),
    ]
    .concat();
    let text = batch::text(request, copies, &SYNTAX);
    let mut recipe = compiler::recipe(
        &found,
        "batch.cpp",
        &text,
        "batch.cpp",
        &[
            &flags,
            HEADER_FOLDERS,
            early_headers(request),
            compiler::filling(&found, request),
        ]
        .concat(),
    );
    recipe.add("host.h", include_str!("host.h"));
    add_leetcode_headers(&mut recipe);
    recipe.add(ALL_HEADERS, include_str!("stdc++.h"));
    recipe.precompiled = precompiled_header(&found, request, &recipe, &flags);
    Ok(recipe)
}

fn recipes(request: &Request) -> Result<Vec<Recipe>> {
    let found = CXX.find()?;
    let lenient = lenient_flags(&found);
    let warnings = if request.is_leetcode() {
        objections::WARNINGS
    } else {
        &["-w"]
    };
    let mut recipes = Vec::new();
    for &standard in standards(request) {
        let build = |flags: &[&str]| {
            recipe(
                &found,
                request,
                &[&[standard], warnings, lenient, flags].concat(),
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
    let filling = compiler::filling(found, request);
    let all_flags = [flags, HEADER_FOLDERS, early_headers(request), filling].concat();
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
    if request.is_leetcode() && !request.source.has("Solution") {
        recipe.add(root, &driver_that_refuses(request.source));
    } else if request.is_leetcode() {
        recipe.add(root, include_str!("driver.cpp"));
        add_leetcode_headers(&mut recipe);
    }
    if let Some(standard @ (CPP_20 | CPP_23)) = request.dialect {
        recipe.advice.push(Advice::NeedsStandard(standard.name));
    }
    if request.is_leetcode() {
        recipe.objection = objections::of_leetcodes_clang;
    }
    recipe.flag_test = Some(compiler::flag_test(found, "empty.cpp", flags));
    recipe.precompiled = precompiled_header(found, request, &recipe, flags);
    recipe
}

/// The real driver's error would be about its own lines, and not the user's.
fn driver_that_refuses(source: &Source) -> String {
    let line = source.line_of(source.find("snakesAndLadders").unwrap_or(0));
    format!(
        "#line {line} \"solution.cpp\"\n#error {}\n",
        messages::LACKS_SOLUTION
    )
}

/// GCC takes one only where the file itself includes the header, and only if that changes
/// nothing. Clang would have to be forced.
fn precompiled_header(
    found: &Found,
    request: &Request,
    solution: &Recipe,
    flags: &[&str],
) -> Option<Box<Recipe>> {
    if !batch::includes_all_headers(request) || identity::is_clang(found) {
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
