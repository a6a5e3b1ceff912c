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
    vector<bool> seen(101);
    vector<int> level{1};
    int rolls = 0;
    for (; find(level.begin(), level.end(), 100) == level.end(); rolls++) {
        vector<int> next;
        for (int s : level) seen[s] = true;
        for (int s : level)
            for (int t = s + 1; t <= min(s + 6, 100); t++)
                if (!seen[to[t]]) next.push_back(to[t]);
        level = next;
    }
    cout << rolls;
}
