//! The words for each named mistake.

use super::locale::Phrase;
use crate::assess::Counterexample;
use crate::mistakes::Mistake;
use crate::problems::Problem;
use Fits::{Any, Boj, NoQueue, Queue, Word};

/// What is said of one mistake.
pub struct Words {
    name: &'static str,
    /// A clause that says by which rule the program plays.
    pub rule: Phrase,
    /// Up to three, each on one line. Behaviour cannot tell which it is.
    pub causes: &'static [Cause],
}

/// A way to make a mistake in code.
pub type Cause = (Fits, Phrase);

/// What a program must have for a cause to apply to it.
#[derive(Clone, Copy)]
pub enum Fits {
    Any,
    /// It reads pairs and prints its answer.
    Boj,
    Queue,
    NoQueue,
    /// Its code has one of these phrases.
    Word(&'static [&'static str]),
}

impl Fits {
    /// A command has no source, and is taken for the usual search with a queue.
    pub fn allows(self, found: &Counterexample) -> bool {
        let source = found.source.as_ref();
        match self {
            Any => true,
            Boj => found.failure.puzzle.problem == Problem::Boj,
            Queue => !found.lacks_a_queue,
            NoQueue => found.lacks_a_queue,
            Word(phrases) => source.map_or(true, |source| source.has_any(phrases)),
        }
    }
}

const HEAPS: Fits = Word(&[
    "heappop",
    "PriorityQueue",
    "priority_queue",
    "BinaryHeap",
    "heap",
    "MinHeap",
]);

pub fn words_for(mistake: &Mistake) -> &'static Words {
    let found = WORDS.iter().find(|words| words.name == mistake.name);
    found.expect("a test has looked up every mistake")
}

