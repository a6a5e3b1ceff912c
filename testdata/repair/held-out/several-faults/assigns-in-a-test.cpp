#include <iostream>
#include <queue>
using namespace std;

int map_[101];
bool visited[101];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int x, y;
        cin >> x >> y;
        map_[x] = y;
    }
    queue<pair<int, int>> q;
    q.push({1, 1});
    while (!q.empty()) {
        int pos = q.front().first;
        int cnt = q.front().second;
        q.pop();
        if (pos = 100) {
            cout << cnt;
            return 0;
        }
        for (int i = 1; i <= 6; i++) {
            int next = pos + i;
            if (next > 100) continue;
            if (map_[next] != 0) next = map_[next];
            if (visited[next]) continue;
            visited[next] = true;
            q.push({next, cnt + 1});
        }
    }
}
