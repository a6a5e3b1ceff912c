// The yardstick: block reads, and a textbook BFS on flat arrays on the stack.
// Answers BOJ boards, or with an argument, a grid. The argument is printed before each answer.
#include <cmath>
#include <cstdio>
#include <cstring>
#include <numeric>
#include <string>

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

template <int SQUARES> static int fewest_rolls(const int (&end)[SQUARES], int last) {
    int rolls[SQUARES], waiting[SQUARES], head = 0, tail = 0;
    std::memset(rolls, -1, sizeof rolls);
    rolls[waiting[tail++] = 1] = 0;
    while (head < tail && rolls[last] < 0) {
        int square = waiting[head++];
        for (int landed = square + 1; landed <= square + 6 && landed <= last; landed++) {
            int next = end[landed];
            if (rolls[next] < 0) rolls[next] = rolls[square] + 1, waiting[tail++] = next;
        }
    }
    return rolls[last];
}

int main(int argc, char **argv) {
    std::string output;
    if (argc > 1) {
        int cells[400], end[401], last = 0;
        while (last < 400 && read_number(cells[last])) last++;
        int n = static_cast<int>(std::lround(std::sqrt(last)));
        for (int index = 0; index < last; index++) {
            int row = index / n, step = index % n;
            int cell = cells[(n - 1 - row) * n + (row % 2 ? n - 1 - step : step)];
            end[index + 1] = cell < 0 ? index + 1 : cell;
        }
        output = argv[1] + std::to_string(fewest_rolls(end, last)) + '\n';
    }
    for (int n, m; read_number(n) && read_number(m);) {
        int end[101];
        std::iota(end, end + 101, 0);
        for (int i = 0, from; i < n + m && read_number(from); i++) read_number(end[from]);
        int rolls = fewest_rolls(end, 100);
        if (rolls > 9) output += static_cast<char>('0' + rolls / 10);
        output += static_cast<char>('0' + rolls % 10);
        output += '\n';
    }
    fwrite(output.data(), 1, output.size(), stdout);
}
