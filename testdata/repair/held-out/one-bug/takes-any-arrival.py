class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        flat = [0]
        for i, row in enumerate(board[::-1]):
            flat += row[::-1] if i % 2 else row
        last = len(flat) - 1
        steps = {1: 0}
        todo = [1]
        for cell in todo:
            for land in range(cell + 1, min(cell + 6, last) + 1):
                stop = land if flat[land] < 0 else flat[land]
                is_new = stop not in steps
                steps[stop] = steps[cell] + 1
                if is_new:
                    todo.append(stop)
        return steps.get(last, -1)
