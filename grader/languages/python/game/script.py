"""Runs a student's file as `python file.py` would."""

import builtins
import io
import json
import linecache
import random
import sys
import traceback
from typing import Any

from _host import ask

from ..runtime.harness import new_module, stand_in


def run(request: str) -> str:
    """Gives what script.ts calls `Ran`."""
    file, text, stand_ins, drivers, driver_names = json.loads(request)
    stand_in(stand_ins)
    random.seed()
    sys.argv = [file]
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_Keyboard()), encoding="utf-8", errors="replace")
    linecache.cache[file] = (len(text), None, text.splitlines(keepends=True), file)
    names = new_module("__main__")
    if drivers:
        names["__builtins__"] = _WithDrivers(names, drivers, driver_names)
    try:
        exec(compile(text, file, "exec", dont_inherit=True), names)
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return json.dumps({"status": int(leaving.code or 0)})
        return json.dumps({"status": 1, "traceback": f"{leaving.code}\n"})
    except BaseException as error:
        report = traceback.TracebackException.from_exception(error)
        _cut_to(file, report)
        last = f"{type(error).__name__}: {report}"
        shown = "".join(report.format())
        return json.dumps({"status": 1, "traceback": shown, "error": last, "reachedOut": isinstance(error, OSError)})
    return json.dumps({"status": 0})


def _cut_to(file: str, report: traceback.TracebackException) -> None:
    report.stack[:] = [frame for frame in report.stack if frame.filename == file]
    for earlier in (report.__cause__, report.__context__):
        if earlier:
            _cut_to(file, earlier)


class _Keyboard(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        typed = ask("typed", len(buffer))
        buffer[: len(typed)] = typed
        return len(typed)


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
