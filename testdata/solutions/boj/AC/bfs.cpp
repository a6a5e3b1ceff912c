// BOJ 16928: the fewest rolls from square 1 to square 100, by breadth-first search.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    const int last = 100;
    // Where a roll that lands on each square ends: there, or at the end of its jump.
    vector<int> ends(last + 1);
    for (int square = 0; square <= last; square++) ends[square] = square;
    int ladders, snakes;
    cin >> ladders >> snakes;
    for (int i = 0; i < ladders + snakes; i++) {
        int start, end;
        cin >> start >> end;
        ends[start] = end;
    }

    // The fewest rolls to each square, or -1 if it has not been reached.
    vector<int> rolls(last + 1, -1);
    rolls[1] = 0;
    // The oldest square leaves first, so each is first reached by the fewest rolls.
    queue<int> waiting;
    waiting.push(1);
    while (!waiting.empty()) {
        int square = waiting.front();
        waiting.pop();
        for (int landed = square + 1; landed <= square + 6 && landed <= last; landed++) {
            // The jump is forced, so take it before asking whether the square is new.
            int end = ends[landed];
            if (rolls[end] == -1) {
                rolls[end] = rolls[square] + 1;
                waiting.push(end);
            }
        }
    }
    cout << rolls[last] << '\n';
}
