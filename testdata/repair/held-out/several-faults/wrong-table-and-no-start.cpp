#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> ladder(101, 0), snake(101, 0), step(101, -1);
    for (int i = 0; i < n; i++) {
        int x, y;
        cin >> x >> y;
        ladder[x] = y;
    }
    for (int i = 0; i < m; i++) {
        int u, v;
        cin >> u >> v;
        snake[u] = v;
    }
    queue<int> q;
    q.push(1);
    while (!q.empty()) {
        int now = q.front();
        q.pop();
        for (int i = 1; i <= 6 && now + i <= 100; i++) {
            int next = now + i;
            if (ladder[next]) next = ladder[next];
            else if (snake[next]) next = ladder[next];
            if (step[next] == -1) {
                step[next] = step[now] + 1;
                q.push(next);
            }
        }
    }
    cout << step[100] << endl;
}
