#include <stdio.h>

int jump[101], rolls[101], queue[101], head, tail;

void visit(int square, int count) {
    if (!rolls[square]) rolls[square] = count, queue[tail++] = square;
}

int main(void) {
    int n, m, from, to;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int i = 0; i < n + m && scanf("%d %d", &from, &to) == 2; i++) jump[from] = to;
    visit(1, 1);
    while (head < tail) {
        int square = queue[head++];
        for (int next = square + 1; next <= square + 6 && next <= 100; next++) {
            visit(jump[next] ? jump[next] : next, rolls[square] + 1);
        }
    }
    printf("%d\n", rolls[100] - 1);
    return 0;
}
