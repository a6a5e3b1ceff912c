//! Lists the golden inputs, so that `judge::cases` can embed them.

use std::path::PathBuf;
use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let testdata = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("testdata");
    let mut rows = String::new();
    for problem in ["boj", "leetcode"] {
        println!("cargo:rerun-if-changed=testdata/{problem}");
        for entry in fs::read_dir(testdata.join(problem))? {
            let path = entry?.path();
            let file_name = path.file_name().unwrap_or_default().to_string_lossy();
            if let Some(name) = file_name.strip_suffix(".in") {
                rows += &format!("({problem:?}, {name:?}, include_bytes!({path:?})),\n");
            }
        }
    }
    let table = PathBuf::from(env::var("OUT_DIR")?).join("golden.rs");
    fs::write(table, format!("&[\n{rows}]"))?;
    Ok(())
}
