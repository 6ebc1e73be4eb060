"""Runs a student's file as `python file.py` would."""

import builtins
import json
import linecache
import os
import random
import sys
import traceback
from importlib.machinery import PathFinder
from typing import Any

from ..runtime import program
from ..runtime.harness import new_module, stand_in
from ..runtime.modules import search_path

_FOLDER = "/work/"


def run(request: str) -> str:
    """Gives what script.ts calls `Ran`."""
    arguments, text, stand_ins, drivers, driver_names = json.loads(request)
    file = arguments[0]
    _find_modules_on_disk(os.path.dirname(_FOLDER + file), stand_ins)
    random.seed()
    program.set_arguments(arguments)
    sys.stdin.reconfigure(errors="replace", newline=None)  # pyright: ignore[reportAttributeAccessIssue]
    linecache.cache[file] = (len(text), None, text.splitlines(keepends=True), file)
    ran = _run_main(file, text, drivers, driver_names)
    program.shut_down(_FOLDER)
    program.flush_files()
    return json.dumps(ran)


def _find_modules_on_disk(folder: str, stand_ins: dict[str, str]) -> None:
    """As in Python, one there hides a module of the standard library. A stand-in hides both."""

    class Finder(PathFinder):
        @classmethod
        def find_spec(cls, fullname: str, path: Any = None, target: Any = None) -> Any:
            return None if fullname in stand_ins else super().find_spec(fullname, path, target)

    stand_in(stand_ins)
    sys.path[:] = search_path(f"{folder}/".removeprefix(_FOLDER).rstrip("/"))
    sys.meta_path.insert(-1, Finder)
    for name in os.listdir(folder):
        if name.endswith(".py") and getattr(sys.modules.get(name[:-3]), "__file__", None):
            del sys.modules[name[:-3]]


def _run_main(file: str, text: str, drivers: str, driver_names: list[str]) -> dict[str, object]:
    names = new_module("__main__")
    names["__file__"] = _FOLDER + file
    # So that `from .other import name` works, as it does with `python -m`.
    names["__package__"] = os.path.dirname(file).replace("/", ".") or None
    if drivers:
        names["__builtins__"] = _WithDrivers(names, drivers, driver_names)
    try:
        exec(compile(text, file, "exec", dont_inherit=True), names)
    except SystemExit as leaving:
        return {"status": program.status_of(leaving)}
    except BaseException as error:
        report = traceback.TracebackException.from_exception(error)
        _cut_to(file, report)
        shown = "".join(report.format()).replace(f'File "{_FOLDER}', 'File "')
        return {"status": 1, "traceback": shown, "error": f"{type(error).__name__}: {report}"}
    return {"status": 0}


def _cut_to(file: str, report: traceback.TracebackException) -> None:
    report.stack[:] = [frame for frame in report.stack if frame.filename == file or frame.filename.startswith(_FOLDER)]
    for earlier in (report.__cause__, report.__context__):
        if earlier:
            _cut_to(file, earlier)


class _WithDrivers(dict[str, Any]):
    """Gives a pasted case the drivers.

    As built-ins they cannot clash with the student's names, and as they load at first use, the student's exist by then.
    """

    def __init__(self, names: dict[str, Any], code: str, offered: list[str]) -> None:
        super().__init__(vars(builtins))
        self.names, self.code, self.offered = names, code, offered

    def __missing__(self, name: str) -> object:
        if name not in self.offered:
            raise KeyError(name)
        scope = self.names | {"__builtins__": vars(builtins)}
        exec(self.code, scope)
        self.update({each: scope[each] for each in self.offered})
        return scope[name]
