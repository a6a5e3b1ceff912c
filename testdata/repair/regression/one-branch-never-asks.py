from collections import deque

n, m = map(int, input().split())
ladders = dict(map(int, input().split()) for _ in range(n))
snakes = dict(map(int, input().split()) for _ in range(m))
bits = 0
q = deque([(1, 0)])
while q:
    now, rolls = q.popleft()
    if now == 100:
        print(rolls)
        break
    for nxt in range(now + 1, min(now + 6, 100) + 1):
        if nxt in snakes:
            tail = snakes[nxt]
            bits |= 1 << tail
            q.append((tail, rolls + 1))
        else:
            top = ladders.get(nxt, nxt)
            if bits >> top & 1:
                continue
            bits |= 1 << top
            q.append((top, rolls + 1))
