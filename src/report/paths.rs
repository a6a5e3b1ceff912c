//! The paths in a table.

use crate::support::text::{head, tail, width};
use std::path::{is_separator, Path, PathBuf, MAIN_SEPARATOR};

const WIDEST_PATH: usize = 30;
const WIDEST_MEMBER: usize = 10;
const GAP: &str = "..";

pub fn common_folder(files: &[&Path]) -> PathBuf {
    let Some(first) = files.first() else {
        return PathBuf::new();
    };
    let holds_all = |folder: &&Path| files.iter().all(|file| file.starts_with(folder));
    first
        .ancestors()
        .skip(1)
        .find(holds_all)
        .unwrap_or(Path::new(""))
        .into()
}

/// Keeps the first folder, which names the member, and the file's name. The folders between go.
pub fn shortened(path: &str) -> String {
    if width(path) <= WIDEST_PATH {
        return path.into();
    }
    let Some((member, rest)) = path.split_once(is_separator) else {
        return without_middle(path, WIDEST_PATH);
    };
    let (between, file) = match rest.rsplit_once(is_separator) {
        Some((_, file)) => (format!("{MAIN_SEPARATOR}{GAP}{MAIN_SEPARATOR}"), file),
        None => (MAIN_SEPARATOR.to_string(), rest),
    };
    let room = WIDEST_PATH - between.len();
    let member = without_middle(member, room.saturating_sub(width(file)).max(WIDEST_MEMBER));
    let file = without_middle(file, room - width(&member));
    format!("{member}{between}{file}")
}

fn without_middle(name: &str, columns: usize) -> String {
    if width(name) <= columns {
        return name.into();
    }
    let room = columns - GAP.len();
    let start = head(name, room.div_ceil(2));
    format!("{start}{GAP}{}", tail(name, room - width(start)))
}

#[cfg(unix)]
#[test]
fn a_long_path_keeps_its_member_and_its_file() {
    for (path, expected) in [
        ("week 2/16928.py", "week 2/16928.py"),
        (
            "member-number-two/baekjoon/gold/16928/Main.java",
            "member-number-two/../Main.java",
        ),
        (
            "하나/백준/Gold/16928. 뱀과 사다리 게임/뱀과 사다리 게임.cc",
            "하나/../뱀과 사다리 게임.cc",
        ),
        (
            "a-very-long-member-1/0909-snakes-and-ladders-2.py",
            "a-ve..er-1/0909-snak..ers-2.py",
        ),
    ] {
        assert_eq!(shortened(path), expected);
    }
}
