//! Java.

pub mod batch;
pub mod entry;
pub mod jvm;
mod words;

use super::batch::{Batches, RunBy};
use super::cause::{missing_library, Advice, Cause};
use super::effects::{Effects, FileCalls};
use super::language::{Language, Trivial, USUAL_BUDGET};
use super::phrases::between;
use super::recipe::Recipe;
use super::request::{Dialect, Request};
use crate::process::Limits;
use crate::source::{Lexicon, Quote, SetSyntax, Source, Syntax, TokenKind, C_LIKE, LIKE_C};
use crate::support::error::Result;
use entry::Entry;

pub const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    syntax: SYNTAX,
    effects: EFFECTS,
    limits: Limits::new(3, 1040),
    toolchains: jvm::TOOLCHAINS,
    is_for_leetcode,
    leetcode_function: "snakesAndLadders",
    leetcode_needs_a_class: true,
    recipes,
    batches: Some(Batches {
        size: 300,
        recipe: batch::recipe,
        run_by: RunBy::SharedHost(batch::host_recipe),
        has_checks: false,
    }),
    budget: USUAL_BUDGET,
    dialects: &[NEWER_THAN_BOJS],
    other_dialect: |request, _| has_newer_jdk_than_boj(request).then_some(NEWER_THAN_BOJS),
    trivial: Trivial {
        boj: "class Main { public static void main(String[] a) { System.out.println(1); } }",
        leetcode: "class Solution { int snakesAndLadders(int[][] board) { return 1; } }",
    },
    read_error: jvm::read_error,
    out_of_memory: &["java.lang.OutOfMemoryError"],
    outside_cause,
};

const SYNTAX: Syntax = Syntax {
    lexicon: Lexicon {
        quotes: &[Quote::long("\"\"\""), Quote::DOUBLE, Quote::SINGLE],
        ..C_LIKE
    },
    words: words::WORDS,
    keywords: "assert boolean byte case catch char class do double false final finally float \
        int long new null private public short static switch this throws true try var \
        void",
    look_alikes: &[
        &["poll", "pollLast", "peek"],
        &["pollFirst", "pollLast"],
        &["removeFirst", "removeLast"],
        &["addFirst", "addLast"],
        &["offerFirst", "offerLast"],
        &["push", "add"],
        &["getKey", "getValue"],
        &["MIN_VALUE", "MAX_VALUE"],
    ],
    print: "System.out.println(TEXT)",
    set: SetSyntax {
        declare: "boolean[] NAME = new boolean[500]",
        ..LIKE_C.set
    },
    resets: &[
        "NAME.clear()",
        "Arrays.fill(NAME, false)",
        "Arrays.fill(NAME, 0)",
    ],
    entry_or_minus_one: &["NAME.getOrDefault(KEY, -1)"],
    ..LIKE_C
};

/// Kotlin shares these.
const EFFECTS: Effects = Effects {
    reads_input: &[
        "System . in",
        "FileDescriptor . in",
        "`in`",
        "readLine",
        "readln",
        "readlnOrNull",
    ],
    prints: &["System . out", "FileDescriptor . out", "print", "println"],
    starts_programs: &["ProcessBuilder", "exec ("],
    files: FileCalls {
        open: &["RandomAccessFile"],
        change: &[
            "FileOutputStream",
            "FileWriter",
            "Formatter",
            "PrintStream",
            "PrintWriter",
        ],
        take_paths: &[
            "File",
            "Path . of",
            "Paths . get",
            ". resolve",
            "resolveSibling",
        ],
    },
    silent_output: |_| None,
};

const NEWER_THAN_BOJS: Dialect = Dialect::named("newer than BOJ's");

fn has_newer_jdk_than_boj(request: &Request) -> bool {
    !request.is_leetcode() && jvm::version() > Some(jvm::NEWEST_ON_BOJ)
}

fn is_for_leetcode(source: &Source) -> bool {
    let entry = Entry::of(source);
    match entry.solver.as_deref() {
        Some("Solution") => true,
        Some(_) => entry.main.as_deref() != Some("Main"),
        None => false,
    }
}

fn outside_cause(request: &Request, text: &str) -> Option<Cause> {
    if text.contains("NoSuchMethodException") && text.contains("LaddersStart") {
        return Some(Cause::Advice(Advice::NeedsUsualMain));
    }
    let package = between(text, "error: package ", " does not exist")?;
    let imports = |keywords: &str| {
        request
            .source
            .text
            .contains(&format!("{keywords} {package}."))
    };
    let is_imported = imports("import") || imports("import static");
    let is_a_library = is_imported && !package.starts_with("java.");
    (request.is_leetcode() && is_a_library).then(|| Cause::NoVerdict(missing_library(package)))
}

fn recipes(request: &Request) -> Result<Vec<Recipe>> {
    let renamed = cfg!(windows).then(|| with_ascii_names(request.source));
    let source = renamed.as_ref().unwrap_or(request.source);
    let entry = Entry::of(source);
    let mut text = source.text.clone();
    if request.is_leetcode() {
        text.insert_str(entry.imports_at, jvm::LEETCODE_IMPORTS);
    }
    let class = entry.qualified(entry.entry_class(request.problem));
    let mut recipe = jvm::recipe(request, &entry.file_name(), &text, &class)?;
    if !request.is_leetcode() && entry::has_unusual_main(source) {
        start_as_the_judge_would(&mut recipe);
    }
    recipe.advice = Entry::of(request.source).refusals(request.problem);
    if request.dialect == Some(NEWER_THAN_BOJS) {
        recipe.advice.push(Advice::NeedsNewerJava);
    } else if has_newer_jdk_than_boj(request) {
        recipe.steps[0] = recipe.steps[0].with(["--release", &jvm::NEWEST_ON_BOJ.to_string()]);
    }
    Ok(vec![recipe])
}

fn start_as_the_judge_would(recipe: &mut Recipe) {
    const FILE: &str = "LaddersStart.java";
    recipe.add(FILE, include_str!("LaddersStart.java"));
    recipe.steps[0] = recipe.steps[0].with([FILE]);
    let class = recipe.cold.words.len() - 1;
    recipe.cold.words.insert(class, "LaddersStart".into());
}

/// On Windows the JDK gets its arguments in the system's code page, which may lack Hangul.
fn with_ascii_names(source: &Source) -> Source {
    let mut text = source.text.clone();
    for index in (0..source.tokens.len()).rev() {
        let token = source.token(index);
        if source.is(index, TokenKind::Name) && !token.is_ascii() {
            let name: String = token.chars().map(spelled_in_ascii).collect();
            text.replace_range(source.span(index), &name);
        }
    }
    Source::new(text, &SYNTAX.lexicon)
}

fn spelled_in_ascii(character: char) -> String {
    if character.is_alphabetic() && !character.is_ascii() {
        format!("u{:X}", u32::from(character))
    } else {
        character.to_string()
    }
}
