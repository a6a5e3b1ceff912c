//! The packages that a Python file imports.

use crate::source::{Source, TokenKind};

/// The token that is the first part of each name, as `os` is of `os.path`.
pub fn packages(source: &Source) -> Vec<usize> {
    let mut names = Vec::new();
    for keyword in source.find_all("import") {
        match source_of_names(source, keyword) {
            Some(package) => names.push(package),
            None => names.extend(listed_after(source, keyword)),
        }
    }
    names.retain(|&index| source.is(index, TokenKind::Name));
    names
}

/// Whether the import comes right after `try`, so that the file may do without the package.
pub fn is_optional(source: &Source, package: usize) -> bool {
    let starts = ["try : import", "try : from"];
    starts.iter().any(|start| source.has_before(package, start))
}

/// In `from a.b import c`, the index of `a`.
fn source_of_names(source: &Source, keyword: usize) -> Option<usize> {
    let mut first = keyword.checked_sub(1)?;
    while source.token_before(first) == "." {
        first = first.checked_sub(2)?;
    }
    (source.token_before(first) == "from").then_some(first)
}

/// In `import a.b as c, d`, the indices of `a` and `d`.
fn listed_after(source: &Source, keyword: usize) -> Vec<usize> {
    let mut firsts = vec![keyword + 1];
    let mut separator = keyword + 2;
    while matches!(source.token(separator), "." | "as" | ",") {
        if source.token(separator) == "," {
            firsts.push(separator + 1);
        }
        separator += 2;
    }
    firsts
}

#[test]
fn only_the_first_part_of_each_imported_name_counts() {
    let text =
        "import os.path as p, numpy\nfrom a.b import c, d\nx = 1; import sys # import no\nimport";
    let source = Source::new(text.into(), &super::SYNTAX.lexicon);
    let names = packages(&source).into_iter().map(|name| source.token(name));
    assert_eq!(Vec::from_iter(names), ["os", "numpy", "a", "sys"]);
}
