//! The names that decide how a Java file is saved and started.

use crate::languages::source::Source;
use crate::problems::Problem;
use crate::support::text::visible;

/// Nested classes are named as the JVM names them: `Outer$Inner`.
#[derive(Default)]
pub struct Outline {
    pub package: Option<String>,
    /// The first offset at which an import may stand.
    pub imports_at: usize,
    pub public_class: Option<String>,
    /// The classes that declare `main` and `snakesAndLadders`.
    pub main: Option<String>,
    pub solver: Option<String>,
}

impl Outline {
    pub fn of(source: &Source) -> Outline {
        let mut outline = Outline::default();
        let semicolon = source.tokens.iter().position(|(_, token)| token == ";");
        if let ("package", Some(end)) = (source.token(0), semicolon) {
            outline.package = Some((1..end).map(|index| source.token(index)).collect());
            outline.imports_at = source.tokens[end].0 + 1;
        }
        // One entry for each open brace: the class whose body it opens, if any.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let mut declared = None;
        let mut is_public = false;
        for index in 0..source.tokens.len() {
            let token = source.token(index);
            let next = source.token(index + 1);
            let owner = || {
                scopes
                    .iter()
                    .flatten()
                    .copied()
                    .collect::<Vec<_>>()
                    .join("$")
            };
            let is_name = next.starts_with(|c: char| c.is_alphabetic() || c == '_' || c == '$');
            match token {
                "public" if scopes.is_empty() => is_public = true,
                "class" | "interface" | "enum" | "record" if is_name => {
                    declared = Some(next);
                    if std::mem::take(&mut is_public) {
                        outline.public_class.get_or_insert(next.into());
                    }
                }
                "{" => scopes.push(declared.take()),
                "}" => drop(scopes.pop()),
                "void" if source.has_at(index + 1, "main (") => {
                    prefer(&mut outline.main, owner(), "Main")
                }
                "int" | "Integer" if takes_a_grid(source, index + 1) => {
                    prefer(&mut outline.solver, owner(), "Solution")
                }
                _ => {}
            }
        }
        outline
    }

    /// What the judge would refuse, although we can run it.
    pub fn refusals(&self, problem: Problem) -> Vec<String> {
        let judge = problem.rules().judge;
        let (wanted, names) = match problem {
            Problem::Boj => ("Main", [&self.main, &self.public_class]),
            Problem::LeetCode => ("Solution", [&self.solver, &None]),
        };
        let package = self
            .package
            .as_ref()
            .map(|_| format!("{judge} would refuse the package line; remove it before you submit"));
        let class = names
            .into_iter()
            .flatten()
            .find(|name| *name != wanted)
            .map(|name| {
                format!(
                    "{judge} would refuse the class name {}; it must be {wanted}",
                    visible(name)
                )
            });
        package.into_iter().chain(class).collect()
    }

    pub fn qualified(&self, class: &str) -> String {
        self.package
            .as_ref()
            .map_or(class.to_string(), |package| format!("{package}.{class}"))
    }
}

fn takes_a_grid(source: &Source, index: usize) -> bool {
    let parameters = (index..index + 12)
        .map(|at| source.token(at))
        .take_while(|&token| token != ")");
    source.has_at(index, "snakesAndLadders (")
        && parameters.filter(|&token| token == "[").count() == 2
}

/// Keeps the first class found, unless a later one has the name that the judge wants.
fn prefer(chosen: &mut Option<String>, class: String, wanted: &str) {
    if chosen.is_none() || class == wanted {
        *chosen = Some(class);
    }
}

#[test]
fn the_entry_points_are_found_in_any_class() {
    let text = "// public class No\npackage a.b;\nclass Node { Class<?> c = Node.class; }\n\
        public final class 뱀 { public static void main(String[] a) { }\n\
        static class In { int snakesAndLadders(final int b[][]) { return 0; } } }";
    let outline = Outline::of(&Source::new(text.into(), "//"));
    assert_eq!(outline.public_class.as_deref(), Some("뱀"));
    assert_eq!(outline.qualified(outline.main.as_ref().unwrap()), "a.b.뱀");
    assert_eq!(outline.solver.as_deref(), Some("뱀$In"));
    assert!(text[..outline.imports_at].ends_with("a.b;"));
}
