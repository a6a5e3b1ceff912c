"""LeetCode's side of a Python solution: answers each line of JSON on standard input."""

from __future__ import annotations

import builtins
import contextlib
import importlib
import json
import os
import sys
import types
from typing import Any

# The judge offers each of these as a module and as bare names. Later ones win.
PRELUDE = (
    "array typing string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json"
)
# The judge also gives these, from a library that may not be installed here.
SORTED_CONTAINERS = ("SortedList", "SortedDict", "SortedSet")
# Editor plug-ins import these for their own test code, which is never run.
PLUG_INS = ("leetgo_py",)
# These mark a file as Python 2, which is no matter of a missing library.
PYTHON_2_MODULES = ("Queue", "sets")
RECURSION_LIMIT = 550_000
LONGEST_REPLY = 200


def reply(text: str) -> None:
    for stream in (sys.__stdout__, sys.__stderr__):
        if stream and not stream.closed:
            stream.flush()
    os.write(1, f"\x01ladders{text[:LONGEST_REPLY]}\n".encode(errors="replace"))


def judges_names() -> dict[str, Any]:
    """What a solution can use without an import."""
    names: dict[str, Any] = {}
    for module in PRELUDE.split():
        exec(f"from {module} import *", names)
    # Built-ins such as pow win over those of a module.
    for name in vars(builtins):
        names.pop(name, None)
    for module in PRELUDE.split():
        names[module] = importlib.import_module(module)
    for plug_in in PLUG_INS:
        sys.modules[plug_in] = types.ModuleType(plug_in)
    return names


def load(code: types.CodeType, offered: dict[str, Any]) -> types.ModuleType:
    solution = types.ModuleType("solution")
    sys.modules["solution"] = solution
    solution.__file__ = code.co_filename
    vars(solution).update(offered)
    exec(code, vars(solution))
    return solution


def sorted_containers(source: bytes) -> dict[str, Any]:
    """Empty unless the source names one. If the library is missing, `report` says so."""
    if any(name.encode() in source for name in SORTED_CONTAINERS):
        with contextlib.suppress(ImportError):
            library = importlib.import_module("sortedcontainers")
            return {name: getattr(library, name) for name in SORTED_CONTAINERS}
    return {}


def solver_class(solution: types.ModuleType) -> type:
    """The class with the method, whatever its name, or one made of the file's bare functions."""
    names = vars(solution)
    for value in (names.get("Solution"), *names.values()):
        if isinstance(value, type) and hasattr(value, "snakesAndLadders"):
            return value
    methods: dict[str, Any] = {}
    for name, value in names.items():
        if isinstance(value, types.FunctionType):
            takes_self = value.__code__.co_varnames[:1] == ("self",)
            methods[name] = value if takes_self else staticmethod(value)
    return type("Solution", (), methods)


def missing_library(error: Exception) -> str | None:
    if isinstance(error, ModuleNotFoundError):
        return None if error.name in PYTHON_2_MODULES else error.name
    names_a_container = any(f"'{name}'" in str(error) for name in SORTED_CONTAINERS)
    if isinstance(error, NameError) and names_a_container:
        return "sortedcontainers"
    return None


def report(error: Exception) -> None:
    library = missing_library(error)
    if library:
        reply(f"!{library}")
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    sys.excepthook(type(error), error.with_traceback(frames), frames)


def answer_in_text(solver: type, line: bytes) -> str:
    answer = solver().snakesAndLadders(json.loads(line))
    return repr(answer) if isinstance(answer, str) else str(answer)


def main() -> None:
    sys.setrecursionlimit(RECURSION_LIMIT)
    requests = sys.stdin.buffer
    path = sys.argv[1]
    with open(path, "rb") as file:
        source = file.read()
    try:
        code = compile(source, path, "exec", dont_inherit=True)
        solver = solver_class(load(code, {**judges_names(), **sorted_containers(source)}))
        for line in requests:
            reply(f"={answer_in_text(solver, line)}")
    except Exception as error:
        report(error)
        sys.exit(1)


if __name__ == "__main__":
    main()
