//! Carries out a recipe, unless the cache has the result.

use super::cache;
use crate::languages::{run_tool, Recipe, DEPENDENCY_LIST, PRECOMPILED_FOLDER};
use crate::support::error::{cannot, Result};
use crate::support::pool::Cancel;
use crate::support::scratch::Scratch;
use std::fs;
use std::path::{Path, PathBuf, MAIN_SEPARATOR};

pub struct Build {
    pub folder: PathBuf,
    /// Holds the folder where it could not be moved into the cache.
    _uncached: Option<Scratch>,
}

/// The error is the compiler's message.
pub type Built = std::result::Result<Build, String>;

pub fn key(recipe: &Recipe) -> String {
    cache::key((&recipe.files, &recipe.steps, &recipe.tool_version))
}

pub fn cached(recipe: &Recipe) -> Option<Build> {
    let folder = cache::folder()?.join(key(recipe));
    cache::is_sound(&folder).then_some(Build {
        folder,
        _uncached: None,
    })
}

pub fn build(recipe: &Recipe, cancel: Cancel) -> Result<Built> {
    if let Some(build) = cached(recipe) {
        return Ok(Ok(build));
    }
    if let Some(shared) = &recipe.precompiled {
        precompile_when_due(shared, recipe, cancel);
    }
    compile(recipe, cancel)
}

/// Precompiling takes longer than one build, so it waits until a second file or an edit shows
/// that there will be more. If it fails, it is not tried again.
fn precompile_when_due(shared: &Recipe, recipe: &Recipe, cancel: Cancel) {
    const FAILED: &str = "failed";
    let topic = ("first wanted by", key(shared));
    let this_build = key(recipe);
    match cache::recall(&topic) {
        None => cache::remember(&topic, &this_build),
        Some(first) if first == this_build || first == FAILED => {}
        Some(_) => {
            if matches!(build(shared, cancel), Ok(Err(_))) {
                cache::remember(&topic, FAILED);
            }
        }
    }
}

/// Builds afresh, and stores the result.
pub fn compile(recipe: &Recipe, cancel: Cancel) -> Result<Built> {
    let cache = cache::folder();
    let staging = match cache.as_deref().map(Scratch::inside) {
        Some(Ok(staging)) => staging,
        _ => Scratch::new()?,
    };
    if let Some(message) = run_steps(recipe, staging.path(), cancel)? {
        let prefix = format!("{}{MAIN_SEPARATOR}", staging.path().display());
        return Ok(Err(message.replace(&prefix, "")));
    }
    if let (Some(cache), Some(())) = (
        cache,
        cache::seal(staging.path(), dependencies(staging.path())),
    ) {
        cache::evict(&cache);
        let folder = cache.join(key(recipe));
        if folder.exists() && !cache::is_sound(&folder) {
            let _ = fs::remove_dir_all(&folder);
        }
        // A rename is atomic. If another run's got there first, ours serves this run and then goes.
        if fs::rename(staging.path(), &folder).is_ok() {
            return Ok(Ok(Build {
                folder,
                _uncached: None,
            }));
        }
    }
    Ok(Ok(Build {
        folder: staging.path().into(),
        _uncached: Some(staging),
    }))
}

/// Returns the message of the step that failed, if one did.
fn run_steps(recipe: &Recipe, folder: &Path, cancel: Cancel) -> Result<Option<String>> {
    for (name, content) in &recipe.files {
        let path = folder.join(name);
        let parent = fs::create_dir_all(path.parent().unwrap_or(folder));
        parent
            .and_then(|()| fs::write(&path, content))
            .map_err(cannot("write", &path))?;
    }
    let precompiled = recipe.precompiled.as_deref().and_then(cached);
    let temporary = Scratch::inside(folder)?;
    for mut step in recipe.steps.iter().cloned() {
        let placeholder = step
            .words
            .iter_mut()
            .find(|word| *word == PRECOMPILED_FOLDER);
        if let (Some(word), Some(build)) = (placeholder, &precompiled) {
            *word = build.folder.clone().into();
        }
        let run = run_tool(&step, folder, temporary.path(), cancel)?;
        if let (false, Some(errors)) = (run.succeeded, (recipe.real_errors)(&run.message)) {
            return Ok(Some(errors));
        }
    }
    Ok(None)
}

/// The files outside the build folder that the compiler says it has read.
fn dependencies(folder: &Path) -> Vec<String> {
    let list = fs::read_to_string(folder.join(DEPENDENCY_LIST)).unwrap_or_default();
    let list = list
        .replace("\\ ", "\0")
        .replace("\\#", "#")
        .replace("$$", "$");
    let paths = list.split_whitespace().map(|path| path.replace('\0', " "));
    let is_outside =
        |path: &Path| path.is_absolute() && !path.starts_with(folder) && path.is_file();
    paths.filter(|path| is_outside(path.as_ref())).collect()
}
