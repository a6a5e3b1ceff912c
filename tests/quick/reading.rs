//! Input as people paste it: read rightly or refused, never misread.

use crate::common::{inputs, ladders, pairs_text, stdout, testdata, Random};
use ladders::parse;
use predicates::str::contains;
use std::fs;

const PAIRS: &str = "2 1\n4 61\n23 97\n63 20\n";
const GRID: &str = "[[-1,9,-1],[-1,-1,-1],[-1,8,-1]]";

fn assert_all_read_as(clean: &str, spellings: &[&str]) {
    let expected = parse(clean.as_bytes()).unwrap();
    for spelling in spellings {
        assert_eq!(
            parse(spelling.as_bytes()).as_ref(),
            Ok(&expected),
            "{spelling:?}"
        );
    }
}

#[test]
fn pair_lists_are_read_in_every_spelling() {
    assert_all_read_as(
        PAIRS,
        &[
            "2 1\r4 61\r23 97\r63 20",
            "2\n1\n4\n61\n23\n97\n63\n20\n",
            "2 1 4\n61 23 97 63\n20",
            "2 1/4 61/23 97/63 20",
            "2;1\n4;61;\n\"23\",\"97\"\n63.0,20.0\n,,\n",
            "2 1\nLadders:\n4 -> 61\n23->97\nSnakes:\n(63, 20)\n",
            "2 1 // counts\n4 61 # up 57\n/* 1 2\n3 4 */ 23 97\n63 20 #3",
            "Test case 12:\nInput: 2 1\n4 61\n23 97\n63 20\nExpected output: 4\n",
            "1번 예제\n2 1\n4 61\n23 97\n63 20\n정답 : 4",
            "2nd example\n2 1\n4 61\n23 97\n63 20\n### Output\n```text\n4\n```\n",
            "Input: 2 1 4 61 23 97 63 20, Output: 4",
            "2 1 4 61 23 97 63 20 ans: 4",
            "**Input:** 2 1\n4 61\n23 97\n63 20\n**Output:** 4\nExplanation: 1 -> 4 -> 61",
            "text = \"2 1\\n4 61\\n23 97\\n63 20\\n\"",
            "| 2 | 1 |\n|---|---|\n| 4 | 61 |\n| 23 | 97 |\n| 63 | 20 |",
            "２　１\u{2028}4\u{200b} 61\n23，97\n\u{feff}63 → 20",
            "seed: 7\nCase #1: 2 1 4 61 23 97 63 20",
            "Wrong answer on: 2 1 4 61 23 97 63 20",
            "Input: 2 1 4 61 23 97 63 20 (fails)",
            "it fails on 2 1 4 61 23 97 63 20 every time",
            "Case 3 2 1 4 61 23 97 63 20",
            "2 1 4 61 23 97 63 20 -> 4",
            "2 1\n4 61\n23 97\n63 20 → 4",
            "2 1\n4 61\n23 97\n63 20\n=> 4",
            "• 2 1\n• 4 61 [ladder]\n• 23 97 (긴 사다리)\n• 63 20",
            "print(\"1 2\")\n2 1 4 61 23 97 63 20",
            "1) 2 1 4 61 23 97 63 20",
            "1. 2 1\n2. 4 61\n3. 23 97\n4. 63 20",
            "# 2 1\n# 4 61\n# 23 97\n# 63 20",
            "/*\n * 2 1\n * 4 61\n * 23 97\n * 63 20\n */",
        ],
    );
}

