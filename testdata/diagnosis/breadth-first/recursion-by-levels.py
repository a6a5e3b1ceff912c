n, m = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(n + m))
seen = {1}
def search(level, rolls):
    if 100 in level:
        return rolls
    following = []
    for square in level:
        for landed in range(square + 1, square + 7):
            end = jump.get(landed, landed)
            if square < end <= 100 and end not in seen:
                seen.add(end)
                following.append(end)
    return search(following, rolls + 1)
print(search([1], 0))
