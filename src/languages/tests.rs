//! Each language's table of syntax, as the tokenizer reads it.

use crate::source::{Outline, Source};
use crate::support::scratch::files_under;
use std::path::{Path, PathBuf};

#[test]
fn comments_hold_no_tokens_and_strings_are_one_each() {
    let tokens = |file: &str, text: &str| {
        let language = super::language_of(Path::new(file)).unwrap();
        let source = Source::new(text.into(), &language.syntax.lexicon);
        let tokens: Vec<&str> = (0..source.tokens.len())
            .map(|index| source.token(index))
            .collect();
        tokens.join("|")
    };
    for (file, text, expected) in [
        (
            "a.java",
            "/* A */ class 뱀 { // B\n s = \"\\\" C\"; }",
            "class|뱀|{|s|=|\"\\\" C\"|;|}",
        ),
        (
            "a.rs",
            "f<'a>(x: &'a u8, '<') 1..=n",
            "f|<|'a|>|(|x|:|&|'a|u8|,|'<'|)|1|..=|n",
        ),
        ("a.rs", "r#\"a \" b\"# <= 6usize", "r#\"a \" b\"#|<=|6usize"),
        (
            "a.cpp",
            "x<=1'000 R\"(\")\" i++",
            "x|<=|1'000|R\"(\")\"|i|++",
        ),
        (
            "a.py",
            "a // 2 # b\nf'{x}' '''\n1'''",
            "a|//|2|f'{x}'|'''\n1'''",
        ),
        (
            "a.js",
            "a / b / f(/[/']+/g) `${`1`}` !==",
            "a|/|b|/|f|(|/[/']+/g|)|`${`1`}`|!==",
        ),
        (
            "a.rs",
            "br##\"a \"# b\"## r\"\\\"",
            "br##\"a \"# b\"##|r\"\\\"",
        ),
        ("a.cpp", "R\"x(a)\" b)x\";", "R\"x(a)\" b)x\"|;"),
        (
            "a.c",
            "#if 0\nit's (\n#if A\n#else\n#endif\n#else\na\n#endif",
            "a|#|endif",
        ),
        ("a.cs", "@\"c:\\\" + 1.5", "@\"c:\\\"|+|1.5"),
    ] {
        assert_eq!(tokens(file, text), expected);
    }
}

/// Each program under the folder, and whether it is taken to have a queue.
fn queues_in(folder: &str) -> Vec<(PathBuf, bool)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("testdata")
        .join(folder);
    let with_answer = |path: PathBuf| {
        let syntax = &super::language_of(&path).ok()?.syntax;
        let source = Source::read(&path, &syntax.lexicon).unwrap();
        let has_a_queue = Outline::of(&source, syntax).unwrap().has_a_queue();
        Some((path, has_a_queue))
    };
    let files = files_under(&folder).into_iter();
    files.filter_map(with_answer).collect()
}

#[test]
fn the_plain_searches_have_a_queue_and_the_wrong_methods_have_none() {
    let is_plain = |(path, _): &(PathBuf, bool)| path.file_stem().unwrap() == "bfs";
    let mut searches = queues_in("solutions/boj/AC");
    searches.extend(queues_in("solutions/leetcode/AC"));
    searches.retain(is_plain);
    assert_eq!(searches.len(), 20);
    searches.retain(|(_, has_a_queue)| !has_a_queue);
    let mut others = queues_in("diagnosis/wrong-methods");
    assert!(others.len() >= 10);
    others.retain(|(_, has_a_queue)| *has_a_queue);
    assert_eq!([searches, others].concat(), []);
}
