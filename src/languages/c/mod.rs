//! C, built by the same compilers as C++.

mod batch;
mod words;

use super::batch::{Batches, Checks, Numbered, RunBy};
use super::cause::{Advice, Objection};
use super::cpp::warnings::{warnings_on, Warning};
use super::cpp::{compiler, identity, messages, CPP, CXX};
use super::language::{Language, Trivial};
use super::recipe::Recipe;
use super::request::Request;
use super::tool::{Found, Tool};
use super::toolchain::Toolchains;
use crate::source::{Lexicon, SetSyntax, Source, Syntax, C_LIKE, LIKE_C};
use crate::support::error::Result;

const CC: Tool = Tool {
    variable: "CC",
    names: &["gcc", "clang", "cc"],
    to_install: "GCC or Clang",
    ..CXX
};

pub const C: Language = Language {
    name: "C",
    extensions: &["c"],
    toolchains: Toolchains {
        boj: Some(identity::ON_BOJ),
        leetcode: Some(identity::C_ON_LEETCODE),
        own: || identity::of_c(&CC.find().ok()?),
        signs: identity::SIGNS_IN_C,
    },
    is_for_leetcode,
    leetcode_needs_a_class: false,
    recipes,
    syntax: SYNTAX,
    // A host forks.
    batches: if cfg!(unix) {
        Some(Batches {
            size: super::cpp::batch::SIZE,
            recipe: batch_recipe,
            run_by: RunBy::OwnHost,
            has_checks: true,
        })
    } else {
        None
    },
    dialects: &[],
    other_dialect: |_, _| None,
    trivial: Trivial {
        boj: "#include <stdio.h>\nint main(void) { puts(\"1\"); }\n",
        leetcode: "int snakesAndLadders(int **board, int rows, int *columns) { return 1; }\n",
    },
    outside_cause: messages::outside_cause,
    ..CPP
};

const SYNTAX: Syntax = Syntax {
    lexicon: Lexicon {
        has_directives: true,
        ..C_LIKE
    },
    words: words::WORDS,
    keywords: "bool case char const do double false float int long short signed sizeof static \
        struct switch true unsigned void",
    has_generics: false,
    truth: "1",
    set: SetSyntax {
        declare: "char NAME[500] = {0}",
        contains: "NAME[KEY]",
        add: "NAME[KEY] = 1",
    },
    resets: &["memset(NAME, 0, sizeof NAME)", "NAME = 0"],
    leaves_locals_unset: true,
    ..LIKE_C
};

/// The judge's older GCC only warns of these. Newer compilers refuse them.
const LENIENT_GCC: &[&str] = &["-fpermissive"];
const LENIENT_CLANG: &[&str] = &[
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-return-type",
];
/// LeetCode's GCC 14 makes errors of these warnings.
const ERRORS_IN_NEWER_GCC: [&str; 4] = [
    "[-Wimplicit-function-declaration]",
    "[-Wimplicit-int]",
    "[-Wint-conversion]",
    "[-Wincompatible-pointer-types]",
];

fn objection_of_newer_gcc(_: &Source, message: &str) -> Option<Objection> {
    let doubt = |warning: &Warning| {
        let mut flags = ERRORS_IN_NEWER_GCC.iter();
        let words = flags.find_map(|flag| warning.words.strip_suffix(flag))?;
        Some(Objection::Doubt(Advice::NewerCompilerMayRefuse {
            line: warning.line,
            words: words.trim_end().into(),
        }))
    };
    warnings_on("solution.c", message).iter().find_map(doubt)
}

fn is_for_leetcode(source: &Source) -> bool {
    let is_entry =
        |list: &Vec<Vec<&str>>| list.len() == 3 && list[0].starts_with(&["int", "*", "*"]);
    let reads_input = CPP.effects.has_input(source);
    source
        .parameter_lists("snakesAndLadders")
        .iter()
        .any(is_entry)
        && !reads_input
}

fn language_flags(found: &Found) -> Vec<&'static str> {
    let lenient = if identity::is_clang(found) {
        LENIENT_CLANG
    } else {
        LENIENT_GCC
    };
    [&["-std=gnu11"], lenient].concat()
}

fn batch_recipe(request: &Request, copies: &[Numbered], checks: Checks) -> Result<Recipe> {
    let found = CC.find()?;
    let flags = [
        language_flags(&found),
        vec!["-w"],
        compiler::for_batch(&found, request, checks),
        compiler::filling(&found, request).into(),
    ]
    .concat();
    let text = batch::text(request, copies, &SYNTAX);
    let mut recipe = compiler::recipe(&found, "batch.c", &text, "batch.c", &flags);
    recipe.add("host.h", include_str!("../cpp/host.h"));
    recipe.add("serve.h", include_str!("serve.h"));
    Ok(recipe)
}

fn recipes(request: &Request) -> Result<Vec<Recipe>> {
    let found = CC.find()?;

    let root = if request.is_leetcode() {
        "driver.c"
    } else {
        "solution.c"
    };
    let build = |flags: &[&str]| {
        let flags = [&language_flags(&found), flags].concat();
        let all_flags = [&flags, compiler::filling(&found, request)].concat();
        let mut recipe =
            compiler::recipe(&found, "solution.c", &request.source.text, root, &all_flags);
        if request.is_leetcode() {
            recipe.add(root, include_str!("driver.c"));
            recipe.add("serve.h", include_str!("serve.h"));
            recipe.objection = objection_of_newer_gcc;
        }
        recipe.flag_test = Some(compiler::flag_test(&found, "empty.c", &flags));
        recipe
    };
    if request.is_leetcode() {
        Ok(compiler::for_leetcode(&build))
    } else {
        Ok(compiler::for_boj(&build))
    }
}
