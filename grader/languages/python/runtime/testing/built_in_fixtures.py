"""The fixtures that pytest gives every test."""

import builtins
import contextlib
import io
import itertools
import os
import sys
from collections.abc import Generator, MutableMapping
from typing import Any, NamedTuple, Self

from .marks import Fixture

ABSENT: Any = object()
_folders = itertools.count()


def _owner_and_name(path: str) -> tuple[object, str]:
    first, *between, name = path.split(".")
    owner = __import__(first)
    for part in between:
        if not hasattr(owner, part):
            __import__(f"{owner.__name__}.{part}")
        owner = getattr(owner, part)
    return owner, name


class MonkeyPatch:
    def __init__(self) -> None:
        self._undoing = contextlib.ExitStack()

    @classmethod
    @contextlib.contextmanager
    def context(cls) -> Generator[Self]:
        patch = cls()
        with patch._undoing:
            yield patch

    def undo(self) -> None:
        self._undoing.close()

    def setattr(self, target: Any, name: Any, value: Any = ABSENT, raising: bool = True) -> None:
        if value is ABSENT:
            value, (target, name) = name, _owner_and_name(target)
        self._keep(target, name, raising)
        builtins.setattr(target, name, value)

    def delattr(self, target: Any, name: str = ABSENT, raising: bool = True) -> None:
        if name is ABSENT:
            target, name = _owner_and_name(target)
        if raising or hasattr(target, name):
            self._keep(target, name, raising)
            builtins.delattr(target, name)

    def _keep(self, target: object, name: str, raising: bool) -> None:
        old = getattr(target, name) if raising else getattr(target, name, ABSENT)
        # A class's own entry keeps a static method static.
        old = vars(target).get(name, ABSENT) if isinstance(target, type) else old
        if old is ABSENT:
            self._undoing.callback(builtins.delattr, target, name)
        else:
            self._undoing.callback(builtins.setattr, target, name, old)

    def setitem(self, dic: MutableMapping[Any, Any], name: Any, value: Any) -> None:
        if name in dic:
            self._undoing.callback(dic.__setitem__, name, dic[name])
        else:
            self._undoing.callback(dic.pop, name, None)
        dic[name] = value

    def delitem(self, dic: MutableMapping[Any, Any], name: Any, raising: bool = True) -> None:
        if raising or name in dic:
            self._undoing.callback(dic.__setitem__, name, dic.pop(name))

    def setenv(self, name: str, value: str) -> None:
        self.setitem(os.environ, name, str(value))

    def delenv(self, name: str, raising: bool = True) -> None:
        self.delitem(os.environ, name, raising)

    def syspath_prepend(self, path: object) -> None:
        self.setattr(sys, "path", [str(path), *sys.path])

    def chdir(self, path: str) -> None:
        self._undoing.callback(os.chdir, os.getcwd())
        os.chdir(path)


class Captured(NamedTuple):
    out: str
    err: str


class Capture:
    def __init__(self) -> None:
        self.out, self.err = io.StringIO(), io.StringIO()

    def __class_getitem__(cls, _kind: object) -> type:
        return cls

    def readouterr(self) -> Captured:
        captured = Captured(self.out.getvalue(), self.err.getvalue())
        for stream in (self.out, self.err):
            stream.seek(0)
            stream.truncate()
        return captured

    @contextlib.contextmanager
    def disabled(self) -> Generator[None]:
        with contextlib.redirect_stdout(sys.__stdout__), contextlib.redirect_stderr(sys.__stderr__):
            yield


def monkeypatch() -> Generator[MonkeyPatch]:
    with MonkeyPatch.context() as patch:
        yield patch


def capsys() -> Generator[Capture]:
    capture = Capture()
    with contextlib.redirect_stdout(capture.out), contextlib.redirect_stderr(capture.err):
        yield capture


def tmp_path() -> object:
    import pathlib

    path = pathlib.Path(f"/tmp/test{next(_folders)}")
    path.mkdir(parents=True, exist_ok=True)
    return path


BUILT_IN = {function.__name__: Fixture(function) for function in (monkeypatch, capsys, tmp_path)}
BUILT_IN["capfd"] = BUILT_IN["capsys"]
