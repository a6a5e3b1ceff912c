//! One real repair for each language and problem, within the default budget. That is in seconds, so
//! `make test-slow` runs these alone.

use crate::common::{can_run, edited, solution_text, Report, Scratch, LANGUAGES};

fn assert_a_short_die_is_mended_in_each_language(problem: &str) {
    for language in LANGUAGES {
        let path = format!("{problem}/AC/bfs.{}", language.extension);
        if !can_run(&path) {
            continue;
        }
        let right = solution_text(&path);
        let slip = match language.extension {
            "go" => ("square+6", "square+5"),
            _ => ("square + 6", "square + 5"),
        };
        let scratch = Scratch::new();
        let file = scratch.write(&path, edited(&path, &[slip]));
        let report = Report::of("fix", &[&file, "--seed", "1"]);
        assert_ne!(report.field("repair"), "null", "{path}: {report:?}");
        assert_eq!(report.field("source"), right, "{path}");
        let has_batches = !(cfg!(windows) && ["c", "cpp"].contains(&language.extension));
        let has_fallen_back = report.stderr.contains("one by one");
        assert_eq!(has_fallen_back, !has_batches, "{path}: {report:?}");
    }
}

#[test]
fn a_boj_file_is_repaired_in_batches_in_each_language() {
    assert_a_short_die_is_mended_in_each_language("boj");
}

#[test]
fn a_leetcode_file_is_repaired_in_batches_in_each_language() {
    assert_a_short_die_is_mended_in_each_language("leetcode");
}
