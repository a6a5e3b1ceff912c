class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        flat = []
        flip = False
        for row in board[::-1]:
            flat.extend(row[::-1] if flip else row)
            flip = not flip
        goal = len(flat) - 1
        level = [0]
        done = {0}
        steps = 0
        while level:
            steps += 1
            fresh = []
            for cur in level:
                for to in range(cur + 1, min(cur + 6, goal + 1)):
                    if flat[to] > 0:
                        to = flat[to]
                    if to == goal:
                        return steps
                    if to not in done:
                        done.add(to)
                        fresh.append(to)
            level = fresh
        return -1
