def main():
    n, m = map(int, input().split())
    ladders = dict(map(int, input().split()) for _ in range(n))
    snakes = dict(map(int, input().split()) for _ in range(m))
    cur, answer = 1, 0
    while cur < 100 and answer < 100:
        answer += 1
        reach = range(cur + 1, cur + 7)
        tops = [ladders[x] for x in reach if x in ladders]
        if tops:
            cur = max(tops)
        else:
            cur = max((x for x in reach if x not in snakes), default=100)
    print(answer)


main()
