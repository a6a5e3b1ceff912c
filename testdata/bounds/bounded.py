# Right methods, each with one quantity bounded. A test adds METHOD, BOUND and the input.
import sys
from collections import deque
from heapq import heappop, heappush

sys.setrecursionlimit(10000)
FAR = 10**6


def steps(ends, square, from_six=False):
    landings = range(square + 1, min(square + 7, len(ends)))
    return [(landed, ends[landed]) for landed in (landings[::-1] if from_six else landings)]


def queue(ends):
    last = len(ends) - 1
    rolls, widths, queued = {1: 0}, [0] * len(ends), 1
    waiting = deque([1], BOUND if METHOD == "ring" else None)
    while waiting:
        square = waiting.popleft()
        for _, to in steps(ends, square, METHOD.endswith("from-six")):
            if to in rolls:
                continue
            waiting.append(to)
            widths[rolls[square] + 1] += 1
            queued += 1
            used = {
                "rolls": (rolls[square] + 1) * (to == last),
                "deepest-level": rolls[square] + 1,
                "widest-level": widths[rolls[square] + 1] * (rolls[square] < rolls.get(last, FAR)),
                "queued": queued * (last not in rolls),
                "waiting": len(waiting) * (last not in rolls),
            }
            if used.get(METHOD.replace("-from-six", ""), 0) > BOUND:
                return -1
            rolls[to] = rolls[square] + 1
    return rolls.get(last, -1)


def sweeps(ends):
    last = len(ends) - 1
    table = [FAR] * len(ends)
    table[1 if METHOD == "sweeps-up" else last] = 0
    rolls = [(square, to) for square in range(1, last) for _, to in steps(ends, square)]
    if METHOD == "sweeps-down":
        rolls = [(to, square) for square, to in reversed(rolls)]
    for _ in range(BOUND):
        for known, other in rolls:
            if table[known] + 1 < table[other]:
                table[other] = table[known] + 1
    answer = max(table[1], table[last])
    return answer if answer < FAR else -1


def recursion(ends):
    best, improvements = [FAR] * len(ends), [0] * len(ends)
    onward = [steps(ends, square, METHOD.endswith("from-six")) for square in range(len(ends))]

    def walk(square, rolls):
        best[square] = rolls
        improvements[square] += 1
        if (rolls if METHOD.startswith("depth") else improvements[square]) > BOUND:
            raise OverflowError
        for _, to in onward[square]:
            if rolls + 1 < best[to]:
                walk(to, rolls + 1)

    try:
        walk(1, 0)
    except OverflowError:
        return -1
    return best[-1] if best[-1] < FAR else -1


def route(ends):
    waiting, done = [(0, 0, 1)], set()
    while waiting:
        rolls, used, square = heappop(waiting)
        if square == len(ends) - 1:
            return rolls
        if square not in done:
            done.add(square)
            for landed, to in steps(ends, square):
                more = {
                    "snakes": used + (to < landed),
                    "ladders": used + (to > landed),
                    "jumps": used + (to != landed),
                    "fall": landed - to,
                    "lateness": rolls + 1 - to,
                }[METHOD]
                if more <= BOUND:
                    heappush(waiting, (rolls + 1, more, to))
    return -1


def solve(ends):
    if METHOD.startswith("sweeps"):
        return sweeps(ends)
    if METHOD.startswith(("depth", "improvements")):
        return recursion(ends)
    if METHOD in ("snakes", "ladders", "jumps", "fall", "lateness"):
        return route(ends)
    return queue(ends)
