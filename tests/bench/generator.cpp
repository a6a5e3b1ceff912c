// The kind of generator that people write for a shell loop: generator SEED boj|leetcode.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <random>
#include <string>

int main(int, char **argv) {
    std::mt19937 random(std::stoi(argv[1]));
    if (std::string(argv[2]) == "leetcode") {
        int n = 2 + random() % 19;
        for (int cell = 0; cell < n * n; cell++) {
            // Plain squares down both edges include the first square and the last.
            bool is_plain = cell % n == 0 || cell % n == n - 1 || random() % 4;
            std::cout << (cell == 0 ? "[[" : cell % n ? "," : "],[")
                      << (is_plain ? -1 : static_cast<int>(1 + random() % (n * n)));
        }
        std::cout << "]]\n";
        return 0;
    }
    int squares[98], ladders = 1 + random() % 15, snakes = 1 + random() % 15;
    std::iota(squares, squares + 98, 2);
    std::shuffle(squares, squares + 98, random);
    std::cout << ladders << ' ' << snakes << '\n';
    for (int i = 0; i < ladders + snakes; i++) {
        auto [low, high] = std::minmax(squares[2 * i], squares[2 * i + 1]);
        std::cout << (i < ladders ? low : high) << ' ' << (i < ladders ? high : low) << '\n';
    }
}
