//! Each language's table of syntax, as the tokenizer reads it.

use crate::source::{Method, Source};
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

fn methods_in(folder: &str) -> Vec<(PathBuf, Method)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("testdata")
        .join(folder);
    let with_method = |path: PathBuf| {
        let syntax = &super::language_of(&path).ok()?.syntax;
        let source = Source::read(&path, &syntax.lexicon).unwrap();
        Some((path, Method::of(&source, syntax)))
    };
    files_under(&folder)
        .into_iter()
        .filter_map(with_method)
        .collect()
}

fn can_be_wrong(method: Method) -> bool {
    use Method::{FirstRoute, Greedy, Memo, OnePass};
    matches!(method, OnePass | Greedy | FirstRoute | Memo)
}

#[test]
fn no_right_solution_and_no_breadth_first_search_has_a_method_that_can_be_wrong() {
    for folder in [
        "solutions/boj/AC",
        "solutions/leetcode/AC",
        "diagnosis/breadth-first",
        "judging/verdicts",
        "repair/held-out/right-programs",
    ] {
        let methods = methods_in(folder);
        assert!(!methods.is_empty(), "{folder}");
        for (path, method) in methods {
            assert!(!can_be_wrong(method), "{path:?} is taken for {method:?}");
        }
    }
}

#[test]
fn each_wrong_method_is_known_by_its_source() {
    let methods = methods_in("diagnosis/wrong-methods");
    assert!(methods.len() >= 10);
    for (path, method) in methods {
        assert!(can_be_wrong(method), "{path:?} is taken for {method:?}");
    }
}
