//! Carries out a recipe, unless the cache has the result.

use super::cache;
use crate::languages::{run_tool, says, Recipe, DEPENDENCY_LIST, PRECOMPILED_FOLDER};
use crate::process::CommandLine;
use crate::support::error::{cannot, fail, Result};
use crate::support::pool::Cancel;
use crate::support::scratch::Scratch;
use crate::support::text::visible;
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf, MAIN_SEPARATOR};

/// What the steps of a build have printed, although they succeeded.
const WARNINGS: &str = "ladders-warnings";

/// The folder that holds a built program.
pub struct Build {
    pub folder: PathBuf,
    /// Holds the folder where it could not be moved into the cache.
    _uncached: Option<Scratch>,
}

impl Build {
    pub fn warnings(&self) -> String {
        fs::read_to_string(self.folder.join(WARNINGS)).unwrap_or_default()
    }

    pub fn users_headers(&self) -> Vec<String> {
        dependencies(&self.folder)
    }

    fn in_cache(folder: PathBuf) -> Build {
        Build {
            folder,
            _uncached: None,
        }
    }

    fn temporary(scratch: Scratch) -> Build {
        Build {
            folder: scratch.path().into(),
            _uncached: Some(scratch),
        }
    }
}

/// The error is the compiler's message.
pub type Built = std::result::Result<Build, String>;

/// `build` or `build_throwaway`.
pub type Builder = fn(&Recipe, Cancel) -> Result<Built>;

pub fn key(recipe: &Recipe) -> String {
    cache::key((&recipe.files, &recipe.steps, &recipe.tool_version))
}

fn cached(recipe: &Recipe) -> Option<Build> {
    let folder = cache::folder()?.join(key(recipe));
    cache::is_sound(&folder).then(|| Build::in_cache(folder))
}

pub fn build(recipe: &Recipe, cancel: Cancel) -> Result<Built> {
    if let Some(build) = cached(recipe) {
        return Ok(Ok(build));
    }
    if let Some(shared) = due_for_precompiling(recipe) {
        precompile(shared, cancel);
    }
    let in_cache = cache::folder().and_then(|cache| Scratch::inside(&cache).ok());
    let staging = match in_cache {
        Some(staging) => staging,
        None => Scratch::new()?,
    };
    let built = run_steps(recipe, staging.path(), cancel)?;
    if built.is_ok() {
        record_first_use(recipe);
    }
    Ok(built.map(|()| store(recipe, staging)))
}

/// Builds in a folder that goes when the build is dropped. Nothing is added to the cache.
pub fn build_throwaway(recipe: &Recipe, cancel: Cancel) -> Result<Built> {
    let scratch = Scratch::new()?;
    let built = run_steps(recipe, scratch.path(), cancel)?;
    Ok(built.map(|()| Build::temporary(scratch)))
}

/// In place of the first user of a shared part: it cannot be built, and is not tried again.
const FAILED: &str = "failed";

fn first_user_of(shared: &Recipe) -> impl Hash {
    ("first wanted by", key(shared))
}

fn record_first_use(recipe: &Recipe) {
    let Some(shared) = &recipe.precompiled else {
        return;
    };
    if cache::recall(first_user_of(shared)).is_none() {
        cache::remember(first_user_of(shared), &key(recipe));
    }
}

/// Precompiling takes longer than one build, and much room. So it waits until one file has
/// compiled, and a second file or an edit shows that there will be more.
fn due_for_precompiling(recipe: &Recipe) -> Option<&Recipe> {
    let shared = recipe.precompiled.as_deref()?;
    let first_user = cache::recall(first_user_of(shared))?;
    let is_due = first_user != key(recipe) && first_user != FAILED && cached(shared).is_none();
    is_due.then_some(shared)
}

/// Whether `build` would begin with the shared part.
pub fn will_precompile(recipe: &Recipe) -> bool {
    due_for_precompiling(recipe).is_some() && cached(recipe).is_none()
}

fn precompile(shared: &Recipe, cancel: Cancel) {
    if let Ok(Err(_message)) = build(shared, cancel) {
        cache::remember(first_user_of(shared), FAILED);
    }
}

/// Moves a finished build into the cache, if it can.
fn store(recipe: &Recipe, staging: Scratch) -> Build {
    let Some(cache) = cache::folder() else {
        return Build::temporary(staging);
    };
    if cache::seal(staging.path(), dependencies(staging.path())).is_none() {
        return Build::temporary(staging);
    }
    cache::evict(&cache);
    let folder = cache.join(key(recipe));
    if folder.exists() && !cache::is_sound(&folder) {
        let _ = fs::remove_dir_all(&folder);
    }
    // A rename is atomic. If another run's got there first, ours serves this run and then goes.
    match fs::rename(staging.path(), &folder) {
        Ok(()) => Build::in_cache(folder),
        Err(_) => Build::temporary(staging),
    }
}

/// The inner error is the message of the step that failed.
fn run_steps(
    recipe: &Recipe,
    folder: &Path,
    cancel: Cancel,
) -> Result<std::result::Result<(), String>> {
    for file in &recipe.files {
        let path = folder.join(&file.name);
        fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(cannot("write", &path))?;
        fs::write(&path, &file.content).map_err(cannot("write", &path))?;
    }
    let precompiled = recipe.precompiled.as_deref().and_then(cached);
    let temporary = Scratch::inside(folder)?;
    for step in &recipe.steps {
        let step = with_shared_folder(step, precompiled.as_ref());
        let run = run_tool(&step, folder, temporary.path(), cancel)?;
        if run.succeeded {
            let path = folder.join(WARNINGS);
            fs::write(&path, run.message).map_err(cannot("write", &path))?;
            continue;
        }
        if let Some(line) = run.message.lines().find(|line| tells_of_a_full_disk(line)) {
            return fail(format!("the disk is full: {}", visible(line.trim())));
        }
        if let Some(errors) = (recipe.real_errors)(&run.message) {
            let prefix = format!("{}{MAIN_SEPARATOR}", folder.display());
            return Ok(Err(errors.replace(&prefix, "")));
        }
    }
    Ok(Ok(()))
}

fn tells_of_a_full_disk(message: &str) -> bool {
    let phrases = [
        "space left on device",
        "quota exceeded",
        "not enough space on the disk",
    ];
    says(message, &phrases)
}

/// Puts the folder of the shared build, if there is one, in place of the word that stands for it.
fn with_shared_folder(command: &CommandLine, shared: Option<&Build>) -> CommandLine {
    let mut command = command.clone();
    let placeholder = command
        .words
        .iter_mut()
        .find(|word| *word == PRECOMPILED_FOLDER);
    if let (Some(word), Some(shared)) = (placeholder, shared) {
        *word = shared.folder.clone().into();
    }
    command
}

/// The files outside the build folder that the compiler says it has read.
fn dependencies(folder: &Path) -> Vec<String> {
    let list = fs::read_to_string(folder.join(DEPENDENCY_LIST)).unwrap_or_default();
    // In make's format, spaces separate the paths, and a space inside one is escaped.
    const INNER_SPACE: &str = "\0";
    let list = list
        .replace("\\ ", INNER_SPACE)
        .replace("\\#", "#")
        .replace("$$", "$");
    let paths = list
        .split_whitespace()
        .map(|path| path.replace(INNER_SPACE, " "));
    let is_outside =
        |path: &Path| path.is_absolute() && !path.starts_with(folder) && path.is_file();
    paths.filter(|path| is_outside(path.as_ref())).collect()
}
