"""The host of a batch of Python copies. Each run is a fork of this process."""

from __future__ import annotations

import ast
import builtins
import itertools
import os
import sys
import types

import warm


def with_turn_counts(source: str) -> ast.Module:
    """Every loop and every function takes a turn first."""
    tree = ast.parse(source)
    turn = ast.parse("ladders_turn()").body[0]
    for node in ast.walk(tree):
        if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            node.body.insert(0, turn)
    return tree


def compiled(copy: int) -> types.CodeType | None:
    path = os.path.join(os.path.dirname(__file__), f"copy_{copy}.txt")
    with open(path, encoding="utf-8") as file:
        source = file.read()
    try:
        return compile(with_turn_counts(source), path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return None


class BojHost:
    def run(self, code: types.CodeType) -> int:
        return warm.run(code)

    def status_of(self, code: types.CodeType, turns: int) -> int:
        # It raises StopIteration once the turns are used up.
        vars(builtins)["ladders_turn"] = itertools.repeat(None, turns).__next__
        return warm.in_a_fork(lambda: self.run(code))


class LeetCodeHost(BojHost):
    def __init__(self) -> None:
        # Only here, as every loaded module slows a fork.
        import driver

        self.driver = driver
        self.names = driver.judges_names()
        sys.setrecursionlimit(driver.RECURSION_LIMIT)

    def run(self, code: types.CodeType) -> int:
        solver = self.driver.solver_class(self.driver.load(code, self.names))
        for line in sys.stdin.buffer:
            answer = self.driver.answer_in_text(solver, line)
            os.write(1, f"\x02answer={answer}\n".encode())
        return 0


def main() -> None:
    host = LeetCodeHost() if sys.argv.pop() == "leetcode" else BojHost()
    code = None
    for request in iter(lambda: os.read(0, 64), b""):
        copy, turns = map(int, request.split())
        if turns == 0:
            code = compiled(copy)
        if code is None:
            warm.reply("=1")
        elif turns == 0:
            warm.preload(code)
            warm.reply("=0")
        else:
            warm.reply(f"={host.status_of(code, turns)}")


main()
