#include <bits/stdc++.h>
using namespace std;

map<int, int> path;
bool check[101];

int bfs() {
    queue<int> q;
    q.push(1);
    check[1] = true;
    int turn = 0;
    while (!q.empty()) {
        int size = q.size();
        for (int s = 0; s < size; s++) {
            int x = q.back();
            q.pop();
            for (int d = 1; d <= 6; d++) {
                int y = x + d;
                if (y == 100) return turn;
                if (path.count(y)) y = path[y];
                if (y < 100 && !check[y]) {
                    check[y] = true;
                    q.push(y);
                }
            }
        }
        turn++;
    }
    return -1;
}

int main() {
    int n, m, a, b;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        cin >> a >> b;
        path[a] = b;
    }
    cout << bfs();
}
