"""What the sandbox needs done in Python.

A student's code can read and replace all of this. That gains it nothing: no right answer is ever in this memory, the
limits are kept outside, and so is the reading of answers.
"""

import __future__

import _thread
import ast
import builtins
import gc
import json
import marshal
import os
import random
import select
import site
import sys
import time
import warnings
import zlib
from collections.abc import Awaitable, Callable
from importlib.machinery import PathFinder
from types import CodeType, CoroutineType, ModuleType
from typing import Any, NoReturn

from _host import ask

type Names = dict[str, Any]
type Function = Callable[..., Any]

# Any other module is imported when it is first wanted, which takes a moment once for each process.
PRELOADED = """
    bisect collections copy dataclasses datetime decimal enum fractions functools heapq inspect itertools json linecache
    math operator os pprint re statistics string textwrap traceback typing encodings.ascii encodings.latin_1
"""

generator = vars(random)["_inst"]
real_print = print
real_input = input
real_system = os.system
real_output = sys.stdout


class BuiltIn(staticmethod[..., Any]):
    """Like a built-in function, it is not bound when a class holds it. A forgotten `()` shows its name and type."""

    def __repr__(self) -> str:
        return f"<built-in function {self.__name__}>"


BuiltIn.__name__ = BuiltIn.__qualname__ = type(print).__name__
BuiltIn.__module__ = "builtins"


def prepare() -> None:
    """Runs once, as the last thing before the build saves the memory."""
    for name in PRELOADED.split():
        __import__(name)
    # This CPython has 32 bits. Code that starts a search for the least from here expects a real computer's 64.
    sys.__dict__["maxsize"] = 2**63 - 1
    sys.argv[:] = sys.path[:] = [""]
    sys.meta_path.remove(PathFinder)  # There are no files for it to find.
    del select.__dict__["poll"]  # It waits on JavaScript, and `selectors` tries it as it is imported.
    site.setquit()
    site.sethelper()
    builtins.__dict__["print"] = BuiltIn(print_if_heard)
    builtins.__dict__["input"] = BuiltIn(input_after_prompt)
    time.sleep = sleep
    os.system = system
    os.environ.update(HOME="/work", USER="student")
    _thread.__dict__.update(start_new_thread=no_threads, start_joinable_thread=no_threads)
    gc.collect()
    gc.freeze()


def print_if_heard(*values: object, **options: Any) -> None:
    """While nobody listens, printing costs next to nothing."""
    if sys.stdout is real_output and "file" not in options and ask("skips", *values):
        if not options:
            return
        values = ()  # The options may still be wrong.
    real_print(*values, **options)


print_if_heard.__name__ = print_if_heard.__qualname__ = "print"


def input_after_prompt(prompt: object = "", /) -> str:
    """The host is told which of the output is a prompt, since a check may pass over those."""
    text = str(prompt)
    return real_input("" if sys.stdout is real_output and ask("prompt", text) else text)


input_after_prompt.__name__ = input_after_prompt.__qualname__ = "input"


def sleep(seconds: float, /) -> None:
    if not isinstance(seconds, int | float):  # pyright: ignore[reportUnnecessaryIsInstance]
        raise TypeError(f"'{type(seconds).__name__}' object cannot be interpreted as an integer or float")
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    ask("sleep", round(seconds * 1000))


def system(command: str) -> int:
    """Many a beginner's program clears the screen, which no check can see."""
    if str(command).strip().lower() not in ("clear", "cls", "cls||clear", "cls || clear", ""):
        return real_system(command)
    ask("clear")
    return 0


def no_threads(*_args: object, **_options: object) -> NoReturn:
    ask("lacks", "threads")
    raise RuntimeError("can't start new thread")


def evaluate(text: str) -> str:
    """For tests of the bare interpreter."""
    return repr(eval(text, {}))


# Compiling.


def compile_piece(source: str) -> tuple[str, bytes]:
    warnings.simplefilter("ignore")
    data = source.encode(errors="replace")
    filename = f"<piece {zlib.crc32(data):08x}{zlib.adler32(data):08x}>"
    return filename, marshal.dumps(compile(source, filename, "exec", dont_inherit=True))


def compile_placed(request: str) -> tuple[str, bytes]:
    """For a piece that has its file's own name and lines."""
    filename, source, postpones = json.loads(request)
    warnings.simplefilter("ignore")
    flags = __future__.annotations.compiler_flag if postpones else 0
    return filename, marshal.dumps(compile(source, filename, "exec", flags, dont_inherit=True))


def compile_script(source: str) -> tuple[str, bytes]:
    """A script's value is that of its last statement, if that is an expression."""
    filename = "<script>"
    tree = ast.parse(source, filename)
    last = ast.parse("None", mode="eval")
    if tree.body and isinstance(statement := tree.body[-1], ast.Expr):
        last = ast.Expression(statement.value)
        tree.body.pop()
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    return filename, marshal.dumps((compile(tree, filename, "exec", flags), compile(last, filename, "eval", flags)))


# Loading and calling.


def stand_in(sources: dict[str, str]) -> None:
    for name, source in sources.items():
        sys.modules.pop(name, None)
        sys.modules["_importer"].sources[f"{name}.py"] = source


def preload(name: str) -> None:
    __import__(name)


def new_module(name: str) -> Names:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(__file__=f"/work/{name}.py", __builtins__=vars(builtins))
    return vars(module)


def new_scope() -> Names:
    """Scripts and drivers have the built-ins as they were before the student's code ran."""
    names = new_module("case")
    names["__builtins__"] = vars(builtins).copy()
    return names


def bind(scope: Names, name: str, value: object) -> None:
    scope[name] = value


def undefined(name: str) -> NoReturn:
    raise NameError(f"name '{name}' is not defined")


def script(scope: Names, code: tuple[CodeType, CodeType], given: list[str], run: Function = eval) -> Function:
    def call(*args: object, pair: Function = zip) -> object:
        names = scope.copy()
        names.update(pair(given, args))
        # Only code that awaits gives anything.
        if waiting := run(code[0], names):
            return go_on(waiting, names)
        return run(code[1], names)

    async def go_on(waiting: Awaitable[None], names: Names) -> object:
        await waiting
        value = run(code[1], names)
        return await value if isinstance(value, CoroutineType) else value

    return call
