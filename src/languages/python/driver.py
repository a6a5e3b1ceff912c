"""LeetCode's side of a Python solution: answers each line of JSON on standard input."""

import builtins
import contextlib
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
# The judge also gives these, from a library that may not be installed here.
SORTED_CONTAINERS = ("SortedList", "SortedDict", "SortedSet")
# Editor plug-ins import these for their own test code, which is never run.
PLUG_INS = ("leetgo_py",)


def reply(text: str) -> None:
    for stream in (sys.__stdout__, sys.__stderr__):
        if stream and not stream.closed:
            stream.flush()
    os.write(1, f"\x01ladders{text[:200]}\n".encode(errors="replace"))


def load(path: str) -> types.ModuleType:
    sys.modules.update((name, types.ModuleType(name)) for name in PLUG_INS)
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
    if any(name.encode() in source for name in SORTED_CONTAINERS):
        # The file may define them itself; if not, report says so.
        with contextlib.suppress(ImportError):
            exec(f"from sortedcontainers import {', '.join(SORTED_CONTAINERS)}", names)
    exec(compile(source, path, "exec"), names)
    return solution


def solver_class(solution: types.ModuleType) -> type:
    """The class with the method, whatever its name, or one made of the file's bare functions."""
    names = vars(solution)
    for value in (names.get("Solution"), *names.values()):
        if isinstance(value, type) and hasattr(value, "snakesAndLadders"):
            return value
    methods = {
        name: value if value.__code__.co_varnames[:1] == ("self",) else staticmethod(value)
        for name, value in names.items()
        if isinstance(value, types.FunctionType)
    }
    return type("Solution", (), methods)


def report(error: Exception) -> None:
    if isinstance(error, ModuleNotFoundError):
        reply(f"!{error.name}")
    elif isinstance(error, NameError) and any(f"'{n}'" in str(error) for n in SORTED_CONTAINERS):
        reply("!sortedcontainers")
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    sys.excepthook(type(error), error.with_traceback(frames), frames)


def main() -> None:
    sys.setrecursionlimit(550_000)
    requests = sys.stdin.buffer
    try:
        solver = solver_class(load(sys.argv[1]))
        for line in requests:
            answer = solver().snakesAndLadders(json.loads(line))
            reply(f"={answer!r}" if isinstance(answer, str) else f"={answer}")
    except Exception as error:
        report(error)
        sys.exit(1)


main()
