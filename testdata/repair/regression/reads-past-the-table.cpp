#include <iostream>
#include <queue>
using namespace std;

int board[101];
bool visited[101];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int from, to;
        cin >> from >> to;
        board[from] = to;
    }
    queue<pair<int, int>> q;
    q.push({1, 0});
    while (q.front().first != 100) {
        int now = q.front().first, rolls = q.front().second;
        q.pop();
        for (int dice = 1; dice <= 6; dice++) {
            int next = now + dice;
            if (board[next] != 0) next = board[next];
            if (next <= 100 && !visited[next]) {
                visited[next] = true;
                q.push({next, rolls + 1});
            }
        }
    }
    cout << q.front().second;
}
