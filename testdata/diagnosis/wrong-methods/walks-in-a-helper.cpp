#include <iostream>
#include <map>
using namespace std;

map<int, int> warp;

int bestNext(int now) {
    int best = 0;
    for (int dice = 6; dice >= 1; dice--) {
        int next = now + dice;
        if (next > 100) continue;
        if (warp.count(next)) next = warp[next];
        best = max(best, next);
    }
    return best;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        warp[a] = b;
    }
    int now = 1, count = 0;
    while (now != 100 && count < 500) {
        now = bestNext(now);
        count++;
    }
    cout << count << endl;
}
