//! The names that decide how a Java file is saved and started.

use crate::languages::cause::Advice;
use crate::problems::Problem;
use crate::source::Source;

const CLASS_KEYWORDS: [&str; 4] = ["class", "interface", "enum", "record"];

/// Where a Java file is entered. Nested classes are named as the JVM names them: `Outer$Inner`.
#[derive(Default)]
pub struct Entry {
    pub package: Option<String>,
    /// The first offset at which an import may stand.
    pub imports_at: usize,
    pub public_class: Option<String>,
    /// The classes that declare `main` and `snakesAndLadders`.
    pub main: Option<String>,
    pub solver: Option<String>,
}

impl Entry {
    pub fn of(source: &Source) -> Entry {
        let mut entry = Entry::default();
        if let ("package", Some(semicolon)) = (source.token(0), source.find(";")) {
            entry.package = Some((1..semicolon).map(|index| source.token(index)).collect());
            entry.imports_at = source.span(semicolon).end;
        }
        entry.read_classes(source);
        entry
    }

    fn read_classes(&mut self, source: &Source) {
        let class_at = |token: usize| source.classes_around(token, &CLASS_KEYWORDS).join("$");
        for main in source.find_all("void main (") {
            prefer(&mut self.main, class_at(main), "Main");
        }
        for result in source.find_each(&["int", "Integer"]) {
            if takes_a_grid(source, result + 1) {
                prefer(&mut self.solver, class_at(result), "Solution");
            }
        }
        let public = source
            .find_all("public")
            .find(|&token| class_at(token).is_empty());
        let keyword = public.and_then(|public| {
            (public..source.tokens.len())
                .find(|&token| CLASS_KEYWORDS.contains(&source.token(token)))
        });
        self.public_class = keyword
            .and_then(|keyword| source.name_after(keyword))
            .map(String::from);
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

/// Whether some `main` is not plainly `public static void main(String...)`.
pub fn has_unusual_main(source: &Source) -> bool {
    source.find_all("void main (").any(|void| {
        let has_modifiers = source.has_before(void, "public static");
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
    let entry = Entry::of(&Source::new(text.into(), &super::JAVA.syntax.lexicon));
    assert_eq!(entry.public_class.as_deref(), Some("뱀"));
    assert_eq!(entry.qualified(entry.main.as_ref().unwrap()), "a.b.뱀");
    assert_eq!(entry.solver.as_deref(), Some("뱀$In"));
    assert!(text[..entry.imports_at].ends_with("a.b;"));
}
