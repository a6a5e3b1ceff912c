//! The names that decide how a Java file is saved and started.

use crate::languages::cause::Advice;
use crate::languages::source::Source;
use crate::problems::Problem;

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
        if let ("package", Some(semicolon)) = (source.token(0), source.find(";")) {
            outline.package = Some((1..semicolon).map(|index| source.token(index)).collect());
            outline.imports_at = source.span(semicolon).end;
        }
        outline.read_classes(source);
        outline
    }

    fn read_classes(&mut self, source: &Source) {
        let mut scopes = Scopes::default();
        let mut is_public = false;
        for index in 0..source.tokens.len() {
            let next = source.token(index + 1);
            let name_follows =
                next.starts_with(|first: char| first.is_alphabetic() || "_$".contains(first));
            match source.token(index) {
                "public" if scopes.is_top_level() => is_public = true,
                "class" | "interface" | "enum" | "record" if name_follows => {
                    scopes.declared = Some(next);
                    if is_public && self.public_class.is_none() {
                        self.public_class = Some(next.into());
                    }
                }
                "void" if source.has_at(index + 1, "main (") => {
                    prefer(&mut self.main, scopes.class(), "Main")
                }
                "int" | "Integer" if takes_a_grid(source, index + 1) => {
                    prefer(&mut self.solver, scopes.class(), "Solution")
                }
                other => scopes.follow(other),
            }
        }
    }

    /// The class that the judge calls.
    pub fn entry_class(&self, problem: Problem) -> &str {
        let found = match problem {
            Problem::Boj => &self.main,
            Problem::LeetCode => &self.solver,
        };
        found.as_deref().unwrap_or(wanted_class(problem))
    }

    pub fn file_name(&self) -> String {
        format!("{}.java", self.public_class.as_deref().unwrap_or("Main"))
    }

    /// What the judge would refuse, although we can run it.
    pub fn refusals(&self, problem: Problem) -> Vec<Advice> {
        let mut advice = Vec::new();
        if self.package.is_some() {
            advice.push(Advice::HasPackageLine(problem));
        }
        let mut names = vec![self.entry_class(problem)];
        if problem == Problem::Boj {
            names.extend(self.public_class.as_deref());
        }
        let wanted = wanted_class(problem);
        if let Some(found) = names.into_iter().find(|&name| name != wanted) {
            advice.push(Advice::WrongClassName {
                problem,
                found: found.into(),
                wanted,
            });
        }
        advice
    }

    pub fn qualified(&self, class: &str) -> String {
        self.package
            .as_ref()
            .map_or(class.to_string(), |package| format!("{package}.{class}"))
    }
}

/// The classes that are open at some point of a Java or Kotlin file.
#[derive(Default)]
pub struct Scopes<'a> {
    /// The class whose body the next brace opens.
    pub declared: Option<&'a str>,
    /// One entry for each open brace: the class whose body it opens, if any.
    open: Vec<Option<&'a str>>,
}

impl Scopes<'_> {
    pub fn follow(&mut self, token: &str) {
        if token == "{" {
            self.open.push(self.declared.take());
        } else if token == "}" {
            self.open.pop();
        }
    }

    pub fn is_top_level(&self) -> bool {
        self.open.is_empty()
    }

    /// The JVM's name for the innermost class.
    pub fn class(&self) -> String {
        let names: Vec<&str> = self.open.iter().flatten().copied().collect();
        names.join("$")
    }
}

/// Whether some `main` is not plainly `public static void main(String...)`.
pub fn has_unusual_main(source: &Source) -> bool {
    source.find_all("void main (").any(|void| {
        let has_modifiers = source.has_at(void.saturating_sub(2), "public static");
        let parameters = source.parameters_from(void + 3);
        let takes_strings =
            matches!(&parameters[..], [only] if only[0] == "String" && only.len() > 2);
        !has_modifiers || !takes_strings
    })
}

fn wanted_class(problem: Problem) -> &'static str {
    match problem {
        Problem::Boj => "Main",
        Problem::LeetCode => "Solution",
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
    let outline = Outline::of(&Source::new(text.into(), &super::JAVA.syntax.lexicon));
    assert_eq!(outline.public_class.as_deref(), Some("뱀"));
    assert_eq!(outline.qualified(outline.main.as_ref().unwrap()), "a.b.뱀");
    assert_eq!(outline.solver.as_deref(), Some("뱀$In"));
    assert!(text[..outline.imports_at].ends_with("a.b;"));
}
