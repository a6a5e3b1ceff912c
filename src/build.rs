//! Lists the golden inputs, so that `judge::cases` can embed them.

use std::path::PathBuf;
use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let mut table = String::from("&[\n");
    for problem in ["boj", "leetcode"] {
        let folder = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?)
            .join("testdata")
            .join(problem);
        println!("cargo:rerun-if-changed=testdata/{problem}");
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if let Some(name) = path
                .file_name()
                .and_then(|name| name.to_str()?.strip_suffix(".in"))
            {
                table += &format!("({problem:?}, {name:?}, include_bytes!({path:?})),\n");
            }
        }
    }
    Ok(fs::write(
        PathBuf::from(env::var("OUT_DIR")?).join("golden.rs"),
        table + "]",
    )?)
}
