#include <iostream>
#include <algorithm>
using namespace std;

int link_[101];
int best[101];

void dfs(int at, int rolls) {
    if (at > 100) return;
    if (link_[at]) at = link_[at];
    if (best[at] < rolls) return;
    best[at] = rolls;
    for (int i = 6; i >= 1; i--) {
        dfs(at + i, rolls + 1);
    }
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        link_[a] = b;
    }
    fill(best, best + 100, 987654321);
    dfs(1, 0);
    cout << best[100] << endl;
    return 0;
}
