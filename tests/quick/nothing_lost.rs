//! The reader's promise: every board is answered rightly, refused, or named in a note by its line.

use crate::common::{grid_text, ladders, oracle, pairs_text, Random};
use predicates::str::contains;

const BEFORE: [&str; 26] = [
    "",
    "",
    "Input: ",
    "Wrong answer on: ",
    "Test case # 1: ",
    "Case #2: ",
    "Output for ",
    "# ",
    "// ",
    "/* ",
    "x = solve(\"",
    "f(\"\"\"",
    "r#\"",
    "입력: ",
    "정답이 틀린 입력 ",
    "반례 ",
    "예제 입력 1\n",
    "1.\n",
    "2) ",
    "- ",
    "> ",
    "Expected 4 for ",
    "see http://judge/1 ",
    "```\n",
    "Explanation: try ",
    "결과: ",
];
const AFTER: [&str; 16] = [
    "",
    "",
    "",
    " (fails)",
    " (틀림)",
    " -> 4",
    " */",
    "\")",
    "\"\"\")",
    "\"#;",
    " is the board",
    " 입니다",
    "\n```",
    "\nOutput: 4",
    " // why?",
    "\n출력\n4",
];
const LINE_BREAKS: [&str; 9] = ["\n", "\n", " ", " ", " / ", "\\n", "\n# ", "\n// ", ", "];

/// A board's text without its last line break, and its answer.
fn board(random: &mut Random) -> (String, String) {
    let side = [2, 3, 4, 10, 10, 10][random.below(6)];
    let mut table: Vec<usize> = (0..=side * side).collect();
    let text = if side == 10 {
        (table[2 + random.below(40)], table[60 + random.below(20)]) =
            (82 + random.below(18), 43 + random.below(15));
        pairs_text(&table)
            .trim_end()
            .replace('\n', LINE_BREAKS[random.below(LINE_BREAKS.len())])
    } else {
        table[2 + random.below(2)] = 1 + random.below(side * side);
        grid_text(side, &table)
            .trim_end()
            .replace("], ", ["], ", "],\n"][random.below(2)])
    };
    (text, oracle(&table).unwrap().to_string())
}

/// The lines that a note names.
fn noted_lines(stderr: &str) -> Vec<usize> {
    let note = stderr
        .lines()
        .find(|line| line.contains("were not read"))
        .unwrap_or_default();
    let numbers = |part: &str| {
        part.split([' ', ':'])
            .filter_map(|word| word.parse().ok())
            .collect::<Vec<usize>>()
    };
    let ranges = note.split(',').map(numbers).filter(|ends| !ends.is_empty());
    ranges
        .flat_map(|ends| ends[0]..=ends[ends.len() - 1])
        .collect()
}

#[test]
fn boards_among_labels_prose_comments_and_code_are_answered_refused_or_noted() {
    let mut random = Random(12);
    let mut outcomes = [0; 3];
    for _ in 0..1200 {
        let mut text = String::new();
        let mut boards = Vec::new();
        for _ in 0..1 + random.below(3) {
            let (board, answer) = board(&mut random);
            text += BEFORE[random.below(BEFORE.len())];
            let first_line = 1 + text.matches('\n').count();
            boards.push((
                first_line..=first_line + board.matches('\n').count(),
                answer,
            ));
            text += &(board + AFTER[random.below(AFTER.len())] + "\n");
        }
        let output = ladders(&[]).write_stdin(&*text).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        if output.status.code() == Some(2) {
            assert!(stdout.is_empty() && stderr.contains("line "), "{text}");
            outcomes[0] += 1;
            continue;
        }
        // The boards that are not noted must be answered, in order, and nothing else may be.
        let noted = noted_lines(&stderr);
        let answers = Vec::from_iter(stdout.lines());
        let is_noted =
            |lines: &std::ops::RangeInclusive<usize>| noted.iter().any(|line| lines.contains(line));
        let fits = |chosen: usize| {
            let is_chosen = |index: usize| chosen >> index & 1 == 1;
            let expected = (0..boards.len())
                .filter(|&index| is_chosen(index))
                .map(|index| &boards[index].1);
            expected.eq(&answers)
                && (0..boards.len()).all(|index| is_chosen(index) || is_noted(&boards[index].0))
        };
        assert!((0..1 << boards.len()).any(fits), "{text}\n{stdout}{stderr}");
        outcomes[1 + usize::from(answers.len() == boards.len())] += 1;
    }
    let [refused, noted, all_read] = outcomes;
    assert!(refused > 50 && noted > 50 && all_read > 400, "{outcomes:?}");
}

#[test]
fn a_board_in_a_comment_is_noted_when_there_is_another() {
    let text = "# 1 1\n# 2 99\n# 50 3\n1 1 13 99 7 2\n// [[-1,-1],[-1,3]]\n";
    let run = ladders(&[])
        .write_stdin(text)
        .assert()
        .success()
        .stdout("4\n");
    run.stderr(contains(
        "line 1 to line 3, line 5: numbers there were not read",
    ));
    let panel =
        "Wrong Answer\n180 / 215 testcases passed\nint b[2][2] = {{-1,-1},{-1,3}};\nOutput\n5";
    ladders(&[])
        .write_stdin(panel)
        .assert()
        .success()
        .stdout("1\n")
        .stderr("");
}

/// Each of these would take hours if the work grew with the square of the length.
#[test]
fn long_lines_of_near_boards_are_read_to_their_end() {
    for piece in [
        "x 1 1 ans ",
        "x 1 2\" ",
        "(a ",
        "9 9 ",
        "x \"1 1\" ",
        "# 1 ",
    ] {
        let text = format!("word {}\n[[-1,-1],[-1,3]]", piece.repeat(100_000));
        let read = ladders::parse(text.as_bytes());
        assert!(
            read.as_ref()
                .map_or_else(|error| error.line() == 1, |boards| boards.len() == 1),
            "{piece}"
        );
    }
}
