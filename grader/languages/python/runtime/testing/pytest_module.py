"""The module `pytest`, as test files see it. Asking it for anything else is noted as a lack."""

import contextlib
import re
import sys
import warnings
from collections.abc import Callable, Generator
from types import ModuleType, TracebackType
from typing import Any, NoReturn, Self

from _host import ask

from .approx import Approx
from .assertions import Failed, Missing, noted
from .built_in_fixtures import Capture, MonkeyPatch
from .fixtures import Request
from .marks import Marks, Param, fixture

type Kinds = type[BaseException] | tuple[type[BaseException], ...]


class Skipped(BaseException):
    pass


def fail(reason: str = "", pytrace: bool = True) -> NoReturn:
    raise noted(Failed(reason or "Failed"))


def skip(reason: str = "", **_options: object) -> NoReturn:
    raise Skipped(reason)


def _names(kinds: Kinds) -> str:
    return " or ".join(kind.__name__ for kind in (kinds if isinstance(kinds, tuple) else [kinds]))


class Raises:
    """Once it has been left, it is also pytest's ExceptionInfo."""

    def __init__(self, kinds: Kinds, match: str | re.Pattern[str] | None, check: Callable[[Any], bool] | None) -> None:
        if type(kinds) is Missing:
            kinds.use()  # pyright: ignore[reportAttributeAccessIssue]
        self.kinds, self.pattern, self.check = kinds, match, check

    def __class_getitem__(cls, _kind: object) -> type:
        return cls

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, traceback: TracebackType | None) -> bool:
        if kind is None:
            fail(f"{_names(self.kinds)} not raised")
        if not isinstance(error, self.kinds):
            return False
        self.type, self.typename, self.value, self.tb = kind, kind.__name__, error, traceback
        if self.pattern is not None:
            self.match(self.pattern)
        if self.check and not self.check(error):
            fail(f"The {self.typename} does not pass the test's check")
        return True

    def match(self, pattern: str | re.Pattern[str]) -> bool:
        text = "\n".join([str(self.value), *getattr(self.value, "__notes__", [])])
        if not re.search(pattern, text):
            raise noted(AssertionError(f'"{getattr(pattern, "pattern", pattern)}" does not match "{text}"'))
        return True

    def errisinstance(self, kinds: Kinds) -> bool:
        return isinstance(self.value, kinds)

    def exconly(self, tryshort: bool = False) -> str:
        return f"{self.typename}: {self.value}".removesuffix(": ")

    def __repr__(self) -> str:
        return f"<ExceptionInfo {getattr(self, 'value', None)!r}>"


def raises(expected_exception: Kinds, *args: Any, **keywords: Any) -> Raises:
    if not args:
        return Raises(expected_exception, keywords.get("match"), keywords.get("check"))
    with Raises(expected_exception, None, None) as raised:
        args[0](*args[1:], **keywords)
    return raised


@contextlib.contextmanager
def warns(kinds: Kinds = Warning, *, match: str = "") -> Generator[list[warnings.WarningMessage]]:
    with warnings.catch_warnings(record=True, action="always") as caught:
        yield caught
    if not any(issubclass(each.category, kinds) and re.search(match, str(each.message)) for each in caught):
        fail(f"{_names(kinds)} not given")


def _lack(name: str) -> NoReturn:
    if not name.startswith("_"):
        ask("lacks", f"pytest.{name}")
    raise AttributeError(f"module 'pytest' has no attribute '{name}'")


def install() -> None:
    module = sys.modules["pytest"] = ModuleType("pytest")
    fail.__dict__["Exception"], skip.__dict__["Exception"] = Failed, Skipped
    vars(module).update(
        approx=Approx,
        fail=fail,
        fixture=fixture,
        mark=Marks(),
        param=Param,
        raises=raises,
        skip=skip,
        warns=warns,
        xfail=skip,
        CaptureFixture=Capture,
        ExceptionInfo=Raises,
        FixtureRequest=Request,
        MonkeyPatch=MonkeyPatch,
        __getattr__=_lack,
    )