#[test]
fn a_board_is_read_from_a_string_literal_in_any_language() {
    assert_all_read_as(
        PAIRS,
        &[
            "sys.stdin = io.StringIO(\"\"\"2 1\n4 61\n23 97\n63 20\"\"\".strip())",
            "data = '''\n2 1\n4 61\n23 97\n63 20'''.split()",
            r#"assert solve("2 1\n4 61\n23 97\n63 20\n") == 4"#,
            r#"check("2 1 4 61 23 97 63 20", 4);"#,
            r#"("2 1\r\n4 61\r\n23 97\r\n63 20\r\n", "4\n"),"#,
            r#"new ByteArrayInputStream("2 1\n4 61\n23 97\n63 20".getBytes());"#,
            "String s = \"2 1\\n\" +\n  \"4 61\\n\"\n + \"23 97\\n\" +\n \"63 20\";",
            "sb.append(\"2 1\\n\");\nsb.append(\"4 61\\n\");\nsb.append(\"23 97\\n63 20\");",
            "istringstream in(R\"(2 1\n4 61\n23 97\n63 20)\");",
            "let text = r#\"2 1\n4 61\n23 97\n63 20\"#;",
            "const input = `2 1\n4 61\n23 97\n63 20`.split(\"\\n\");",
            "in := strings.NewReader(`2 1\n4 61\n23 97\n63 20\n`)",
            "var text = @\"2 1\n4 61\n23 97\n63 20\";",
            r#"const lines = ["2 1", "4 61", "23 97", "63 20"];"#,
            r#"solve(["2 1", "4 61", "23 97", "63 20"]);"#,
            "./a.out <<EOF\n2 1\n4 61\n23 97\n63 20\nEOF",
            r#"printf '2 1\n4 61\n23 97\n63 20\n' | python3 my.py"#,
        ],
    );
}

#[test]
fn grids_are_read_in_every_spelling() {
    assert_all_read_as(
        GRID,
        &[
            "int board[3][3] = {{-1,9,-1},{-1,-1,-1},{-1,8,-1}};",
            "board := [3][3]int{{-1,9,-1},{-1,-1,-1},{-1,8,-1}}",
            "var b = new int[][] { new int[] {-1,9,-1}, new[] {-1,-1,-1}, new int[3] {-1,8,-1} };",
            "f(new int[3,3]{{-1,9,-1},{-1,-1,-1},{-1,8,-1}})",
            "arrayOf(intArrayOf(-1,9,-1), intArrayOf(-1,-1,-1), intArrayOf(-1,8,-1))",
            "let b: [[i32; 3]; 3] = [[-1i32,9,-1],[-1,-1,-1],[-1,8,-1]];",
            "vec![[-1,9,-1].to_vec(), [-1,-1,-1].to_vec(), [-1,8,-1].to_vec()]",
            "b: List[List[int]] = [(-1,9,-1), (-1,-1,-1), (-1,8,-1)]",
            "array([[-1.,  9., -1.],\n  [-1., -1., -1.],\n  [-1.,  8., -1.]], dtype=float32)",
            "[[-1  9 -1]\n [-1 -1 -1]\n [-1  8 -1]]",
            "'((-1 9 -1) (-1 -1 -1) (-1 8 -1))",
            "[|[|-1;9;-1|];[|-1;-1;-1|];[|-1;8;-1|]|]",
            "A = [-1 9 -1; -1 -1 -1; -1 8 -1]",
            "[-1, 9, -1]\n[-1, -1, -1]\n[-1, 8, -1]\n",
            "3 3\n–1 9 —1\n\n-1 -1 -1\n\n‐1 8 －1\nOutput\n2",
            "n = 3\n-1;9;-1\n-1;-1;-1\n-1;8;-1",
            "{\n \"board\": [\n[\"-1\",9,-1],[-1,-1,-1],[-1,8,-1]\n],\n \"expected\": -1\n}",
            "void test2() {\n assertEquals(2, s.go(new int[][]{{-1,9,-1},{-1,-1,-1},{-1,8,-1}}));\n}",
            "cases = [(\n [[-1,9,-1],[-1,-1,-1],[-1,8,-1]],\n 2,\n)]",
            "1) Input\nboard =\n[[-1,9,-1],[-1,-1,-1],[-1,8,-1]]\nOutput\n1\nExpected\n2\n2 <= n <= 20",
            "[[-1,9,-1],[-1,-1,-1],[-1,8,-1]]\nYou start at square 1 (at row 2, column 0).",
        ],
    );
}

