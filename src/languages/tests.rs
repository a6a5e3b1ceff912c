//! Each language's table of syntax, as the tokenizer reads it.

use crate::source::Source;
use std::path::Path;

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
