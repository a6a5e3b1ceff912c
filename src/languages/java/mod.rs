//! Java.

pub mod jvm;
mod outline;

use super::language::{between, missing_library, Cause, Language, Request};
use super::recipe::Recipe;
use super::source::Source;
use crate::support::error::Result;
use outline::Outline;

pub const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    line_comment: "//",
    limits: (3, 1040),
    is_for_leetcode: |source| {
        let outline = Outline::of(source);
        outline.solver.is_some() && outline.main.as_deref() != Some("Main")
            || outline.solver.as_deref() == Some("Solution")
    },
    recipes,
    other_dialect: |_, _| None,
    trivial: [
        "public class Main { public static void main(String[] a) { System.out.println(1); } }",
        "class Solution { int snakesAndLadders(int[][] board) { return 1; } }",
    ],
    read_error: jvm::read_error,
    out_of_memory: &["java.lang.OutOfMemoryError"],
    outside_cause: |request, text| {
        let package = between(text, "error: package ", " does not exist")?;
        let is_imported = ["import", "import static"].iter().any(|import| {
            request
                .source
                .text
                .contains(&format!("{import} {package}."))
        });
        (request.is_leetcode() && is_imported && !package.starts_with("java."))
            .then(|| Cause::NoVerdict(missing_library(package)))
    },
};

/// On-demand imports give way to the file's own classes, so it may define its own `Pair`.
const LEETCODE_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.util.concurrent.*; import java.math.*; \
    import java.io.*; import javafx.util.*; ";

fn recipes(request: &Request) -> Result<Vec<Recipe>> {
    let notes = Outline::of(request.source).refusals(request.problem);
    let renamed = cfg!(windows).then(|| with_ascii_names(request.source));
    let source = renamed.as_ref().unwrap_or(request.source);
    let outline = Outline::of(source);
    let mut text = source.text.clone();
    let class = if request.is_leetcode() {
        text.insert_str(outline.imports_at, LEETCODE_IMPORTS);
        outline.solver.as_deref().unwrap_or("Solution")
    } else {
        outline.main.as_deref().unwrap_or("Main")
    };
    let file = format!("{}.java", outline.public_class.as_deref().unwrap_or("Main"));
    Ok(vec![Recipe {
        notes,
        ..jvm::recipe(request, &file, &text, &outline.qualified(class))?
    }])
}

/// On Windows the JDK gets its arguments in the system's code page, which may lack Hangul.
fn with_ascii_names(source: &Source) -> Source {
    let mut text = String::new();
    let mut copied = 0;
    for (at, name) in source.tokens.iter().filter(|(_, token)| !token.is_ascii()) {
        text += &source.text[copied..*at];
        text.extend(name.chars().map(|c| {
            if c.is_alphabetic() && !c.is_ascii() {
                format!("u{:X}", u32::from(c))
            } else {
                c.to_string()
            }
        }));
        copied = at + name.len();
    }
    Source::new((text + &source.text[copied..]).into(), "//")
}
