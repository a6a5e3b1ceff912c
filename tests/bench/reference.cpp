// The yardstick: block reads and a textbook BFS. Answers BOJ boards, or with an argument, grids.
// The argument is printed before each answer.
#include <cmath>
#include <cstdio>
#include <queue>
#include <string>
#include <vector>

static char block[1 << 16];
static size_t at, filled;

static int next_byte() {
    if (at == filled) at = 0, filled = fread(block, 1, sizeof block, stdin);
    return at < filled ? block[at++] : EOF;
}

static bool read_number(int &number) {
    int byte, sign = 1;
    while ((byte = next_byte()) < '0' || byte > '9') {
        if (byte == EOF) return false;
        if (byte == '-') sign = -1;
    }
    for (number = 0; byte >= '0' && byte <= '9'; byte = next_byte()) number = number * 10 + byte - '0';
    number *= sign;
    return true;
}

static int fewest_rolls(const std::vector<int> &jump) {
    int last = static_cast<int>(jump.size()) - 1;
    std::vector<int> rolls(last + 1, -1);
    std::queue<int> waiting;
    rolls[1] = 0;
    for (waiting.push(1); !waiting.empty(); waiting.pop()) {
        int square = waiting.front();
        if (square == last) break;
        for (int landed = square + 1; landed <= square + 6 && landed <= last; landed++) {
            int end = jump[landed] < 0 ? landed : jump[landed];
            if (rolls[end] < 0) rolls[end] = rolls[square] + 1, waiting.push(end);
        }
    }
    return rolls[last];
}

int main(int argc, char **argv) {
    std::string output;
    if (argc > 1) {
        std::vector<int> cells, jump(1);
        for (int cell; read_number(cell);) cells.push_back(cell);
        int n = static_cast<int>(std::lround(std::sqrt(cells.size())));
        for (int row = 0; row < n; row++)
            for (int step = 0; step < n; step++)
                jump.push_back(cells[(n - 1 - row) * n + (row % 2 ? n - 1 - step : step)]);
        output = argv[1] + std::to_string(fewest_rolls(jump)) + '\n';
    }
    for (int n, m; read_number(n) && read_number(m);) {
        std::vector<int> jump(101, -1);
        for (int i = 0, from; i < n + m && read_number(from); i++) read_number(jump[from]);
        output += std::to_string(fewest_rolls(jump)) + '\n';
    }
    fwrite(output.data(), 1, output.size(), stdout);
}