#[test]
fn an_encoding_gives_the_same_board_or_the_advice_to_save_as_utf_8() {
    let text = format!("예제 입력 1\r\n{PAIRS}예제 출력 1\r\n4\r\n");
    let marked = format!("\u{feff}{text}");
    let cp949 = [
        b"\xC0\xD4\xB7\xC2 1\n",
        PAIRS.as_bytes(),
        b"\xC3\xE2\xB7\xC2 1\n4",
    ]
    .concat();
    let readable: [Vec<u8>; 2] = [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let unreadable: [Vec<u8>; 7] = [
        b"[[\x961,\x961],[\x961,3]]".to_vec(),
        b"-1 \x961\n\x961 3".to_vec(),
        b"[[-1,\x96 1],[-1,3]]".to_vec(),
        PAIRS.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked
            .chars()
            .flat_map(|c| u32::from(c).to_le_bytes())
            .collect(),
        PAIRS
            .bytes()
            .map(|byte| if byte == b' ' { 0xA0 } else { byte })
            .collect(),
        cp949,
    ];
    for bytes in unreadable {
        let error = parse(&bytes).unwrap_err().to_string();
        assert!(error.ends_with("save it as UTF-8"), "{error}");
    }
    for bytes in readable {
        assert_eq!(parse(&bytes), parse(PAIRS.as_bytes()), "{bytes:?}");
    }
}

#[test]
fn several_boards_of_either_format_come_in_order() {
    let small = "-1 -1\n-1 3\n";
    let text =
        format!("{PAIRS}[{GRID},{GRID}]\n{small}\n{small}2\n{small}Output:\n4\n2\n2\n1\n1\n1\n");
    ladders(&[])
        .write_stdin(text)
        .assert()
        .success()
        .stdout("4\n2\n2\n1\n1\n1\n");
}

#[test]
fn broken_or_ambiguous_input_is_refused_with_its_line_and_cause() {
    let cases = [
        ("1 1\n4 61\n63 20\n-1", 4, "bare number \"-1\""),
        ("1 1\n4 61\n63 20\nans: 4\n4", 5, "bare number"),
        ("1 1\n4 61\nl3 20\n63 20", 3, "\"l3 20\""),
        ("1 1\n4 61\n63 -20", 3, "\"-20\" is outside"),
        ("1 1\n4 61\n63 20 up", 3, "\"up\""),
        ("1 1\n4,,61\n63 20", 2, "empty cell"),
        ("3 1\n4 61\n\n1 1\n13 99\n7 2", 4, "do not line up"),
        ("2 3\n4 1\n", 1, "ends early"),
        ("1 1\r4 61\r63 2\u{1b}", 3, "\\u{1b}"),
        ("0 0 /* 1 1", 1, "never closed"),
        ("-1 -1\n-1 3\n-1 -1\n-1 3", 3, "not square"),
        ("3\n-1 -1\n-1 3", 1, "size"),
        ("-1 - 1\n-1 3", 1, "\"-\""),
        ("[-1,-1],[-1,3", 1, "never closed"),
        ("[[[-1,-1],[-1,3]],", 1, "never closed"),
        ("[[-1,-1],[-1,3]],[-1,2]]", 1, "outside a grid"),
        ("[[-1,-1],[-1,3}}", 1, "does not close"),
        ("[[-1,-1],null,[-1,3]]", 1, "row 2 is missing"),
        ("[[],[-1,-1],[-1,3]]", 1, "row 1 is empty"),
        ("[[x,y],\n[-1,-1],\n[-1,3]]", 1, "\"x\""),
        ("[[-1,-1],\n[NaN,3]]", 2, "\"NaN\""),
        ("[[-1,-1],[3],[-1,3]]", 1, "too short"),
        ("[[-1]*2]*2", 1, "\"*\""),
        ("vec![vec![-1; 2], vec![-1, 3]]", 1, "repetition"),
        ("vec![vec![-1; 2]; 2]", 1, "between rows"),
        ("[[-1,-1],[-1,4294967299]]", 1, "too large"),
        ("- 1 -1\n-1 3", 1, "bullet"),
        (
            "2\n2\n4 61\n23 97\n1\n63 20\n1\n5 9\n1\n8 2",
            1,
            "HackerRank",
        ),
        ("N = 2\narr[] = {1, 1, 13, 99, 7, 2}", 2, "GeeksforGeeks"),
        ("just words", 1, "no board"),
    ];
    for (text, line, cause) in cases {
        let error = parse(text.as_bytes()).expect_err(text);
        assert!(
            error.line() == line && error.to_string().contains(cause),
            "{text:?}: {error}"
        );
    }
}

#[test]
fn each_refused_file_gets_its_own_message_and_no_answer() {
    for input in inputs("pasted/refuse") {
        let cause = fs::read_to_string(input.with_extension("err")).unwrap();
        let refusal = ladders(&[input.to_str().unwrap()]).assert();
        refusal
            .code(2)
            .stdout("")
            .stderr(contains(cause.trim_end()));
    }
}

#[test]
fn a_late_error_withholds_the_earlier_answers() {
    ladders(&[])
        .write_stdin(format!("{PAIRS}{PAIRS}1 1\n"))
        .assert()
        .code(2)
        .stdout("");
}

#[test]
fn the_limits_are_exact() {
    let grid = |side: usize| vec!["-1 ".repeat(side); side].join("\n");
    assert_eq!(parse(grid(2000).as_bytes()).unwrap()[0].last(), 4_000_000);
    assert!(parse(grid(2001).as_bytes())
        .unwrap_err()
        .to_string()
        .contains("2000 x 2000"));
    let nested = |depth: usize| "[".repeat(depth - 2) + GRID + &"]".repeat(depth - 2);
    assert_eq!(parse(nested(64).as_bytes()), parse(GRID.as_bytes()));
    for depth in [65, 1_000_000] {
        assert!(parse(nested(depth).as_bytes())
            .unwrap_err()
            .to_string()
            .contains("64 deep"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_pipe_is_refused_under_a_memory_cap() {
    let script = "ulimit -v 1048576; yes '0 0' | \"$0\"";
    let run = assert_cmd::Command::new("sh")
        .args(["-c", script, crate::common::BINARY])
        .assert();
    run.code(2).stdout("").stderr(contains("256 MiB"));
}

#[test]
fn the_fast_path_and_the_general_reader_agree() {
    let mut random = Random(3);
    for _ in 0..3000 {
        let mut text = pairs_text(&random.table(100, 8)).into_bytes();
        let at = random.below(text.len());
        text[at] = b"0123456789 \n"[random.below(12)];
        let spaced = String::from_utf8_lossy(&text).replace('\n', " \n");
        assert_eq!(
            parse(&text).ok(),
            parse(spaced.as_bytes()).ok(),
            "{spaced:?}"
        );
    }
}

#[test]
fn mutated_inputs_are_answered_or_refused_without_a_panic() {
    let mut seeds = [inputs("pasted/accept"), inputs("pasted/refuse")].concat();
    seeds.push(testdata("leetcode/sample-1.in"));
    let seeds: Vec<Vec<u8>> = seeds.iter().map(|path| fs::read(path).unwrap()).collect();
    let alphabet = b"[]{}(),;:=-*/#\\\n\r 0129.n\"\xff\xfe\xe2\0";
    let mut random = Random(4);
    let mut answered = 0;
    for _ in 0..100_000 {
        let mut bytes = seeds[random.below(seeds.len())].clone();
        for _ in 0..1 + random.below(4) {
            let at = random.below(bytes.len() + 1);
            match random.below(5) {
                0 => bytes.truncate(at),
                1 => drop(bytes.drain(at..bytes.len().min(at + 2))),
                2 => drop(bytes.splice(at..at, seeds[random.below(seeds.len())].clone())),
                _ => bytes.insert(at, alphabet[random.below(alphabet.len())]),
            }
        }
        match parse(&bytes) {
            Ok(boards) => answered += boards.iter().filter_map(ladders::fewest_rolls).count(),
            Err(error) => assert!((1..=bytes.len() + 1).contains(&error.line()), "{bytes:?}"),
        }
    }
    assert!(
        answered > 1000,
        "the mutations leave too few boards readable"
    );
}

#[test]
fn a_number_in_brackets_above_a_board_is_its_title() {
    for board in [
        "1 1\n13 99\n7 2\n",
        "[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]\n",
        "-1 -1\n-1 3\n",
    ] {
        let answer = stdout(ladders(&[]).write_stdin(board));
        let titled = format!("[1]\n{board}\n(2):\n{board}");
        ladders(&[])
            .write_stdin(titled)
            .assert()
            .success()
            .stdout(answer.repeat(2))
            .stderr("");
    }
}

#[test]
fn the_note_on_unused_numbers_names_only_the_first_places() {
    let text = "1 1\n13 99\n7 2\n# 1 1 13 99 7 2\n".repeat(40);
    let note =
        "note: standard input, line 4, line 8, line 12, line 16, line 20 and 35 more places: \
        numbers there were not read as a board\n";
    ladders(&[])
        .write_stdin(text)
        .assert()
        .success()
        .stderr(note);
}
