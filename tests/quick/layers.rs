//! The layers of `src` import one way, and no files import each other in a circle.

use crate::common::{entries, testdata};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each module's path, as in "judge::cache", with its code up to its tests.
fn modules(folder: &Path, path: &str, found: &mut BTreeMap<String, String>) {
    for entry in entries(folder) {
        let name = entry.file_stem().unwrap().to_str().unwrap();
        let module = if name == "mod" {
            path.into()
        } else {
            format!("{path}::{name}")
        };
        if name.ends_with("tests") {
            continue;
        }
        if entry.is_dir() {
            modules(&entry, &module, found);
        } else if entry.extension().is_some_and(|end| end == "rs") {
            let text = fs::read_to_string(&entry).unwrap().replace("\r\n", "\n");
            let end = ["\n#[test]", "\n#[cfg(test)]\nmod tests {"].map(|mark| text.find(mark));
            found.insert(
                module,
                text[..end.into_iter().flatten().min().unwrap_or(text.len())].into(),
            );
        }
    }
}

/// The modules that the code names by a path from `crate` or `super`, or declares.
fn imports(module: &str, code: &str, all: &BTreeMap<String, String>) -> BTreeSet<String> {
    let parent = module.rsplit_once("::").unwrap().0;
    // Comments, inline modules and text that is added to a solution import nothing here.
    let lines = code.lines().filter(|line| {
        !["//", " use super", "use super::*"]
            .iter()
            .any(|sign| line.contains(sign))
    });
    let code = lines
        .collect::<String>()
        .replace("super::", &format!("{parent}::"));
    let code = code.replace("process::system", "process::unix");
    let mut found = BTreeSet::new();
    for (start, _) in code.match_indices("crate::") {
        let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
        let (path, rest) = code[start..].split_at(code[start..].find(|c| !is_in_path(c)).unwrap());
        let group = rest
            .strip_prefix('{')
            .map_or("", |rest| rest.split('}').next().unwrap());
        for item in group.split(',') {
            let full = format!("{path}{}::", item.trim());
            let owners = all
                .keys()
                .filter(|name| full.starts_with(&format!("{name}::")));
            found.extend(owners.max_by_key(|name| name.len()).cloned());
        }
    }
    let is_child = |name: &&String| name.rsplit_once("::").is_some_and(|(up, _)| up == module);
    found.extend(all.keys().filter(is_child).cloned());
    found.remove(module);
    found
}

fn import_graph() -> BTreeMap<String, BTreeSet<String>> {
    let mut all = BTreeMap::new();
    modules(&testdata("../src"), "crate", &mut all);
    all.retain(|name, _| !["lib", "main", "build"].contains(&&name["crate::".len()..]));
    all.iter()
        .map(|(name, code)| (name.clone(), imports(name, code, &all)))
        .collect()
}

#[test]
fn a_layer_imports_only_from_those_above_it() {
    let lib = fs::read_to_string(testdata("../src/lib.rs")).unwrap();
    let layer = |module: &str| lib.find(&format!("mod {};", module.split("::").nth(1).unwrap()));
    let graph = import_graph();
    assert!(graph["crate::cli::judge"].contains("crate::assess"));
    for (module, imported) in &graph {
        for other in imported {
            assert!(
                layer(other).unwrap() <= layer(module).unwrap(),
                "{module} imports {other}"
            );
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut graph = import_graph();
    assert!(graph["crate::judge::process_runner"].contains("crate::judge::solution"));
    // A file on a circle imports, and is imported by, another that is left.
    loop {
        let left: BTreeSet<String> = graph.keys().cloned().collect();
        let wanted: BTreeSet<String> = graph.values().flatten().cloned().collect();
        graph.retain(|name, imported| wanted.contains(name) && !imported.is_disjoint(&left));
        if graph.len() == left.len() {
            break;
        }
    }
    assert!(graph.is_empty(), "{graph:#?}");
}

#[test]
fn each_public_type_says_what_it_is() {
    let mut all = BTreeMap::new();
    modules(&testdata("../src"), "crate", &mut all);
    for (module, code) in all {
        let lines: Vec<&str> = code
            .lines()
            .filter(|line| !line.starts_with("#["))
            .collect();
        for pair in lines.windows(2) {
            let starts = ["pub struct ", "pub enum ", "pub trait ", "pub type "];
            let is_a_type = starts.iter().any(|start| pair[1].starts_with(start));
            assert!(
                !is_a_type || pair[0].starts_with("///"),
                "{module}: {}",
                pair[1]
            );
        }
    }
}
