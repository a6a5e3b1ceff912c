#include <stdio.h>
int jump[107], rolls[107], line[107], head, tail;
void roll_from(int square) {
    for (int d = 1; d <= 6; d++) {
        int end = jump[square + d] > square ? jump[square + d] : square + d;
        if (!rolls[end]) {
            rolls[end] = rolls[square] + 1;
            line[tail] = end;
            tail += 1;
        }
    }
}
int main(void) {
    int n, m, a, b, square = 1;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + m; i++) scanf("%d %d", &a, &b), jump[a] = b;
    while (square != 100) {
        roll_from(square + 0);
        square = line[head++];
    }
    printf("%d\n", rolls[100]);
}
