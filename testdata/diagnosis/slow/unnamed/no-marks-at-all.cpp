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
    queue<pair<int, int>> todo;
    for (todo.push({1, 0}); todo.front().first != 100; todo.pop()) {
        auto [s, rolls] = todo.front();
        for (int t = s + 1; t <= min(s + 6, 100); t++) todo.push({to[t], rolls + 1});
    }
    cout << todo.front().second;
}
