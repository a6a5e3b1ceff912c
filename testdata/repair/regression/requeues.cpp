#include <bits/stdc++.h>
using namespace std;

int jump[101];
bool seen[101];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0, from; i < n + m; i++) cin >> from, cin >> jump[from];
    queue<pair<int, int>> waiting;
    for (waiting.push({1, 0}); waiting.front().first != 100; waiting.pop()) {
        auto [square, rolls] = waiting.front();
        for (int landed = square + 1; landed <= min(square + 6, 100); landed++) {
            if (jump[landed]) waiting.push({jump[landed], rolls + 1});
            else if (!seen[landed]) seen[landed] = true, waiting.push({landed, rolls + 1});
        }
    }
    cout << waiting.front().second << '\n';
}
