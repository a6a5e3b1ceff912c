#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> jump(101), rolls(101, -1);
    iota(jump.begin(), jump.end(), 0);
    for (int i = 0, from; i < n + m; i++) cin >> from, cin >> jump[from];
    queue<int> waiting;
    rolls[1] = 0;
    for (waiting.push(1); !waiting.empty(); waiting.pop()) {
        int square = waiting.front();
        for (int landed = square + 1; landed <= min(square + 6, 100); landed++) {
            int next = jump[landed];
            if (rolls[next] < 0) rolls[next] = rolls[square] + 1, waiting.push(next);
        }
    }
    cout << rolls[100] << '\n';
}
