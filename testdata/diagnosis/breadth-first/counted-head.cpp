#include <iostream>
int jump[107], rolls[107], line[107] = {1};
int main() {
    int n, m, a, size = 1;
    std::cin >> n >> m;
    for (int i = 0; i < n + m; i++) std::cin >> a, std::cin >> jump[a];
    for (int i = 0; i < 100; i++)
        for (int d = 1; d <= 6; d++) {
            int end = jump[line[i] + d] > line[i] ? jump[line[i] + d] : line[i] + d;
            if (line[i] && end <= 100 && !rolls[end]) {
                rolls[end] = rolls[line[i]] + 1;
                line[size++] = end;
            }
        }
    std::cout << rolls[100];
}