const WORDS: &[Words] = &[
    Words {
        name: "constant-output",
        rule: Phrase(
            "it gives the same output for every board",
            "어떤 보드를 넣어도 출력이 같습니다",
        ),
        causes: &[],
    },
    Words {
        name: "requeues-jump-ends",
        rule: Phrase(
            "it is slow where snakes lead back, since a snake's end is queued again each time that it is reached",
            "뱀의 도착 칸에 닿을 때마다 그 칸을 큐에 다시 넣어서, 뱀이 되돌아오는 보드에서 느립니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "The square landed on is tested, but the jump's end is used. Jump, then test.",
                "방문 검사는 밟은 칸에 하고, 큐에는 이동한 칸을 넣습니다. 이동한 뒤 검사하세요.",
            ),
        )],
    },
    Words {
        name: "queues-copies",
        rule: Phrase(
            "it is slow where many routes lead to a square, since the square is taken up once for each of them",
            "한 칸을 그 칸에 오는 경로마다 다시 처리해서, 경로가 많은 보드에서 느립니다",
        ),
        causes: &[
            (
                Queue,
                Phrase(
                    "A square is marked when it leaves the queue. Mark it when it enters.",
                    "큐에서 꺼낼 때 방문 처리를 합니다. 큐에 넣을 때 하세요.",
                ),
            ),
            (
                Any,
                Phrase(
                    "A square is visited again with the same number of rolls: check < against <=.",
                    "횟수가 같아도 다시 방문합니다. <를 쓸 곳에 <=를 썼는지 확인하세요.",
                ),
            ),
        ],
    },
    Words {
        name: "keeps-state",
        rule: Phrase(
            "it is right on this board alone, but the judge runs all tests in one process",
            "이 보드만 돌리면 맞지만, 채점기는 모든 테스트를 한 프로세스에서 실행합니다",
        ),
        causes: &[
            (
                Any,
                Phrase(
                    "A static, global or class-level table is not reset. Make it in the function.",
                    "static, 전역, 클래스 변수를 초기화하지 않습니다. 함수 안에서 만드세요.",
                ),
            ),
            (
                Word(&["def"]),
                Phrase(
                    "A default argument or a cache on a function lives on between calls.",
                    "기본 인자나 함수에 붙인 캐시가 다음 호출까지 남아 있습니다.",
                ),
            ),
        ],
    },
    Words {
        name: "short-die",
        rule: Phrase(
            "its die has only the faces 1 to 5",
            "주사위 눈이 1부터 5까지만 나옵니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "The loop over the die stops one short: range(1, 6), or < 6.",
                "주사위 반복문이 한 번 덜 돕니다: range(1, 6) 또는 < 6.",
            ),
        )],
    },
    Words {
        name: "long-die",
        rule: Phrase(
            "its die has the faces 1 to 7",
            "주사위 눈이 1부터 7까지 나옵니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "The loop over the die goes one too far: range(1, 8), or <= 7.",
                "주사위 반복문이 한 번 더 돕니다: range(1, 8) 또는 <= 7.",
            ),
        )],
    },
    Words {
        name: "no-ones",
        rule: Phrase("it never rolls a 1", "주사위에서 1이 나오지 않습니다"),
        causes: &[
            (
                Any,
                Phrase(
                    "The loop over the die starts at 2, or counts down and stops before 1.",
                    "주사위 반복문이 2부터 시작하거나, 거꾸로 돌다가 2에서 멈춥니다.",
                ),
            ),
            (
                Any,
                Phrase(
                    "1 is added twice: in the loop's start, and again in its body.",
                    "반복문의 시작값과 본문에서 1을 두 번 더합니다.",
                ),
            ),
        ],
    },
    Words {
        name: "zero-roll",
        rule: Phrase(
            "it can roll a 0, and so take the jump that it stands on",
            "주사위에서 0이 나와서, 서 있는 칸의 뱀이나 사다리를 탈 수 있습니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "The loop over the die starts at 0: range(7), or i = 0.",
                "주사위 반복문이 0부터 시작합니다: range(7) 또는 i = 0.",
            ),
        )],
    },
    Words {
        name: "starts-at-0",
        rule: Phrase(
            "it starts one square before square 1",
            "0번 칸에서 출발합니다",
        ),
        causes: &[(
            Queue,
            Phrase(
                "The first square in the queue is 0, but squares count from 1 elsewhere.",
                "큐에 처음 넣는 칸은 0인데, 다른 곳에서는 칸을 1부터 셉니다.",
            ),
        )],
    },
    Words {
        name: "starts-at-2",
        rule: Phrase("it starts on square 2", "2번 칸에서 출발합니다"),
        causes: &[(
            Queue,
            Phrase(
                "Check the first square in the queue. If squares count from 0, it must be 0.",
                "큐에 처음 넣는 칸을 확인하세요. 칸을 0부터 센다면 0이어야 합니다.",
            ),
        )],
    },
    Words {
        name: "goal-one-short",
        rule: Phrase(
            "it aims for the square before the last",
            "마지막 칸의 직전 칸을 목표로 삼습니다",
        ),
        causes: &[
            (
                Any,
                Phrase(
                    "The goal counts squares from 0, and the moves count them from 1.",
                    "목표는 칸을 0부터 세고, 이동은 1부터 셉니다.",
                ),
            ),
            (
                Any,
                Phrase(
                    "The answer is read from the wrong place in the table.",
                    "배열의 엉뚱한 위치에서 답을 읽습니다.",
                ),
            ),
        ],
    },
    Words {
        name: "never-rolls-to-goal",
        rule: Phrase(
            "it never rolls onto the last square, and gets there only by a jump",
            "주사위로는 마지막 칸에 가지 못하고, 사다리로만 도착합니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "The bound on a move is < n * n. Squares count from 1, so it must be <=.",
                "이동 범위가 < n * n입니다. 칸은 1부터 세므로 <=여야 합니다.",
            ),
        )],
    },
    Words {
        name: "misses-jump-to-goal",
        rule: Phrase(
            "it does not notice a jump that ends on the last square",
            "사다리를 타고 마지막 칸에 도착한 것을 알아채지 못합니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "The test for the goal comes before the jump is taken. Test after it.",
                "사다리를 타기 전에 도착 여부를 검사합니다. 탄 다음에 검사하세요.",
            ),
        )],
    },
    Words {
        name: "one-too-many",
        rule: Phrase("it counts one roll too many", "주사위 횟수를 1회 더 셉니다"),
        causes: &[
            (
                Any,
                Phrase(
                    "The count starts at 1 on the first square, and that 1 is not taken off.",
                    "첫 칸에서 횟수를 1로 시작하고, 그 1을 빼지 않습니다.",
                ),
            ),
            (
                Any,
                Phrase(
                    "1 is added to the answer, or the count goes up before the test for the goal.",
                    "답에 1을 더하거나, 도착 검사보다 먼저 횟수를 올립니다.",
                ),
            ),
        ],
    },
    Words {
        name: "one-too-few",
        rule: Phrase("it counts one roll too few", "주사위 횟수를 1회 덜 셉니다"),
        causes: &[
            (
                Any,
                Phrase(
                    "It stops on seeing the goal, without counting the roll that gets there.",
                    "도착 칸이 보이면, 거기로 가는 마지막 한 번을 세지 않고 멈춥니다.",
                ),
            ),
            (
                Any,
                Phrase(
                    "1 is taken off a count that started at 0.",
                    "0부터 센 횟수에서 1을 뺍니다.",
                ),
            ),
        ],
    },
    Words {
        name: "counts-double",
        rule: Phrase(
            "it counts every roll twice",
            "주사위를 한 번 굴릴 때마다 두 번으로 셉니다",
        ),
        causes: &[(
            Queue,
            Phrase(
                "The count goes up by 2, or both when a square enters and leaves the queue.",
                "횟수를 2씩 올리거나, 큐에 넣을 때와 꺼낼 때 모두 올립니다.",
            ),
        )],
    },
    Words {
        name: "never-counts",
        rule: Phrase("its count stays at 0", "횟수가 0에서 늘지 않습니다"),
        causes: &[(
            Any,
            Phrase(
                "The count is passed on without adding 1, or the new count is never stored.",
                "횟수에 1을 더하지 않고 넘기거나, 새 횟수를 저장하지 않습니다.",
            ),
        )],
    },
    Words {
        name: "counts-squares",
        rule: Phrase(
            "it counts the squares that it looks at, not the rolls",
            "주사위 횟수가 아니라 살펴본 칸의 수를 셉니다",
        ),
        causes: &[
            (
                Any,
                Phrase(
                    "All squares share one count. Store the number of rolls with each square.",
                    "모든 칸이 카운터 하나를 같이 씁니다. 칸마다 횟수를 저장하세요.",
                ),
            ),
            (
                Queue,
                Phrase(
                    "The inner loop over one level of the queue is missing.",
                    "큐를 한 레벨씩 처리하는 안쪽 반복문이 없습니다.",
                ),
            ),
        ],
    },
    Words {
        name: "counts-jumps",
        rule: Phrase(
            "it counts a ladder or snake as a roll of its own, but a jump is free",
            "뱀이나 사다리를 타는 것도 한 번으로 세는데, 이 이동은 횟수에 들지 않습니다",
        ),
        causes: &[(
            Queue,
            Phrase(
                "The jump is taken when a square leaves the queue, and 1 is added for it.",
                "큐에서 꺼낼 때 뱀이나 사다리를 타면서 횟수에 1을 더합니다.",
            ),
        )],
    },
    Words {
        name: "runs-past-goal",
        rule: Phrase(
            "it goes on counting until the queue is empty",
            "큐가 빌 때까지 횟수를 계속 셉니다",
        ),
        causes: &[
            (
                Queue,
                Phrase(
                    "Nothing stops the search at the goal, or a break leaves only the inner loop.",
                    "도착해도 탐색을 멈추지 않거나, break가 안쪽 반복문만 빠져나옵니다.",
                ),
            ),
            (
                Any,
                Phrase(
                    "The goal is never marked as seen: an index or a table's size is one off.",
                    "도착 칸이 방문 처리되지 않습니다. 인덱스나 배열 크기가 1 어긋납니다.",
                ),
            ),
        ],
    },
    Words {
        name: "no-minus-one",
        rule: Phrase(
            "it does not give -1 where there is no route",
            "도착할 수 없을 때 -1을 반환하지 않습니다",
        ),
        causes: &[
            (
                Any,
                Phrase(
                    "After the search, it returns 0, infinity or nothing instead of -1.",
                    "탐색이 끝난 뒤 -1 대신 0이나 무한대를 반환하거나, 반환하지 않습니다.",
                ),
            ),
            (
                Any,
                Phrase(
                    "The table's value for a square that was never reached is not -1.",
                    "방문하지 못한 칸의 초깃값이 -1이 아닙니다.",
                ),
            ),
        ],
    },
    Words {
        name: "one-pass-dp",
        rule: Phrase(
            "it ignores the snakes, and it may skip a ladder that it lands on",
            "뱀을 무시하고, 사다리 칸에 도착하고도 타지 않을 때가 있습니다",
        ),
        causes: &[
            (
                NoQueue,
                Phrase(
                    "A table is filled in one pass from square 1 up. Search breadth first.",
                    "DP 배열을 1번 칸부터 한 번만 훑으며 채웁니다. BFS로 푸세요.",
                ),
            ),
            (
                Any,
                Phrase(
                    "The square landed on is kept even if a jump starts there.",
                    "뱀이나 사다리가 시작되는 칸에도 그대로 머무릅니다.",
                ),
            ),
        ],
    },
    Words {
        name: "optional-jumps",
        rule: Phrase(
            "it may stay on the start of a ladder or snake, but landing there forces the jump",
            "뱀이나 사다리가 시작되는 칸에 머무르기도 하는데, 도착하면 반드시 타야 합니다",
        ),
        causes: &[
            (
                Queue,
                Phrase(
                    "Both the square landed on and the jump's end are queued: an else is missing.",
                    "도착한 칸과 타고 간 칸을 모두 큐에 넣습니다. else가 빠졌습니다.",
                ),
            ),
            (
                Queue,
                Phrase(
                    "The jump is taken when a square leaves the queue, and so are the six rolls.",
                    "큐에서 꺼낼 때 뱀이나 사다리도 타고, 주사위도 굴립니다.",
                ),
            ),
        ],
    },
    Words {
        name: "stays-when-seen",
        rule: Phrase(
            "it stays on the start of a jump whose end it has seen",
            "타고 갈 칸을 이미 방문했으면 뱀이나 사다리를 타지 않고 머무릅니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "One if tests both \"is a jump\" and \"end not seen\", so its else skips the jump.",
                "if 하나로 \"뱀/사다리인가\"와 \"미방문인가\"를 같이 검사해 else로 빠집니다.",
            ),
        )],
    },
    Words {
        name: "optional-ladders",
        rule: Phrase(
            "it may skip a ladder that it lands on, but a ladder must be taken",
            "사다리 칸에 도착하고도 타지 않을 때가 있는데, 사다리는 반드시 타야 합니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "After the branch for ladders, the plain move runs too: an else is missing.",
                "사다리를 처리한 뒤 일반 이동도 실행됩니다. else가 빠졌습니다.",
            ),
        )],
    },
    Words {
        name: "optional-snakes",
        rule: Phrase(
            "it may skip a snake that it lands on, but a snake must be taken",
            "뱀 칸에 도착하고도 내려가지 않을 때가 있는데, 뱀은 반드시 타야 합니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "After the branch for snakes, the plain move runs too: add else or continue.",
                "뱀을 처리한 뒤 일반 이동도 실행됩니다. else나 continue를 넣으세요.",
            ),
        )],
    },
    Words {
        name: "avoids-snakes",
        rule: Phrase(
            "it never gains from a snake, but a snake can lead to a better ladder",
            "뱀을 타는 경로를 찾지 못하는데, 뱀을 타야 더 좋은 사다리에 닿기도 합니다",
        ),
        causes: &[
            (
                Any,
                Phrase(
                    "A roll that lands on a snake is skipped.",
                    "뱀 칸에 도착하는 경우를 건너뜁니다.",
                ),
            ),
            (
                HEAPS,
                Phrase(
                    "A heap is ordered by the square. Order it by the number of rolls.",
                    "힙을 칸 번호로 정렬합니다. 주사위 횟수로 정렬하세요.",
                ),
            ),
        ],
    },
    Words {
        name: "ignores-snakes",
        rule: Phrase("it ignores the snakes", "뱀을 무시합니다"),
        causes: &[
            (
                Boj,
                Phrase(
                    "The snakes are never read (N pairs, not N + M), or never looked up.",
                    "뱀을 입력받지 않거나(N + M줄이 아닌 N줄), 이동할 때 확인하지 않습니다.",
                ),
            ),
            (
                Any,
                Phrase(
                    "A jump is taken only if it leads up.",
                    "위로 올라가는 경우에만 이동합니다.",
                ),
            ),
        ],
    },
    Words {
        name: "ignores-ladders",
        rule: Phrase("it ignores the ladders", "사다리를 무시합니다"),
        causes: &[
            (
                Any,
                Phrase(
                    "The ladders are stored, but the move never looks them up or uses the result.",
                    "사다리를 저장만 하고, 이동할 때 확인하지 않거나 결과를 쓰지 않습니다.",
                ),
            ),
            (
                Boj,
                Phrase(
                    "The snakes' table replaces the ladders'.",
                    "뱀 정보가 사다리 정보를 덮어씁니다.",
                ),
            ),
        ],
    },
    Words {
        name: "ignores-first-jump",
        rule: Phrase(
            "it ignores the first ladder of the input",
            "입력의 첫 번째 사다리를 무시합니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "One line too many is skipped before the pairs, or their loop starts at 1.",
                "입력에서 한 줄을 더 건너뛰거나, 입력 반복문이 1부터 시작합니다.",
            ),
        )],
    },
    Words {
        name: "ignores-last-jump",
        rule: Phrase(
            "it ignores the last snake of the input",
            "입력의 마지막 뱀을 무시합니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "The loop that reads the pairs, or a slice of the lines, is one short.",
                "입력을 읽는 반복문이나 슬라이스가 한 줄 모자랍니다.",
            ),
        )],
    },
    Words {
        name: "backward-jumps",
        rule: Phrase(
            "its snakes, or all its jumps, lead from their end to their start",
            "뱀을, 또는 뱀과 사다리 모두를 거꾸로 탑니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "A pair is stored the wrong way round: board[v] = u for board[u] = v.",
                "두 수를 거꾸로 저장합니다: board[u] = v가 아닌 board[v] = u.",
            ),
        )],
    },
    Words {
        name: "ignores-jumps-to-1",
        rule: Phrase(
            "it ignores a jump that ends on square 1",
            "1번 칸으로 가는 뱀을 무시합니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "The test for a jump is > 1, or > 0 after 1 was taken off. Test for != -1.",
                "이동 검사 조건이 > 1이거나, 1을 뺀 뒤 > 0입니다. != -1로 검사하세요.",
            ),
        )],
    },
    Words {
        name: "chains-jumps",
        rule: Phrase(
            "it jumps again when a jump ends on another's start, but a roll takes one jump at most",
            "타고 간 칸에서 또 뱀이나 사다리를 타는데, 한 번 굴릴 때는 한 번만 타야 합니다",
        ),
        causes: &[
            (
                Word(&["while", "for", "loop"]),
                Phrase(
                    "The square is looked up in a while loop, where an if is enough.",
                    "if면 충분한 곳에서 while로 계속 따라갑니다.",
                ),
            ),
            (
                Queue,
                Phrase(
                    "The jump is taken on landing, and again when the square leaves the queue.",
                    "도착할 때 한 번 타고, 큐에서 꺼낼 때 또 탑니다.",
                ),
            ),
        ],
    },
    Words {
        name: "marks-jump-start",
        rule: Phrase(
            "it confuses landing on a jump's start with standing there after another jump",
            "주사위로 밟은 칸과 뱀이나 사다리로 도착한 칸을 구별하지 않습니다",
        ),
        causes: &[
            (
                Any,
                Phrase(
                    "The square landed on is marked as seen. Mark only where the roll ends.",
                    "주사위로 밟은 칸을 방문 처리합니다. 최종 도착 칸만 방문 처리하세요.",
                ),
            ),
            (
                Any,
                Phrase(
                    "The square landed on is tested for a mark. Test only where the roll ends.",
                    "주사위로 밟은 칸의 방문 여부를 봅니다. 최종 도착 칸만 검사하세요.",
                ),
            ),
            (
                Any,
                Phrase(
                    "A mark on a jump's end hides another jump that starts there.",
                    "도착 칸의 방문 표시가 그 칸에서 시작하는 뱀이나 사다리를 가립니다.",
                ),
            ),
        ],
    },
    Words {
        name: "unflipped-rows",
        rule: Phrase(
            "it reads every row from left to right, but the rows alternate direction",
            "모든 행을 왼쪽부터 읽는데, 방향은 행마다 번갈아 바뀝니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "Every second row is not reversed, or the reversed copy is not used.",
                "한 줄 걸러 뒤집는 처리가 없거나, 뒤집은 복사본을 쓰지 않습니다.",
            ),
        )],
    },
    Words {
        name: "reversed-rows",
        rule: Phrase(
            "it reads every row in the wrong direction",
            "모든 행을 반대 방향으로 읽습니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "The test for odd and even rows is inverted. The bottom row runs left to right.",
                "홀수 행과 짝수 행의 조건이 반대입니다. 맨 아래 행은 왼쪽부터입니다.",
            ),
        )],
    },
    Words {
        name: "mirrored-rows",
        rule: Phrase(
            "it counts row direction from the top, which mirrors the board for every second n",
            "행의 방향을 위에서부터 세어서, n의 홀짝에 따라 보드의 좌우가 뒤집힙니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "The test for odd and even uses the row's index. Count rows from the bottom.",
                "행 인덱스로 홀짝을 판단합니다. 행을 아래에서부터 세세요.",
            ),
        )],
    },
    Words {
        name: "upside-down",
        rule: Phrase(
            "it puts square 1 in the top row",
            "1번 칸을 맨 위 행에 둡니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "Rows are not counted from the bottom: board[row] for board[n - 1 - row].",
                "행을 아래부터 세지 않습니다: board[n - 1 - row]가 아닌 board[row].",
            ),
        )],
    },
    Words {
        name: "shifted-squares",
        rule: Phrase(
            "its jumps start or end one square off",
            "뱀과 사다리의 시작이나 끝이 한 칸 어긋납니다",
        ),
        causes: &[
            (
                Any,
                Phrase(
                    "Squares count from 0, but a cell's value counts from 1 and is used as it is.",
                    "칸은 0부터 세는데, 1부터 세는 보드의 값을 그대로 씁니다.",
                ),
            ),
            (
                Any,
                Phrase(
                    "A square becomes a row and a column without taking 1 off first.",
                    "칸 번호에서 1을 빼지 않고 행과 열로 바꿉니다.",
                ),
            ),
        ],
    },
    Words {
        name: "top-left-goal",
        rule: Phrase(
            "it takes the top-left cell for the last square, which is top right when n is odd",
            "왼쪽 위를 마지막 칸으로 여기는데, n이 홀수면 오른쪽 위입니다",
        ),
        causes: &[
            (
                Word(&["[ 0 ] [ 0 ]"]),
                Phrase(
                    "It gives up if board[0][0] holds a jump. Drop that check.",
                    "board[0][0]에 뱀이나 사다리가 있으면 포기합니다. 그 검사를 지우세요.",
                ),
            ),
            (
                Any,
                Phrase(
                    "It aims for row 0, column 0. Aim for square n * n.",
                    "0행 0열을 목표로 삼습니다. n * n번 칸을 목표로 하세요.",
                ),
            ),
        ],
    },
    Words {
        name: "stack-for-queue",
        rule: Phrase(
            "it takes the newest square first, so the first route found is not the shortest",
            "나중에 찾은 칸부터 탐색해서, 처음 찾은 경로가 최단 경로가 아닙니다",
        ),
        causes: &[(
            Queue,
            Phrase(
                "Squares leave at the end where they enter: pop() for popleft() or shift().",
                "넣은 쪽에서 꺼냅니다: popleft()나 shift()가 아닌 pop().",
            ),
        )],
    },
    Words {
        name: "breaks-at-seen",
        rule: Phrase(
            "when one roll leads to a seen square, it skips the remaining rolls",
            "이미 방문한 칸이 나오면 남은 주사위 눈을 건너뜁니다",
        ),
        causes: &[(
            Word(&["break"]),
            Phrase(
                "The loop over the die has break where continue was meant.",
                "주사위 반복문에서 continue를 쓸 곳에 break를 썼습니다.",
            ),
        )],
    },
    Words {
        name: "two-sweeps",
        rule: Phrase(
            "it sweeps the board twice, but each snake on the route needs one more sweep",
            "보드를 두 번만 훑는데, 경로에 뱀이 하나 늘 때마다 한 번 더 훑어야 합니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "The number of sweeps is fixed. Sweep until nothing changes.",
                "훑는 횟수가 고정되어 있습니다. 값이 안 바뀔 때까지 반복하세요.",
            ),
        )],
    },
    Words {
        name: "greedy",
        rule: Phrase(
            "it always moves to the highest square in reach, which can pass a better ladder",
            "항상 갈 수 있는 가장 높은 칸으로 가서, 더 좋은 사다리를 지나치기도 합니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "Only the best-looking roll is followed. Search breadth first, with all six.",
                "가장 좋아 보이는 눈 하나만 따라갑니다. 여섯 눈 모두 BFS로 탐색하세요.",
            ),
        )],
    },
    Words {
        name: "roll-cap",
        rule: Phrase(
            "it gives up after the rolls that an empty board needs, but snakes make games longer",
            "빈 보드에 필요한 횟수를 넘으면 포기하는데, 뱀이 있으면 더 오래 걸립니다",
        ),
        causes: &[(
            Queue,
            Phrase(
                "A loop or a starting value limits the rolls. Stop when the queue is empty.",
                "반복문이나 초깃값이 횟수를 제한합니다. 큐가 빌 때까지 탐색하세요.",
            ),
        )],
    },
    Words {
        name: "byte-counter",
        rule: Phrase(
            "its count overflows at 128, but a game can take 394 rolls",
            "횟수가 128에서 오버플로되는데, 답은 394까지 커질 수 있습니다",
        ),
        causes: &[(
            Any,
            Phrase(
                "The rolls are kept in a signed byte. Use an int.",
                "횟수를 부호 있는 1바이트 자료형에 저장합니다. int를 쓰세요.",
            ),
        )],
    },
    Words {
        name: "short-queue",
        rule: Phrase(
            "it loses squares when more than about 8n are waiting",
            "큐에 약 8n개가 넘게 쌓이면 칸을 잃어버립니다",
        ),
        causes: &[(
            Queue,
            Phrase(
                "The queue is a ring that is too small. Give it a slot for every square.",
                "원형 큐가 너무 작습니다. 칸 수만큼 크기를 잡으세요.",
            ),
        )],
    },
    Words {
        name: "extra-output",
        rule: Phrase(
            "it prints other text before the answer, and the judge compares all of the output",
            "답 앞에 다른 글자를 출력하는데, 채점기는 출력 전체를 비교합니다",
        ),
        causes: &[
            (
                Word(&["input"]),
                Phrase(
                    "A prompt, as in input(\"N M: \").",
                    "input(\"N M: \") 같은 입력 안내 문구가 있습니다.",
                ),
            ),
            (
                Any,
                Phrase(
                    "A debug print, or a label before the number.",
                    "디버그 출력이나 답 앞에 붙인 문구가 있습니다.",
                ),
            ),
        ],
    },
];

#[test]
fn every_mistake_has_its_words_and_each_cause_fits_a_line() {
    use crate::support::text::{width, COLUMNS};
    assert_eq!(Mistake::all().count(), WORDS.len());
    for words in Mistake::all().map(words_for) {
        assert!(words.causes.len() <= 3, "{}", words.name);
        for (_, Phrase(english, korean)) in words.causes {
            assert!(
                width(english).max(width(korean)) <= COLUMNS - "- ".len(),
                "{korean}"
            );
        }
    }
}
