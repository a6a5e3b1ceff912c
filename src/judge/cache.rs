//! Builds a recipe in a private cache, keyed by its files, flags and compiler.

use crate::languages::tool::run_tool;
use crate::languages::Recipe;
use crate::support::error::{cannot, fail, Result};
use crate::support::scratch::{private_folders, Scratch};
use crate::support::text::{cut, visible_lines};
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

/// Marks a finished build, and by its date, the last use.
const STAMP: &str = "ladders-build";
const KEPT_UNUSED: Duration = Duration::from_secs(7 * 24 * 60 * 60);

pub struct Build {
    pub folder: PathBuf,
    /// Holds the folder where there is no cache to move it to.
    _uncached: Option<Scratch>,
}

/// The inner error is the compiler's message.
pub fn build(recipe: &Recipe) -> Result<std::result::Result<Build, String>> {
    let cache = cache_folder();
    let entry = cache.as_ref().map(|cache| cache.join(key(recipe)));
    if let Some(entry) = entry.as_ref().filter(|entry| entry.join(STAMP).is_file()) {
        let _ = fs::write(entry.join(STAMP), "used");
        return Ok(Ok(Build { folder: entry.clone(), _uncached: None }));
    }
    let staging = match cache.as_deref().map(Scratch::inside) {
        Some(Ok(staging)) => staging,
        _ => Scratch::new()?,
    };
    if let Some(message) = compile(recipe, staging.path())? {
        return Ok(Err(message.replace(&format!("{}/", staging.path().display()), "")));
    }
    fs::write(staging.path().join(STAMP), "built").map_err(cannot("write in", staging.path()))?;
    cache.iter().for_each(|cache| remove_unused(cache));
    // A rename is atomic. If another run's got there first, ours serves this run and then goes.
    Ok(Ok(match entry {
        Some(entry) if fs::rename(staging.path(), &entry).is_ok() => {
            Build { folder: entry, _uncached: None }
        }
        _ => Build { folder: staging.path().into(), _uncached: Some(staging) },
    }))
}

fn compile(recipe: &Recipe, folder: &Path) -> Result<Option<String>> {
    for (name, content) in &recipe.files {
        let path = folder.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, content));
        written.map_err(cannot("write", &path))?;
    }
    let mut first_message = None;
    for attempt in &recipe.attempts {
        let run = run_tool(attempt, Some(folder), folder)?;
        if run.succeeded {
            return Ok(None);
        }
        let is_machine_trouble =
            ["error: linker `", "No space left on device"].iter().any(|s| run.message.contains(s));
        if run.message.trim().is_empty() || is_machine_trouble {
            return fail(format!(
                "the compiler does not work here\n{}",
                visible_lines(&cut(&run.message, 600))
            ));
        }
        if !(recipe.is_worth_another_attempt)(&run.message) {
            return Ok(Some(run.message));
        }
        first_message.get_or_insert(run.message);
    }
    Ok(first_message)
}

fn key(recipe: &Recipe) -> String {
    let half = |salt: u8| {
        let mut hasher = DefaultHasher::new();
        (salt, &recipe.files, &recipe.attempts, &recipe.compiler_version).hash(&mut hasher);
        hasher.finish()
    };
    format!("{:016x}{:016x}", half(0), half(1))
}

fn cache_folder() -> Option<PathBuf> {
    let absolute = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let in_home = || Some(absolute("HOME")?.join(".cache"));
    let folder = absolute("XDG_CACHE_HOME")
        .or_else(|| absolute("LOCALAPPDATA"))
        .or_else(in_home)?
        .join("ladders");
    private_folders().recursive(true).create(&folder).ok().map(|()| folder)
}

/// Every edit makes a new build, so old ones must go. Only folders with our stamp are touched.
fn remove_unused(cache: &Path) {
    for entry in fs::read_dir(cache).into_iter().flatten().flatten() {
        let age = fs::metadata(entry.path().join(STAMP))
            .ok()
            .and_then(|stamp| stamp.modified().ok()?.elapsed().ok());
        if age.is_some_and(|age| age > KEPT_UNUSED) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
