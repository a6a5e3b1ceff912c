//! One right and one wrong solution for each compiler that is installed and quick.

use crate::common::{all_solutions, can_run, extension, in_parallel, solution, Report, LANGUAGES};

#[test]
fn each_quick_compiler_accepts_a_right_solution_and_rejects_a_wrong_one() {
    let files = all_solutions();
    let mut chosen = Vec::new();
    for (language, ..) in LANGUAGES
        .into_iter()
        .filter(|&(end, .., quick)| quick && can_run(end))
    {
        for verdict in ["AC", "WA"] {
            let is_it = |file: &&String| {
                extension(file) == language && file.contains(verdict) && !file.contains("other-")
            };
            chosen.push((solution(files.iter().find(is_it).unwrap()), verdict));
        }
    }
    in_parallel(&chosen, |(file, verdict)| {
        Report::of("test", &[file]).expect(verdict).code
    });
}
