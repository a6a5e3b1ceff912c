"""LeetCode's side of a Python solution: answers each line of JSON on standard input."""

import builtins
import importlib
import json
import os
import sys
import types

# The judge offers each of these as a module and as bare names. Later ones win.
PRELUDE = (
    "typing string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json"
)
# What the judge has installed beyond the standard library, with the bare names that it gives.
LIBRARIES = {"sortedcontainers": ("SortedList", "SortedDict", "SortedSet"), "numpy": ()}


def reply(text: str) -> None:
    os.write(1, f"\x01ladders{text[:200]}\n".encode(errors="replace"))


def load(path: str) -> types.ModuleType:
    solution = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(solution)
    for module in PRELUDE.split():
        exec(f"from {module} import *", names)
    for name in names.keys() & vars(builtins).keys():
        if not name.startswith("__"):
            del names[name]
    names.update((module, importlib.import_module(module)) for module in PRELUDE.split())
    names["__file__"] = path
    with open(path, "rb") as file:
        source = file.read()
    for library, bare_names in LIBRARIES.items():
        if any(name.encode() in source for name in bare_names):
            try:
                exec(f"from {library} import {', '.join(bare_names)}", names)
            except ImportError:
                continue  # The file may define them itself; if not, report says so.
    exec(compile(source, path, "exec"), names)
    return solution


def report(error: Exception) -> None:
    if isinstance(error, (ModuleNotFoundError, NameError)):
        for library, bare_names in LIBRARIES.items():
            if any(f"'{name}'" in str(error) for name in (library, *bare_names)):
                reply(f"!{library}")
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    sys.excepthook(type(error), error.with_traceback(frames), frames)


def main() -> None:
    sys.setrecursionlimit(550_000)
    requests = sys.stdin.buffer
    try:
        solution = load(sys.argv[1])
        for line in requests:
            answer = solution.Solution().snakesAndLadders(json.loads(line))
            reply(f"={answer!r}" if isinstance(answer, str) else f"={answer}")
    except Exception as error:
        report(error)
        sys.exit(1)


main()
