#include <bits/stdc++.h>
using namespace std;
int to[101];
void read_board() {
    int n, m, a, b;
    cin >> n >> m;
    iota(to, to + 101, 0);
    for (int i = 0; i < n + m; i++) cin >> a >> b, to[a] = b;
}
int main() {
    read_board();
    vector<int> rolls(101, -1);
    queue<int> todo;
    rolls[1] = 0;
    for (todo.push(1); !todo.empty(); todo.pop()) {
        int s = todo.front();
        for (int t = s + 1; t <= min(s + 6, 100); t++) {
            if (rolls[t] != -1) continue;
            if (rolls[to[t]] == -1) rolls[to[t]] = rolls[s] + 1;
            todo.push(to[t]);
        }
    }
    cout << rolls[100];
}
