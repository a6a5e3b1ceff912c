n, m = map(int, input().split())
tele = {}
for _ in range(n + m):
    s, e = map(int, input().split())
    tele[s] = e
print(tele)
cnt = [-1] * 101
cnt[1] = 0
todo = [1]
while todo:
    p = todo.pop()
    for d in [1, 2, 3, 4, 5, 6]:
        t = p + d
        if t > 100:
            break
        if t in tele:
            t = tele[t]
        if cnt[t] == -1:
            cnt[t] = cnt[p] + 1
            todo.append(t)
print(cnt[100])
